import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastpuzzles

from .tiles import REQUESTS, ask, board_of, caption, follow, link_of

CORNER = link_of("blocks", [[2, 2], [0, 4]], moves=2)


def slid(link, *directions):
    return follow(link, *({"action": "slide", "value": direction} for direction in directions))


def setting(name, value):
    return {"action": "set", "name": name, "value": value}


@pytest.mark.parametrize(("grade", "moves"), [("easy", 3), ("medium", 4), ("tricky", 5), ("hard", 7)])
def test_a_dealt_puzzle_states_its_goal_and_hints_lead_to_it(core, grade, moves):
    reply = ask(ask("", "open", first="blocks")["link"], "new", grade=grade, seed=3)
    goal = core.max_block(board_of(reply), moves)
    assert reply["goal"] == f"Make {goal} in {moves} moves"
    assert caption(reply).startswith("Swipe")
    for _ in range(moves):
        reply = ask(ask(reply["link"], "hint")["offer"], "open")
    assert (reply["tone"], caption(reply)) == (
        "won",
        f"You made {goal} in {moves} moves. Nobody can make more!",
    )


@given(
    st.lists(st.lists(st.sampled_from([0, 2, 2, 4]), min_size=4, max_size=4), min_size=3, max_size=3),
    st.sampled_from(list(fastpuzzles.Direction)),
)
def test_the_slides_carry_each_tile_to_its_place(board, direction):
    reply = ask(link_of("blocks", board, moves=1), "slide", value=direction)
    carried = [[0] * 4 for _ in board]
    for (row, col), (to_row, to_col) in reply["slides"]:
        assert row == to_row if direction in ("left", "right") else col == to_col
        carried[to_row][to_col] += board[row][col]
    moved = fastpuzzles.slide(board, direction).moved
    assert board_of(reply) == board
    assert carried == board if moved else not reply["slides"]


def test_the_verdict_follows_the_play():
    assert ask(CORNER, "judge")["goal"] == "Make 8 in 2 moves"
    assert ask(slid(CORNER, "right")["link"], "judge")["tone"] == "plain"
    assert ask(slid(CORNER, "right", "down")["link"], "judge")["tone"] == "won"
    lost = slid(CORNER, "down")["link"]
    assert caption(ask(lost, "judge")).startswith("8 can no longer be made")
    assert ask(lost, "hint")["offer"] == ask(CORNER, "open")["link"]


@pytest.mark.parametrize("action", ["open", "judge", "hint", "answer"])
def test_a_tile_that_was_there_at_the_start_was_not_made(action):
    reply = ask(link_of("blocks", [[64, 2], [0, 2]], moves=2, played="d"), action)
    assert reply["tone"] == "plain"
    assert "You made" not in caption(reply)


@pytest.mark.parametrize("moves", [0, 1, 9])
def test_the_number_of_moves_keeps_the_moves_played(moves):
    played = slid(CORNER, "right", "down")
    changed = follow(played["link"], setting("moves", moves))
    assert board_of(changed) == board_of(played)
    assert ask(changed["link"], "judge")["tone"] == ("won" if moves > 2 else "bad")
    assert follow(changed["link"], setting("moves", 2))["link"] == played["link"]


def test_the_answer_goes_step_by_step_and_keeps_the_players_game():
    link = slid(CORNER, "down")["link"]
    reply = ask(link, "answer")
    assert reply["link"] == link
    assert [board_of(reply, step) for step in range(3)] == [
        [[2, 2], [0, 4]],
        [[0, 4], [0, 4]],
        [[0, 0], [0, 8]],
    ]


def test_a_draft_keeps_hidden_rows_and_columns():
    small = follow(CORNER + "&edit=1", setting("cols", 1), setting("rows", 1))
    edited = ask(small["link"], "tap", tool="double", cell=[0, 0])
    assert board_of(edited) == [[4]]
    assert board_of(follow(edited["link"], setting("cols", 3), setting("rows", 2))) == [[4, 2, 0], [0, 4, 0]]


def test_a_draft_keeps_and_marks_a_number_that_is_no_tile():
    reply = ask(CORNER + "&edit=1", "write", cell=[1, 0], value="12")
    assert board_of(ask(reply["link"], "open")) == [[2, 2], [12, 4]]
    assert "wrong" in reply["scenes"][0]["squares"][1][0]["styles"]
    assert ask(reply["link"], "mode", value="play")["error"].startswith("In row 2, column 1, 12 is not a tile")


def test_a_tap_that_selects_and_a_change_of_mode_change_nothing():
    link = slid(CORNER, "right")["link"]
    editing = ask(link, "mode", value="edit")
    tapped = ask(editing["link"], "tap", tool=editing["tools"][0]["value"], cell=[0, 0])
    assert ask(tapped["link"], "mode", value="play")["link"] == link


def test_going_back_along_a_stroke_takes_it_back():
    reply = ask(CORNER + "&edit=1", "stroke", tool="erase", points=[[0, 0], [0, 1], [1, 1], [0, 1]])
    assert board_of(reply) == [[0, 0], [0, 4]]


@pytest.mark.parametrize("text", ["1 2\n3 4", "2 " * 16, "2 " * 40, '{"board": [[1, 2]], "exponents": true}'])
def test_the_reader_speaks_to_a_player(text):
    reply = ask(CORNER, "paste", value=text)
    message = reply.get("error") or reply["note"]
    assert message
    assert not any(word in message for word in ("exponents=", "--", "shape", "option"))


@given(st.lists(REQUESTS, min_size=10, max_size=30))
def test_any_requests_leave_a_link_that_opens_as_it_is(requests):
    link = ask(CORNER, "open")["link"]
    for request in requests:
        link = ask(link, **request).get("link", link)
        assert ask(link, "open")["link"] == link
