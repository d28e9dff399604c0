"""The one validator of combos boards: from what users pass to a tuple of strings."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice

from .._common.errors import FROM_ZERO, BoardError, BoardTypeError, describe
from .._common.shape import as_buffer, buffer_size, cells, check_size, copy_rows, is_sequence, plain_board
from .._common.types import Cell, LetterBoard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


MAX_SIDE = 16
MAX_PADDED_SIDE = 64
MAX_COLORS = 8
COLORS = "RGBY"
PLAYER, RAINBOW, BLOCKED, PADDING = "O", "*", "#", "\0"
NO_PLAYER = f"the board has no player: one cell must be {PLAYER!r}"
NO_PLAYER_WANTED = f"with a free start the board has no player, so no cell may be {PLAYER!r}"

Board = LetterBoard
Rows = tuple[str, ...]


def find_player(rows: Sequence[Sequence[str]]) -> Cell:
    return next(cell for cell, letter in cells(rows) if letter == PLAYER)


def letters_of(colors: str) -> tuple[str, ...]:
    return (*colors, PLAYER, RAINBOW, BLOCKED)


def letter_fault(letter: str, colors: str) -> str | None:
    """Say why `letter` cannot be a cell, if it cannot."""
    if letter in letters_of(colors):
        return None
    hint = "; the player is the letter O, not zero" if letter == "0" else ""
    if len(letter) == 1 and not letter.isascii():
        hint = f" (it is U+{ord(letter):04X})"
    return f"{describe(letter)} is not one of {' '.join(letters_of(colors))}{hint}"


def check_rows(board: Any, colors: str, free_start: bool) -> Rows:
    """Return the board without its padding, or raise the error that says what is wrong with it."""
    grid = _without_padding(_copy_cells(board))
    check_size(len(grid), len(grid[0]) if grid else 0, MAX_SIDE)
    for cell, letter in cells(grid):
        if not isinstance(letter, str):
            raise BoardTypeError(f"cell {cell} must be a letter, not {describe(letter)}{FROM_ZERO}")
        grid[cell[0]][cell[1]] = letter = "".join([letter, ""])  # a plain str, whatever a subclass claims
        if fault := letter_fault(letter, colors):
            raise BoardError(f"cell {cell}: {fault}{FROM_ZERO}")
    players = [cell for cell, letter in cells(grid) if letter == PLAYER]
    if players and free_start:
        raise BoardError(f"cell {players[0]}: {NO_PLAYER_WANTED}")
    if not players and not free_start:
        raise BoardError(NO_PLAYER)
    if len(players) > 1:
        raise BoardError(f"cells {players[0]} and {players[1]} are both the player, but there must be one")
    return tuple("".join(row) for row in grid)


def _copy_cells(board: Any) -> list[list[Any]]:
    board = plain_board(board, MAX_SIDE, MAX_PADDED_SIDE)
    view = as_buffer(board)
    if view is not None and view.ndim > 1 and view.itemsize == 1:
        rows, cols = buffer_size(view)
        check_size(rows, cols, MAX_SIDE, MAX_PADDED_SIDE)
        letters = view.tobytes().decode("latin-1")
        return [list(letters[at : at + cols]) for at in range(0, len(letters), cols)]
    if isinstance(board, (str, bytes, bytearray)):
        board = _split_lines(board)
    elif not is_sequence(board):
        raise TypeError(f"a board must be rows of letters, text or a 2-D byte array, not {describe(board)}")
    grid = copy_rows(board, MAX_SIDE, MAX_PADDED_SIDE)
    for row, source in zip(grid, islice(board, len(grid)), strict=False):
        if isinstance(source, (bytes, bytearray)):
            row[:] = map(chr, row)
    return grid


def _split_lines(text: str | bytes | bytearray) -> Sequence[str | bytes | bytearray]:
    if len(text) > 100 * MAX_PADDED_SIDE**2:
        raise BoardError(f"the board has {len(text)} characters, but the limit is {MAX_SIDE}x{MAX_SIDE}")
    return [line.strip() for line in text.splitlines() if line.strip()]


def _without_padding(grid: list[list[Any]]) -> list[list[Any]]:
    # NumPy shows a NUL in an array of strings as an empty string.
    used = [cell for cell, letter in cells(grid) if not isinstance(letter, str) or letter not in (PADDING, "")]
    if not used:
        return []
    rows, cols = zip(*used, strict=True)
    return [row[min(cols) : max(cols) + 1] for row in grid[min(rows) : max(rows) + 1]]
