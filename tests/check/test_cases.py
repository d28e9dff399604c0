"""The cases keep to their task, and let no mistake through."""

from itertools import islice

import pytest

import fastpuzzles
from fastpuzzles import Direction
from fastpuzzles._check.blocks.model import Model
from fastpuzzles._check.blocks.patterns import patterns
from fastpuzzles._check.blocks.pushes import grid_of, lines_of, tile_of
from fastpuzzles._check.blocks.task import block_task
from fastpuzzles._check.combos.task import combo_task
from fastpuzzles._check.slides.task import slide_task

from .slips import pattern_of, slips


def first_cases(task, count):
    return [case for case, _ in islice(task.cases(), count)]


@pytest.mark.parametrize("direction", Direction)
def test_every_slip_on_every_short_line_changes_an_answer(direction):
    cases = [found for found in islice(block_task(5, 3).cases(), 200) if len(found.case) == 4]
    for pattern in patterns().values():
        # To be quick, begin with the boards that claim to show this line.
        tiles = [str(tile_of(tile)) for tile in pattern]
        claim = f"{' '.join(tiles if direction in ('left', 'up') else tiles[::-1])} {direction}"
        cases.sort(key=lambda found: (claim not in found.purpose, direction not in found.purpose))
        for slip in slips(pattern):
            model = Model(5, {direction: slip})
            assert any(model(board) != fastpuzzles.max_block(board) for board, _ in cases), list(pattern)


@pytest.mark.parametrize("format", ["plain", "kattis", "codetree"])
def test_every_short_line_is_moved_in_every_direction(format):
    moves = [move for move in first_cases(slide_task(1, format), 200) if len(move.board) == 4]
    seen = {(pattern_of(line), way) for board, way in moves for line in lines_of(grid_of(board), way)}
    assert seen >= {(pattern, way) for pattern in patterns().values() for way in Direction}


@pytest.mark.parametrize("moves", range(1, 11))
def test_the_model_is_right_by_default_and_the_last_move_is_needed(moves):
    boards = [board for board in first_cases(block_task(moves, 0), 50) if len(board) <= 4]
    assert all(Model(moves)(board) == fastpuzzles.max_block(board, moves) for board in boards[:8])
    assert any(
        fastpuzzles.max_block(board, moves - 1) < fastpuzzles.max_block(board, moves) for board in boards
    )


def test_cases_keep_to_the_task():
    for board in first_cases(block_task(5, 2), 400) + [move.board for move in first_cases(slide_task(2), 400)]:
        assert 1 <= len(board) == len(board[0]) <= 20
        assert {0} != {tile for row in board for tile in row} <= {0, *(2**e for e in range(1, 11))}
    for board in first_cases(combo_task(False, 0, 2), 400):
        letters = "".join(map("".join, board))
        assert len(board) == len(board[0]) <= 10
        assert set(letters) <= set("RGBYO")
        assert fastpuzzles.max_combo(board) > 0


@pytest.mark.parametrize("teleport", [False, True])
def test_the_most_recolourings_still_give_cases_without_ties(teleport):
    task = combo_task(teleport, 8, 0, with_ties=False)
    assert [len(task.oracle.answers(board)) for board in first_cases(task, 3)] == [1, 1, 1]
