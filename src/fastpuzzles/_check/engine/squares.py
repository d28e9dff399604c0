"""Square boards of blocks or combos, as tuples of rows."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

Square = tuple[tuple[Any, ...], ...]
SMALL_SIDE = 4


def square(side: int, cell: Callable[[int, int], Any]) -> Square:
    return tuple(tuple(cell(r, c) for c in range(side)) for r in range(side))


def turned_clockwise(board: Square) -> Square:
    return tuple(zip(*board[::-1], strict=True))


def transposed(board: Square) -> Square:
    return tuple(zip(*board, strict=True))


def orientations(board: Square) -> list[Square]:
    """Return the board's distinct turns and mirror images, itself first."""
    images = []
    for _ in range(4):
        images += [board, board[::-1]]
        board = turned_clockwise(board)
    return list(dict.fromkeys(images))


def changed(board: Square, cells: dict[tuple[int, int], Any]) -> Square:
    return square(len(board), lambda r, c: cells.get((r, c), board[r][c]))


def mapped(board: Square, function: Callable[[Any], Any]) -> Square:
    return tuple(tuple(map(function, row)) for row in board)


def selection(board: Square, rows: Sequence[int], cols: Sequence[int]) -> Square:
    return tuple(tuple(board[r][c] for c in cols) for r in rows)


def crops(board: Square, side: int, starts: Iterable[tuple[int, int]]) -> Iterator[Square]:
    """Yield the windows at these corners, each moved as little as keeps it on the board."""
    for corner in starts:
        top, left = (min(max(start, 0), len(board) - side) for start in corner)
        yield selection(board, range(top, top + side), range(left, left + side))


def smaller_sides(board: Square, least: int) -> list[int]:
    """Large boards are slow to run, so only every other large size is tried."""
    return [side for side in range(least, len(board)) if side <= SMALL_SIDE or side % 2 == 0]


def without_a_row_and_column(board: Square) -> list[Square]:
    """Return the first few ways to drop one of each. A large board has too many to be worth trying."""
    if not 1 < len(board) <= 6:
        return []
    others = [[line for line in range(len(board)) if line != gone] for gone in range(len(board))]
    return [selection(board, rows, cols) for rows in others for cols in others][:25]


def as_lists(board: Square) -> list[list[Any]]:
    return [list(row) for row in board]


def spaced_rows(board: Iterable[Iterable[Any]]) -> str:
    return "\n".join(" ".join(map(str, row)) for row in board)
