"""What the tours functions return."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, Literal

from .._common.arguments import check_flag
from .._common.public import public
from .._common.types import Cell
from .board import Difficulty, Puzzle
from .kinds import KindName

if TYPE_CHECKING:
    from .._scene.scene import Picture

Status = Literal["none", "unique", "several", "unknown"]
NONE: Final = "none"
UNIQUE: Final = "unique"
SEVERAL: Final = "several"
UNKNOWN: Final = "unknown"
STATUS_BY_COUNT: tuple[Status, ...] = (NONE, UNIQUE, SEVERAL)
TOURS_SO_FAR = "tours so far: {:,}"


@public
@dataclass(frozen=True)
class Tour:
    """A puzzle and what is proven about it. `==` ignores which tours of several were found.

    Attributes:
        status: `"unique"`, `"several"`, `"none"`, or `"unknown"` if time ran out.
        path: The cells of a tour, in order, or () if none was found.
        other: A second tour if there are several, and otherwise ().
        board: The clues, with 0 for an open cell and -1 for a hole.
        kind: `"zip"`, `"numbrix"` or `"hidato"`.
        walls: The pairs of neighbours between which no step is allowed.
        difficulty: The grade of a puzzle from `make_tour`, and otherwise None. `==` ignores it.
    """

    status: Status
    path: tuple[Cell, ...] = field(compare=False)
    other: tuple[Cell, ...] = field(compare=False)
    board: tuple[tuple[int, ...], ...] = field(repr=False)
    kind: KindName
    walls: tuple[tuple[Cell, Cell], ...] = field(repr=False)
    difficulty: Difficulty | None = field(default=None, compare=False, repr=False)

    def to_svg(self, *, solution: bool = True) -> str:
        """Return a picture of the tour, or with `solution=False` of the puzzle alone."""
        from .._scene.svg import draw

        return draw(picture_of(self, check_flag("solution", solution)))

    def _repr_svg_(self) -> str:
        return self.to_svg()


def puzzle_of(tour: Tour) -> Puzzle:
    return Puzzle.from_plain(tour.board, tour.kind, tour.walls)


def picture_of(tour: Tour, solution: bool = True) -> "Picture":
    from .._scene.scene import Picture
    from .scenes import tour_scene
    from .words import rules_of

    puzzle = puzzle_of(tour)
    if not solution:
        return Picture(puzzle.kind.title, [tour_scene(puzzle)], tuple(rules_of(puzzle)))
    found = {NONE: "no tour", UNIQUE: "one tour", SEVERAL: "several tours"}.get(tour.status, "out of time")
    return Picture(f"{puzzle.kind.title}: {found}", [tour_scene(puzzle, tour.path, tour.other)])
