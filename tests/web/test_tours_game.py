import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastpuzzles._web.calls import call

# Version 1 of the links, as people have stored them, and what each must go on showing.
STORED = {
    "v=1&puzzle=zip&board=1%7C+.+.%0A.+3_+.%0A2+.+.&links=0.0.1.0": ("1.. .3. 2..", "7 to go."),
    "v=1&puzzle=hidato&board=2+3%0A1+.+5%0A.+.+6&numbers=1.0.2": ("1.5 2.6", "2 to go."),
    "v=1&puzzle=numbrix&board=1+3%0A1+.+.&edit=1": ("1..", "There is exactly one tour. The grade is easy."),
}
ZIP, HIDATO, NUMBRIX = STORED
ZIP_TOUR = [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (1, 1)]
EDITED_ZIP = f"{ZIP}&edit=1"


def ask(link, action, **fields):
    """The link may be an earlier reply."""
    link = link if isinstance(link, str) else link["link"]
    return json.loads(call(json.dumps({"link": link, "action": action, "seconds": 10, **fields})))


def stroke(link, *points, tool="line"):
    return ask(link, "stroke", points=points, tool=tool)


def change(link, name, value):
    return ask(link, "set", name=name, value=value)


def picture(reply):
    return " ".join("".join(square["text"] or "." for square in row) for row in reply["scenes"][0]["squares"])


def caption(reply):
    return reply["scenes"][0]["caption"]


def lines(reply, style="written"):
    return {tuple(map(tuple, line["cells"])) for line in reply["scenes"][0]["lines"] if line["style"] == style}


def along(path):
    return {tuple(sorted(step)) for step in pairwise(path)}


def styled(reply, style):
    return [
        square["text"] for row in reply["scenes"][0]["squares"] for square in row if style in square["styles"]
    ]


def settings(reply):
    return {setting["name"]: setting["value"] for setting in reply["settings"]}


@pytest.mark.parametrize("link", STORED)
def test_a_stored_link_opens_whole(link):
    reply = ask(link, "open")
    assert (picture(reply), caption(ask(link, "judge"))) == STORED[link]
    assert ask(reply, "open") == reply


@pytest.mark.parametrize("link", STORED)
def test_the_copied_text_reads_back_and_the_copied_python_runs(link, capsys):
    reply = ask(link, "open")
    assert ask(link, "paste", value=reply["text"])["text"] == reply["text"]
    exec(reply["python"], {})
    assert capsys.readouterr().out.startswith("Tour(status=")


@pytest.mark.parametrize(
    ("link", "action", "fields", "message"),
    [
        (ZIP[:-2], "open", {}, "groups of 4 numbers"),
        ("v=1&puzzle=zip&board=1+.+.&edit=1", "mode", {"value": "play"}, "There is no 2"),
        (ZIP, "set", {"name": "next_rows", "value": 17}, "from 2 to 16"),
        (HIDATO, "write", {"cell": [0, 1], "value": "7"}, "from 1 to 6"),
        (HIDATO, "write", {"cell": [0, 0], "value": "2"}, "part of the puzzle"),
    ],
)
def test_a_refusal_names_its_cause(link, action, fields, message):
    assert message in ask(link, action, **fields)["error"]


def test_a_newcomer_is_told_what_to_do():
    assert caption(ask("", "open", first="tours", seed=1)).startswith("Drag a line from 1")


def test_the_right_line_keeps_the_hinted_pieces():
    link = ask(ZIP, "restart")["link"]
    for _ in range(2):
        link = ask(link, "hint")["offer"]
        assert stroke(link, *ZIP_TOUR)["tone"] == "won"


def test_a_stroke_back_from_the_tip_only_erases():
    drawn = stroke(ZIP, *ZIP_TOUR[:5])
    assert lines(stroke(drawn, (2, 2), (2, 1), (2, 0), (1, 0), (1, 1))) == along(ZIP_TOUR[:2])


def test_going_back_along_a_stroke_takes_it_back():
    assert lines(stroke(ZIP, (1, 0), (2, 0), (2, 1), (2, 0))) == along(ZIP_TOUR[:3])


def test_a_stroke_stops_at_a_wall():
    assert lines(stroke(ZIP, (1, 0), (1, 1), (2, 1), (2, 2))) == along([(0, 0), (1, 0), (1, 1)])


def test_a_stroke_counts_on_through_a_clue_that_fits():
    assert stroke(HIDATO, (0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 2), tool="up")["tone"] == "won"
    assert picture(stroke(HIDATO, (0, 2), (1, 1), (0, 1), tool="up")) == "135 246"


def test_a_diagonal_does_not_pass_an_unbroken_wall():
    link = "v=1&puzzle=hidato&board=1%7C+.+.%0A.%7C+.+.%0A.+.+."
    assert picture(stroke(link, (0, 0), (1, 1), tool="up")) == "1.. ... ..."
    assert picture(stroke(link, (0, 0), (1, 0), (2, 1), tool="up")) == "1.. 2.. .3."
    assert "walls=[((0, 0), (0, 1)), ((1, 0), (1, 1))]" in ask(link, "open")["python"]


def test_a_traced_wall_bars_diagonals_for_the_verdict_too():
    walled = stroke(f"{HIDATO}&edit=1", (0, 1), (1, 1), (2, 1), tool="wall")
    assert caption(ask(walled, "judge")).startswith("There is no tour")


@pytest.mark.parametrize(("link", "tool"), [(ZIP, "line"), (HIDATO, "up"), (NUMBRIX, "clue")])
def test_a_tap_only_selects(link, tool):
    assert ask(link, "tap", cell=[0, 1], tool=tool) == ask(link, "open")


def test_a_hint_names_the_first_mistake_and_marks_the_others():
    reply = ask(stroke(ZIP, (1, 0), (1, 1), (1, 2)), "hint")
    assert caption(reply) == "The line right from row 2, column 1 is wrong. Also crossed out: 1 other mistake."
    assert lines(reply, "crossed") == along([(1, 0), (1, 1), (1, 2)])
    assert reply["offer"] == ask(ZIP, "open")["link"]


def test_a_full_board_that_is_wrong_is_not_won():
    assert ask(HIDATO + "_0.1.3_1.1.3", "open")["tone"] == "bad"


def test_only_show_answer_draws_the_tour():
    assert lines(ask(EDITED_ZIP, "judge"), "solution") == set()
    assert picture(ask(NUMBRIX, "judge")) == "1.."
    assert lines(ask(ZIP, "answer"), "solution") == set(pairwise(ZIP_TOUR))


def test_the_next_puzzle_follows_the_settings_and_they_follow_it():
    wished = {"next_kind": "hidato", "next_rows": 4, "next_cols": 5, "next_walls": 0}
    reply = ask(ZIP, "open")
    assert settings(reply) == {"next_kind": "zip", "next_rows": 3, "next_cols": 3, "next_walls": 2}
    for name, value in wished.items():
        reply = change(reply, name, value)
    assert (picture(reply), settings(reply)) == (STORED[ZIP][0], wished)
    dealt = ask(reply, "new", grade="easy", seed=1)
    assert settings(dealt) == wished
    assert "next_" not in dealt["link"]


@pytest.mark.parametrize("seed", range(12))
def test_a_new_hidato_with_walls_can_be_solved_by_strokes(seed):
    reply = ask(HIDATO, "open")
    for name, value in {"next_rows": 4, "next_cols": 4, "next_walls": 9}.items():
        reply = change(reply, name, value)
    reply = ask(reply, "new", grade="easy", seed=seed)
    squares = ask(reply, "answer")["scenes"][0]["squares"]
    tour = sorted(
        ((r, c) for r in range(4) for c in range(4)), key=lambda at: int(squares[at[0]][at[1]]["text"])
    )
    assert stroke(reply, *tour, tool="up")["tone"] == "won"


def test_a_new_puzzle_has_its_true_grade():
    small = change(change(change(ZIP, "next_rows", 2), "next_cols", 2), "next_walls", 0)
    assert "Its grade is easy. No hard one turned up" in ask(small, "new", grade="hard")["note"]


def test_typed_numbers_stay_as_typed():
    reply = ask(EDITED_ZIP, "restart")
    for col, value in enumerate(["3", "10", "3"]):
        reply = ask(reply, "write", cell=[0, col], value=value)
    assert styled(reply, "wrong") == ["3", "10", "3"]
    assert caption(reply).startswith(
        "There is more than one 3. The 10 is too high for 9 cells. There is no 1, 2"
    )
    assert picture(ask(ZIP, "paste", value=reply["text"])) == picture(reply)


def test_a_middle_number_moves_without_renumbering():
    erased = ask(EDITED_ZIP, "tap", cell=[2, 0], tool="erase")
    assert picture(ask(erased, "tap", cell=[0, 2], tool="clue")) == "1.2 .3. ..."


def test_the_wall_tool_traces_grid_lines():
    traced = stroke(ask(EDITED_ZIP, "restart"), (1, 0), (1, 1), (2, 1), tool="wall")
    assert lines(traced, "wall") == {((0, 0), (1, 0)), ((1, 0), (1, 1))}
    assert lines(stroke(traced, (1, 0), (1, 1), (1, 2), tool="wall"), "wall") == {((1, 0), (1, 1))}


@pytest.mark.parametrize("link", [ZIP, HIDATO])
@pytest.mark.parametrize(("name", "value"), [("kind", "zip"), ("kind", "hidato"), ("rows", 1), ("cols", 1)])
def test_a_setting_changed_and_back_loses_nothing(link, name, value):
    edited = ask(link, "mode", value="edit")
    back = change(change(edited, name, value), name, settings(edited)[name])
    assert ask(back, "mode", value="play") == ask(link, "open")


def test_a_pasted_zip_with_a_gap_is_a_draft_that_says_so():
    reply = ask(ZIP, "paste", value="1 . 3")
    assert (reply["is_editing"], reply["is_judged"], caption(reply)) == (True, False, "There is no 2 yet.")


def test_a_paste_may_be_of_another_kind():
    assert ask(change(ZIP, "next_kind", "numbrix"), "paste", value="1 . 3")["goal"].startswith("Numbrix")


@pytest.mark.parametrize(("mode", "action"), [("", "hint"), ("&edit=1", "judge")])
def test_the_page_names_a_misplaced_end_and_a_stray_hole(mode, action):
    reply = ask("v=1&puzzle=zip&board=1+.+.%0A.+.+.%0A%23+.+2" + mode, action)
    assert "with the 2 in row 3, column 3 moved to row" in caption(reply)
    assert "without the hole in row 3, column 1" in caption(reply)
    assert not reply["is_partial"]


ACTIONS = ["tap", "stroke", "write", "set", "mode", "restart", "paste", "hint", "judge", "answer", "new"]
CELLS = st.lists(st.integers(0, 3), min_size=2, max_size=2)
REQUESTS = st.fixed_dictionaries(
    {
        "action": st.sampled_from(ACTIONS),
        "value": st.sampled_from(["", "0", "1", "2", "4", "x", "edit", "play", "zip", "hidato", "1 . 3"]),
        "name": st.sampled_from(["kind", "rows", "cols", "next_kind", "next_rows", "next_walls"]),
        "tool": st.sampled_from(["clue", "wall", "hole", "erase", "line", "up", "down"]),
        "cell": CELLS,
        "points": st.lists(CELLS, min_size=2, max_size=5),
    }
)


@given(st.sampled_from(list(STORED)), st.lists(REQUESTS, min_size=10, max_size=30))
def test_any_requests_leave_a_link_that_opens_as_it_is(link, requests):
    link = ask(link, "open")["link"]
    for request in requests:
        link = ask(link, **request).get("link", link)
        assert ask(link, "open")["link"] == link
