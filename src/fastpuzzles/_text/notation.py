"""How one puzzle's boards are written. The reader knows no more of a puzzle than this."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from .._common.errors import BoardError, describe
from .source import plain

Board = TypeVar("Board")
Place = int | str  # a line's number, or a name for what has no lines


class Kind(Enum):
    ROW = auto()  # all cells
    MISTYPED = auto()  # mostly cells
    ODD = auto()  # few cells, but no words either
    NUMBER = auto()  # a lone number
    EMPTY = auto()  # separators, and nothing else
    BRACKETS = auto()  # which may open a literal
    RULER = auto()
    TEXT = auto()  # a title, a remark or an answer


class Row(NamedTuple):
    line: Place
    cells: list[str]  # an empty cell is an empty string


class Found(NamedTuple):
    """A board whose cells are still text."""

    rows: list[Row]
    size: tuple[int, ...] = ()  # what stood above it: (), (n,) or (rows, cols)
    fields: dict[Any, Any] = {}  # noqa: RUF012 (of its JSON object; never changed)


def error_at(line: Place, cause: object, cell: int = 0) -> BoardError:
    place = line if isinstance(line, str) else f"line {line}"
    return BoardError(f"{place}, cell {cell}: {cause}" if cell else f"{place}: {cause}")


class Notation(ABC, Generic[Board]):
    max_side: int
    options: dict[str, object]  # those in use, which a board's JSON object must not contradict
    has_numbers = True  # its cells are numbers, and so may look like sizes or labels
    has_clues = False  # most cells are blank, and the others count up
    filler: str | None = None  # what some people write in place of an empty field

    @abstractmethod
    def cell(self, text: str) -> Any:
        """Return a cell's value, or raise a `ValueError` that says why it is none."""

    @abstractmethod
    def kind_of(self, words: list[str]) -> Kind:
        """Return ROW, MISTYPED or TEXT, by how many of the words look like cells."""

    @abstractmethod
    def finish(self, values: list[list[Any]], found: Found) -> Board:
        """Check what concerns the whole board."""

    def cells(self, words: list[str]) -> list[str]:
        return words

    def quoted_row(self, value: object) -> list[str]:
        raise ValueError(f"a row must be a list in brackets, not {describe(value)}")

    def from_plain_rows(self, rows: list[Any]) -> Board | None:
        """The quick way for a square of lines, or for a JSON list. None sends it the general way."""

    def is_whole(self, rows: list[Row]) -> bool | None:
        """Whether these rows could be one board, or None if their content does not tell."""

    def has_written_blank(self, rows: Iterable[list[str]]) -> bool:
        """Whether some empty cell is spelt out, as `0` is."""
        written = {text for row in rows for text in row if text and self.is_cell(text)}
        return self.is_cell("") and self.cell("") in map(self.cell, written)

    def remarks(self, found: Found) -> list[str]:
        """Say what the user may not have meant by a valid board."""
        return []

    def is_cell(self, text: str) -> bool:
        try:
            self.cell(text)
        except ValueError:
            return False
        return True

    def build(self, found: Found) -> Board:
        width = found.size[-1] if found.size else len(found.rows[0].cells)
        values: list[list[Any]] = []
        for number, (line, cells) in enumerate(found.rows, 1):
            if max(number, len(cells)) > self.max_side:
                what = "too many cells in the row" if len(cells) > self.max_side else "too many rows"
                limit = f"a board is at most {self.max_side}x{self.max_side}"
                raise error_at(line, f"{what}: {limit}; if these are several boards, give their shape")
            values.append([self._cell_at(line, place, text) for place, text in enumerate(cells, 1)])
            if len(cells) != width:
                raise error_at(line, f"the length of row {number} is {len(cells)}, but should be {width}")
        return self.finish(values, found)

    def _cell_at(self, line: Place, place: int, text: str) -> Any:
        try:
            return self.cell(plain(text).strip())
        except ValueError as error:
            raise error_at(line, error, place) from None
