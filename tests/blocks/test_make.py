"""Made puzzles, the verifier and hints, against plain search."""

import json
from collections import Counter
from itertools import product

import pytest

import fastpuzzles
from fastpuzzles import Direction, fallback
from fastpuzzles._blocks.hints import hint
from fastpuzzles._blocks.record.maker import BlocksMaker

from ..support import run_cli, starts_process

MOVES = {"easy": 3, "medium": 4, "tricky": 5, "hard": 7}
CORNER = [[2, 2], [0, 4]]


def openings(board, moves, tile, is_greedy):
    """Count the plays that make the tile, leaving out their last move."""
    children = [[list(row) for row in board] for _ in Direction]
    slides = [fastpuzzles.slide(child, way) for child, way in zip(children, Direction, strict=True)]
    if moves == 1:
        return int(any(max(map(max, child)) >= tile for child in children))
    least = max(slide.score for slide in slides) if is_greedy else 0
    pairs = zip(children, slides, strict=True)
    return sum(openings(child, moves - 1, tile, is_greedy) for child, slide in pairs if slide.score >= least)


@pytest.mark.parametrize(("grade", "shape"), list(product(MOVES, [(4, 4), (3, 5)])))
def test_a_made_puzzle_has_its_grade_and_one_answer(core, grade, shape):
    play = fastpuzzles.make_block(*shape, difficulty=grade, seed=1)
    assert play == fastpuzzles.best_moves(play.board, MOVES[grade])
    assert len(play.moves) == MOVES[grade]
    assert openings(play.board, MOVES[grade], play.block, False) == 1
    assert grade == "easy" or openings(play.board, MOVES[grade], play.block, True) == 0
    posed = BlocksMaker().pose({"moves": None, "timeout": None}, play.board, "puzzle 1")
    assert (posed.goal, posed.grade) == (f"Make {play.block} in {MOVES[grade]} moves", grade)


def test_the_answer_cannot_be_guessed(core):
    plays = [fastpuzzles.make_block(seed=seed) for seed in range(40)]
    assert max(Counter(play.moves[0] for play in plays).values()) < 20
    assert sum(play.block == 2 * max(map(max, play.board)) for play in plays) < 20


def test_a_seed_gives_the_same_puzzle_on_each_backend():
    assert fastpuzzles.make_block(3, 3, difficulty="easy") == fallback.make_block(3, 3, difficulty="easy")


def test_what_cannot_be_made_is_refused():
    with pytest.raises(ValueError, match="2x2 board is too small for the grade hard"):
        fastpuzzles.make_block(2, 2, difficulty="hard")
    with pytest.raises(TimeoutError, match="seed 3"):
        fastpuzzles.make_block(seed=3, timeout=0)


def test_the_verifier_names_the_first_wrong_move():
    assert fastpuzzles.verify_moves(CORNER, ["R", "down"], tile=8) == 8
    assert fastpuzzles.verify_moves([[1, 1]], ["left"], tile=2, exponents=True) == 2
    assert fastpuzzles.verify_moves(CORNER, []) == 4
    for moves, tile, message in [
        (["down", "left"], 8, r"after move 1 \(down\), 8 can no longer"),
        (["right", "right"], 8, r"after move 2 \(right\)"),
        (["right", "down"], 16, "no play of 2 moves makes 16"),
        (["right", "back"], None, "move 2: direction must be"),
        ([], 7, "7 is not a tile"),
    ]:
        with pytest.raises(ValueError, match=message):
            fastpuzzles.verify_moves(CORNER, moves, tile=tile)


def test_a_hint_gives_the_next_move_or_the_first_mistake():
    assert hint(CORNER, 2, []) == ("Slide right. Then 8 takes 1 more move.", "right", None)
    assert hint(CORNER, 2, [Direction.RIGHT]) == ("Slide down. That makes 8.", "down", None)
    assert hint(CORNER, 2, [Direction.DOWN, Direction.UP]).mistake == 0
    assert hint(CORNER, 2, [Direction.RIGHT, Direction.DOWN]).sentence.startswith("You have made 8")
    assert hint([[2, 4]], 2, []).move is None


@starts_process
def test_made_puzzles_read_back(core, tmp_path):
    made = run_cli("make", "block", "4x4", "--json").stdout
    puzzle = json.loads(made)
    assert fastpuzzles.verify_moves(puzzle["board"], puzzle["moves"]) == puzzle["block"]
    assert run_cli("block", "--hint", stdin=made).stdout == puzzle["moves"][0] + "\n"
    done = run_cli("book", "block", "--out", tmp_path / "book.html", stdin=made)
    assert done.returncode == 0, done.stderr
