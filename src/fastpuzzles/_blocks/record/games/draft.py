"""The tiles as a player entered them, and how they are read and written."""

from dataclasses import dataclass

from ...._common.errors import describe
from ...._common.shape import cells
from ...._common.types import Cell
from ...._record.game import read_board, window
from ...._record.link import Link, write_groups
from ...._scene.scene import Scene, Square
from ...._text.notation import Found
from ...._text.numbers import read_integer
from ...board import MAX_EXPONENT, MAX_SIDE, tile_fault
from ...scenes import tile_square
from ..notation import BlocksText, Tiles
from ..writer import Writer

WHAT_TILES_ARE = "tiles are 2, 4, 8, 16 and so on"
TOO_LARGE = f"a board is at most {MAX_SIDE}x{MAX_SIDE}"


class PlayersText(BlocksText):
    """Its messages offer no option, since the page has none."""

    def __init__(self) -> None:
        super().__init__(exponents=False)
        self.options = {}

    def build(self, found: Found) -> Tiles:
        if found.fields.get("exponents"):
            raise ValueError("this board holds exponents; paste the tiles themselves, such as 2, 4 and 8")
        if max(len(found.rows), *(len(row.cells) for row in found.rows)) > MAX_SIDE:
            raise ValueError(TOO_LARGE)
        return super().build(found)

    def cell(self, text: str) -> int:
        try:
            return super().cell(text)
        except ValueError:
            raise ValueError(_fault_of(read_integer(text))) from None

    def remarks(self, found: Found) -> list[str]:
        height, width = len(found.rows), len(found.rows[0].cells)
        return [f"read these cells as one {height}x{width} board"] if super().remarks(found) else []


@dataclass
class Draft:
    entered: Tiles
    """It may hold numbers that are no tiles, and reach beyond the rows and columns that are shown."""
    rows: int
    cols: int

    @classmethod
    def of(cls, board: Tiles) -> "Draft":
        return cls(board, len(board), len(board[0]))

    @classmethod
    def read(cls, text: str) -> tuple["Draft", str]:
        """Also return what the reader had to say."""
        board, note = read_board(text, PlayersText())
        return cls.of(board), note

    @classmethod
    def in_link(cls, link: Link) -> "Draft":
        if link.text("board"):  # as in version 1
            return cls.read(link.text("board"))[0]
        entered, sizes = read_tiles(link, "tiles"), link.groups("size", 2)
        if not entered or len(sizes) != 1:
            raise ValueError("this link has no board")
        return cls(entered, *sizes[0])

    def link_fields(self) -> dict[str, str]:
        return {"tiles": write_tiles(self.entered), "size": write_groups([(self.rows, self.cols)])}

    @property
    def board(self) -> Tiles:
        return window(self.entered, self.rows, self.cols, 0)

    def text(self) -> str:
        return Writer(PlayersText()).format(self.board, ())

    def put(self, changes: dict[Cell, int]) -> None:
        rows, cols = max(self.rows, len(self.entered)), max(self.cols, len(self.entered[0]))
        self.entered = window(self.entered, rows, cols, 0)
        for (row, col), tile in changes.items():
            self.entered[row][col] = tile

    def faults(self) -> dict[Cell, str]:
        """Say what is wrong with each shown cell that keeps this from being a board."""
        tiles = dict(cells(self.board))
        faults = {cell: _fault_of(tile) for cell, tile in tiles.items() if tile_fault(tile, exponents=False)}
        if not faults and sum(tiles.values()) >= 2 << MAX_EXPONENT:
            return {max(tiles, key=tiles.__getitem__): "the tiles add up to too much"}
        return faults

    def first_fault(self) -> str:
        """Return it as a sentence, or nothing if there is none."""
        sentences = (f"In row {r + 1}, column {c + 1}, {fault}." for (r, c), fault in self.faults().items())
        return next(sentences, "")

    def scene(self, caption: str) -> Scene:
        squares = [list(map(tile_square, row)) for row in self.board]
        for row, col in self.faults():
            text = str(self.entered[row][col])
            squares[row][col] = Square(text, ["tile", "wrong"], [text, "wrong"])
        return Scene(squares, caption=caption)


def read_tiles(link: Link, name: str) -> Tiles:
    """Read a field such as `2.0.2_4.0.0`. One that is missing has no rows."""
    width = link.text(name).partition("_")[0].count(".") + 1
    tiles = link.groups(name, width)
    if max(len(tiles), width) > MAX_SIDE:
        raise ValueError(TOO_LARGE)
    return tiles


def write_tiles(tiles: Tiles) -> str:
    return write_groups(map(tuple, tiles))


def _fault_of(number: int) -> str:
    if number >= 2 << MAX_EXPONENT:
        return f"{describe(number)} is too large"
    return f"{describe(number)} is not a tile; {WHAT_TILES_ARE}"
