"""How far the deductions of each level get."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from ..._common.types import Cell
from ..board import DIFFICULTIES, Difficulty, Puzzle
from .linking import Linking, links_of
from .numbering import Grid, Numbering
from .position import EASY, HARD, MEDIUM, TRICKY, Move, Position
from .what_if import DIRECT, SHORT, settle_a_fork


def start_positions(shape: Puzzle) -> Callable[[Mapping[Cell, int]], Position]:
    """Return a function from every open cell's clue, or 0, to the position before any mark."""
    if shape.kind.draws_links:
        return partial(Linking, links_of(shape))
    return partial(Numbering, Grid(shape))


def advance(position: Position, level: int, in_a_tour: Collection[Move] = ()) -> Position:
    """Make every move that the level allows. A mark never spoils a deduction, so any order will do."""
    while not position.is_solved():
        moves = position.forced(level)
        if not moves and level >= position.level_of_direct_what_if:
            verdict = settle_a_fork(position, SHORT if level == TRICKY else DIRECT, in_a_tour)
            moves = verdict.left if verdict else []
        if not moves:
            break
        position = position.after(moves)
    return position


def grade(position: Position, in_a_tour: Collection[Move] = ()) -> int:
    """Return the lowest level that solves a position with one tour."""
    for level in (EASY, MEDIUM, TRICKY):
        position = advance(position, level, in_a_tour)
        if position.is_solved():
            return level
    return HARD


def difficulty_of(puzzle: Puzzle) -> Difficulty:
    """The puzzle must have one tour."""
    return DIFFICULTIES[grade(start_positions(puzzle)(puzzle.clues()))]
