"""Chooses which cells of a tour show a clue. A set of clues is the steps, from 0, that show one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise

from ..._common.dice import Dice
from ..._common.types import Cell
from ..board import OPEN, Link, Mark, Number, Puzzle
from ..deadline import Deadline
from ..human.grading import advance, grade, start_positions
from ..human.position import EASY, HARD, Position
from .symmetry import Images

Count = Callable[[Puzzle, int, float], int]
"""Given a puzzle, a limit and the seconds allowed, returns the number of tours."""
# If a short search finds two tours, the deductions need not run, since they would only get stuck.
SHORT_SEARCH_SECONDS = 0.005
MAX_CELLS_FOR_RANDOM_ORDER = 100


class Clues:
    def __init__(
        self, shape: Puzzle, path: list[Cell], images: Images, count: Count, deadline: Deadline
    ) -> None:
        self._shape, self._path = shape, path
        self._count, self._deadline = count, deadline
        self._start_position_of = start_positions(shape)
        step_of = {cell: step for step, cell in enumerate(path)}
        self._image_of = [step_of[images[cell]] for cell in path]
        self._blank = dict.fromkeys(path, OPEN)
        self.given = set(range(len(path)))
        marks: list[Mark]
        if shape.kind.draws_links:
            marks = [Link.between(a, b) for a, b in pairwise(path)]
        else:
            marks = [Number(cell, step) for step, cell in enumerate(path, 1)]
        self._answer = set(map(self._start_position(self.given).encode, marks))

    def drop_unneeded(self, level: int, dice: Dice) -> None:
        """Drop each clue, with its image, that a solver at this level does not need.

        Dropping a clue never helps a solver, so one that is needed once is needed for good. Each level starts
        from what the one below needs, so any clue that it drops makes the puzzle exactly that hard.
        """
        has_ends = self._shape.kind.always_shows_ends or level != HARD
        ends = {0, len(self._path) - 1} if has_ends else set()
        for stage in [HARD] if level == HARD else range(level + 1):
            for step in self._in_dropping_order(stage, dice):
                pair = {step, self._image_of[step]}
                if not pair & ends and self._is_solvable(self.given - pair, stage):
                    self.given -= pair

    def _in_dropping_order(self, level: int, dice: Dice) -> Iterator[int]:
        """On a large board a long gap between clues slows the search badly, so short gaps grow first."""
        untried = [step for step in sorted(self.given) if step <= self._image_of[step]]
        untried = dice.sample(untried, len(untried))
        evens_gaps = level == HARD and len(self._path) > MAX_CELLS_FOR_RANDOM_ORDER
        while untried:
            step = min(untried, key=self._gaps().__getitem__) if evens_gaps else untried[0]
            untried.remove(step)
            yield step

    def _gaps(self) -> dict[int, int]:
        """Return the gap that each clue would leave."""
        steps = [0, *sorted(self.given), len(self._path)]
        return {step: after - before for before, step, after in zip(steps, steps[1:], steps[2:], strict=False)}

    def _is_solvable(self, given: set[int], level: int) -> bool:
        seconds = self._deadline.seconds_left()
        if level == HARD:
            return self._count(self.puzzle(given), 2, seconds) == 1
        with suppress(TimeoutError):
            if level > EASY and self._count(self.puzzle(given), 2, SHORT_SEARCH_SECONDS) > 1:
                return False
        # Deductions that solve a puzzle prove it unique.
        return advance(self._start_position(given), level, self._answer).is_solved()

    def level(self) -> int:
        return grade(self._start_position(self.given), self._answer)

    def _values(self, given: set[int]) -> dict[Cell, int]:
        if self._shape.kind.clues_give_order:
            return {self._path[step]: rank for rank, step in enumerate(sorted(given), 1)}
        return {self._path[step]: step + 1 for step in given}

    def puzzle(self, given: set[int]) -> Puzzle:
        return self._shape.with_values(self._values(given))

    def _start_position(self, given: set[int]) -> Position:
        return self._start_position_of(self._blank | self._values(given))
