"""What makes an object of a private module look at home in `fastpuzzles`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Public = TypeVar("Public", bound=Callable[..., Any])


def public(thing: Public) -> Public:
    """Pickles and tracebacks then name the public home, so they outlive any move of the private modules."""
    thing.__module__ = "fastpuzzles"
    return thing


def twin_of(reference: Callable[..., Any]) -> Callable[[Public], Public]:
    """Give a compiled function the documentation and annotations of the fallback's."""

    def decorate(twin: Public) -> Public:
        twin.__doc__ = reference.__doc__
        twin.__annotations__ = reference.__annotations__
        twin.__wrapped__ = reference  # type: ignore[attr-defined]
        return public(twin)

    return decorate
