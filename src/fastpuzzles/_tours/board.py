"""A puzzle and a player's marks, and the one validator that makes them from what users pass.

Results hold their plain forms, which are only tuples and strings, so that a pickle names no private class.
"""

from collections.abc import Iterable, Iterator, Mapping, Sized
from itertools import islice, starmap
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from .._common.adjacency import around
from .._common.arguments import as_integer, check_choice, check_integer
from .._common.errors import FROM_ZERO, BoardError, BoardTypeError, count_items, describe
from .._common.shape import (
    as_buffer,
    buffer_integers,
    buffer_size,
    cells,
    check_cell,
    check_iterable,
    check_size,
    copy_rows,
    is_sequence,
    plain_board,
)
from .._common.types import Cell, IntegerBoard
from .kinds import KINDS, Kind, KindName

MAX_SIDE = 16
OPEN, HOLE = 0, -1
Difficulty = Literal["easy", "medium", "tricky", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Symmetry = Literal["auto", "half-turn", "mirror", "none"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)
MAX_COUNT: int = 8 ** (MAX_SIDE * MAX_SIDE)  # no board has as many tours, since a cell has at most 8 ways on
MAX_WALLS = 10_000  # a board has under 1,000, but a wall may be listed again

Board = IntegerBoard
Rows = tuple[tuple[int, ...], ...]
Walls = Iterable[Iterable[Iterable[int]]]
Path = tuple[Cell, ...]
CellPair = tuple[Cell, Cell]
PlainNumber = tuple[Cell, int]
PlainMark = CellPair | PlainNumber
PlainPuzzle = tuple[Rows, KindName, tuple[CellPair, ...]]
Pair = TypeVar("Pair", bound="_Neighbors")


class _Neighbors(NamedTuple):
    """Two cells that are next to each other, in row order."""

    first: Cell
    second: Cell

    @classmethod
    def between(cls: type[Pair], a: Cell, b: Cell) -> Pair:
        return cls(a, b) if a < b else cls(b, a)

    def plain(self) -> CellPair:
        return self.first, self.second


class Wall(_Neighbors):
    """It forbids the step between its cells."""


class Link(_Neighbors):
    """A step between its cells, in either direction."""


class Number(NamedTuple):
    """A cell's place in the tour, from 1."""

    cell: Cell
    step: int

    def plain(self) -> PlainNumber:
        return self.cell, self.step


Mark = Link | Number
"""What a player writes on the board."""


class Puzzle(NamedTuple):
    board: Rows
    kind: Kind
    walls: tuple[Wall, ...]
    """In row order."""

    @classmethod
    def from_plain(cls, board: Rows, kind: KindName, walls: Iterable[CellPair]) -> "Puzzle":
        """They must have been checked already."""
        return cls(board, KINDS[kind], tuple(starmap(Wall, walls)))

    def plain(self) -> PlainPuzzle:
        return self.board, self.kind.name, tuple([wall.plain() for wall in self.walls])

    def clues(self) -> dict[Cell, int]:
        """Return every open cell, with its clue or 0."""
        return {cell: value for cell, value in cells(self.board) if value != HOLE}

    def with_values(self, values: Mapping[Cell, int]) -> "Puzzle":
        board = [list(row) for row in self.board]
        for (r, c), value in values.items():
            board[r][c] = value
        return self._replace(board=tuple(map(tuple, board)))

    def neighbors(self) -> dict[Cell, list[Cell]]:
        """Return the cells that are one step from each open cell."""
        clues = self.clues()
        neighbors = {a: [b for b in around(a, self.kind.neighbors) if b in clues] for a in clues}
        for a, b in self.walls:
            if b in neighbors.get(a, ()):
                neighbors[a].remove(b)
                neighbors[b].remove(a)
        return neighbors


def check_puzzle(board: Any, kind_name: object, walls: object) -> Puzzle:
    kind = check_kind(kind_name)
    rows = check_rows(board)
    if kind.clues_give_order:
        _check_zip_numbers({value for _, value in cells(rows) if value > 0})
    pairs = check_cell_pairs("walls", walls, len(rows), len(rows[0]), kind.neighbors)
    return Puzzle.from_plain(rows, kind.name, pairs)


def check_kind(name: object) -> Kind:
    return KINDS[check_choice("kind", name, list(KINDS))]


def check_limit(limit: object) -> int:
    if limit is None:
        return MAX_COUNT
    number = as_integer(limit)
    if number is None:
        raise TypeError(f"limit must be an integer, not {describe(limit)}")
    if number < 0:
        raise ValueError(f"limit must be 0 or more, not {describe(number)}")
    return number


def check_rows(board: Any) -> Rows:
    """Check all that does not depend on the kind."""
    board = plain_board(board, MAX_SIDE)
    if (view := as_buffer(board)) is not None:
        check_size(*buffer_size(view), MAX_SIDE)
        board = board.tolist() if hasattr(board, "dtype") else buffer_integers(view)
    if isinstance(board, str) or not is_sequence(board):
        advice = "; read_tours reads text" if isinstance(board, str) else ""
        raise TypeError(f"a board must be rows of integers or a 2-D array, not {describe(board)}{advice}")
    grid = copy_rows(board, MAX_SIDE)
    for (r, c), value in cells(grid):
        grid[r][c] = as_integer(value)
        if grid[r][c] is None:
            raise BoardTypeError(f"cell {r, c} must be an integer, not {describe(value)}{FROM_ZERO}")
    size = sum(value != HOLE for _, value in cells(grid))
    if size == 0:
        raise BoardError("the board has no open cell")
    seen: dict[int, Cell] = {}
    for cell, value in cells(grid):
        if value < HOLE:
            raise BoardError(
                f"cell {cell}: {describe(value)} is not 0 (open), -1 (a hole) or a clue{FROM_ZERO}"
            )
        if value > size:
            raise BoardError(
                f"cell {cell}: the clue {describe(value)} is above the {size} open cells{FROM_ZERO}"
            )
        if value > 0 and seen.setdefault(value, cell) != cell:
            raise BoardError(f"cells {seen[value]} and {cell} both hold the clue {value}{FROM_ZERO}")
    return tuple(map(tuple, grid))


def _check_zip_numbers(numbers: set[int]) -> None:
    for number in range(1, max(len(numbers), 2) + 1):
        if number not in numbers:
            raise BoardError(f"Zip's clues are 1 to k, with k at least 2, but there is no {number}")


def check_cell_pairs(name: str, pairs: Any, rows: int, cols: int, neighbors: int) -> tuple[CellPair, ...]:
    """Check walls or links. Return each once, in row order."""
    checked = set()
    for place, (first, second) in _pairs(name, pairs, "(row, col) cells"):
        a = check_cell(f"the first cell of {place}", first, rows, cols)
        b = check_cell(f"the second cell of {place}", second, rows, cols)
        if b not in around(a, neighbors):
            raise ValueError(f"{place}: {a} and {b} are not neighbours{FROM_ZERO}")
        checked.add((min(a, b), max(a, b)))
    return tuple(sorted(checked))


def check_marks(puzzle: Puzzle, links: object, numbers: object) -> tuple[Mark, ...]:
    """A mark may be wrong, but it must be one that a player could write."""
    rows, cols = len(puzzle.board), len(puzzle.board[0])
    size = len(puzzle.clues())
    written = set()
    for place, (cell, step) in _pairs("numbers", numbers, "a (row, col) cell and a step"):
        if puzzle.kind.draws_links:
            raise ValueError("numbers are for Numbrix and Hidato; in Zip, give the links that are drawn")
        cell = check_cell(f"the cell of {place}", cell, rows, cols)
        written.add(Number(cell, check_integer(f"the step of {place}", step, 1, size)))
    drawn = check_cell_pairs("links", links, rows, cols, puzzle.kind.neighbors)
    return (*starmap(Link, drawn), *sorted(written))


def links_among(marks: Iterable[Mark]) -> tuple[Link, ...]:
    return tuple(mark for mark in marks if isinstance(mark, Link))


def numbers_among(marks: Iterable[Mark]) -> tuple[Number, ...]:
    return tuple(mark for mark in marks if isinstance(mark, Number))


def plain_marks(marks: Iterable[Mark]) -> tuple[PlainMark, ...]:
    return tuple([mark.plain() for mark in marks])


def marks_from_plain(marks: Iterable[PlainMark]) -> tuple[Mark, ...]:
    return tuple(
        Link(cell, other) if isinstance(other, tuple) else Number(cell, other) for cell, other in marks
    )


def _pairs(name: str, pairs: object, parts: str) -> Iterator[tuple[str, list[Any]]]:
    """Yield each pair with its name in a message, such as `walls[3]`."""
    for index, item in enumerate(check_iterable(name, pairs, f"pairs of {parts}")):
        if index == MAX_WALLS:
            raise ValueError(f"there are over {MAX_WALLS} {name}")
        place, wanted = f"{name}[{index}]", f"a pair of {parts}"
        pair = list(islice(check_iterable(place, item, wanted), 3))
        if len(pair) != 2:
            raise TypeError(f"{place} must be {wanted}, but it has {_name_length(item, len(pair))}")
        yield place, pair


def _name_length(item: object, items_read: int) -> str:
    """An iterator may be endless, so only three of its items were read."""
    if isinstance(item, Sized):
        return count_items(len(item))
    return count_items(items_read) if items_read < 2 else "more than 2 items"
