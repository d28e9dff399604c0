"""Legal moves and new tiles in plain Python: the readable statement of the rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..._common.arguments import check_flag
from ..._common.errors import check_each
from ..._common.shape import cells
from ..._common.types import AnyArray, ArrayLike, BoolArray, Buffer, Cell
from ..board import Board, Grid, board_to_move, check_grid, check_writable, store_grid
from ..rules import CODES, Direction, move
from .batch import find_many, spawn_many
from .draws import Draws, Rng, check_draws


def legal_moves(board: Board, *, exponents: bool = False) -> tuple[Direction, ...]:
    """Return the moves that would change `board`, in `Direction` order. With none, the game is over.

    >>> legal_moves([[2, 4], [0, 8]])
    ('down', 'left')
    """
    return _legal_moves(check_grid(board, check_flag("exponents", exponents)))


def spawn(board: Board, *, rng: Rng | None = None, four: float = 0.1, exponents: bool = False) -> Cell | None:
    """Put a new tile on an empty cell of `board`, in place. Return that cell, or None if the board is full.

    Each empty cell is as likely as the next. The tile is a 4 with the chance `four`, and otherwise a 2.
    `rng` is a `random.Random` or a NumPy `Generator`. By default, the `random` module's own is used.

    >>> board = [[2, 4], [0, 8]]
    >>> spawn(board, four=0), board
    ((1, 0), [[2, 4], [2, 8]])
    """
    exponents, start_draws = check_flag("exponents", exponents), check_draws(rng, four)
    board = board_to_move(board, "spawn", "change")
    grid = check_grid(board, exponents)
    check_writable(board, len(grid), len(grid[0]), "spawn", "change")
    return _add_tile(board, grid, exponents, start_draws(), 0)


def legal_moves_all(
    boards: AnyArray | Buffer | ArrayLike,
    *,
    exponents: bool = False,
    order: Sequence[str] | None = None,
    workers: int | None = None,
) -> BoolArray:
    """Return a row of four flags for each board of a 3-D array, which say whether each move would change it.

    The columns are right, down, left and up, unless `order` gives the four names in your numbering.

    >>> import numpy as np
    >>> legal_moves_all(np.array([[[2, 0]], [[2, 4]]])).tolist()
    [[True, False, False, False], [False, False, False, False]]
    """
    return find_many(_find_moves, boards, exponents, order, workers)


def spawn_all(
    boards: AnyArray | Buffer | ArrayLike,
    *,
    rng: Rng | None = None,
    where: Sequence[bool] | ArrayLike | None = None,
    four: float = 0.1,
    exponents: bool = False,
    workers: int | None = None,
) -> None:
    """Do as `spawn` does to every board of a 3-D array, or to those for which `where` is True.

    The state of `rng` alone decides the tiles, on every backend and for any `workers`.

    >>> import numpy as np
    >>> boards = np.array([[[2, 0]], [[0, 8]]])
    >>> spawn_all(boards, where=[False, True], four=1)
    >>> boards.tolist()
    [[[2, 0]], [[4, 8]]]
    """
    spawn_many(_check_boards, _add_tiles, boards, rng, where, four, exponents, workers)


def _legal_moves(grid: Grid) -> tuple[Direction, ...]:
    return tuple(direction for direction in Direction if move(grid, direction)[0] != grid)


def _add_tile(board: Any, grid: Grid, exponents: bool, draws: Draws, index: int) -> Cell | None:
    gaps = [cell for cell, exponent in cells(grid) if not exponent]
    if not gaps:
        return None
    rank, exponent = draws.new_tile(index, len(gaps))
    row, col = gaps[rank]
    rows = [bytearray(line) for line in grid]
    rows[row][col] = exponent
    store_grid(board, tuple(map(bytes, rows)), exponents)
    return row, col


def _grids(boards: Any, first: int, exponents: bool) -> list[Grid]:
    return check_each(lambda board: check_grid(board, exponents), boards, first)


def _check_boards(boards: Any, first: int, exponents: bool) -> None:
    _grids(boards, first, exponents)


def _find_moves(boards: Any, first: int, exponents: bool, order: list[int], legal: Any) -> None:
    for index, grid in enumerate(_grids(boards, first, exponents)):
        codes = [CODES[direction] for direction in _legal_moves(grid)]
        legal[index] = [code in codes for code in order]


def _add_tiles(boards: Any, first: int, exponents: bool, draws: Draws, where: Any) -> None:
    for index, grid in enumerate(_grids(boards, first, exponents)):
        if where[index]:
            _add_tile(boards[index], grid, exponents, draws, first + index)
