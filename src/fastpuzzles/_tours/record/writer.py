"""Writes tour puzzles as text."""

import json

from ..._common.shape import cells
from ..._common.types import Cell
from ..board import HOLE, OPEN, CellPair, Rows
from .notation import is_ruled

SYMBOLS = {OPEN: ".", HOLE: "#"}


def format_puzzle(board: Rows, walls: tuple[CellPair, ...] = ()) -> str:
    """Write it so that it reads back, alone or among others."""
    height, width = len(board), len(board[0])
    has_diagonal_wall = any(a[0] != b[0] and a[1] != b[1] for a, b in walls)
    # Narrow rows would pass for a size line, and ruled ones for a table.
    if width <= 2 or is_ruled(board, walls) or has_diagonal_wall:
        return json.dumps({"board": board, "walls": walls})
    rows = format_rows(board, walls)
    return rows if height == width else f"{height} {width}\n{rows}"


def format_rows(board: Rows, walls: tuple[CellPair, ...] = ()) -> str:
    """Write each cell with its walls straight after it, in columns that line up."""
    texts = {cell: SYMBOLS.get(value, str(value)) for cell, value in cells(board)}
    marks = {cell: _wall_marks(cell, walls) for cell in texts}
    text_width = max(map(len, texts.values()))
    marks_width = max(map(len, marks.values()))
    lines = []
    for r, row in enumerate(board):
        words = [texts[r, c].rjust(text_width) + marks[r, c].ljust(marks_width) for c in range(len(row))]
        lines.append(" ".join(words).rstrip())
    return "\n".join(lines)


def _wall_marks(cell: Cell, walls: tuple[CellPair, ...]) -> str:
    r, c = cell
    below = "_" if (cell, (r + 1, c)) in walls else ""
    right = "|" if (cell, (r, c + 1)) in walls else ""
    return below + right
