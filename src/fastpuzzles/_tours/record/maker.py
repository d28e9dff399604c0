"""Tours that are made, or set in a book."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from ..._common.shape import cells
from ..._record.maker import Maker, Posed
from ..._record.options import Choices, Option
from ..._record.question import Fields
from ..._scene.scene import Scene
from ..board import HOLE, MAX_SIDE
from ..results import NONE, SEVERAL, UNKNOWN, Tour, picture_of, puzzle_of
from ..solvers import make_tour, solve_tour
from ..words import name_parting, rules_of
from .notation import Written, read_tours
from .options import SYMMETRY, WALLS
from .questions import tour_fields
from .writer import format_puzzle


def _read_shape(file: str) -> list[list[int]]:
    (board, _), *others = islice(read_tours(Path(file)), 2)
    if others:
        raise ValueError(f"{file} has several boards, but must have one")
    return board


HOLES = Option("holes", "a tour's shape: a board whose # cells are left out", _read_shape, metavar="FILE")


@dataclass
class PosedTour(Posed):
    tour: Tour

    @property
    def grade(self) -> str:
        return str(self.tour.difficulty)

    def text(self) -> str:
        return format_puzzle(self.tour.board, self.tour.walls)

    def fields(self) -> Fields:
        return tour_fields(self.tour)

    def scene(self, *, solution: bool) -> Scene:
        return picture_of(self.tour, solution).scenes[0]


class TourMaker(Maker):
    options = (SYMMETRY, WALLS, HOLES)
    max_side = MAX_SIDE

    def example(self, kind: str) -> PosedTour:
        return PosedTour(make_tour(kind, 4, 4, difficulty="easy"))

    def sides(self, choices: Choices) -> tuple[int, int] | None:
        board = choices["holes"]
        return (len(board), len(board[0])) if board else None

    def make(self, choices: Choices, rows: int, cols: int, seed: int) -> PosedTour:
        holes = [cell for cell, value in cells(choices["holes"] or ()) if value == HOLE]
        return PosedTour(make_tour(rows=rows, cols=cols, seed=seed, **{**choices, "holes": holes}))

    def pose(self, choices: Choices, board: Written, name: str) -> PosedTour:
        from ..human.grading import difficulty_of

        try:
            tour = solve_tour(board.board, walls=board.walls, **choices)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
        if tour.status == UNKNOWN:
            raise TimeoutError(f"{name}: out of time")
        if tour.status == NONE:
            raise ValueError(f"{name} has no tour; `fastpuzzles tour` says what may be to blame")
        if tour.status == SEVERAL:
            raise ValueError(f"{name} has several tours: {name_parting(tour.path, tour.other)}")
        return PosedTour(replace(tour, difficulty=difficulty_of(puzzle_of(tour))))

    def rules(self, puzzles: Sequence[PosedTour]) -> list[str]:
        return [*rules_of(*(puzzle_of(posed.tour) for posed in puzzles)), "Each puzzle has exactly one answer."]
