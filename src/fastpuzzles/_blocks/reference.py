"""Blocks in plain Python: the readable statement of the rules.

The compiled core loads this for its documentation, so whatever is slow to load is imported where it is used.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Sequence

from .._common.arguments import check_flag, check_timeout, check_workers
from .._common.errors import check_each, in_board, timeout_error
from .._common.types import AnyArray, ArrayLike, Buffer, Executor, Int64Array
from .board import (
    Board,
    Grid,
    board_to_move,
    check_grid,
    check_moves,
    check_writable,
    grid_values,
    store_grid,
    tile_sum,
    tile_value,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .positions import Moves
    from .results import Play, Slide, Slides
    from .rules import Direction


def max_block(
    board: Board,
    moves: int = 5,
    *,
    exponents: bool = False,
    timeout: float | None = None,
    workers: int | None = 1,
) -> int:
    """Return the largest tile that at most `moves` moves can make, or 0 on an empty board.

    `board` is rows of integers or a 2-D integer array, up to 32x32, and is never changed.
    With `exponents`, cells and the answer hold e for the tile 2**e.
    After `timeout` seconds it raises `TimeoutError`. The compiled core shares a long search
    between `workers` threads, or with None one on each core.

    >>> max_block([[2, 2, 2], [4, 4, 4], [8, 8, 8]])
    16
    """
    play = best_moves(board, moves, exponents=exponents, timeout=timeout, workers=workers)
    if not play.optimal:
        raise timeout_error()
    return play.block


def best_moves(
    board: Board,
    moves: int = 5,
    *,
    exponents: bool = False,
    timeout: float | None = None,
    workers: int | None = 1,
) -> Play:
    """Return the largest tile that at most `moves` moves can make, with the shortest way to it.

    After `timeout` seconds you get the best play so far, with `optimal=False` and a proven `bound`.
    `workers` is as for `max_block`, and does not change the result.

    >>> best_moves([[2, 2], [0, 4]])
    Play(block=8, moves=('right', 'down'), optimal=True, bound=8)
    """
    from .results import Play

    moves, exponents = check_moves(moves), check_flag("exponents", exponents)
    deadline = time.monotonic() + check_timeout(timeout)
    check_workers(workers)  # Python threads would gain nothing
    start = check_grid(board, exponents)
    best, best_path, bound = _best_play(start, moves, lambda: time.monotonic() >= deadline)
    return Play(
        block=tile_value(best, exponents),
        moves=best_path,
        optimal=best == bound,
        bound=tile_value(bound, exponents),
        board=grid_values(start, exponents),
        exponents=exponents,
    )


def slide(board: Board, direction: Direction | str, *, exponents: bool = False) -> Slide:
    """Make one move on `board`, a list of lists or a writable array, in place.

    >>> board = [[2, 2, 2, 0]]
    >>> slide(board, "left")
    Slide(moved=True, score=4, merged=((0, 0),))
    >>> board
    [[4, 2, 0, 0]]
    """
    from .results import Slide
    from .rules import check_direction, move

    direction, exponents = check_direction(direction), check_flag("exponents", exponents)
    board = board_to_move(board)
    before = check_grid(board, exponents)
    check_writable(board, len(before), len(before[0]))
    after, merged = move(before, direction)
    store_grid(board, after, exponents)
    score = sum(tile_value(after[r][c]) for r, c in merged)
    return Slide(moved=after != before, score=score, merged=tuple(sorted(merged)))


def max_blocks(
    boards: Iterable[Board] | Buffer | ArrayLike,
    moves: int = 5,
    *,
    exponents: bool = False,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    timeout: float | None = None,
) -> Int64Array:
    """Return `max_block` of each board in a 3-D array or an iterable, as an `int64` array.

    The work runs on `workers` threads, by default one for each core, or else on `executor`.
    If the whole call takes more than `timeout` seconds, it raises `TimeoutError`.

    >>> max_blocks([[[2, 2]], [[4, 0], [4, 8]]]).tolist()
    [4, 16]
    """
    from .batch import search_many

    blocks: Int64Array = search_many(
        _pack, _solve_packed, boards, moves, exponents, workers, executor, progress, timeout
    )
    return blocks


def slide_all(
    boards: AnyArray | Buffer | ArrayLike,
    directions: Direction | str | int | Sequence[str] | Sequence[int] | ArrayLike,
    *,
    exponents: bool = False,
    order: Sequence[str] | None = None,
    workers: int | None = None,
) -> Slides:
    """Move every board of a 3-D array in place, by one direction or by one for each board.

    Directions may be numbers if `order` gives the four names in your numbering.

    >>> import numpy as np
    >>> boards = np.array([[[2, 2]], [[0, 4]]])
    >>> slide_all(boards, [0, 1], order=["left", "right", "up", "down"]).score.tolist()
    [4, 0]
    """
    from functools import partial

    from .batch import slide_many

    one_pass = partial(_slide_each, exponents=check_flag("exponents", exponents))
    return slide_many(one_pass, None, boards, directions, order, workers)


def make_block(
    rows: int = 4, cols: int = 4, *, difficulty: str = "medium", seed: int = 0, timeout: float | None = None
) -> Play:
    """Make a puzzle with one answer, apart from the last move, and return it solved.

    `difficulty` is "easy", "medium", "tricky" or "hard", for 3, 4, 5 or 7 moves. A seed gives the same
    puzzle everywhere. Raises `TimeoutError` after `timeout` seconds.

    >>> len(make_block(3, 3, difficulty="easy").moves)
    3
    """
    from .make import make

    return make(max_block, best_moves, rows, cols, difficulty, seed, timeout)


def _pack(boards: Iterable[Board], first: int, exponents: bool) -> tuple[list[Grid], int]:
    grids = check_each(lambda board: check_grid(board, exponents), boards, first)
    return grids, len(grids)


def _solve_packed(grids: list[Grid], stop: bytearray, seconds: float, moves: int) -> bytes:
    deadline, blocks = time.monotonic() + seconds, bytearray()
    for grid in grids:
        best, _, bound = _best_play(grid, moves, lambda: bool(stop[0]) or time.monotonic() >= deadline)
        if best < bound:
            raise timeout_error()
        blocks.append(best)
    return bytes(blocks)


def _slide_each(boards: Any, codes: Any, scores: Any, first: int, in_place: bool, exponents: bool) -> None:
    from .rules import Direction

    for index, board in enumerate(boards):
        try:
            result = slide(
                board if in_place else board.copy(), list(Direction)[codes[index]], exponents=exponents
            )
        except (TypeError, ValueError) as error:
            raise in_board(first + index, error) from None
        if in_place:
            codes[index], scores[index] = result.moved, result.score


def _best_play(start: Grid, moves: int, must_stop: Callable[[], bool]) -> tuple[int, Moves, int]:
    """Return the largest exponent made, the moves that make it, and a bound."""
    from .positions import positions

    best = _largest(start)
    best_path: Moves = ()
    # A move at most doubles the largest tile, and no tile outweighs the whole board.
    bound = min(best + moves, max(tile_sum(start).bit_length() - 1, 0))
    for path, grid in positions(start, moves):
        if _largest(grid) > best:
            best, best_path = _largest(grid), path
        if best == bound or must_stop():
            return best, best_path, bound
    return best, best_path, best


def _largest(grid: Grid) -> int:
    return max(map(max, grid))
