"""Finds what may have been miscopied in a puzzle that has no tour."""

import math
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..._common.adjacency import around
from ..._common.shape import cells
from ..._common.types import Cell
from ..board import HOLE, OPEN, CellPair, Mark, Puzzle, plain_marks
from ..explanations import Explanation
from ..results import NONE, UNKNOWN
from .judge import Solve

# The verdict is known by then, so the search for what is to blame must not hold it up for long.
DEFAULT_SECONDS = 2.0
# One hard repair must not use up the others' time. So they take turns, which grow longer with each round.
FIRST_TURN_SECONDS = 0.02
TURN_GROWTH = 4
NOTICEABLE_SECONDS = 0.25


class Repair(NamedTuple):
    suspect: Cell | CellPair
    puzzle: Puzzle
    move: tuple[Cell, Cell] | None = None
    """From where to where the suspect went. If None, it was removed."""


def explain_no_tour(
    solve_tour: Solve,
    puzzle: Puzzle,
    marks: tuple[Mark, ...],
    seconds: float,
    on_delay: Callable[[], None] | None = None,
) -> Explanation:
    """The puzzle must have no tour. `on_delay` is called once if the search keeps a person waiting."""
    repairs = [*_removed_clues(puzzle), *_moved_ends(puzzle), *_removed_walls(puzzle), *_opened_holes(puzzle)]
    allowed = DEFAULT_SECONDS if math.isinf(seconds) else seconds
    has_tour = _settle(solve_tour, repairs, allowed, on_delay)
    working = [repair for repair in repairs if has_tour.get(repair)]
    return Explanation(
        status=NONE,
        steps=(),
        difficulty=None,
        mistakes=plain_marks(marks),
        suspects=tuple(dict.fromkeys(repair.suspect for repair in working)),
        _puzzle=puzzle.plain(),
        _marks=plain_marks(marks),
        misplaced=tuple(repair.move for repair in working if repair.move),
        has_all_suspects=len(has_tour) == len(repairs),
    )


def _settle(
    solve_tour: Solve, repairs: list[Repair], seconds: float, on_delay: Callable[[], None] | None
) -> dict[Repair, bool]:
    """Return whether each repair gives a tour, leaving out those that the time did not settle."""
    started = time.monotonic()
    has_tour: dict[Repair, bool] = {}
    turn = FIRST_TURN_SECONDS
    while unsettled := [repair for repair in repairs if repair not in has_tour]:
        for repair in unsettled:
            spent = time.monotonic() - started
            if spent >= seconds:
                return has_tour
            timeout = min(turn, seconds - spent)
            if on_delay and spent + timeout > NOTICEABLE_SECONDS:
                on_delay()
                on_delay = None
            board, kind, walls = repair.puzzle.plain()
            tour = solve_tour(board, kind, walls=walls, timeout=timeout)
            if tour.path or tour.status != UNKNOWN:
                has_tour[repair] = bool(tour.path)
        turn *= TURN_GROWTH
    return has_tour


def _removed_clues(puzzle: Puzzle) -> Iterator[Repair]:
    """A clue that only stands in the wrong cell is found here too, unless it is an end of a Zip."""
    clues = {cell: clue for cell, clue in puzzle.clues().items() if clue}
    for cell, removed in clues.items():
        if not puzzle.kind.clues_give_order:
            yield Repair(cell, puzzle.with_values({cell: OPEN}))
        elif len(clues) > 2:
            later = {at: clue - 1 for at, clue in clues.items() if clue > removed}
            yield Repair(cell, puzzle.with_values({cell: OPEN, **later}))


def _moved_ends(puzzle: Puzzle) -> Iterator[Repair]:
    """To remove an end of a Zip does not set that end free: it makes the next number the end."""
    if not puzzle.kind.clues_give_order:
        return
    clues = puzzle.clues()
    ends = (1, max(clues.values()))
    for cell, clue in clues.items():
        if clue not in ends:
            continue
        for beside in sorted(around(cell, 8)):
            if clues.get(beside) == OPEN:
                yield Repair(cell, puzzle.with_values({cell: OPEN, beside: clue}), (cell, beside))


def _removed_walls(puzzle: Puzzle) -> Iterator[Repair]:
    for wall in puzzle.walls:
        others = tuple(other for other in puzzle.walls if other != wall)
        yield Repair(wall.plain(), puzzle._replace(walls=others))


def _opened_holes(puzzle: Puzzle) -> Iterator[Repair]:
    for cell, value in cells(puzzle.board):
        if value == HOLE:
            yield Repair(cell, puzzle.with_values({cell: OPEN}))
