"""Simpler blocks boards: smaller, then with fewer tiles, then with smaller ones."""

from collections.abc import Iterator

from ..._common.shape import cells
from ..engine.squares import (
    SMALL_SIDE,
    Square,
    changed,
    crops,
    mapped,
    selection,
    smaller_sides,
    transposed,
    without_a_row_and_column,
)
from .boards import extremes, is_allowed, stretched, tiles_of


class BlockReducer:
    def cells(self, board: Square) -> int:
        return len(board) ** 2

    def size(self, board: Square) -> tuple[int, ...]:
        tiles = tiles_of(board)
        return self.cells(board), len(tiles), sum(tiles)

    def reductions(self, board: Square) -> Iterator[Square]:
        yield from filter(is_allowed, _smaller(board))
        yield from filter(is_allowed, _emptier(board))


def _smaller(board: Square) -> Iterator[Square]:
    if len(board) <= SMALL_SIDE:
        yield from without_a_row_and_column(board)
        return
    for side in smaller_sides(board, 1):
        # Empty rows and columns make no difference to the answer.
        for size in {side, min(side, SMALL_SIDE)}:
            rows, cols = (_fullest(lines, size) for lines in (board, transposed(board)))
            yield stretched(selection(board, rows, cols), side)
        yield from crops(board, side, [(0, 0), (len(board), len(board))])
        yield from (extreme for extreme, _ in extremes(side))
    yield from without_a_row_and_column(board)


def _emptier(board: Square) -> Iterator[Square]:
    """Yield boards of the same size, with fewer tiles or smaller ones."""
    tiles = [cell for cell, tile in cells(board) if tile]
    values = sorted({board[r][c] for r, c in tiles})
    if values[0] > 2:
        yield from (_divided(board, values[0], divisor) for divisor in (values[0] // 2, 2))
    size = len(tiles) // 2
    while size:
        for at in range(0, len(tiles), size):
            yield changed(board, dict.fromkeys(tiles[at : at + size], 0))
        size //= 2
    yield from (_divided(board, value, 2) for value in values[1:])
    yield from (changed(board, {(r, c): board[r][c] // 2}) for r, c in tiles if board[r][c] > 2)


def _fullest(lines: Square, count: int) -> list[int]:
    fullest_first = sorted(range(len(lines)), key=lambda at: lines[at].count(0))
    return sorted(fullest_first[:count])


def _divided(board: Square, lowest: int, divisor: int) -> Square:
    return mapped(board, lambda tile: tile // divisor if tile >= lowest else tile)
