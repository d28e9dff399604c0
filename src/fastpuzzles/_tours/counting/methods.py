"""Chooses between the search, which suits few tours, and the sweep, which suits a narrow board."""

import math
import time

from ..._common.progress import show_so_far
from ..board import PlainPuzzle, Puzzle
from ..deadline import Deadline
from ..enumeration import FEW_TOURS, GIVE_UP_SECONDS, Search, enumerate_tours
from ..results import TOURS_SO_FAR
from .plan import Plan, plan_sweep
from .sweep import count_by_sweep

SWEEP_MEMORY = 224 * 2**20  # which leaves some of the promised 256 MiB for the search and the allocator
# Most puzzles are settled by a short search, which takes less time than planning a sweep.
SHORT_SEARCH_SECONDS = 0.01
# Before a long sweep the search has a share of its time, since it may still end or reach the limit.
HEAD_START_SHARE = 0.1
MAX_HEAD_START_SECONDS = 3.0


def count_by_best_method(search: Search, puzzle: PlainPuzzle, limit: int, seconds: float) -> int:
    started = time.monotonic()
    deadline = Deadline(seconds)
    count = None
    if limit > FEW_TOURS:
        count = search.count_within(FEW_TOURS, min(SHORT_SEARCH_SECONDS, seconds))
        if count in (None, FEW_TOURS):
            count = _count_many(search, Puzzle.from_plain(*puzzle), limit, deadline)
    if count is None:
        show_so_far(TOURS_SO_FAR, search.found)
        count = enumerate_tours(search, limit, deadline.seconds_to_spare(), time.monotonic() - started)
    return min(count, limit)


def _count_many(search: Search, puzzle: Puzzle, limit: int, deadline: Deadline) -> int | None:
    """Return None if only the search can finish the count."""
    plan = plan_sweep(puzzle)
    if plan is None:
        return None
    head_start = min(HEAD_START_SHARE * plan.seconds, MAX_HEAD_START_SECONDS, deadline.seconds_to_spare())
    if head_start > SHORT_SEARCH_SECONDS:
        show_so_far(TOURS_SO_FAR, search.found)
        if (count := search.count_within(limit, head_start)) is not None:
            return count
    if math.isinf(deadline.seconds_to_spare()):
        return _sweep_without_timeout(plan, GIVE_UP_SECONDS - head_start)
    return count_by_sweep(plan, deadline.seconds_to_spare(), SWEEP_MEMORY)


def _sweep_without_timeout(plan: Plan, seconds: float) -> int | None:
    """A sweep that fits in half the memory may take any time, and a larger one only these seconds.

    Tables go on growing with their counts, so fuller ones tend to overflow in the end, but only after minutes.
    """
    deadline = Deadline(seconds)
    count = count_by_sweep(plan, math.inf, SWEEP_MEMORY // 2)
    if count is not None:
        return count
    try:
        return count_by_sweep(plan, deadline.seconds_to_spare(), SWEEP_MEMORY)
    except TimeoutError:
        return None
