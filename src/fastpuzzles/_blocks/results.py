"""What the blocks functions return."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._common.arguments import check_flag
from .._common.public import public
from .._common.types import BoolArray, Cell, Int64Array
from .rules import Direction

if TYPE_CHECKING:
    from .._scene.scene import Picture


@public
@dataclass(frozen=True)
class Play:
    """The largest tile that some moves can make, and how.

    Attributes:
        block: The largest tile made.
        moves: The shortest sequence that makes it and, among those, the first in `Direction` order.
        optimal: False if time ran out first. `moves` then makes `block`, but may not be the best.
        bound: No sequence makes a larger tile than this.
        board: The board before the first move.
        exponents: Whether `block`, `bound` and `board` hold e for the tile 2**e.
    """

    block: int
    moves: tuple[Direction, ...]
    optimal: bool
    bound: int
    board: tuple[tuple[int, ...], ...] = field(repr=False)
    exponents: bool = field(repr=False)

    def to_svg(self, *, solution: bool = True) -> str:
        """Return a picture of each move, or with `solution=False` of the first board alone."""
        from .._scene.svg import draw

        return draw(picture_of(self, check_flag("solution", solution)))

    def _repr_svg_(self) -> str:
        return self.to_svg()


def picture_of(play: Play, solution: bool = True) -> "Picture":
    from .._scene.scene import Picture
    from .scenes import replay

    if not solution:
        return Picture("Make the largest tile", replay(play.board, (), play.exponents))
    power = "2^" if play.exponents and play.block else ""
    moves = {0: "with no move", 1: "in 1 move"}.get(len(play.moves), f"in {len(play.moves)} moves")
    doubt = "" if play.optimal else f" (out of time; at most {power}{play.bound})"
    title = f"Largest tile {power}{play.block} {moves}{doubt}"
    return Picture(title, replay(play.board, play.moves, play.exponents))


@public
@dataclass(frozen=True)
class Slide:
    """What one move did.

    Attributes:
        moved: Whether the board changed.
        score: The sum of the tiles made, in tile values.
        merged: The cells that hold a tile made in this move, in row order.
    """

    moved: bool
    score: int
    merged: tuple[Cell, ...]


@public
@dataclass(frozen=True, eq=False)
class Slides:
    """What one move did to each of many boards, as read-only NumPy arrays.

    Attributes:
        moved: Whether each board changed.
        score: The sum of the tiles made on each board, in tile values.
    """

    moved: BoolArray
    score: Int64Array

    def __post_init__(self) -> None:
        for name in ("moved", "score"):
            view = getattr(self, name).view()
            view.flags.writeable = False
            object.__setattr__(self, name, view)

    def __eq__(self, other: object) -> bool:
        return self._contents() == other._contents() if isinstance(other, Slides) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._contents())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.moved, self.score)  # an array comes out of a pickle writable

    def _contents(self) -> tuple[bytes, bytes]:
        return self.moved.tobytes(), self.score.tobytes()
