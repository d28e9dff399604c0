"""Checks anyone's moves. Both backends share it: only naming a wrong move needs a search."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from .._common.arguments import check_flag, check_integer
from .._common.shape import check_iterable
from .._common.words import counted
from .board import MAX_EXPONENT, MAX_MOVES, Board, Grid, check_grid, grid_values, tile_fault
from .rules import Direction, check_direction, move
from .solvers import max_block

Rows = tuple[tuple[int, ...], ...]


def verify_moves(
    board: Board, moves: Iterable[Direction | str], *, tile: int | None = None, exponents: bool = False
) -> int:
    """Play anyone's moves on a copy of `board`, and return the largest tile.

    If that is less than `tile`, raise a `ValueError` that names the first move after which
    the moves that are left could no longer make it.

    >>> verify_moves([[2, 2], [0, 4]], ["right", "down"], tile=8)
    8
    """
    exponents = check_flag("exponents", exponents)
    start, played = check_grid(board, exponents), _check_played(moves)
    goal = 0 if tile is None else check_integer("tile", tile, 0, 1 << MAX_EXPONENT)
    if fault := tile_fault(goal, exponents):
        raise ValueError(f"tile: {fault}")
    boards = boards_along(start, played, exponents)
    largest = max(map(max, boards[-1]))
    if largest >= goal:
        return largest
    mistake = first_mistake(
        boards, len(played), lambda rows, left: max_block(rows, left, exponents=exponents) >= goal
    )
    name = tile_name(goal, exponents)
    if mistake is None:
        raise ValueError(f"no play of {counted(len(played), 'move')} makes {name}")
    raise ValueError(
        f"after move {mistake + 1} ({played[mistake]}), {name} can no longer be made in the moves left"
    )


def tile_name(tile: int, exponents: bool) -> str:
    return f"2^{tile}" if exponents and tile else str(tile)


def boards_along(start: Grid, played: Sequence[Direction], exponents: bool) -> list[Rows]:
    """Return the board at the start, and after each move."""
    grids = [start]
    for direction in played:
        grids.append(move(grids[-1], direction)[0])
    return [grid_values(grid, exponents) for grid in grids]


def first_mistake(boards: Sequence[Rows], moves: int, can_win: Callable[[Rows, int], bool]) -> int | None:
    """Return the index of the move that lost a lost play, or None if it was lost from the start."""
    # A lost play stays lost, so one may look from the end, where the searches are shortest.
    for index in reversed(range(len(boards) - 1)):
        if can_win(boards[index], moves - index):
            return index
    return None


def _check_played(moves: Any) -> list[Direction]:
    listed = list(islice(check_iterable("moves", moves, "a list of directions"), MAX_MOVES + 1))
    if len(listed) > MAX_MOVES:
        raise ValueError(f"there are over {MAX_MOVES} moves")
    played = []
    for number, direction in enumerate(listed, 1):
        try:
            played.append(check_direction(direction))
        except (TypeError, ValueError) as error:
            raise type(error)(f"move {number}: {error}") from None
    return played
