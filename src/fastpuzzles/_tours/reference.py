"""The tour solvers in plain Python: the readable statement of the rules.

The search draws the stroke one cell at a time, and backs up when the rest of the board cannot be finished.
"""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from .._common.arguments import check_timeout
from .._common.errors import timeout_error
from .._common.progress import show_so_far
from .._common.types import Cell
from .board import (
    Board,
    Difficulty,
    Path,
    PlainNumber,
    Puzzle,
    Symmetry,
    Walls,
    check_limit,
    check_puzzle,
)
from .enumeration import enumerate_tours
from .kinds import KindName
from .results import STATUS_BY_COUNT, TOURS_SO_FAR, UNKNOWN, Tour

if TYPE_CHECKING:
    from .explanations import Explanation


def solve_tour(board: Board, kind: KindName | str, *, walls: Walls = (), timeout: float | None = None) -> Tour:
    """Find a tour through every open cell, and prove whether it is the only one.

    `kind` is "zip", "numbrix" or "hidato". In `board`, 0 is open, -1 is a hole and any other number is a clue.
    `walls` lists pairs of neighbours between which no step is allowed. After `timeout` seconds the status is
    "unknown".

    >>> solve_tour([[1, 0], [2, 0]], "zip")
    Tour(status='unique', path=((0, 0), (0, 1), (1, 1), (1, 0)), other=(), kind='zip')
    """
    puzzle = check_puzzle(board, kind, walls)
    found: list[Path] = []
    show_so_far(TOURS_SO_FAR, lambda: len(found))
    try:
        for tour in islice(_Search(puzzle, check_timeout(timeout)).tours(), 2):
            found.append(tour)
        status = STATUS_BY_COUNT[len(found)]
    except TimeoutError:
        status = UNKNOWN
    path = found[0] if found else ()
    other = found[1] if len(found) > 1 else ()
    return Tour(status, path, other, *puzzle.plain())


def count_tours(
    board: Board,
    kind: KindName | str,
    *,
    walls: Walls = (),
    limit: int | None = None,
    timeout: float | None = None,
) -> int:
    """Return the number of tours, but at most `limit`. Raises `TimeoutError` after `timeout` seconds.

    Without a timeout, a count that is too large to finish raises it within half a minute.

    >>> count_tours([[0, 0], [0, 0]], "numbrix")
    8
    """
    puzzle, limit = check_puzzle(board, kind, walls), check_limit(limit)
    counter = _Counter(puzzle)
    show_so_far(TOURS_SO_FAR, counter.found)
    return enumerate_tours(counter, limit, check_timeout(timeout))


def make_tour(
    kind: KindName | str,
    rows: int,
    cols: int,
    *,
    difficulty: Difficulty | str = "medium",
    holes: Iterable[Cell] = (),
    walls: int = 0,
    symmetry: Symmetry | str = "auto",
    seed: int = 0,
    timeout: float | None = None,
) -> Tour:
    """Make a puzzle with exactly one tour, and return it solved.

    `difficulty` is "easy", "medium", "tricky" or "hard". `holes` lists cells, and `walls` is how many to place.
    `symmetry` is "auto", "half-turn", "mirror" or "none". A seed gives the same puzzle everywhere. Raises
    `TimeoutError` after `timeout` seconds. The result's `difficulty` is the grade that the puzzle has, which
    is the nearest one if the board is too small or too walled for the one asked for.

    >>> make_tour("zip", 5, 5).status
    'unique'
    """
    from .make.maker import make

    return make(_count, kind, rows, cols, difficulty, holes, walls, symmetry, seed, timeout)


def explain_tour(
    board: Board,
    kind: KindName | str,
    *,
    walls: Walls = (),
    links: Walls = (),
    numbers: Iterable[PlainNumber] = (),
    timeout: float | None = None,
) -> Explanation:
    """Solve the puzzle as a person does, a step at a time, or say what is wrong with it.

    `links` and `numbers` are the player's marks so far: pairs of neighbours, and `((row, col), step)`. After
    `timeout` seconds the status is "unknown", unless it is proven by then that there is no tour.

    >>> explain_tour([[1, 0, 3]], "numbrix").steps[0].text
    'The only empty cell next to both 1 and 3 is row 1, column 2, so it is 2.'
    """
    from .explain.explainer import explain

    return explain(solve_tour, board, kind, walls, links, numbers, timeout)


def _count(puzzle: Puzzle, limit: int, seconds: float) -> int:
    return enumerate_tours(_Counter(puzzle), limit, seconds)


class _Counter:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._found = 0

    def count_within(self, limit: int, seconds: float) -> int | None:
        self._found = 0
        try:
            # `islice` would refuse a limit beyond a machine word.
            for _ in zip(range(limit), _Search(self._puzzle, seconds).tours(), strict=False):
                self._found += 1
        except TimeoutError:
            return None
        return self._found

    def found(self) -> int:
        return self._found


class _Search:
    def __init__(self, puzzle: Puzzle, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self._clues, self._neighbors = puzzle.clues(), puzzle.neighbors()
        self._cell_of = {clue: cell for cell, clue in self._clues.items() if clue}
        self._clues_give_order = puzzle.kind.clues_give_order
        self._has_diagonals = puzzle.kind.has_diagonals
        self._end = self._cell_of.get(len(self._cell_of) if self._clues_give_order else len(self._clues))

    def tours(self) -> Iterator[Path]:
        for start in [self._cell_of[1]] if 1 in self._cell_of else self._clues:
            yield from self._extend((), start, set(self._clues), 1)

    def _extend(self, path: Path, cell: Cell, free: set[Cell], due: int) -> Iterator[Path]:
        """Yield the tours that go on from `path` to `cell`. `due` is the number that the cell may hold."""
        if time.monotonic() >= self._deadline:
            raise timeout_error()
        clue = self._clues[cell]
        if clue not in (0, due) or (not self._clues_give_order and not clue and due in self._cell_of):
            return
        path, free = (*path, cell), free - {cell}
        if clue or not self._clues_give_order:  # Zip numbers only its clues
            due += 1
        if not free:
            if self._end in (None, cell):
                yield path
        elif self._may_finish(cell, free, due):
            # The cell with the fewest ways on comes first, which is Warnsdorff's rule.
            steps = [step for step in self._neighbors[cell] if step in free]
            for step in sorted(steps, key=lambda step: len(free.intersection(self._neighbors[step]))):
                yield from self._extend(path, step, free, due)

    def _may_finish(self, head: Cell, free: set[Cell], due: int) -> bool:
        # Only the last cell can do with one way in or out.
        usable = free | {head}
        dead_ends = [cell for cell in free if len(usable.intersection(self._neighbors[cell])) < 2]
        if len(dead_ends) > 1 or (self._end and dead_ends and dead_ends != [self._end]):
            return False
        # Without diagonals, the stroke alternates between the shades of a chessboard.
        same_shade = sum((sum(cell) + sum(head)) % 2 == 0 for cell in free)
        if not self._has_diagonals and same_shade != len(free) // 2:
            return False
        return len(self._distances(head, free, free)) == len(usable) and self._can_meet_clues(head, free, due)

    def _can_meet_clues(self, head: Cell, free: set[Cell], due: int) -> bool:
        """Each clue must be within reach of the one before, and each blank cell on the way between two."""
        blank = {cell for cell in free if not self._clues[cell]}
        unvisited = set(blank)
        number, here = due - 1, self._distances(head, free, blank)
        for clue in sorted(clue for clue in self._cell_of if clue >= due):
            steps = 2 * len(free) if self._clues_give_order else clue - number  # Zip allows any number
            if here.get(self._cell_of[clue], math.inf) > steps:
                return False
            there = self._distances(self._cell_of[clue], free, blank)
            unvisited -= {cell for cell in there if here.get(cell, math.inf) + there[cell] <= steps}
            number, here = clue, there
        steps_left = 0 if self._clues_give_order else len(self._clues) - number
        return all(here.get(cell, math.inf) <= steps_left for cell in unvisited)

    def _distances(self, start: Cell, free: set[Cell], passable: set[Cell]) -> dict[Cell, int]:
        """Return the steps from `start` to the free cells that it can reach through `passable` ones."""
        distances, queue = {start: 0}, deque([start])
        while queue:
            cell = queue.popleft()
            for step in self._neighbors[cell]:
                if step in free and step not in distances:
                    distances[step] = distances[cell] + 1
                    if step in passable:
                        queue.append(step)
        return distances
