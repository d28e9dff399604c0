from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastpuzzles
from fastpuzzles import Direction

from .tiles import REQUESTS, ask, board_of, caption, follow, link_of

BOARD = [[2, 2, 16], [4, 8, 32], [16, 64, 2]]
LINK = link_of("2048", BOARD)


@pytest.mark.parametrize("size", ["2x2", "2x3", "3x3", "4x4"])
def test_a_game_keeps_the_rules_to_its_end_and_restarts(size):
    reply = start = ask(LINK, "new", grade=size, seed=1)
    board, score = board_of(reply), 0
    assert (f"{len(board)}x{len(board[0])}", sum(tile > 0 for row in board for tile in row)) == (size, 2)
    for seed, direction in zip(range(2000), cycle(Direction)):
        result = fastpuzzles.slide(board, direction)
        score += result.score
        reply = ask(reply["link"], "slide", value=direction, seed=seed)
        pairs = zip(sum(board, []), sum(board_of(reply), []), strict=True)  # noqa: RUF017
        changes = [(old, new) for old, new in pairs if old != new]
        assert changes in (([(0, 2)], [(0, 4)]) if result.moved else ([],))
        assert (reply["goal"], bool(reply["slides"])) == (f"Score: {score}", result.moved)
        board = board_of(reply)
        if caption(reply).startswith("Game over"):
            break
    assert not any(fastpuzzles.slide(board, direction).moved for direction in Direction)
    assert ask(reply["link"], "restart")["link"] == start["link"]


@pytest.mark.parametrize(
    ("board", "moves", "span"), [([[2, 0], [4, 2]], None, "to the end"), (BOARD, 5, "next 5 moves")]
)
def test_a_hint_shows_the_ratings_once(board, moves, span, capsys):
    reply, ratings = ask(link_of("2048", board), "hint"), fastpuzzles.rate_moves(board, moves=moves)
    assert reply["scenes"][0]["labels"][ratings.best] == f"{ratings.value:.1f}"
    assert reply["scenes"][0]["labels"]["down"] == "-"
    assert span in caption(reply)
    assert not reply["is_judged"]
    exec(reply["python"], {})
    assert capsys.readouterr().out == f"{ratings}\n"


def test_the_answer_keeps_the_ratings_on_and_tells_the_cost():
    ratings = fastpuzzles.rate_moves(BOARD)
    worse = "left" if ratings.best == "right" else "right"
    link = ask(LINK, "answer")["link"]
    moved = ask(link, "slide", value=worse)
    assert (moved["is_judged"], moved["scenes"][0]["labels"]) == (True, {})
    assert f"cost {ratings.value - getattr(ratings, worse):.1f} points" in caption(ask(moved["link"], "judge"))
    assert "cost nothing" in caption(ask(ask(link, "slide", value=ratings.best)["link"], "judge"))
    assert not ask(link, "set", name="ratings", value=False)["is_judged"]


def test_a_board_that_is_copied_in_gets_its_best_move():
    writes = [{"action": "write", "cell": [r, c], "value": BOARD[r][c]} for r in range(3) for c in range(3)]
    reply = follow(LINK + "&edit=1", {"action": "restart"}, *writes)
    assert reply["is_judged"]
    assert caption(ask(reply["link"], "judge")).startswith(f"Best: {fastpuzzles.rate_moves(BOARD).best}.")


def test_a_look_at_edit_keeps_the_game():
    link = ask(LINK, "slide", value="left")["link"]
    sizes = [{"action": "set", "name": "cols", "value": cols} for cols in (2, 3)]
    edit, play = ({"action": "mode", "value": mode} for mode in ("edit", "play"))
    assert follow(link, edit, *sizes, play)["link"] == link


def test_a_board_that_is_too_large_is_refused():
    assert "from 2x2 to 4x4" in ask(LINK, "paste", value=str([[2] * 5] * 5))["error"]


@given(st.lists(REQUESTS, min_size=10, max_size=30))
def test_any_requests_leave_a_link_that_opens_as_it_is(requests):
    link = ask(LINK, "open")["link"]
    for request in requests:
        link = ask(link, **request).get("link", link)
        assert ask(link, "open")["link"] == link
