"""A chain as a search gives it, which is quicker to load than a `Combo`."""

from typing import NamedTuple

from .._common.types import Cell


class Plan(NamedTuple):
    """The best chain that a search found. These are the first fields of `Combo`, which explains them."""

    length: int
    color: str | None
    start: Cell | None
    path: tuple[Cell, ...]
    recolored: tuple[Cell, ...]
    optimal: bool
    bound: int
