"""The cases of the one-move task, and simpler ones for a failure."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, count
from operator import mul
from typing import NamedTuple

from ..._blocks.rules import Direction
from ..._blocks.solvers import slide
from ..._common.dice import Dice
from ..blocks.boards import MAX_SIDE, MAX_TILE, extremes, is_allowed, largest, random_board
from ..blocks.patterns import LENGTH, patterns
from ..blocks.pushes import DOWN, LEFT, RIGHT, UP, tile_of
from ..blocks.reducer import BlockReducer
from ..engine.formats import Format
from ..engine.squares import Square, as_lists, mapped, spaced_rows, square, transposed
from ..engine.task import Purposeful


class Move(NamedTuple):
    board: Square
    direction: Direction

    def result(self) -> list[list[int]]:
        """Return the board after the move."""
        board = as_lists(self.board)
        slide(board, self.direction)
        return board


def facing(board: Square, direction: Direction) -> Move:
    """Turn a board that is to be pushed left, so that its rows meet the other wall in the same way."""
    if direction in (RIGHT, DOWN):
        board = tuple(row[::-1] for row in board)
    return Move(transposed(board) if direction in (UP, DOWN) else board, direction)


def cases(seed: int) -> Iterator[Purposeful]:
    dice = Dice(seed)
    lines = [tuple(map(tile_of, line)) for line in patterns().values()]
    lines = dice.sample(lines, len(lines))
    boards = [tuple((lines * 2)[at : at + LENGTH]) for at in range(0, len(lines), LENGTH)]
    for turn in range(4):
        for at, board in enumerate(boards):
            move = facing(board, list(Direction)[(at + turn) % 4])
            rows = spaced_rows(board).replace("\n", ", ")
            yield Purposeful(move, f"a wrong push {move.direction} of a line that reads, from the wall, {rows}")
        direction = (LEFT, DOWN, RIGHT, UP)[turn]
        yield from (
            Purposeful(Move(board, direction), f"a wrong push {direction}, with {why}")
            for board, why in _edges(dice)
        )
    for turn in count():
        side = dice.pick(range(2, MAX_SIDE + 1) if turn % 4 == 0 else (3, 4, 4, 5, 6))
        board = random_board(side, dice)
        factor = MAX_TILE // largest(board) if turn % 3 == 0 else 1
        move = Move(mapped(board, partial(mul, factor)), dice.pick(list(Direction)))
        yield Purposeful(move, f"anything else, on a random {side}x{side} board")


def _edges(dice: Dice) -> Iterator[tuple[Square, str]]:
    yield ((dice.pick((2, 4, 8, MAX_TILE)),),), "one cell"
    yield square(2, lambda r, c: 2 << (r * c)), "two cells to a line"
    yield square(LENGTH, lambda r, c: MAX_TILE), "the largest tiles"
    yield square(7, lambda r, c: 2 * (r != c)), "three pairs to a line"
    yield list(extremes(MAX_SIDE))[1].case, "tiles that cross the largest board"
    yield random_board(MAX_SIDE, dice), "the largest board"


class MoveReducer:
    def __init__(self, format: Format) -> None:
        self._boards, self._fits = BlockReducer(), format.fits

    def cells(self, move: Move) -> int:
        return self._boards.cells(move.board)

    def size(self, move: Move) -> tuple[int, ...]:
        return self._boards.size(move.board)

    def reductions(self, move: Move) -> Iterator[Move]:
        lone_lines = (_lone_line(move, at) for at in range(len(move.board)))
        boards = chain(filter(is_allowed, lone_lines), self._boards.reductions(move.board))
        return filter(self._fits, (Move(board, move.direction) for board in boards))


def _lone_line(move: Move, at: int) -> Square:
    is_across = move.direction in (LEFT, RIGHT)
    return square(len(move.board), lambda r, c: move.board[r][c] if (r if is_across else c) == at else 0)
