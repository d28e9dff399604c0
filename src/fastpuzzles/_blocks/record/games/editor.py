"""What both games share: the mode Edit."""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar

from ...._common.arguments import check_integer
from ...._common.errors import describe
from ...._common.types import Cell
from ...._record.game import Game
from ...._record.messages import Answer, Request, Setting, Tool
from ...._scene.scene import Square
from ...board import MAX_EXPONENT
from ...scenes import tile_square
from .draft import Draft

PLAY_TOOLS = [Tool("slide", "Slide", "swipe", Square("↔", ["tile"], fill=tile_square(2).fill))]
EDIT_TOOLS = [
    Tool("type", "Type", sample=tile_square(16)),
    Tool("double", "Double", sample=Square("×2", ["tile"], fill=tile_square(8).fill)),
    Tool("halve", "Halve", sample=Square("÷2", ["tile"], fill=tile_square(2).fill)),
    Tool("erase", "Erase", sample=tile_square(0)),
]
HOW_TO_EDIT = "Tap a cell and type its tile, or pick Double and tap."
HOW_TO_SLIDE = "Swipe or press an arrow key to slide the tiles. Equal tiles merge."
SIDES = {"rows": "Rows", "cols": "Columns"}


def _next_tile_up(number: int) -> int:
    return 1 << min(max(number.bit_length(), 1), MAX_EXPONENT)


def _next_tile_down(number: int) -> int:
    return 1 << ((number - 1).bit_length() - 1) if number > 2 else 0


CHANGES: dict[str, Callable[[int], int]] = {
    "double": _next_tile_up,
    "halve": _next_tile_down,
    "erase": lambda number: 0,
}


class TileGame(Game):
    min_side: ClassVar[int]
    max_side: ClassVar[int]
    draft: Draft

    @abstractmethod
    def forget_moves(self) -> None:
        """The moves were played on a board that is now gone."""

    def check(self) -> None:
        """Refuse a size that the game does not have, and play on a draft that is no board."""
        rows, cols, low, high = self.draft.rows, self.draft.cols, self.min_side, self.max_side
        if min(rows, cols) < low or max(rows, cols) > high:
            raise ValueError(f"this board is {rows}x{cols}, but must be from {low}x{low} to {high}x{high}")
        if not self.is_editing:
            self.check_tiles()

    def check_tiles(self) -> None:
        if fault := self.draft.first_fault():
            raise ValueError(fault)

    def tools(self) -> list[Tool]:
        return EDIT_TOOLS if self.is_editing else PLAY_TOOLS

    def size_settings(self) -> list[Setting]:
        if not self.is_editing:
            return []
        promise = "Tiles that no longer fit come back when the board grows again."
        return [
            Setting(name, label, getattr(self.draft, name), promise, low=self.min_side, high=self.max_side)
            for name, label in SIDES.items()
        ]

    def resize(self, request: Request) -> None:
        name = request.text("name")
        if name not in SIDES or not self.is_editing:
            raise ValueError(f"this board has no setting {describe(name)}")
        called = f"the number of {SIDES[name].lower()}"
        side = check_integer(called, request.integer("value", called), self.min_side, self.max_side)
        setattr(self.draft, name, side)

    def clear(self) -> None:
        self.draft = Draft([[0]], self.draft.rows, self.draft.cols)
        self.forget_moves()

    def on_mode(self, request: Request) -> None:
        self.is_editing = request.text("value") == "edit"

    def on_paste(self, request: Request) -> Answer:
        self.draft, note = Draft.read(request.text("value"))
        self.forget_moves()
        return Answer(note=note)

    def on_tap(self, request: Request) -> None:
        self._use_tool(request.text("tool"), [request.cell("cell", self.draft.board)])

    def on_stroke(self, request: Request) -> None:
        """The tool is used once on each cell."""
        path: list[Cell] = []
        for cell in request.points(self.draft.rows, self.draft.cols):
            if path[-2:-1] == [cell]:  # going back takes a step back
                path.pop()
            elif path[-1:] != [cell]:
                path.append(cell)
        self._use_tool(request.text("tool"), path)

    def on_write(self, request: Request) -> None:
        """Any number is kept, since 1 and 12 are on the way to 128."""
        number = request.integer("value", "a tile") if request.text("value").strip() else 0
        self._put({request.cell("cell", self.draft.board): number})

    def _use_tool(self, tool: str, path: list[Cell]) -> None:
        if tool in CHANGES:
            board = self.draft.board
            self._put({(row, col): CHANGES[tool](board[row][col]) for row, col in path})

    def _put(self, changes: dict[Cell, int]) -> None:
        board = self.draft.board
        if self.is_editing and any(board[row][col] != tile for (row, col), tile in changes.items()):
            self.draft.put(changes)
            self.forget_moves()
