"""Checks of the arguments that several puzzles take."""

from __future__ import annotations

import operator
from collections.abc import Sequence

from .errors import describe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Name = TypeVar("Name", bound=str)


MAX_WORKERS = 1024


def as_integer(value: Any) -> int | None:
    """Return any kind of integer as an `int`, and None for other values, `bool` among them."""
    if isinstance(value, bool):
        return None
    try:
        return operator.index(value)
    except TypeError:
        return None


def check_integer(name: str, value: object, low: int, high: int) -> int:
    number = as_integer(value)
    if number is None:
        raise TypeError(f"{name} must be an integer, not {describe(value)}")
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {describe(number)}")
    return number


def check_flag(name: str, value: object) -> bool:
    # NumPy's bool is known by name, so that NumPy need not be loaded.
    if type(value).__name__ not in ("bool", "bool_") and as_integer(value) not in (0, 1):
        raise TypeError(f"{name} must be True or False, not {describe(value)}")
    return bool(value)


def check_choice(name: str, value: object, choices: Sequence[Name]) -> Name:
    for choice in choices:
        if isinstance(value, str) and choice == value:
            return choice
    from .words import listed

    error = ValueError if isinstance(value, str) else TypeError
    raise error(f"{name} must be {listed(map(repr, choices), 'or')}, not {describe(value)}")


def check_workers(workers: object) -> int:
    """Return 0 for None, which stands for one on each core."""
    return 0 if workers is None else check_integer("workers", workers, 1, MAX_WORKERS)


def check_timeout(timeout: Any) -> float:
    """Return the seconds allowed, which are infinite for None."""
    if timeout is None:
        return float("inf")
    if isinstance(timeout, bool) or not hasattr(timeout, "__float__"):
        raise TypeError(f"timeout must be a number of seconds or None, not {describe(timeout)}")
    if not timeout >= 0:
        raise ValueError(f"timeout must be 0 seconds or more, not {describe(timeout)}")
    try:
        return float(timeout)
    except OverflowError:
        return float("inf")
