"""Draws the walls and the tour of a new puzzle."""

from functools import cached_property
from itertools import pairwise

from ..._common.dice import Dice
from ..._common.types import Cell
from ..board import HOLE, Puzzle
from ..deadline import Deadline
from ..kinds import NUMBRIX
from . import paths, walls
from .clues import Count
from .symmetry import Images

LAYOUTS_TRIED = 12


class Answers:
    def __init__(self, shape: Puzzle, wall_count: int, count: Count, deadline: Deadline) -> None:
        self._shape, self._wall_count = shape, wall_count
        self._count, self._seconds_left = count, deadline.seconds_left
        self._layouts_left = LAYOUTS_TRIED
        if wall_count and wall_count > (most := len(walls.free_sides(shape, self._fixed_tour))):
            raise ValueError(
                f"walls must be at most {most} here, or they would block the tour, not {wall_count}"
            )

    def draw(self, images: Images, dice: Dice) -> tuple[Puzzle, list[Cell]]:
        """Return the shape with its walls, and a tour of it."""
        walled, path = self._walls_first(images, dice) or self._tour_first(images, dice)
        paths.mix(path, walls.clear_neighbors(walled), dice)
        return walled, path

    def _walls_first(self, images: Images, dice: Dice) -> tuple[Puzzle, list[Cell]] | None:
        """This gives the best shapes. Once it has failed many times running, it is given up."""
        while self._layouts_left:
            layout = walls.in_shapes(self._shape, self._wall_count, images, dice) if self._wall_count else set()
            if layout is not None:
                walled = self._shape._replace(walls=tuple(sorted(layout)))
                if path := paths.grow(walls.clear_neighbors(walled), dice, self._seconds_left):
                    self._layouts_left = LAYOUTS_TRIED
                    return walled, path
            self._layouts_left -= 1
        return None

    def _tour_first(self, images: Images, dice: Dice) -> tuple[Puzzle, list[Cell]]:
        path = self._fixed_tour[:]
        if not any(
            walls.is_diagonal(a, b) for a, b in pairwise(path)
        ):  # all such tours leave equal room for walls
            paths.mix(path, self._without_diagonals(), dice)
        layout = walls.among(walls.free_sides(self._shape, path), self._wall_count, images, dice)
        return self._shape._replace(walls=tuple(sorted(layout))), path

    def _without_diagonals(self) -> paths.Neighbors:
        return self._shape._replace(kind=NUMBRIX).neighbors()

    @cached_property
    def _fixed_tour(self) -> list[Cell]:
        """A tour that is the same for every seed, because it sets the limit on walls."""
        dice = Dice("the sure tour")  # another text would change the puzzles that seeds give
        return (
            paths.grow(self._without_diagonals(), dice, self._seconds_left)
            or paths.grow(self._shape.neighbors(), dice, self._seconds_left)
            or self._first_tour()
        )

    def _first_tour(self) -> list[Cell]:
        """Backends find different tours, so ask only whether there is one, and fix it a cell at a time."""
        neighbors = self._shape.neighbors()
        path: list[Cell] = []
        shape = self._shape._replace(kind=NUMBRIX) if self._shape.kind.clues_give_order else self._shape

        def can_begin(cells: list[Cell]) -> bool:
            # The cells behind the latest are left out, which keeps this a puzzle with one clue.
            values = dict.fromkeys(cells[:-1], HOLE) | dict.fromkeys(cells[-1:], 1)
            return self._count(shape.with_values(values), 1, self._seconds_left()) > 0

        if not can_begin([]):
            raise ValueError("this shape has no tour: no stroke passes through all its open cells")
        while len(path) < len(neighbors):
            steps = neighbors[path[-1]] if path else neighbors
            path.append(next(cell for cell in steps if cell not in path and can_begin([*path, cell])))
        return path
