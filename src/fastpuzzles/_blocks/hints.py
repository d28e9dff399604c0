"""A hint from any position that a player has reached."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from .._common.arguments import check_timeout
from .._common.errors import timeout_error
from .._common.words import counted
from .board import Board, check_grid
from .results import Play
from .rules import Direction
from .solvers import best_moves
from .verifier import boards_along, first_mistake, tile_name


class Hint(NamedTuple):
    sentence: str
    move: Direction | None = None
    """The next move, if the largest tile can still be made and has not been."""
    mistake: int | None = None
    """The index of the first move that went wrong, if one did."""


def hint(
    board: Board,
    moves: int,
    played: Sequence[Direction],
    *,
    exponents: bool = False,
    workers: int | None = 1,
    timeout: float | None = None,
) -> Hint:
    """Say how to go on toward the largest tile that `moves` moves can make, or raise `TimeoutError`."""
    deadline = time.monotonic() + check_timeout(timeout)

    def solve(position: Board, left: int) -> Play:
        seconds = max(deadline - time.monotonic(), 0)
        play = best_moves(position, left, exponents=exponents, workers=workers, timeout=seconds)
        if not play.optimal:
            raise timeout_error()
        return play

    best = solve(board, moves)
    if not best.moves:
        return Hint(f"No larger tile can be made in {counted(moves, 'move')}.")
    goal = tile_name(best.block, exponents)
    boards = boards_along(check_grid(board, exponents), played, exponents)
    rest = solve(boards[-1], moves - len(played)) if played else best
    if rest.block < best.block:
        mistake = first_mistake(boards, moves, lambda position, left: solve(position, left).block == best.block)
        assert mistake is not None  # the goal can be made from the start
        wrong = f"Move {mistake + 1} ({played[mistake]}) went wrong"
        return Hint(f"{wrong}: after it, {goal} cannot be made in the moves left.", mistake=mistake)
    if not rest.moves:
        return Hint(f"You have made {goal}, the largest tile there can be.")
    first, *others = rest.moves
    outlook = f"Then {goal} takes {counted(len(others), 'more move')}." if others else f"That makes {goal}."
    return Hint(f"Slide {first}. {outlook}", first)
