"""The question about the game with new tiles: what is each move worth?"""

from ..._common.arguments import check_integer, check_timeout
from ..._common.shape import cells
from ..._common.types import Cell
from ..._common.words import counted
from ..._record.options import Choices
from ..._record.question import Fields, Question, SizeLine
from ..._scene.scene import Picture
from ..new_tiles.question import MAX_SIDE, check_question
from ..new_tiles.results import Ratings, picture_of
from ..new_tiles.solvers import rate_moves
from ..rules import Direction
from .notation import Tiles
from .options import LOCK

FIELDS = (
    "right",
    "down",
    "left",
    "up",
    "best",
    "value",
    "board",
    "moves",
    "tile",
    "four",
    "locked",
    "exponents",
)


class MoveRatings(Question[Tiles, Ratings]):
    is_spaced = True

    def __init__(self, choices: Choices) -> None:
        self._options = {name: choices[name] for name in ("moves", "tile", "four", "exponents")}
        self._timeout = choices["timeout"]
        self._lock = check_integer(LOCK.flag, choices["lock"], 0, MAX_SIDE**2)
        check_question([[0]], locked=(), **self._options)
        check_timeout(self._timeout)

    def solve(self, board: Tiles) -> Ratings:
        return rate_moves(board, locked=self._largest_tiles(board), timeout=self._timeout, **self._options)

    def _largest_tiles(self, board: Tiles) -> list[Cell]:
        """Of equal tiles, the first in reading order are taken."""
        tiles = {cell: tile for cell, tile in cells(board) if tile}
        if len(tiles) < self._lock:
            raise ValueError(
                f"{LOCK.flag} is {self._lock}, but the board has only {counted(len(tiles), 'tile')}"
            )
        return sorted(tiles, key=tiles.__getitem__, reverse=True)[: self._lock]

    def text(self, ratings: Ratings, size_line: SizeLine) -> str:
        lines = [str(ratings.best or "game over")]
        for direction in Direction:
            value = getattr(ratings, direction)
            lines.append(f"{direction} -" if value is None else f"{direction} {value:.10g}")
        return "\n".join(lines)

    def fields(self, ratings: Ratings) -> Fields:
        return {name: getattr(ratings, name) for name in FIELDS}

    def picture(self, ratings: Ratings) -> Picture:
        return picture_of(ratings)
