import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastpuzzles._web.calls import call

# Version 1 of the links, as people have stored them, and what each must go on showing.
STORED = {
    "v=1&puzzle=zip&board=1%7C+.+.%0A.+3_+.%0A2+.+.&links=0.0.1.0": ("1.. .3. 2..", "7 to go."),
    "v=1&puzzle=hidato&board=2+3%0A1+.+5%0A.+.+6&numbers=1.0.2": ("1.5 2.6", "2 to go."),
    "v=1&puzzle=numbrix&board=1+3%0A1+.+.&edit=1": ("1..", "There is exactly one tour. The grade is easy."),
    "v=1&puzzle=blocks&board=2+0+2%0A4+0+0%0A0+0+0&moves=2&played=l": (
        "4.. 4.. ...",
        "The largest tile in 2 moves is 8. You have 4, with 1 move left.",
    ),
    "v=1&puzzle=combos&board=2+3%0AORG%0ABRG&color=R&teleport=1&recolor=1&neighbors=4&end=1.2": (
        "ORG BRG",
        "A red chain of 3. None is longer. Dashed cells are recoloured.",
    ),
    "v=1&puzzle=combos&board=1+2%0ARR&free_start=1": ("RR", "A red chain of 2. None is longer."),
}
ZIP, HIDATO, NUMBRIX, BLOCKS, COMBOS, _ = STORED


def ask(link, action, **fields):
    return json.loads(call(json.dumps({"link": link, "action": action, "seconds": 1, **fields})))


def picture(reply):
    return " ".join("".join(square["text"] or "." for square in row) for row in reply["scenes"][0]["squares"])


@pytest.mark.parametrize("link", STORED)
def test_a_stored_link_opens_whole(link):
    reply = ask(link, "open")
    assert (reply["link"], picture(reply)) == (link, STORED[link][0])
    assert (ask(link, "judge") if reply["is_judged"] else reply)["scenes"][0]["caption"] == STORED[link][1]


@pytest.mark.parametrize("link", STORED)
def test_the_copied_text_reads_back_and_the_copied_python_runs(link, capsys):
    reply = ask(link, "open")
    assert ask(link, "paste", value=reply["text"])["text"] == reply["text"]
    exec(reply["python"], {})
    assert capsys.readouterr().out.startswith(("Tour(status=", "8", "Combo(length="))


@pytest.mark.parametrize(
    ("link", "action", "fields", "message"),
    [
        ("v=2&puzzle=zip", "open", {}, "needs a newer fastpuzzles"),
        (ZIP[:-2], "open", {}, "groups of 4 numbers"),
        (ZIP, "_write", {}, "no action"),
        (ZIP, "paste", {"value": "1 . 3"}, "there is no 2"),
        ("v=1&puzzle=zip&board=1+.+.&edit=1", "set", {"name": "mode", "value": "play"}, "there is no 2"),
        (ZIP, "make", {"kind": "zip", "size": 17, "grade": "easy", "walls": 0}, "from 1 to 16"),
        (NUMBRIX, "write", {"cell": [0, 1], "value": "1"}, "both hold the clue 1"),
        (HIDATO, "write", {"cell": [0, 1], "value": "7"}, "from 1 to 6"),
        (BLOCKS, "write", {"cell": [0, 1], "value": "3"}, "power of two"),
        (BLOCKS, "set", {"name": "rows", "value": "9999999999"}, "from 1 to 32"),
        (COMBOS, "set", {"name": "free_start", "value": "true"}, "with a free start there is none"),
    ],
)
def test_a_refusal_names_its_cause(link, action, fields, message):
    assert message in ask(link, action, **fields)["error"]


def test_a_zips_numbers_close_up_and_make_way():
    link = f"{ZIP}&edit=1"
    assert picture(ask(link, "tap", cell=[2, 0], tool="clue")) == "1.. .2. ..."
    assert picture(ask(link, "write", cell=[0, 2], value="2")) == "1.2 .4. 3.."


def test_a_line_is_erased_by_going_over_it_and_crosses_no_wall():
    assert "links" not in ask(ZIP, "drag", previous=[1, 0], cell=[0, 0])["link"]
    assert ask(ZIP, "drag", previous=[0, 0], cell=[0, 1])["link"] == ZIP


def test_a_paste_may_be_of_another_kind():
    assert ask(ZIP, "paste", value="1 . 3", kind="numbrix")["settings"]["kind"] == "numbrix"


def test_a_full_board_that_is_wrong_is_not_won():
    assert ask(HIDATO + "_0.1.3_1.1.3", "open")["tone"] == "bad"


ACTIONS = [
    "tap",
    "drag",
    "write",
    "set",
    "clear",
    "random",
    "paste",
    "slide",
    "hint",
    "check",
    "judge",
    "best",
    "picture",
]
WORDS = ["", "0", "1", "2", "4", "x", "O", "#", "R", "edit", "play", "true", "up", "zip", "hidato", "1 . 2"]
NAMES = ["mode", "kind", "rows", "cols", "moves", "recolor", "color", "colors", "end", "free_start", "teleport"]
CELLS = st.lists(st.integers(0, 2), min_size=2, max_size=2)
REQUESTS = st.fixed_dictionaries(
    {
        "action": st.sampled_from(ACTIONS),
        "value": st.sampled_from(WORDS),
        "name": st.sampled_from(NAMES),
        "tool": st.sampled_from(["clue", "wall", "hole", "erase", "double", "halve", "end", "O", "G", "down"]),
        "cell": CELLS,
        "previous": CELLS,
        "beside": CELLS,
    }
)


@given(st.sampled_from(list(STORED)), st.lists(REQUESTS, min_size=10, max_size=40))
def test_any_requests_leave_a_link_that_opens_as_it_is(link, requests):
    for request in requests:
        link = ask(link, **request).get("link", link)
        assert ask(link, "open")["link"] == link


def test_a_new_puzzle_has_its_true_grade():
    reply = ask(ZIP, "make", kind="zip", size=2, grade="hard", walls=0, seconds=10)
    assert "Its grade is easy. No hard one turned up" in reply["scenes"][0]["caption"]


@pytest.mark.parametrize(("mode", "action"), [("", "hint"), ("", "check"), ("&edit=1", "judge")])
def test_the_page_names_a_misplaced_end_and_a_stray_hole(mode, action):
    reply = ask("v=1&puzzle=zip&board=1+.+.%0A.+.+.%0A%23+.+2" + mode, action, seconds=10)
    assert "with the 2 in row 3, column 3 moved to row" in reply["scenes"][0]["caption"]
    assert "without the hole in row 3, column 1" in reply["scenes"][0]["caption"]
    assert not reply["is_partial"]
