"""The kind, size and walls of the next new tour, and the making of it."""

from itertools import pairwise
from typing import NamedTuple

from ..._common.arguments import check_integer
from ..._common.dice import Dice
from ..._record.link import whole_number
from ..._record.messages import Setting
from ..board import MAX_SIDE, Puzzle, check_kind
from ..deadline import Deadline
from ..kinds import KINDS
from ..results import Tour, puzzle_of
from ..solvers import make_tour
from .draft import crosses_unbroken_wall

MIN_SIDE = 2
KIND_LABELS: dict[str, str] = {name: kind.title for name, kind in KINDS.items()}
KIND_HELP = "In Zip you draw a line. In Numbrix you write numbers, and Hidato also has diagonal steps."
WISHES = ("next_kind", "next_rows", "next_cols", "next_walls")


def check_wish(name: str, text: str) -> str:
    if name == "next_kind":
        return check_kind(text).name
    if name == "next_walls":
        called, low, high = "the number of walls", 0, (MAX_SIDE - 1) ** 2
    else:
        called, low, high = "each side of a new puzzle", MIN_SIDE, MAX_SIDE
    return str(check_integer(called, whole_number(called, text.strip()), low, high))


class Order(NamedTuple):
    kind: str
    rows: int
    cols: int
    walls: int

    @classmethod
    def following(cls, puzzle: Puzzle, wishes: dict[str, str]) -> "Order":
        """It is like the present puzzle, except where the player has wished otherwise."""
        rows = int(wishes.get("next_rows", max(len(puzzle.board), MIN_SIDE)))
        cols = int(wishes.get("next_cols", max(len(puzzle.board[0]), MIN_SIDE)))
        walls = int(wishes.get("next_walls", len(puzzle.walls)))
        return cls(wishes.get("next_kind", puzzle.kind.name), rows, cols, min(walls, _spare_sides(rows, cols)))

    def shape_settings(self) -> list[Setting]:
        return [
            Setting("next_kind", "Kind of the next puzzle", self.kind, KIND_HELP, KIND_LABELS),
            Setting("next_rows", "Rows of the next puzzle", self.rows, low=MIN_SIDE, high=MAX_SIDE),
            Setting("next_cols", "Columns of the next puzzle", self.cols, low=MIN_SIDE, high=MAX_SIDE),
        ]

    def walls_setting(self) -> Setting:
        meaning = "A wall is a thick line that no step may cross."
        most = _spare_sides(self.rows, self.cols)
        return Setting("next_walls", "Walls of the next puzzle", self.walls, meaning, high=most)

    def make(self, grade: str, seed: int, seconds: float) -> Tour:
        """Pass over a Hidato whose tour slips through an unbroken wall, since no stroke could follow it."""
        deadline, dice = Deadline(seconds), Dice(f"tours {seed}")
        while True:
            tour = make_tour(
                self.kind,
                self.rows,
                self.cols,
                difficulty=grade,
                walls=self.walls,
                seed=seed,
                timeout=deadline.seconds_left(),
            )
            walls = puzzle_of(tour).walls
            if not any(crosses_unbroken_wall(step, walls) for step in pairwise(tour.path)):
                return tour
            seed = dice.below(2**31)


def _spare_sides(rows: int, cols: int) -> int:
    """Count the sides between cells that a tour without diagonals leaves uncrossed."""
    return (rows - 1) * (cols - 1)
