"""Blocks boards in text."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from ..._common.arguments import check_flag
from ..._common.errors import BoardError
from ..._common.public import public
from ..._record.options import SHAPE
from ..._text.notation import Found, Kind, Notation, error_at
from ..._text.numbers import kind_of_numbers, read_integer
from ..._text.reader import Reader
from ..._text.source import Source
from ..board import MAX_SIDE, check_grid, tile_fault, tile_value

Tiles = list[list[int]]
MAX_USUAL_EXPONENT = 52  # a board of such tiles cannot sum to too much


class BlocksText(Notation[Tiles]):
    max_side = MAX_SIDE
    filler = "-"

    def __init__(self, exponents: bool, option: str = "exponents=True", **options: object) -> None:
        self.options = {"exponents": exponents, **options}
        self._exponents, self._option = exponents, option
        usual = [tile_value(exponent, exponents) for exponent in range(MAX_USUAL_EXPONENT + 1)]
        self._usual: dict[object, int] = {form: value for value in usual for form in (value, str(value))}
        self._usual_tiles = frozenset(usual)

    def cell(self, text: str) -> int:
        if text in self._usual or text in ("", ".", "-"):
            return self._usual.get(text, 0)
        value = read_integer(text)
        if fault := tile_fault(value, self._exponents, self._option):
            raise ValueError(fault)
        return value

    def kind_of(self, words: list[str]) -> Kind:
        return kind_of_numbers(["0" if word in (".", "-") else word for word in words])

    def from_plain_rows(self, rows: list[Any]) -> Tiles | None:
        usual = self._usual
        try:
            if isinstance(rows[0], str):
                rows = [[usual[word] for word in row.split()] for row in rows]
            elif not self._usual_tiles.issuperset(chain(*rows)):
                return None
        except (AttributeError, LookupError, TypeError):
            return None
        # The general way has a note for other shapes, and the errors.
        return rows if len(rows) <= MAX_SIDE and set(map(len, rows)) == {len(rows)} else None

    def finish(self, values: Tiles, found: Found) -> Tiles:
        try:
            if max(map(max, values)) not in self._usual:
                check_grid(values, self._exponents)
        except BoardError as error:
            raise error_at(found.rows[0].line, error) from None
        return values

    def remarks(self, found: Found) -> list[str]:
        height, width = len(found.rows), len(found.rows[0].cells)
        side_if_flat = {9: 3, 16: 4, 25: 5}.get(width)
        side_if_stacked = width if height > width > 1 and height % width == 0 else None
        if found.size or not (side := side_if_flat or side_if_stacked):
            return []
        advice = f"if they are {side}x{side} boards, use {SHAPE.flag} {side}x{side}"
        return [f"read these cells as one {height}x{width} board; {advice}"]


@public
def read_blocks(
    source: Source, *, exponents: bool = False, shape: tuple[int, int] | None = None
) -> Iterator[list[list[int]]]:
    """Yield the blocks boards in text, bytes, a path or an open file, as lists of lists.

    With `shape`, the cells are cut into boards of that many rows and columns.
    Anything wrong or ambiguous raises a `BoardError` with the line and the cause.

    >>> list(read_blocks("2\\n2 .\\n4 4\\n[[8, 8]]"))
    [[[2, 0], [4, 4]], [[8, 8]]]
    """
    return iter(Reader(source, BlocksText(check_flag("exponents", exponents)), shape))
