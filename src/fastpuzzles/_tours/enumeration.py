"""Counts tours one by one, and gives up a count without a timeout once it proves too large."""

import math
from typing import Protocol

from .._common.errors import timeout_error

# A count without a timeout may be given up after this long.
GIVE_UP_SECONDS = 20.0
# If another method used up that time, the search still has this long to show how fast it finds tours.
MIN_TRIAL_SECONDS = 2.0
# With fewer tours than this, it is the puzzle that is hard and not the count that is large.
FEW_TOURS = 32
# A count goes on if its limit is at most this many times the tours met by then.
MAX_LIMIT_PER_TOUR_FOUND = 30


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
    if math.isinf(seconds) and limit > FEW_TOURS * MAX_LIMIT_PER_TOUR_FOUND:
        count = search.count_within(limit, max(GIVE_UP_SECONDS - spent, MIN_TRIAL_SECONDS))
        if count is not None:
            return count
        if search.found() >= FEW_TOURS and limit > search.found() * MAX_LIMIT_PER_TOUR_FOUND:
            raise CountTooLargeError(search.found())
    count = search.count_within(limit, seconds)
    if count is None:
        raise timeout_error()
    return count
