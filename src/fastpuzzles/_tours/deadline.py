"""The time limit of a job that makes many searches."""

import time

from .._common.errors import timeout_error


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
