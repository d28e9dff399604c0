"""Combos on the page, through the one function that the page calls."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastpuzzles
from fastpuzzles._web.calls import call


def ask(reply, action, **fields):
    return json.loads(call(json.dumps({"link": reply["link"], "action": action, "seconds": 10, **fields})))


def opened(board, options=""):
    rows = board.replace("#", "%23").split()
    size = f"{len(rows)}+{len(board.split()[0])}"
    return ask({"link": f"v=1&puzzle=combos&board={'%0A'.join([size, *rows])}&{options}"}, "open")


def picture(reply):
    return " ".join("".join(square["text"] for square in row) for row in reply["scenes"][0]["squares"])


def caption(reply):
    return reply["scenes"][0]["caption"]


def stroke(reply, points, tool="chain"):
    return ask(reply, "stroke", tool=tool, points=[list(map(int, point)) for point in points.split()])


def tap(reply, cell, tool="chain"):
    return ask(reply, "tap", tool=tool, cell=cell)


@pytest.mark.parametrize("grade", ["easy", "medium", "tricky", "hard"])
def test_a_dealt_puzzle_states_its_goal_and_is_won_by_taps(grade):
    reply = ask(opened("OR", "edit=1"), "new", grade=grade, seed=1)
    best = fastpuzzles.best_combo(picture(reply).split())
    assert reply["goal"] == f"Draw a chain of {best.length}"
    for cell in best.path:
        assert not reply["is_judged"]
        reply = tap(reply, cell)
    assert reply["is_judged"]
    assert ask(reply, "judge")["tone"] == "won"


def test_a_newcomer_is_told_what_to_do_and_a_changed_puzzle_drops_its_goal():
    reply = json.loads(call(json.dumps({"first": "combos", "action": "open", "seed": 4})))
    assert caption(reply).startswith("Drag from the player")
    assert ask(reply, "set", name="recolor", value="1")["goal"] == "Draw the longest chain"
    painted = stroke(ask(reply, "mode", value="edit"), "00 01", "*")
    assert ask(painted, "mode", value="play")["goal"] == "Draw the longest chain"


@pytest.mark.parametrize(
    ("points", "after"),
    [
        ("00 01", "O12R GRBR"),  # tracing the chain loses nothing
        ("00 01 02 03", "O123 GRBR"),
        ("02 03 13", "O123 GRB4"),
        ("03 13", "O123 GRB4"),
        ("02 03 13 03", "O123 GRBR"),
        ("02 12 13", "O12R GRBR"),  # it stops at the wrong colour
        ("02 12 02 13", "O12R GRB3"),
        ("02 01 11", "O1RR GRBR"),  # one that erases does not draw
        ("02 01 00", "ORRR GRBR"),
        ("01 11", "O1RR G2BR"),
        ("01 12", "O12R GRBR"),
    ],
)
def test_a_stroke_does_what_its_start_meant(points, after):
    assert picture(stroke(opened("ORRR GRBR", "path=0.1_0.2"), points)) == after


@pytest.mark.parametrize(
    ("board", "options", "points", "after", "tone"),
    [
        ("ORGR", "recolor=1", "00 01 02 03", "O123", "won"),
        ("ORGG", "recolor=1&color=R", "00 01 02 03", "O12G", "won"),
        ("OR RG", "neighbors=4", "00 01 10", "O1 RG", "won"),
        ("ORRR", "end=0.2", "00 01 02 03", "O12R", "won"),
        ("ORG RRG", "end=1.0", "00 01", "O1G RRG", "plain"),
        ("GRRR", "free_start=1", "03 02 01", "G321", "won"),
        ("GRRR", "free_start=1&path=0.0", "03 02", "GR21", "plain"),
    ],
)
def test_a_chain_keeps_to_the_rules_and_is_judged(board, options, points, after, tone):
    verdict = ask(stroke(opened(board, options), points), "judge")
    assert (picture(verdict), verdict["tone"]) == (after, tone)


def test_the_player_teleports_to_an_open_cell():
    reply = opened("O#BRR", "teleport=1")
    assert tap(reply, [0, 1], "teleport") == {"error": "The player cannot teleport there."}
    verdict = ask(stroke(tap(reply, [0, 2], "teleport"), "02 03 04"), "judge")
    assert (picture(verdict), verdict["tone"]) == ("O#@12", "won")


@pytest.mark.parametrize(("mode", "tool"), [("", "chain"), ("edit=1", "end"), ("edit=1", "O"), ("edit=1", "G")])
def test_a_double_tap_does_what_one_tap_does(mode, tool):
    once = tap(opened("ORR", mode), [0, 1], tool)
    assert once["link"] != opened("ORR", mode)["link"]
    assert tap(once, [0, 1], tool)["link"] == once["link"]


def test_following_the_hints_draws_a_longest_chain():
    hints = [ask(opened("OG#BRR", "teleport=1&end=0.5&path=0.1"), "hint")]
    while hints[-1]["offer"]:
        hints.append(ask({"link": hints[-1]["offer"]}, "hint"))
    assert list(map(caption, hints)) == [
        "No longest chain starts from row 1, column 1. Teleport elsewhere.",
        "Teleport to row 1, column 4.",
        "Start at row 1, column 5.",
        "Go on to row 1, column 6.",
        "This chain of 2 is a longest one.",
    ]


@pytest.mark.parametrize("mode", ["", "edit=1"])
def test_only_show_answer_shows_the_chain_and_no_link_has_it(mode):
    reply = opened("ORR", mode)
    verdict, answer = ask(reply, "judge"), ask(reply, "answer")
    assert (picture(reply), picture(verdict), picture(answer)) == ("ORR", "ORR", "O12")
    assert "The longest chain has 2." in caption(verdict)
    assert answer["link"] == reply["link"]


@pytest.mark.parametrize("tool", ["O", "Y"])
def test_dragging_the_player_moves_only_the_player(tool):
    moved = stroke(opened("ORGB", "edit=1"), "00 01 02", tool)
    assert picture(moved) == "#ROB"
    assert picture(stroke(moved, "02 03", tool)) == "#RGO"
    assert picture(ask(moved, "set", name="free_start", value="true")) == "#RGB"


def test_a_diagonal_drag_paints_only_its_cells():
    assert picture(stroke(opened("RRO RRR", "edit=1"), "00 11", "G")) == "GRO RGR"


@pytest.mark.parametrize(
    ("name", "there", "back"),
    [
        ("cols", 1, 3),
        ("cols", 5, 3),
        ("rows", 1, 2),
        ("free_start", "true", "false"),
        ("end", "false", "true"),
        ("teleport", "false", "true"),
        ("color", "G", ""),
    ],
)
def test_a_setting_and_back_changes_nothing(name, there, back):
    reply = opened("RRO GRB", "edit=1&beneath=Y&teleport=1&end=1.1&path=0.1_0.0")
    changed = ask(reply, "set", name=name, value=there)
    assert changed["link"] != reply["link"]
    assert ask(changed, "set", name=name, value=back) == reply


def test_a_draft_without_a_player_says_so_and_cannot_be_played():
    reply = ask(opened("RRO"), "set", name="cols", value=2)
    assert (picture(reply), reply["is_editing"], reply["tone"]) == ("RR", True, "bad")
    assert ask(reply, "mode", value="play") == {"error": caption(reply)}


def test_every_skill_and_rule_is_explained():
    assert [setting["name"] for setting in opened("OR")["settings"] if not setting["help"]] == ["rows", "cols"]


CELLS = st.tuples(st.integers(0, 2), st.integers(0, 3))
TOOLS = st.sampled_from(["chain", "teleport", "end", *"RG*#O"])
NAMES = st.sampled_from(["rows", "cols", "teleport", "recolor", "free_start", "end"])
REQUESTS = st.one_of(
    st.tuples(st.sampled_from(["restart", "judge", "hint", "answer"]), st.just({})),
    st.tuples(st.just("mode"), st.fixed_dictionaries({"value": st.sampled_from(["play", "edit"])})),
    st.tuples(st.just("set"), st.fixed_dictionaries({"name": NAMES, "value": st.integers(0, 4)})),
    st.tuples(st.just("tap"), st.fixed_dictionaries({"tool": TOOLS, "cell": CELLS})),
    st.tuples(st.just("stroke"), st.fixed_dictionaries({"tool": TOOLS, "points": st.lists(CELLS, min_size=2)})),
)


@given(st.sampled_from(["", "edit=1"]), st.lists(REQUESTS, max_size=15))
def test_any_requests_leave_a_link_that_opens_as_it_is(mode, requests):
    reply = opened("ORRG R*G# BRRG", mode)
    for action, fields in requests:
        answer = ask(reply, action, **fields)
        if "error" in answer:
            assert "link" not in answer["error"]
            assert "line" not in answer["error"].lower()
            continue
        reply = ask(answer, "open")
        assert (reply["link"], reply["text"]) == (answer["link"], answer["text"])
        assert ask(reply, "paste", value=reply["text"])["text"] == reply["text"]
