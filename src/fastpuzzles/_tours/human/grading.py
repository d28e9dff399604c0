"""How far the deductions of each level get."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from ..._common.types import Cell
from ..board import DIFFICULTIES, Difficulty, Puzzle
from .linking import Linking, links_of
from .numbering import Grid, Numbering
from .position import EASY, HARD, MEDIUM, TRICKY, Move, Position
from .what_if import ONE_LOOK, SHORT, settle_a_fork


def openings_of(shape: Puzzle) -> Callable[[Mapping[Cell, int]], Position]:
    """Return a function from every open cell's clue, or 0, to the position before any mark."""
    return partial(Linking, links_of(shape)) if shape.kind.draws_links else partial(Numbering, Grid(shape))


def advance(position: Position, level: int, sound: Collection[Move] = ()) -> Position:
    """Make every move that the level allows. A mark never spoils a deduction, so any order will do."""
    while not position.is_solved():
        moves = position.forced(level)
        if not moves and level >= position.level_of_one_look:
            verdict = settle_a_fork(position, SHORT if level == TRICKY else ONE_LOOK, sound)
            moves = verdict.left if verdict else []
        if not moves:
            break
        position = position.after(moves)
    return position


def grade(position: Position, sound: Collection[Move] = ()) -> int:
    """Return the lowest level that solves a position with one tour."""
    for level in (EASY, MEDIUM, TRICKY):
        position = advance(position, level, sound)
        if position.is_solved():
            return level
    return HARD


def difficulty_of(puzzle: Puzzle) -> Difficulty:
    """The puzzle must have one tour."""
    return DIFFICULTIES[grade(openings_of(puzzle)(puzzle.clues()))]
