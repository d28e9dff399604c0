"""Asks the search which marks some tour has."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from ..._common.errors import timeout_error
from ..._common.types import Cell
from ..board import OPEN, Link, Mark, Number, Path, Puzzle, Wall
from ..deadline import Deadline
from ..results import SEVERAL, UNKNOWN, Tour

Solve = Callable[..., Tour]
"""A backend's `solve_tour`."""


def marks_along(path: Path) -> set[Mark]:
    links = {Link.between(a, b) for a, b in pairwise(path)}
    return {*links, *(Number(cell, step) for step, cell in enumerate(path, 1))}


class Judge:
    """Each of its methods raises `TimeoutError` once the seconds have passed."""

    def __init__(self, solve_tour: Solve, puzzle: Puzzle, seconds: float) -> None:
        self._solve_tour, self._puzzle = solve_tour, puzzle
        self.deadline = Deadline(seconds)
        tour = self._solve(puzzle)
        self.status = tour.status
        self._seen = marks_along(tour.path) | marks_along(tour.other)

    def _solve(self, puzzle: Puzzle) -> Tour:
        board, kind, walls = puzzle.plain()
        tour = self._solve_tour(board, kind, walls=walls, timeout=self.deadline.seconds_left())
        if tour.status == UNKNOWN:
            raise timeout_error()
        return tour

    def is_in_a_tour(self, mark: Mark) -> bool:
        """Unless there are several, the search has already met every tour."""
        if self.status == SEVERAL and mark not in self._seen:
            for puzzle in self._puzzles_with(mark):
                if path := self._solve(puzzle).path:
                    self._seen |= marks_along(path)
                    break
        return mark in self._seen

    def _puzzles_with(self, mark: Mark) -> Iterator[Puzzle]:
        """Between them, these have just the tours that have the mark."""
        if isinstance(mark, Number):
            yield from self._numbered({mark.cell: mark.step})
        elif mark.second not in self._puzzle.neighbors().get(mark.first, ()):
            return
        elif self._puzzle.kind.clues_give_order:
            yield from self._walled_to_take(mark)
        else:
            for step in range(1, len(self._puzzle.clues())):
                yield from self._numbered({mark.first: step, mark.second: step + 1})
                yield from self._numbered({mark.second: step, mark.first: step + 1})

    def _numbered(self, steps: dict[Cell, int]) -> Iterator[Puzzle]:
        """Yield the puzzle with these clues too, unless they clash with its own."""
        clues = self._puzzle.clues()
        taken = set(clues.values())
        if all(
            clues.get(at) == step or (clues.get(at) == OPEN and step not in taken) for at, step in steps.items()
        ):
            yield self._puzzle.with_values(steps)

    def _walled_to_take(self, link: Link) -> Iterator[Puzzle]:
        """A Zip cell must take a link once walls leave it no way to spare."""
        cell, clues = link.first, self._puzzle.clues()
        others = {Wall.between(cell, other) for other in self._puzzle.neighbors()[cell] if other != link.second}
        is_end = clues[cell] in (1, max(clues.values()))
        for walls in [others] if is_end else [others - {kept} for kept in others]:
            yield self._puzzle._replace(walls=(*self._puzzle.walls, *walls))
