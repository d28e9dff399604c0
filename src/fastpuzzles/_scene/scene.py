"""What is shown of a position or an answer, whether in SVG, in a terminal or on the page.

A puzzle says what each square and line is by its styles. A renderer says how each style looks.

| Of a square | Meaning |
| --- | --- |
| tile, blocked, hole | It has a fill; it is a tile that cannot be entered; it is not part of the board |
| clue, disc, ringed | Its text is given, and printed plainly, on a disc or in a ring |
| start, chained, recoloured, end | Its part in a chain |
| merged, focus, parting | It is new; a hint points at it; two answers differ from here |
| wrong | It keeps a draft from being a puzzle |

| Of a square or a line | Meaning |
| --- | --- |
| written, answer | The player put it there; the solver did |
| added, supposed, crossed | A hint adds it, supposes it, or rules it out |

| Of a line | Meaning |
| --- | --- |
| solution, chain | It is the answer itself, broad on paper or thin over tiles |
| wall, suspect | It lies across the step between its cells; it is a wall that a hint points at |
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from .._common.types import Cell

WALLS = ("wall", "suspect")
# In cells. A diagonal wall is short, to stay clear of the numbers.
DIAGONAL_WALL_REACH, CROSS_REACH = 0.18, 0.15
# An answer's line stops short of the numbers that it joins, so that they can be read.
ANSWER_REACH = 0.19


@dataclass
class Square:
    text: str = ""
    styles: list[str] = field(default_factory=list)
    spoken: list[str] = field(default_factory=list)
    """What a screen reader says after the cell's place."""
    fill: str = ""
    badge: str = ""
    """A small text in the corner."""


class Line(NamedTuple):
    cells: tuple[Cell, Cell]
    style: str

    def path(self) -> str:
        """Return it as SVG path data, in which a cell is 1 wide."""
        (row, col), (other_row, other_col) = self.cells
        x, y = (col + other_col + 1) / 2, (row + other_row + 1) / 2
        right, down = other_col - col, other_row - row
        if self.style in WALLS:
            reach = DIAGONAL_WALL_REACH if right and down else 0.5
            return _stroke(x, y, down * reach, -right * reach)
        reach = ANSWER_REACH if self.style == "answer" else 0.5
        path = _stroke(x, y, right * reach, down * reach)
        if self.style == "crossed":
            path += _stroke(x, y, CROSS_REACH, CROSS_REACH) + _stroke(x, y, CROSS_REACH, -CROSS_REACH)
        return path


def _stroke(x: float, y: float, right: float, down: float) -> str:
    """It reaches that far to either side of its middle."""
    return f"M{x - right:g} {y - down:g}L{x + right:g} {y + down:g}"


@dataclass
class Scene:
    squares: list[list[Square]]
    lines: list[Line] = field(default_factory=list)
    """Later ones are drawn over earlier ones."""
    title: str = ""
    caption: str = ""
    """Whole sentences about this board."""
    has_rulers: bool = False
    """Whether rows and columns are numbered, from 1, as the caption counts them."""
    labels: dict[str, str] = field(default_factory=dict)
    """A short text for the sides "up", "down", "left" and "right", if they have any."""
    key: dict[str, str] = field(default_factory=dict)
    """What some of the styles mark, such as "a clue"."""

    @property
    def sides(self) -> tuple[int, int]:
        return len(self.squares), len(self.squares[0])

    def styles(self) -> set[str]:
        of_squares = {style for row in self.squares for square in row for style in square.styles}
        return of_squares | {line.style for line in self.lines}


class Picture(NamedTuple):
    title: str
    scenes: list[Scene]
    notes: tuple[str, ...] = ()
    """Lines to stand below all the scenes, such as the rules."""

    def key(self) -> dict[str, str]:
        """Return what each style marks, for those that are in use."""
        return {
            style: meaning
            for scene in self.scenes
            for style, meaning in scene.key.items()
            if style in scene.styles()
        }
