"""What both implementations of `rate_moves` and `solve_game` do around their searches."""

from collections.abc import Callable
from typing import TypeVar

from ..._common.arguments import check_flag, check_timeout
from ..board import tile_sum
from ..rules import Direction
from .question import Question, Values, allowed_move, too_large
from .results import Ratings, ratings_of

Result = TypeVar("Result")

# With more cells in play, only a game that ends at a small tile could ever fit in memory.
MAX_OPEN_CELLS = 12
MAX_SMALL_EXPONENT = 4
# With fewer, the game may be about to end, which only a search can tell.
MIN_EMPTY_CELLS = 4


def rate(
    search: Callable[[Question, float], Values], question: Question, timeout: object, progress: object
) -> Ratings:
    if any(map(any, question.grid)):
        return ratings_of(question, run_search(search, question, timeout, progress))
    # Nothing moves on an empty board, which the searches would take for a new game.
    check_timeout(timeout)
    check_flag("progress", progress)
    return ratings_of(question, (None,) * len(Direction))


def run_search(
    search: Callable[[Question, float], Result], question: Question, timeout: object, progress: object
) -> Result:
    """`search` takes the seconds that it is allowed."""
    seconds = check_timeout(timeout)
    has_bar = check_flag("progress", progress)
    if _is_plainly_too_large(question):
        raise too_large(question)
    if not has_bar:
        return search(question, seconds)
    from ..._common.progress import Progress

    with Progress("searches", 1, delay=0) as bar:
        result = search(question, seconds)
        bar.advance()
    return result


def _is_plainly_too_large(question: Question) -> bool:
    grid = question.grid
    open_cells = len(grid) * len(grid[0]) - len(question.locked)
    if question.moves is not None or open_cells <= MAX_OPEN_CELLS or 0 < question.target <= MAX_SMALL_EXPONENT:
        return False
    is_open = sum(row.count(0) for row in grid) >= MIN_EMPTY_CELLS
    may_win_soon = question.target and tile_sum(grid) >= 1 << question.target
    is_over = tile_sum(grid) and not any(allowed_move(question, grid, direction) for direction in Direction)
    return is_open and not may_win_soon and not is_over
