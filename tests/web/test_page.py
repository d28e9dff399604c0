"""The page in Chromium, on the local server and as the static site."""

import pytest

from fastpuzzles._record.link import write_link

from ..support import starts_process
from .driver import Driver

pytestmark = starts_process
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
ZIP = write_link(puzzle="zip", board="1| . .\n. 3_ .\n2 . .")
CORNERS = [(0, 0), (2, 0), (2, 2), (0, 2), (0, 1), (1, 1)]  # of its tour
HIDATO = write_link(puzzle="hidato", board="3 3\n1 . .\n. . .\n. . 9")
EMPTY_ZIP = write_link(puzzle="zip", size=(4, 4), edit=True)
BLOCKS = write_link(puzzle="blocks", board="2 0 2\n4 0 0\n0 0 0", moves=2)
BLOCKS_DRAFT = write_link(puzzle="blocks", board="2 0 2\n4 0 0\n0 0 0", moves=2, edit=True)
START = [["2", "", "2"], ["4", "", ""], ["", "", ""]]
AFTER_LEFT = [["4", "", ""], ["4", "", ""], ["", "", ""]]
SMALL_2048 = write_link(puzzle="2048", board="[[2, 0], [0, 2]]")
COMBOS = write_link(puzzle="combos", board="ORG\nBRG\nBYR")
CHAIN = [(0, 0), (0, 1), (1, 1), (2, 2)]
# No search settles this one within the page's limit.
ENDLESS = write_link(
    puzzle="blocks",
    board="\n".join(
        " ".join(str(2 ** (1 + (r * r + 7 * c * c + r * c**3) % 11)) for c in range(24)) for r in range(24)
    ),
    moves=40,
)


@pytest.mark.parametrize("options", [{}, PHONE], ids=["mouse", "touch"])
def test_each_game_is_played_to_its_end(visit, address, options):
    page = visit(address, BLOCKS, **options)
    drag = page.touch if options else page.drag
    drag([(0, 2), (0.3, 0)])
    assert page.board() == AFTER_LEFT
    page.press("Slide up")
    page.wins()

    page.open(ZIP)
    drag(CORNERS[:3])  # a fast drag, which skips cells
    assert page.lines("written") == 4
    page.reload()
    drag(CORNERS[2:])
    page.wins()

    page.open(COMBOS)
    drag(CHAIN)
    page.wins()

    page.open(SMALL_2048)
    while page.page.locator("main").get_attribute("data-tone") == "plain":
        page.keys("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown")
        page.settle()
    page.sees("Game over")


def test_a_newcomer_gets_blocks_and_can_deal_each_game(visit, local_address):
    page = visit(local_address)
    assert page.page.inner_text("nav [aria-current=true]") == "Blocks"
    for tab in ("Blocks", "2048", "Combos", "Tours"):
        page.press(tab)
        page.press("New puzzle")
        page.page.wait_for_selector("#undo:enabled")


# A gesture does what was meant.


def test_a_crooked_diagonal_writes_one_number_and_a_tap_none(visit, local_address):
    page = visit(local_address, HIDATO)
    page.drag([(0, 0), (0.3, 0.65), (0.8, 1.15)])
    drawn = [["1", "", ""], ["", "2", ""], ["", "", "9"]]
    assert page.board() == drawn
    page.click((1, 2))
    assert page.board() == drawn


def test_a_stroke_is_one_step_to_undo_and_stops_at_a_wall(visit, local_address):
    page = visit(local_address, ZIP)
    page.drag([(0, 0), (0, 2)])
    assert page.lines("written") == 0
    page.drag([(0, 0), (1, 0.45), (2, -0.2), (2.3, 1), (2, 2)])
    assert page.lines("written") == 4
    page.press("Undo")
    assert page.lines("written") == 0


def test_walls_follow_the_grid_line_that_is_traced(visit, local_address):
    page = visit(local_address, EMPTY_ZIP)
    page.press("Wall")
    page.drag([(0.6, 0.4), (0.3, 1.5), (0.6, 2.4)])
    assert "walls=0.1.1.1_0.2.1.2&" in page.link()


def test_a_zip_by_keyboard(visit, local_address):
    page = visit(local_address, ZIP)
    page.keys(*(f"Shift+Arrow{way}" for way in ("Down", "Down", "Right", "Right", "Up", "Up", "Left", "Down")))
    page.wins()


def test_typing_has_no_timer_and_can_be_taken_back(visit, local_address):
    page = visit(local_address, BLOCKS_DRAFT)
    page.page.clock.install()
    page.click((1, 1))
    page.keys("1")
    page.page.clock.fast_forward(60_000)
    page.keys("2", "9", "Backspace", "8", "ArrowRight", "6", "4", "Escape")
    assert page.board()[1] == ["4", "128", ""]
    page.press("Undo")
    assert page.board() == START
    page.click((2, 2))
    page.page.get_by_label("Number for the selected cell").press_sequentially("32")
    assert page.board()[2] == ["", "", "32"]


def test_arrows_step_an_answer_and_leave_the_hidden_board_alone(visit, local_address):
    page = visit(local_address, BLOCKS)
    page.press("Show answer")
    page.sees("1/3")
    page.keys("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")
    page.sees("2/3")
    page.drag([(0, 2), (0, 0)])
    page.press("Hide")
    assert page.board() == START


def test_a_new_puzzle_puts_the_first_tool_in_hand(visit, local_address):
    page = visit(local_address, ZIP)
    page.press("Erase")
    page.press("New puzzle")
    page.page.wait_for_selector("#tools button:first-child[aria-pressed=true]")


@pytest.mark.parametrize(("motion", "is_animated"), [("no-preference", True), ("reduce", False)])
def test_tiles_slide_unless_motion_is_reduced(visit, local_address, motion, is_animated):
    page = visit(local_address, BLOCKS, reduced_motion=motion)
    page.page.evaluate("""() => {
        const note = () => { window.hasSlid ||= document.querySelector(".travelling") !== null };
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    page.press("Slide left")
    assert page.page.evaluate("window.hasSlid") == is_animated


# The controls stay where they are.


def test_all_fits_a_phone_and_nothing_moves(visit, local_address):
    page = visit(local_address, **PHONE)
    parts = page.page.locator("#stage, #board, #status, #hand, #controls > *, #steps button")
    script = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
    for link in (BLOCKS, SMALL_2048, COMBOS, HIDATO):
        page.open(link)
        places = parts.evaluate_all(script)
        assert all(place["bottom"] <= 640 and place["right"] <= 360 for place in places)
        for name in ("Hint", "Show answer", "Edit"):
            page.double_tap(name)
            assert parts.evaluate_all(script) == places
        assert page.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_double_tap_hits_no_other_control(visit, local_address):
    page = visit(local_address, BLOCKS, **PHONE)
    page.double_tap("Hint")
    assert page.board() == START
    page.double_tap("Do it")
    assert page.board() != START
    page.press("Undo")
    assert page.board() == START
    assert page.button("Undo").is_disabled()


def test_a_double_tap_on_a_dialog_does_not_reach_the_page(visit, local_address):
    page = visit(local_address, BLOCKS)
    page.press("Paste")
    page.page.evaluate(
        "document.body.addEventListener('click', () => { window.clicks = (window.clicks ?? 0) + 1 })"
    )
    page.button("Cancel").dblclick()
    assert page.page.evaluate("window.clicks") == 1


# A setting never rewrites the board.


def test_settings_can_be_changed_back(visit, local_address):
    page = visit(local_address, COMBOS)
    page.press("Edit")
    before = page.link()
    page.setting("Start anywhere").check()
    assert page.link() != before
    page.setting("Start anywhere").uncheck()
    for columns in (2, 3):
        page.setting("Columns").fill(str(columns))
        page.keys("Enter")
        assert len(page.board()[0]) == columns
    assert page.link() == before


def test_a_draft_keeps_numbers_that_make_no_puzzle(visit, local_address):
    page = visit(local_address, EMPTY_ZIP)
    page.keys("3", "ArrowRight", "1", "0", "ArrowRight", "4", "Enter")
    page.settle()
    page.reload()
    assert page.board()[0] == ["3", "10", "4", ""]
    assert page.page.locator("#board .wrong").count() > 0


# No work is lost.


def test_a_game_and_its_history_survive_a_closed_tab(visit, local_address):
    page = visit(local_address, BLOCKS)
    page.press("Slide left")
    page.press("Slide up")
    page.press("Undo")
    page.reopen()
    assert page.board() == AFTER_LEFT
    page.press("Redo")
    page.wins()


def test_a_second_window_loses_no_game(visit, local_address):
    page = visit(local_address, BLOCKS)
    other = Driver(page.page.context.new_page(), local_address, "")
    other.press("Slide left")
    page.page.wait_for_selector("#undo:enabled")
    page.press("Slide right")
    page.reopen()
    page.press("Undo")
    page.press("Undo")
    assert page.board() == AFTER_LEFT


def test_the_grade_and_hidden_ratings_stay_as_they_were_left(visit, local_address):
    page = visit(local_address, SMALL_2048)
    page.page.get_by_label("Grade").select_option("2x2")
    page.press("Show answer")
    page.page.locator("#board .label.left").wait_for()
    page.reload()
    assert page.page.get_by_label("Grade").input_value() == "2x2"
    page.press("Hide")
    assert "ratings" not in page.link()


def test_a_failed_call_loses_no_move(visit, local_address):
    page = visit(local_address, BLOCKS)
    page.press("Slide left")
    page.page.route("**/call", lambda route: route.abort())
    page.press("Undo")
    page.sees("The server does not answer")
    page.page.unroute("**/call")
    page.faults.clear()
    assert page.board() == AFTER_LEFT
    page.press("Undo")
    assert page.board() == START
    page.press("Redo")
    assert page.board() == AFTER_LEFT


def test_back_returns_from_a_tab_and_from_a_pasted_link(visit, local_address):
    page = visit(local_address, BLOCKS)
    page.press("2048")
    page.paste(f"{local_address}#{ZIP}")
    assert page.board()[0] == ["1", "", ""]
    for tab in ("2048", "Blocks"):
        page.page.go_back()
        page.page.locator("nav [aria-current=true]", has_text=tab).wait_for()
    assert page.board() == START


def test_a_damaged_link_says_so(visit, local_address):
    visit(local_address, ZIP[:-3]).sees("This link is damaged")


def test_a_pasted_table_keeps_its_empty_rows(visit, local_address):
    page = visit(local_address, BLOCKS)
    rows = [["2", "4"], ["", ""], ["", "8"]]
    table = "".join(f"<tr><td>{left}</td><td>{right}</td></tr>" for left, right in rows)
    page.paste_from_clipboard({"text/html": f"<table>{table}</table>", "text/plain": "2\t4\n\t8"})
    assert page.board() == rows


def test_bad_text_stays_text_and_changes_nothing(visit, local_address):
    page = visit(local_address, BLOCKS)
    page.paste("2 2\n2 <b>")
    page.sees("<b>")
    assert page.board() == START


# What is saved or said is what is shown.


def test_the_picture_and_the_print_are_of_what_is_shown(visit, local_address):
    page = visit(local_address, BLOCKS)

    def picture():
        with page.page.expect_download() as download:
            page.press("Save picture")
        return download.value.path().read_text("utf-8")

    assert ">8<" not in picture()
    page.press("Show answer")
    page.press("Next")
    page.press("Next")
    assert ">8<" in picture()
    page.page.emulate_media(media="print")
    printed = page.page.inner_text("body").splitlines()
    assert {"Make 8 in 2 moves", "8"} <= set(printed)
    assert "Undo" not in printed


def test_a_search_holds_up_no_key_and_can_be_stopped(visit, address):
    page = visit(address, ENDLESS)
    before = page.board()
    page.button("Stop").wait_for()
    page.keys("ArrowLeft")
    assert page.board() != before
    page.press("Stop")
    page.button("Stop").wait_for(state="hidden")
    page.open(BLOCKS)
    page.page.locator("#goal", has_text="Make 8 in 2 moves").wait_for()
    assert page.board() == START


def test_ratings_stand_at_the_sides_and_the_game_goes_on(visit, local_address):
    page = visit(local_address, SMALL_2048)
    page.press("Show answer")
    page.page.locator("#board .label.left").wait_for()
    page.keys("ArrowLeft")
    assert "last=left" in page.link()
    page.sees("Your last move cost")


# It works, or says why not, in any browser.


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("engine.json", "solver could not be loaded"),
        ("*.wasm.bin", "solver could not be loaded"),
        ("board.js", "has not loaded"),
    ],
)
def test_a_failed_download_is_reported(browser, static_address, name, words):
    with browser.new_context() as context:
        context.route(f"**/{name}", lambda route: route.abort())
        page = context.new_page()
        page.goto(static_address)
        page.get_by_text(words).wait_for()


def test_a_worker_knows_of_a_touch_screen(visit, static_address):
    page = visit(static_address, BLOCKS, **PHONE).page
    assert page.workers[0].evaluate("navigator.maxTouchPoints") == page.evaluate("navigator.maxTouchPoints") > 0


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["wide", "phone"]
)
def test_axe_finds_nothing(visit, local_address, axe_source, options):
    page = visit(local_address, **options)
    page.page.evaluate(axe_source)
    page.page.locator("details").evaluate_all("folds => folds.forEach(fold => { fold.open = true })")
    for link in (ZIP, BLOCKS, SMALL_2048, COMBOS):
        page.open(link)
        for name in ("Hint", "Edit"):
            page.press(name)
            page.page.wait_for_selector("main:not(.searching)")
            assert page.page.evaluate("axe.run()")["violations"] == []
