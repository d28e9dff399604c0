"""The errors that every puzzle raises."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .public import public

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    Checked = TypeVar("Checked")


FROM_ZERO = " (rows and columns count from 0)"
"""Ends a message that gives a cell as (row, col)."""


@public
class BoardError(ValueError):
    """A board breaks the rules. The message names the cell and the cause."""


class BoardTypeError(BoardError, TypeError):
    """Part of a board has the wrong type, which is both a bad board and a wrong type."""


def describe(value: object) -> str:
    """Quote a user's value in a message, however large it is."""
    if isinstance(value, int) and value.bit_length() > 100:
        return f"an integer of {value.bit_length()} bits"
    if isinstance(value, (str, bytes)) and len(value) > 30:
        return f"{value[:30]!r}..."
    if value is None or isinstance(value, (int, float, str, bytes)) or getattr(value, "ndim", None) == 0:
        return repr(value)
    if isinstance(value, (list, tuple)):
        return f"a {'list' if isinstance(value, list) else 'tuple'} of {count_items(len(value))}"
    if hasattr(value, "shape") and hasattr(value, "dtype"):
        return f"an array of {value.dtype} with shape {value.shape}"
    return f"a value of type {type(value).__name__}"


def count_items(count: int) -> str:
    return "1 item" if count == 1 else f"{count} items"


def printable(text: str) -> str:
    """Spell out any control character, which a terminal might obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def timeout_error() -> TimeoutError:
    return TimeoutError("the timeout ran out before the answer was proven")


def in_board(index: int, error: Exception) -> Exception:
    """Return the same error, naming which of many boards it is about."""
    kind = next(kind for kind in (BoardTypeError, BoardError, TypeError, ValueError) if isinstance(error, kind))
    return kind(f"board {index}: {error}")


def check_each(check: Callable[[Any], Checked], boards: Iterable[Any], first: int) -> list[Checked]:
    """Check the boards, of which the first has the index `first`, naming any that is bad."""
    checked = []
    for index, board in enumerate(boards, first):
        try:
            checked.append(check(board))
        except (TypeError, ValueError) as error:
            raise in_board(index, error) from None
    return checked
