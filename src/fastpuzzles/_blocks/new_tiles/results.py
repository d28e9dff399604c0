"""What `rate_moves` and `solve_game` return."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NoReturn, Protocol

from ..._common.errors import BoardError
from ..._common.public import public
from ..._common.types import Cell
from ..board import Board, Grid, grid_values, tile_value
from ..rules import Direction
from .question import Question, Values, check_position

if TYPE_CHECKING:
    from ..._scene.scene import Picture

TIE = 1e-9  # values that differ by less than this part are equal


@public
@dataclass(frozen=True)
class Ratings:
    """What each move is worth under best play: an expected score, or with `tile` the chance of that tile.

    Attributes:
        right: That move's value, or None if it is not allowed.
        down: Likewise.
        left: Likewise.
        up: Likewise.
        best: The best move and, among equals, the first in `Direction` order. None if the game is over.
        value: The best move's value, or 0 if the game is over.
        board: The position.
        moves: How many moves count, the rated one among them. None stands for all the rest of the game.
        tile: The tile whose chance was sought, or None for the score.
        four: The chance that a new tile is a 4.
        locked: The cells whose tiles must stay as they are.
        exponents: Whether `board` and `tile` hold e for the tile 2**e.
    """

    right: float | None
    down: float | None
    left: float | None
    up: float | None
    best: Direction | None
    value: float
    board: tuple[tuple[int, ...], ...] = field(repr=False)
    moves: int | None = field(repr=False)
    tile: int | None = field(repr=False)
    four: float = field(repr=False)
    locked: tuple[Cell, ...] = field(repr=False)
    exponents: bool = field(repr=False)

    def to_svg(self) -> str:
        """Return a picture of the board, with each direction's value at that side."""
        from ..._scene.svg import draw

        return draw(picture_of(self))

    def _repr_svg_(self) -> str:
        return self.to_svg()


def ratings_of(question: Question, values: Values) -> Ratings:
    if question.target:  # rounding can take a certainty past 1
        values = tuple(None if value is None else min(value, 1.0) for value in values)
    allowed = {way: value for way, value in zip(Direction, values, strict=True) if value is not None}
    highest = max(allowed.values(), default=0.0)
    best = next((way for way, value in allowed.items() if math.isclose(value, highest, rel_tol=TIE)), None)
    right, down, left, up = values
    return Ratings(
        right,
        down,
        left,
        up,
        best,
        value=0.0 if best is None else allowed[best],
        board=grid_values(question.grid, question.exponents),
        moves=question.moves,
        tile=tile_value(question.target, question.exponents) or None,
        four=question.four,
        locked=question.locked,
        exponents=question.exponents,
    )


def picture_of(ratings: Ratings) -> "Picture":
    from .scenes import rated_picture

    return rated_picture(ratings)


class Table(Protocol):
    """A backend's values for every position that play can reach from a start."""

    @property
    def value(self) -> float:
        """That of the start. An empty board first gets two tiles."""

    @property
    def nbytes(self) -> int: ...

    def rate(self, grid: Grid) -> Values | None:
        """The grid has the start's shape and locked tiles. Return None if the table lacks it."""


@public
class Tablebase:
    """A game that is solved to its end, from `solve_game`. It lives in memory only."""

    def __init__(self, question: Question, table: Table) -> None:
        self._question = question
        self._table = table

    @property
    def value(self) -> float:
        """The value of the start."""
        return min(self._table.value, 1.0) if self._question.target else self._table.value

    @property
    def nbytes(self) -> int:
        """The memory that it takes."""
        return self._table.nbytes

    def rate(self, board: Board) -> Ratings:
        """Return the ratings of a position that play can reach. Another gets its own, or a `BoardError`."""
        start = self._question.grid
        grid = check_position(board, self._question.exponents)
        if (len(grid), len(grid[0])) != (len(start), len(start[0])):
            raise BoardError(
                f"the board is {len(grid)}x{len(grid[0])}, but the game is {len(start)}x{len(start[0])}"
            )
        keeps_locked_tiles = all(grid[row][col] == start[row][col] for row, col in self._question.locked)
        values = self._table.rate(grid) if keeps_locked_tiles else None
        if values is None:
            raise BoardError("play cannot reach this position from the start that was solved")
        return ratings_of(self._question._replace(grid=grid), values)

    def __repr__(self) -> str:
        return f"<Tablebase of {self.nbytes:,} bytes, value={self.value:.7g}>"

    def __reduce_ex__(self, protocol: Any) -> NoReturn:
        raise TypeError(
            "a Tablebase cannot be pickled: it is large, and its layout may change; solve the game again"
        )
