"""Tour puzzles in text. A mark straight after a cell is a wall: `|` on its right, and `_` below it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from ..._common.errors import describe
from ..._common.public import public
from ..._common.shape import cells
from ..._common.types import Cell
from ..._text.notation import Found, Kind, Notation, Row, error_at
from ..._text.numbers import kind_of_numbers, whole_number
from ..._text.reader import Reader
from ..._text.source import Source
from ..board import HOLE, MAX_SIDE, OPEN, CellPair, check_cell_pairs, check_rows

HOLES, CLUES, BLANKS = r"#{1,3}|[xX]{1,3}|-1(?:\.0*)?", r"[0-9]{1,30}(?:\.0+)?", r"\.{1,3}|-{1,3}|_{1,3}"
CELL = re.compile(rf"(?:(?P<hole>{HOLES})|(?P<clue>{CLUES})|{BLANKS})(?P<marks>[|_]{{0,2}})")
WALL_STEPS = {"|": (0, 1), "_": (1, 0)}
KNOWN_KEYS = {"board", "rows", "grid", "walls", "kind", "id", "name", "status", "path", "other", "seed"}
KNOWN_KEYS |= {"links", "numbers", "difficulty"}
Marked = tuple[int, str]  # a cell's value, and its wall marks


class Written(NamedTuple):
    """A puzzle, and a player's marks as JSON gave them. They are checked where they are used."""

    board: list[list[int]]
    walls: tuple[CellPair, ...]
    links: Any = ()
    numbers: Any = ()


class ToursText(Notation[Written]):
    max_side = MAX_SIDE
    has_clues = True

    def __init__(self, kind: str | None = None, **options: object) -> None:
        self.options = options
        self._kind = kind

    def cell(self, text: str) -> Marked:
        match = CELL.fullmatch(text or ".")
        if match is None and "|" in text:
            raise ValueError(f"{describe(text)} is no cell; write a wall straight after its cell, then a space")
        if match is None:
            raise ValueError(f"{describe(text)} is not a clue, an open cell (.) or a hole (#)")
        return HOLE if match["hole"] else whole_number(match["clue"] or "0") or OPEN, match["marks"]

    def kind_of(self, words: list[str]) -> Kind:
        if len(words) == 1 and len(words[0]) > 1 and words[0] != "-1":  # a ruler, or cells run together
            return Kind.TEXT
        return kind_of_numbers(["0" if self.is_cell(word) or word == "|" else word for word in words])

    def finish(self, values: list[list[Marked]], found: Found) -> Written:
        board = [[value for value, _ in row] for row in values]
        marked = _marked_walls(values, found.rows)
        try:
            check_rows(board)
            _refuse_two_meanings(board, _blanks(found))
            if is_ruled(board, marked):
                raise ValueError("| is a wall, but here it parts all the columns; part cells by spaces alone")
            listed = check_cell_pairs("walls", found.fields.get("walls") or [], len(board), len(board[0]), 8)
        except (TypeError, ValueError) as error:
            raise error_at(found.rows[0].line, error) from None
        links, numbers = (found.fields.get(key) or () for key in ("links", "numbers"))
        return Written(board, tuple(sorted({*listed, *marked})), links, numbers)

    def remarks(self, found: Found) -> list[str]:
        unknown = [key for key in found.fields if key not in KNOWN_KEYS and key not in self.options]
        remarks = [f"passed over the unknown key {describe(key)}" for key in unknown]
        stated = found.fields.get("kind")
        if self._kind and stated and str(stated).lower() != self._kind:
            remarks.append(f'"kind" is {describe(stated)} here, but the puzzle is taken as {self._kind}')
        blanks = sorted(_blanks(found))
        if any("" in row.cells for row in found.rows):
            blanks.append("empty fields")
        if len(blanks) > 1:
            remarks.append(f"read both {' and '.join(blanks)} as open cells; write # for a hole")
        return remarks


def _marked_walls(values: list[list[Marked]], rows: list[Row]) -> list[CellPair]:
    walls = []
    for (r, c), (_, marks) in cells(values):
        for down, right in map(WALL_STEPS.__getitem__, marks):
            if r + down == len(values) or c + right == len(values[0]):
                raise error_at(rows[r].line, f"cell {c + 1} has a wall on the edge of the board")
            walls.append(((r, c), (r + down, c + right)))
    return walls


def _blanks(found: Found) -> Counter[str]:
    """Count each spelling of an open cell."""
    texts = (text.strip() for row in found.rows for text in row.cells)
    return Counter(text for text in texts if text in ("0", "00", ".", "..", "-", "--", "_", "__"))


def _refuse_two_meanings(board: list[list[int]], blanks: Counter[str]) -> None:
    """Some sites write open cells in one way and holes in another, though both are open here."""
    if "." in blanks and "__" in blanks:
        raise ValueError("with both . and __, one of them may mean a hole; write # for a hole")
    if "_" in blanks and "__" in blanks:
        raise ValueError("with both _ and __, the second may have a wall; write . and ._ instead")
    values = [value for _, value in cells(board)]
    # Hidato shows its last number, which gives away how many cells were meant.
    for text, count in blanks.items():
        if len(blanks) == 2 and HOLE not in values and len(values) - count == max(values):
            raise ValueError(f"the highest clue suggests that {text} means a hole here; write # for a hole")


def is_ruled(board: Sequence[Sequence[int]], walls: Collection[CellPair]) -> bool:
    """Whether walls part all the columns, as the rules of a table do."""
    upright = {(a, b) for a, b in walls if a[0] == b[0]}
    return len(board[0]) > 2 and len(upright) == len(board) * (len(board[0]) - 1)


@public
def read_tours(
    source: Source, *, shape: tuple[int, int] | None = None
) -> Iterator[tuple[list[list[int]], tuple[tuple[Cell, Cell], ...]]]:
    """Yield `(board, walls)` for each tour puzzle in text, bytes, a path or an open file.

    `.` is an open cell and `#` a hole. After a cell, `|` is a wall on its right and `_` one below it.
    `shape` and the errors are as for `read_blocks`.

    >>> list(read_tours("1| . #\\n.  . 2"))
    [([[1, 0, -1], [0, 0, 2]], (((0, 0), (0, 1)),))]
    """
    return ((puzzle.board, puzzle.walls) for puzzle in Reader(source, ToursText(), shape))
