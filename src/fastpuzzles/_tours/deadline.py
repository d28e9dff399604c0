"""Time limits: that of a job which makes many searches, and that of a count which was given none."""

import math
import time
from typing import Protocol

from .._common.errors import timeout_error

# A count without a timeout is judged after this long.
PATIENCE_SECONDS = 20.0
# If another method used up that time, the search still has this long to show its pace.
MIN_TRIAL_SECONDS = 2.0
# With fewer tours than this, it is the puzzle that is hard and not the count that is large.
FEW_TOURS = 32
# A limit is within reach if it is at most this many times the tours met by then.
REACH = 30


class Deadline:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def seconds_to_spare(self) -> float:
        """Return 0 if there are none."""
        return max(self._end - time.monotonic(), 0)

    def seconds_left(self) -> float:
        """Raise `TimeoutError` if there are none."""
        if (seconds := self.seconds_to_spare()) == 0:
            raise timeout_error()
        return seconds


class Search(Protocol):
    def count_within(self, limit: int, seconds: float) -> int | None:
        """Return the number of tours, up to the limit, or None if time ran out."""

    def found(self) -> int:
        """Return how many tours the latest count has met."""


class CountTooLargeError(TimeoutError):
    """Its own class lets a front end give the advice in terms of its options."""

    def __str__(self) -> str:
        return self.advising("limit=N", "timeout=SECONDS")

    def advising(self, limit: str, timeout: str) -> str:
        (found,) = self.args
        return (
            f"the count is too large: there are at least {found:,} tours, and no end is in sight; "
            f"{limit} stops at N, and {timeout} lets it run longer"
        )


def enumerate_tours(search: Search, limit: int, seconds: float, spent: float = 0) -> int:
    """Raise `TimeoutError` after `seconds`. `spent` is how long other methods have already taken."""
    if math.isinf(seconds) and limit > FEW_TOURS * REACH:
        count = search.count_within(limit, max(PATIENCE_SECONDS - spent, MIN_TRIAL_SECONDS))
        if count is not None:
            return count
        if search.found() >= FEW_TOURS and limit > search.found() * REACH:
            raise CountTooLargeError(search.found())
    count = search.count_within(limit, seconds)
    if count is None:
        raise timeout_error()
    return count
