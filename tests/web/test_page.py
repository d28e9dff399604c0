"""The page in Chromium, on the local server and as the static site."""

import pytest

from fastpuzzles._record.link import write_link

from ..support import starts_process

pytestmark = starts_process
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
ZIP = write_link(puzzle="zip", board="1| . .\n. 3_ .\n2 . .")
CORNERS = [(0, 0), (2, 0), (2, 2), (0, 2), (0, 1), (1, 1)]  # of its tour
HIDATO = write_link(puzzle="hidato", board="2 3\n1 . 4\n. . 6")
BLOCKS = write_link(puzzle="blocks", board="2 0 2\n4 0 0\n0 0 0", moves=2)
COMBOS = write_link(puzzle="combos", board="ORG\nBRG\nBYR")
# No search settles this one within the page's limit.
ENDLESS = write_link(
    puzzle="blocks",
    board="\n".join(
        " ".join(str(2 ** (1 + (r * r + 7 * c * c + r * c**3) % 11)) for c in range(24)) for r in range(24)
    ),
    moves=40,
)


def test_a_zip_by_mouse_with_undo_and_reload(visit, address):
    page = visit(address, ZIP)
    page.drag(CORNERS[:3])  # a fast drag, which skips cells
    page.sees("4 to go")
    page.drag(CORNERS[2:4])
    page.sees("2 to go")
    page.page.reload()
    page.sees("2 to go")
    page.press("Undo")
    page.sees("4 to go")
    page.drag(CORNERS[2:])
    page.sees("Solved!")


def test_a_hidato_and_blocks_by_touch(visit, address):
    page = visit(address, write_link(puzzle="hidato", board="2 3\n1 . 5\n. . 6"), **PHONE)
    page.touch([(0, 0), (1, 0), (1, 1), (0, 1)])
    page.sees("Solved!")
    page.page.goto(f"{address}#{BLOCKS}")
    page.sees("The largest tile in 2 moves is 8.")
    page.touch([(0, 2), (0, 0)])
    page.touch([(2, 0), (0, 0)])
    page.sees("You made 8 in 2 moves.")
    assert page.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_zip_and_a_numbrix_by_keyboard(visit, address):
    page = visit(address, ZIP)
    page.keys(*["Tab"] * 4)
    page.keys(*(f"Shift+Arrow{way}" for way in ("Down", "Down", "Right", "Right", "Up", "Up", "Left", "Down")))
    page.sees("Solved!")
    page.page.goto(f"{address}#{write_link(puzzle='numbrix', board='[[1, 2, 3, 4, 5, 6, 7, 8, 0, 0]]')}")
    page.sees("Drag from a number")
    page.keys(*["ArrowRight"] * 8, "9", "ArrowRight", "1", "0", "Enter")
    page.sees("Solved!")


def test_a_long_search_can_be_stopped_and_its_reply_never_lands_late(visit, address):
    page = visit(address, ENDLESS)
    page.sees("is at least")
    page.press("Stop")
    page.sees("Stopped")
    assert page.page.evaluate("document.activeElement.role") == "gridcell"
    page.press("Best play")
    page.page.goto(f"{address}#{COMBOS}")
    page.sees("A red chain of 3")
    page.click((1, 2))
    page.sees("A red chain of 4")
    page.press("Tours")
    page.sees("Drag a line")
    page.page.wait_for_timeout(1500)  # longer than the first search's limit
    assert "Drag a line" in page.page.inner_text("#message")


def test_hints_and_mistakes(visit, local_address):
    page = visit(local_address, ZIP)
    page.press("Hint")
    page.sees("The only way out of row 1, column 1")
    page.sees_cell("row 1, column 1, clue 1, added line down, wall right, look here")
    page.press("Do it")
    page.sees("7 to go")
    page.drag([(1, 1), (1, 2)])
    page.press("Check")
    page.sees("No tour has the line right from row 2, column 2")


def test_editing_says_what_the_board_has(visit, local_address):
    page = visit(local_address, ZIP)
    page.choose("Edit")
    page.sees("exactly one tour. The grade is easy.")
    page.press("Clear")
    page.click((0, 0))
    page.click((2, 2))
    page.sees("There are several tours")
    page.choose("Wall")
    page.click((0, 0), across=0.9)
    page.sees("exactly one tour")
    page.click((0, 0), down=0.9)
    page.sees("There is no tour, but there would be without the wall")


def test_a_new_puzzle_and_a_best_play(visit, local_address):
    page = visit(local_address)
    page.page.select_option("#make [name=kind]", "numbrix")
    page.press("New puzzle")
    page.sees("Here is a new Numbrix. Its grade is medium.")
    page.page.goto(f"{local_address}#{BLOCKS}")
    page.sees("The largest tile in 2 moves")
    page.press("Best play")
    page.press("Next")
    page.press("Next")
    page.sees("Move 2 went")
    page.page.get_by_role("gridcell", name="8, just merged").wait_for()
    with page.page.expect_download() as download:
        page.press("Save picture")
    assert "Largest tile 8 in 2 moves" in download.value.path().read_text("utf-8")


def test_bad_text_stays_text_and_changes_nothing(visit, local_address):
    page = visit(local_address, "v=1&puzzle=<img src=x>")
    page.sees("unknown puzzle '<img src=x>'")
    page.paste("1 . 2")
    page.sees_cell("row 1, column 3, clue 2")
    page.paste('[[1, "<img src=x>", 2]]')
    page.sees("'<img src=x>' is not a clue")
    page.sees_cell("row 1, column 3, clue 2")
    assert page.page.locator("main img").count() == 0
    page.press("Share or copy")
    assert page.page.input_value("#as-text") == "1 3\n1 . 2"


def test_a_reply_leaves_a_half_typed_setting_alone(visit, local_address):
    page = visit(local_address, ENDLESS)
    page.page.get_by_label("Moves").fill("1")
    page.sees("is at least")
    page.keys("Enter")
    page.sees("in 1 move is")


def test_a_refused_change_does_not_lose_the_verdict(visit, local_address):
    page = visit(local_address, f"{ENDLESS}&edit=1")
    page.keys(*["Tab"] * 4, "3", "Enter")
    page.sees("power of two")
    page.sees("is at least")


def test_a_number_being_typed_stays_on_its_own_board(visit, local_address):
    page = visit(local_address, HIDATO)
    page.keys(*["Tab"] * 4, "ArrowRight", "2", *["Shift+Tab"] * 2, "Enter")
    page.sees("The largest tile")
    page.press("Tours")
    page.sees_cell("row 1, column 2, 2")


def test_the_arrows_choose_a_mode_after_a_tab_and_slide_after_a_click(visit, local_address):
    page = visit(local_address, BLOCKS)
    page.page.get_by_role("radio", name="Play").focus()
    page.keys("ArrowRight")
    page.page.get_by_role("radio", name="Double").wait_for()
    page.choose("Play")
    page.page.get_by_role("button", name="Slide left").wait_for()
    page.keys("ArrowLeft")
    page.sees("You have 4")


@pytest.mark.parametrize("name", ["engine.json", "*.wasm.bin"])
def test_a_failed_download_is_reported(browser, static_address, name):
    with browser.new_context() as context:
        context.route(f"**/{name}", lambda route: route.abort())
        page = context.new_page()
        page.goto(static_address)
        page.get_by_text("The solver could not be loaded").wait_for()


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["wide", "phone"]
)
def test_axe_finds_nothing_serious(visit, local_address, axe_source, options):
    for link in (ZIP, f"{ZIP}&edit=1", HIDATO, BLOCKS, f"{BLOCKS}&edit=1", COMBOS):
        page = visit(local_address, link, **options).page
        page.evaluate(axe_source)
        violations = page.evaluate("axe.run()")["violations"]
        assert [found for found in violations if found["impact"] in ("serious", "critical")] == []
