"""What is asked about a position, checked once for both implementations."""

from itertools import islice
from typing import Any, NamedTuple

from ..._common.arguments import check_flag, check_integer
from ..._common.errors import FROM_ZERO, BoardError, describe
from ..._common.shape import check_cell, check_iterable, check_size
from ..._common.types import Cell
from ..board import MAX_MOVES, Grid, check_grid, tile_value
from ..rules import Direction, move

MAX_SIDE = 4
MAX_EXPONENT = 15  # of a tile on the board; a merge may make a larger one
MAX_BYTES = 1 << 30

Values = tuple[float | None, ...]
"""Of each move, in `Direction` order. A move that is not allowed has None."""


class Question(NamedTuple):
    grid: Grid
    moves: int | None
    """None stands for all the rest of the game."""
    target: int
    """The exponent of the tile whose chance is sought, or 0 for the expected score."""
    four: float
    locked: tuple[Cell, ...]
    exponents: bool
    """How the caller writes tiles. The searches ignore it."""


def check_question(
    board: Any, moves: object, tile: object, four: Any, locked: Any, exponents: object
) -> Question:
    exponents = check_flag("exponents", exponents)
    grid = check_position(board, exponents)
    return Question(
        grid,
        None if moves is None else check_integer("moves", moves, 1, MAX_MOVES),
        0 if tile is None else check_target(tile, exponents),
        check_four(four),
        _check_locked(locked, grid),
        exponents,
    )


def check_position(board: Any, exponents: bool) -> Grid:
    grid = check_grid(board, exponents)
    check_size(len(grid), len(grid[0]), MAX_SIDE)
    for row, line in enumerate(grid):
        if max(line) > MAX_EXPONENT:
            cell = row, line.index(max(line))
            tile, largest = (tile_value(exponent, exponents) for exponent in (max(line), MAX_EXPONENT))
            raise BoardError(f"cell {cell}: {tile} is too large, since the limit is {largest}{FROM_ZERO}")
    return grid


def check_target(tile: object, exponents: bool) -> int:
    """Only a merge counts, so the smallest is a 4."""
    lowest, highest = (tile_value(exponent, exponents) for exponent in (2, MAX_EXPONENT + 1))
    value = check_integer("tile", tile, lowest, highest)
    if not exponents and value.bit_count() != 1:
        raise ValueError(f"tile must be a power of two, not {value}")
    return value if exponents else value.bit_length() - 1


def check_four(four: Any) -> float:
    if isinstance(four, bool) or not hasattr(four, "__float__") or getattr(four, "ndim", 0) != 0:
        raise TypeError(f"four must be a chance from 0 to 1, not {describe(four)}")
    if not 0 <= four <= 1:
        raise ValueError(f"four must be a chance from 0 to 1, not {describe(four)}")
    return float(four)


def _check_locked(locked: Any, grid: Grid) -> tuple[Cell, ...]:
    listed = list(islice(check_iterable("locked", locked, "(row, col) cells"), MAX_SIDE**2 + 1))
    if len(listed) > MAX_SIDE**2:
        raise ValueError(f"locked lists over {MAX_SIDE**2} cells")
    checked = set()
    for index, cell in enumerate(listed):
        row, col = check_cell(f"locked[{index}]", cell, len(grid), len(grid[0]))
        if not grid[row][col]:
            raise ValueError(f"locked[{index}]: {row, col} is empty, but only a tile can be locked{FROM_ZERO}")
        checked.add((row, col))
    return tuple(sorted(checked))


def allowed_move(question: Question, before: Grid, direction: Direction) -> tuple[Grid, list[Cell]] | None:
    """As `move`, but return None if that changes nothing, or changes a locked cell."""
    after, merged = move(before, direction)
    if after == before or any(after[row][col] != before[row][col] for row, col in question.locked):
        return None
    return after, merged


def too_large(question: Question) -> MemoryError:
    """Return the error for a search that needs more than `MAX_BYTES`."""
    if question.moves is not None:
        advice = f"ask about fewer than {question.moves} moves"
    elif question.target:
        advice = "rate only a few moves, or seek a lower tile"
    else:
        advice = "rate only a few moves, take a smaller board"
    return MemoryError(
        f"this question needs over {MAX_BYTES >> 30} GiB; {advice}, or lock more of the large tiles"
    )
