"""What surrounds the searches: the known values, the results, the errors and the command."""

import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import find, given

import fastpuzzles
from fastpuzzles import BoardError
from fastpuzzles._cli import main
from fastpuzzles.strategies import game_positions

KNOWN = list(map(json.loads, Path(__file__).with_name("known_answers.jsonl").read_text().splitlines()))
BOARD = [[2, 2], [0, 4]]


def close_to(known):
    return [None if value is None else pytest.approx(value, rel=1e-9) for value in known]


def values(ratings):
    return [ratings.right, ratings.down, ratings.left, ratings.up]


@pytest.mark.parametrize("case", KNOWN, ids=lambda case: case["name"])
def test_known_values(core, case):
    assert values(core.rate_moves(case["board"], **case["options"])) == close_to(case["values"])


@given(game_positions())
def test_the_twins_agree_on_positions_from_play(board):
    ours, theirs = fastpuzzles.rate_moves(board, 2), fastpuzzles.fallback.rate_moves(board, 2)
    assert values(ours) == close_to(values(theirs))
    assert ours.best == theirs.best


def test_positions_from_play_reach_large_tiles_and_the_end():
    assert find(game_positions(), lambda board: max(map(max, board)) >= 32)
    assert find(game_positions(max_side=2), lambda board: fastpuzzles.rate_moves(board, 1).best is None)


def test_a_tie_goes_to_the_first_direction(twin):
    ratings = twin.rate_moves(BOARD, 2)
    assert (ratings.right, ratings.left, ratings.best, ratings.value) == (12, 12, "right", 12)


@pytest.mark.parametrize("board", [[[2, 4], [4, 2]], [[0, 0], [0, 0]], [[2, 4, 2, 4], [4, 2, 4, 2]] * 2])
@pytest.mark.parametrize("moves", [1, None])
def test_a_game_that_is_over(twin, board, moves):
    ratings = twin.rate_moves(board, moves)
    assert (values(ratings), ratings.best, ratings.value) == ([None] * 4, None, 0)


def test_exponents_stand_for_the_board_and_the_tile(twin):
    ratings = twin.rate_moves([[1, 1], [0, 2]], 3, tile=3, exponents=True)
    assert values(ratings) == values(twin.rate_moves(BOARD, 3, tile=8))
    assert (ratings.board, ratings.tile) == (((1, 1), (0, 2)), 3)


def test_ratings_pickle_and_a_tablebase_says_why_not(twin):
    ratings = twin.rate_moves(BOARD, 2, locked=[(1, 1)])
    assert pickle.loads(pickle.dumps(ratings)) == ratings
    assert b"_blocks" not in pickle.dumps(ratings)
    with pytest.raises(TypeError, match="cannot be pickled"):
        pickle.dumps(twin.solve_game(BOARD))


def test_the_picture_has_each_value_at_its_side(twin):
    root = ElementTree.fromstring(twin.rate_moves([[2, 0], [4, 8]], 3).to_svg())
    ratings = twin.rate_moves([[2, 0], [4, 8]], 3)
    places = {text.text: float(text.get("x")) for text in root.iterfind(".//{*}text")}
    assert places[f"{ratings.right:.6g}"] > places["8"] > places["4"]


@pytest.mark.parametrize(
    ("board", "options", "error", "message"),
    [
        ([[2] * 5], {}, BoardError, "the limit is 4x4"),
        ([[0, 65536]], {}, BoardError, r"cell \(0, 1\): 65536 is too large"),
        (BOARD, {"moves": 0}, ValueError, "moves must be from 1"),
        (BOARD, {"tile": 2}, ValueError, "tile must be from 4"),
        (BOARD, {"tile": 12}, ValueError, "power of two"),
        (BOARD, {"four": float("nan")}, ValueError, "four must be a chance"),
        (BOARD, {"four": "0.1"}, TypeError, "four must be a chance"),
        (BOARD, {"locked": [(1, 0)]}, ValueError, r"locked\[0\]: .* is empty"),
        (BOARD, {"locked": (0, 0)}, TypeError, r"locked\[0\] must be a \(row, col\) pair"),
        ([[2, 0, 0, 0]] * 4, {"moves": None}, MemoryError, "lock more"),
    ],
)
def test_a_refusal_names_its_cause(twin, board, options, error, message):
    with pytest.raises(error, match=message):
        twin.rate_moves(board, **options)


@pytest.mark.parametrize(
    ("text", "options", "status", "output"),
    [
        ("2 2\n0 4", "--moves 2", 0, "right\nright 12\ndown 3.6\nleft 12\nup -\n"),
        ("2 4\n4 2", "--moves all", 0, "game over\nright -\n"),
        ("2 2\n0 4", "--moves 1 --lock 1 --tile 4 --json", 0, '"left": null, "up": null, "best": "right"'),
        ("2 2\n0 4", "--lock 4", 2, "line 1: --lock is 4, but the board has only 3 tiles"),
        ('{"board": [[2, 2]], "locked": [[0, 0]]}', "", 2, '"locked" is'),
        ("2 0 0 0\n" * 4, "--moves all", 2, "or lock more of the large tiles"),
    ],
)
def test_the_command(tmp_path, capsys, text, options, status, output):
    (tmp_path / "in").write_text(text)
    assert main(["rate", str(tmp_path / "in"), *options.split()]) == status
    assert output in "".join(capsys.readouterr())


def test_an_open_board_that_is_decided_at_once_is_not_refused(twin):
    winning = [[1024, 1024, 0, 0]] * 2 + [[0] * 4] * 2
    assert values(twin.rate_moves(winning, None, tile=2048)) == [1, 1, 1, 1]
    stuck = [[0] * 4, [0, 64, 0, 0], [0] * 4, [0] * 4]
    assert twin.rate_moves(stuck, None, locked=[(1, 1)]).best is None


def test_a_chance_is_never_above_one(twin):
    assert twin.solve_game([[0] * 3] * 2, tile=8).value == pytest.approx(1)
    assert twin.solve_game([[0] * 3] * 2, tile=8).value <= 1
