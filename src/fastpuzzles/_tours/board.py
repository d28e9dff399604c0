"""The one validator of tour puzzles: from what users pass to a `Puzzle`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from itertools import islice
from typing import Any, Final, Literal, NamedTuple, TypeVar, get_args

from .._common.adjacency import around
from .._common.arguments import as_integer, check_integer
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

MAX_SIDE = 16
OPEN, HOLE = 0, -1
Kind = Literal["zip", "numbrix", "hidato"]
Difficulty = Literal["easy", "medium", "tricky", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
Symmetry = Literal["auto", "half-turn", "mirror", "none"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)
ZIP: Final = "zip"
NUMBRIX: Final = "numbrix"
HIDATO: Final = "hidato"
NEIGHBORS: dict[Kind, int] = {ZIP: 4, NUMBRIX: 4, HIDATO: 8}
MAX_COUNT: int = 8 ** (MAX_SIDE * MAX_SIDE)  # no board has as many tours, since a cell has at most 8 ways on
MAX_WALLS = 10_000  # a board has under 1,000, but a wall may be listed again

Board = IntegerBoard
Rows = tuple[tuple[int, ...], ...]
Wall = tuple[Cell, Cell]
Walls = Iterable[Iterable[Iterable[int]]]
Path = tuple[Cell, ...]
# What a player writes on the board.
Link = tuple[Cell, Cell]
Number = tuple[Cell, int]
Mark = Link | Number
Name = TypeVar("Name", bound=str)


class Puzzle(NamedTuple):
    board: Rows
    kind: Kind
    walls: tuple[Wall, ...]
    """Each with its cells in row order, and all in that order too."""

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
        clues, walls = self.clues(), set(self.walls)
        return {
            a: [b for b in around(a, NEIGHBORS[self.kind]) if b in clues and wall_between(a, b) not in walls]
            for a in clues
        }


def wall_between(a: Cell, b: Cell) -> Wall:
    return (a, b) if a < b else (b, a)


def check_puzzle(board: Any, kind: object, walls: object) -> Puzzle:
    name, rows = check_kind(kind), check_rows(board)
    if name == ZIP:
        _check_zip_numbers({value for _, value in cells(rows) if value > 0})
    return Puzzle(rows, name, check_walls(walls, len(rows), len(rows[0]), NEIGHBORS[name]))


def check_kind(kind: object) -> Kind:
    return check_choice("kind", kind, list(NEIGHBORS))


def check_choice(name: str, value: object, choices: Sequence[Name]) -> Name:
    for choice in choices:
        if isinstance(value, str) and choice == value:
            return choice
    error = ValueError if isinstance(value, str) else TypeError
    raise error(
        f"{name} must be {', '.join(map(repr, choices[:-1]))} or {choices[-1]!r}, not {describe(value)}"
    )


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


def check_walls(walls: Any, rows: int, cols: int, neighbors: int, name: str = "walls") -> tuple[Wall, ...]:
    """Links are checked in the same way, under their own name."""
    checked = set()
    for place, (first, second) in _pairs(name, walls, "(row, col) cells"):
        a = check_cell(f"the first cell of {place}", first, rows, cols)
        b = check_cell(f"the second cell of {place}", second, rows, cols)
        if b not in around(a, neighbors):
            raise ValueError(f"{place}: {a} and {b} are not neighbours{FROM_ZERO}")
        checked.add(wall_between(a, b))
    return tuple(sorted(checked))


def check_marks(puzzle: Puzzle, links: object, numbers: object) -> tuple[Mark, ...]:
    """A mark may be wrong, but it must be one that a player could write."""
    rows, cols, size = len(puzzle.board), len(puzzle.board[0]), len(puzzle.clues())
    written = set()
    for place, (cell, step) in _pairs("numbers", numbers, "a (row, col) cell and a step"):
        if puzzle.kind == ZIP:
            raise ValueError("numbers are for Numbrix and Hidato; in Zip, give the links that are drawn")
        cell = check_cell(f"the cell of {place}", cell, rows, cols)
        written.add((cell, check_integer(f"the step of {place}", step, 1, size)))
    return (*check_walls(links, rows, cols, NEIGHBORS[puzzle.kind], "links"), *sorted(written))


def links_among(marks: Iterable[Mark]) -> tuple[Link, ...]:
    return tuple((a, b) for a, b in marks if isinstance(b, tuple))


def numbers_among(marks: Iterable[Mark]) -> tuple[Number, ...]:
    return tuple((cell, step) for cell, step in marks if isinstance(step, int))


def _pairs(name: str, pairs: object, parts: str) -> Iterator[tuple[str, list[Any]]]:
    """Yield each with what a message calls it."""
    for index, item in enumerate(check_iterable(name, pairs, f"pairs of {parts}")):
        if index == MAX_WALLS:
            raise ValueError(f"there are over {MAX_WALLS} {name}")
        place, wanted = f"{name}[{index}]", f"a pair of {parts}"
        pair = list(islice(check_iterable(place, item, wanted), 3))
        if len(pair) != 2:
            if isinstance(item, Sized):
                found = count_items(len(item))
            else:
                found = count_items(len(pair)) if len(pair) < 2 else "more than 2 items"
            raise TypeError(f"{place} must be {wanted}, but it has {found}")
        yield place, pair
