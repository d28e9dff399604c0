"""The game with new tiles in plain Python: the readable statement of its rules, searched by expectimax."""

import time
from collections.abc import Iterable, Iterator

from ..._common.errors import timeout_error
from ..._common.progress import show_so_far
from ..._common.shape import cells
from ..._common.types import Cell
from ..board import Board, Grid, tile_sum, tile_value
from ..rules import Direction
from .question import MAX_BYTES, Question, Values, allowed_move, check_question, too_large
from .rating import rate, run_search
from .results import Ratings, Tablebase

BYTES_PER_POSITION = 500

Position = tuple[Grid, int | None]
"""A board on which the player is to move, and how many moves are left, if they are counted."""


def rate_moves(
    board: Board,
    moves: int | None = 5,
    *,
    tile: int | None = None,
    four: float = 0.1,
    locked: Iterable[Cell] = (),
    exponents: bool = False,
    timeout: float | None = None,
    progress: bool = False,
) -> Ratings:
    """Return the exact value of each move in 2048 with new tiles, on a board of up to 4x4.

    A value is the expected score of `moves` moves under best play, or with None of the rest of the game.
    With `tile`, it is the chance that one of those moves makes that tile. A new tile is a 4 with the chance
    `four`. No move may change a `locked` cell. It raises `MemoryError` if it needs over 1 GiB, and
    `TimeoutError` after `timeout` seconds.

    >>> rate_moves([[2, 2], [0, 4]], 2)
    Ratings(right=12.0, down=3.6, left=12.0, up=None, best='right', value=12.0)
    """
    question = check_question(board, moves, tile, four, locked, exponents)
    return rate(_values_of_start, question, timeout, progress)


def solve_game(
    board: Board,
    *,
    tile: int | None = None,
    four: float = 0.1,
    locked: Iterable[Cell] = (),
    exponents: bool = False,
    timeout: float | None = None,
    progress: bool = False,
) -> Tablebase:
    """Solve the game from `board` to its end, and keep the table, which rates any later position at once.

    An empty board stands for a new game, which first gets two tiles. The options are those of `rate_moves`.

    >>> round(solve_game([[0, 0], [0, 0]], tile=32).value, 4)
    0.0829
    """
    question = check_question(board, None, tile, four, locked, exponents)
    return Tablebase(question, run_search(_Expectimax, question, timeout, progress))


def _values_of_start(question: Question, seconds: float) -> Values:
    return _Expectimax(question, seconds).values_of((question.grid, question.moves))


class _Expectimax:
    """Finds every position that play can reach, and then values them from the last to the first."""

    def __init__(self, question: Question, seconds: float) -> None:
        self._question = question
        self._deadline = time.monotonic() + seconds
        self._values: dict[Position, float] = {}
        show_so_far("positions so far: {:,}", self._values.__len__)
        starts = [(chance, (grid, question.moves)) for chance, grid in self._starts()]
        self._explore([position for _, position in starts])
        # Each new tile raises the sum, so whatever follows a position is valued before it.
        for position in sorted(self._values, key=lambda position: -tile_sum(position[0])):
            self._check_time()
            self._values[position] = max((value or 0.0) for value in self.values_of(position))
        self.value = sum(chance * self._values[position] for chance, position in starts)
        self.nbytes = BYTES_PER_POSITION * len(self._values)

    def rate(self, grid: Grid) -> Values | None:
        return self.values_of((grid, None)) if (grid, None) in self._values else None

    def values_of(self, position: Position) -> Values:
        values: list[float | None] = []
        for direction in Direction:
            if outcome := self._outcome(position, direction):
                reward, following = outcome
                values.append(reward + sum(chance * self._values[later] for chance, later in following))
            else:
                values.append(None)
        return tuple(values)

    def _outcome(
        self, position: Position, direction: Direction
    ) -> tuple[float, list[tuple[float, Position]]] | None:
        """Return what a move earns, and each position that may follow with its chance. None if not allowed."""
        before, moves = position
        moved = allowed_move(self._question, before, direction)
        if moved is None:
            return None
        after, merged = moved
        made = [after[r][c] for r, c in merged]
        if self._question.target in made:
            return 1.0, []
        reward = 0.0 if self._question.target else float(sum(map(tile_value, made)))
        if moves == 1:
            return reward, []
        moves_left = None if moves is None else moves - 1
        return reward, [(chance, (grid, moves_left)) for chance, grid in self._with_new_tile(after)]

    def _with_new_tile(self, grid: Grid) -> Iterator[tuple[float, Grid]]:
        """Yield each board that a new tile can give, with its chance."""
        empty = [cell for cell, exponent in cells(grid) if not exponent]
        for row, col in empty:
            for exponent, chance in ((1, 1 - self._question.four), (2, self._question.four)):
                line = grid[row][:col] + bytes([exponent]) + grid[row][col + 1 :]
                if chance:
                    yield chance / len(empty), (*grid[:row], line, *grid[row + 1 :])

    def _starts(self) -> list[tuple[float, Grid]]:
        start = self._question.grid
        if tile_sum(start):
            return [(1.0, start)]
        pairs = [
            (chance * second_chance, second)
            for chance, first in self._with_new_tile(start)
            for second_chance, second in self._with_new_tile(first)
        ]
        return pairs or list(self._with_new_tile(start))  # one cell has no room for two

    def _explore(self, waiting: list[Position]) -> None:
        self._values.update(dict.fromkeys(waiting, 0.0))
        while waiting:
            self._check_time()
            if len(self._values) * BYTES_PER_POSITION > MAX_BYTES:
                raise too_large(self._question)
            position = waiting.pop()
            for direction in Direction:
                _, following = self._outcome(position, direction) or (0.0, [])
                for _, later in following:
                    if later not in self._values:
                        self._values[later] = 0.0
                        waiting.append(later)

    def _check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise timeout_error()
