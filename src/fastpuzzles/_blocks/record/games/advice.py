"""What a player of 2048 is told about the four moves."""

import math

from ...._common.words import listed
from ...new_tiles.question import MAX_EXPONENT
from ...new_tiles.results import TIE, Ratings
from ...rules import Direction
from ..notation import Tiles

MAX_CELLS_RATED_TO_THE_END = 6  # with more, that takes too long to wait for after each move
MOVES_AHEAD = 5
MAX_RATED_TILE = 1 << MAX_EXPONENT


def moves_ahead(board: Tiles) -> int | None:
    """None stands for all the rest of the game."""
    return None if len(board) * len(board[0]) <= MAX_CELLS_RATED_TO_THE_END else MOVES_AHEAD


def labels(ratings: Ratings) -> dict[str, str]:
    values = {direction.value: getattr(ratings, direction) for direction in Direction}
    return {side: "-" if value is None else f"{value:.1f}" for side, value in values.items()}


def best_move(ratings: Ratings) -> str:
    best = [direction for direction in Direction if _is_best(ratings, direction)]
    return "All four moves are as good." if len(best) == len(Direction) else f"Best: {listed(best, 'or')}."


def meaning(ratings: Ratings) -> str:
    span = "to the end of the game" if ratings.moves is None else f"in the next {ratings.moves} moves"
    return f"Ratings are the points to expect {span}."


def cost(before: Ratings, played: Direction) -> str:
    if _is_best(before, played):
        return "Your last move cost nothing."
    points = before.value - getattr(before, played)
    return f"Your last move cost {'under 0.1' if points < 0.1 else f'{points:.1f}'} points."


def _is_best(ratings: Ratings, direction: Direction) -> bool:
    value = getattr(ratings, direction)
    return value is not None and math.isclose(value, ratings.value, rel_tol=TIE)
