"""The one validator of blocks boards: from what users pass to a grid of exponents, and back."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from .._common.arguments import as_integer, check_integer
from .._common.errors import FROM_ZERO, BoardError, BoardTypeError, describe
from .._common.shape import (
    CHANGED_WHILE_READ,
    as_buffer,
    as_shared_numpy,
    buffer_integers,
    buffer_size,
    check_size,
    check_stated_size,
    copy_rows,
    integer_type,
    is_sequence,
    plain_board,
)
from .._common.types import Cell, IntegerBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


MAX_SIDE = 32
MAX_MOVES = 100
MAX_EXPONENT = 62

Board = IntegerBoard
# Rows of exponents: 0 is an empty cell and e is the tile 2**e.
Grid = tuple[bytes, ...]


def check_moves(moves: object) -> int:
    return check_integer("moves", moves, 0, MAX_MOVES)


def tile_value(exponent: int, exponents: bool = False) -> int:
    """Return a cell as the caller writes it."""
    return exponent if exponents or exponent == 0 else 1 << exponent


def grid_values(grid: Grid, exponents: bool) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(tile_value(exponent, exponents) for exponent in row) for row in grid)


def tile_sum(grid: Grid) -> int:
    return sum(1 << exponent for row in grid for exponent in row if exponent)


def tile_fault(value: int, exponents: bool, option: str = "exponents=True") -> str | None:
    """Say why `value` cannot be a cell, if it cannot. `option` is how the user asks for exponents."""
    if exponents:
        if 0 <= value <= MAX_EXPONENT:
            return None
        return f"{describe(value)} is not an exponent from 0 to {MAX_EXPONENT}"
    if value >= 2 << MAX_EXPONENT:
        return f"{describe(value)} is too large: the tiles must sum to less than 2**63"
    if value >= 0 and value != 1 and value & (value - 1) == 0:
        return None
    hint = f"; if the cells hold exponents, use {option}" if 0 < value <= MAX_EXPONENT else ""
    return f"{describe(value)} is not a tile (0, or a power of two from 2 up){hint}"


def check_grid(board: Any, exponents: bool) -> Grid:
    """Return the board's exponents, or raise the error that says what is wrong with it."""
    grid = tuple(
        bytes(_exponent(value, (r, c), exponents) for c, value in enumerate(row))
        for r, row in enumerate(_copy_cells(board))
    )
    if (total := tile_sum(grid)) >= 2 << MAX_EXPONENT:
        raise BoardError(f"the tiles sum to {total}, but must sum to less than 2**63")
    return grid


def _exponent(value: object, cell: Cell, exponents: bool) -> int:
    number = as_integer(value)
    if number is None:
        raise BoardTypeError(f"cell {cell} must be an integer, not {describe(value)}{FROM_ZERO}")
    if fault := tile_fault(number, exponents):
        raise BoardError(f"cell {cell}: {fault}{FROM_ZERO}")
    return number if exponents else max(number.bit_length() - 1, 0)


def _copy_cells(board: Any) -> Sequence[Sequence[object]]:
    board = plain_board(board, MAX_SIDE)
    view = as_buffer(board)
    if view is None:
        if isinstance(board, str) or not is_sequence(board):
            raise TypeError(f"a board must be rows of integers or a 2-D array, not {describe(board)}")
        return copy_rows(board, MAX_SIDE)
    check_size(*buffer_size(view), MAX_SIDE)
    return buffer_integers(view)


def board_to_move(board: Any, function: str = "slide", verb: str = "move") -> Any:
    """Return the board, or for another library's array a NumPy array over the same memory."""
    if isinstance(board, list):
        return board
    check_stated_size(board, MAX_SIDE)
    return as_shared_numpy(board, function, verb)


def check_writable(board: Any, height: int, width: int, function: str = "slide", verb: str = "move") -> None:
    """Refuse a board, just read as valid and of this size, that `function` cannot write to in place."""
    view = as_buffer(board)
    if view is None:
        if hasattr(board, "dtype"):
            raise BoardTypeError(f"{function} needs an array of integers, not of {board.dtype}")
        first_seen: dict[int, int] = {}
        for index, row in enumerate(list(board)):
            if not isinstance(row, list):
                raise BoardTypeError(
                    f"{function} {verb}s the board in place, so row {index} must be a list, not {describe(row)}"
                )
            if (first := first_seen.setdefault(id(row), index)) != index:
                raise BoardError(
                    f"rows {first} and {index} are the same list, so they cannot {verb} separately;"
                    " build the board as [[0] * cols for _ in range(rows)]"
                )
        if [len(list(row)) for row in board] != [width] * height:
            raise BoardError(CHANGED_WHILE_READ)
        return
    if view.readonly:
        raise BoardError(f"{function} {verb}s the board in place, but the array is read-only")
    if isinstance(board, memoryview) and not view.c_contiguous and not _is_native(view):
        raise BoardTypeError(f"a strided memoryview of format {view.format!r} cannot be written to")
    rows, cols = buffer_size(view)
    row_stride, col_stride = view.strides or ()
    places = sorted((r * row_stride + c * col_stride, (r, c)) for r in range(rows) for c in range(cols))
    for (offset, cell), (next_offset, next_cell) in pairwise(places):
        if next_offset - offset < view.itemsize:
            raise BoardError(
                f"cells {cell} and {next_cell} share memory, so they cannot {verb} separately{FROM_ZERO}"
            )


def store_grid(board: Any, grid: Grid, exponents: bool) -> None:
    """Store `grid` in a board that passed `check_writable`: all of it, or on an error none."""
    values = grid_values(grid, exponents)
    view = as_buffer(board)
    if view is None:
        for row, new_row in zip(board, values, strict=False):
            row[:] = new_row
        return
    order, signed = integer_type(view)
    bits = 8 * view.itemsize
    largest = 2 ** (bits - 1) - 1 if signed else 2**bits - 1
    cells = {(r, c): value for r, row in enumerate(values) for c, value in enumerate(row)}
    for cell, value in cells.items():
        if value > largest:
            raise BoardError(
                f"cell {cell} would become {value}, but the array holds at most {largest}{FROM_ZERO}"
            )
    if view.c_contiguous:
        view.cast("B")[:] = b"".join(value.to_bytes(view.itemsize, order) for value in cells.values())
        return
    # A memoryview can only assign native items, so other arrays assign their own.
    target: Any = view if _is_native(view) else board
    for cell, value in cells.items():
        target[cell] = value


def _is_native(view: memoryview) -> bool:
    return view.format[:-1] in ("", "@")
