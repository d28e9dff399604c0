"""All that was entered on a tour's board, whether or not it makes a puzzle."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count, product
from typing import NamedTuple

from ..._common.adjacency import around
from ..._common.arguments import check_integer
from ..._common.shape import cells, check_cell
from ..._common.types import Cell
from ..._common.words import counted, listed
from ..._record.game import read_board
from ..._record.link import Link, write_groups
from ..._text.notation import Found
from ..board import HOLE, MAX_SIDE, OPEN, CellPair, Puzzle, Wall, check_cell_pairs, check_kind
from ..kinds import Kind
from .notation import Marked, ToursText, Written

MAX_CLUE = 999


class Fault(NamedTuple):
    """What keeps a draft from being a puzzle."""

    sentence: str
    cells: list[Cell]


@dataclass(frozen=True)
class Draft:
    """It also keeps what its size or its kind hides, so that a setting can be changed back."""

    kind: Kind
    rows: int
    cols: int
    values: Mapping[Cell, int] = field(default_factory=dict)
    """The clues and holes."""
    walls: frozenset[Wall] = frozenset()
    has_exact_walls: bool = False
    """If not, an unbroken wall also bars the diagonals that cross it. A Hidato in text lists its own."""

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle) -> "Draft":
        board, kind, walls = puzzle
        values = {cell: value for cell, value in cells(board) if value != OPEN}
        draft = cls(kind, len(board), len(board[0]), values, frozenset(walls))
        return replace(draft, has_exact_walls=len(draft.puzzle().walls) > len(walls))

    @classmethod
    def of_written(cls, written: Written, kind: Kind) -> "Draft":
        for _, value in cells(written.board):
            if value > 0:
                check_clue(value)
        return cls.of_puzzle(Puzzle.from_plain(tuple(map(tuple, written.board)), kind.name, written.walls))

    @classmethod
    def of_link(cls, link: Link) -> "Draft":
        kind = check_kind(link.text("puzzle"))
        sizes = link.groups("size", 2)
        if not sizes:  # version 1 has the board as text
            written, _ = read_board(link.text("board"), ToursText(kind.name))
            return cls.of_written(written, kind)
        rows, cols = (check_integer("each side of the board", side, 1, MAX_SIDE) for side in sizes[0])
        values = {place_of(group): HOLE for group in link.groups("holes", 2)}
        values |= {place_of(group[:2]): check_clue(group[2]) for group in link.groups("clues", 3)}
        walls = frozenset(Wall(*pair) for pair in pairs_of(link, "walls"))
        return cls(kind, rows, cols, values, walls, link.flag("exact_walls"))

    def link_fields(self) -> dict[str, str | int | Cell]:
        values = sorted(self.values.items())
        return {
            "puzzle": self.kind.name,
            "size": (self.rows, self.cols),
            "clues": write_groups((*cell, value) for cell, value in values if value != HOLE),
            "holes": write_groups(cell for cell, value in values if value == HOLE),
            "walls": write_groups((*a, *b) for a, b in sorted(self.walls)),
            "exact_walls": self.has_exact_walls,
        }

    def puzzle(self) -> Puzzle:
        """Return the part that is shown. It is valid only if there are no faults."""
        board = tuple(
            tuple(self.values.get((row, col), OPEN) for col in range(self.cols)) for row in range(self.rows)
        )
        walls = {wall for wall in self.walls if self.shows(wall)}
        if self.kind.has_diagonals and not self.has_exact_walls:
            walls |= {step for step in self._diagonals() if crosses_unbroken_wall(step, self.walls)}
        return Puzzle(board, self.kind, tuple(sorted(walls)))

    def shows(self, pair: CellPair) -> bool:
        is_inside = all(row < self.rows and col < self.cols for row, col in pair)
        return is_inside and pair[1] in around(pair[0], self.kind.neighbors)

    def _diagonals(self) -> Iterable[Wall]:
        for row, col in product(range(self.rows - 1), range(self.cols - 1)):
            yield Wall((row, col), (row + 1, col + 1))
            yield Wall((row, col + 1), (row + 1, col))

    def with_values(self, values: Mapping[Cell, int]) -> "Draft":
        merged = {**self.values, **values}
        return replace(self, values={cell: value for cell, value in merged.items() if value != OPEN})

    def clues(self) -> dict[Cell, int]:
        """Return those that are shown."""
        return {cell: clue for cell, clue in self.puzzle().clues().items() if clue}

    def lowest_missing(self) -> int:
        taken = set(self.clues().values())
        return next(number for number in count(1) if number not in taken)

    def faults(self) -> list[Fault]:
        clues, size = self.clues(), len(self.puzzle().clues())
        if not size:
            return [Fault("Every cell is a hole.", [])]
        faults = []
        repeats = sorted(clue for clue, times in Counter(clues.values()).items() if times > 1)
        if repeats:
            places = [cell for cell in clues if clues[cell] in repeats]
            faults.append(Fault(f"There is more than one {_name_some(repeats, 'and')}.", places))
        if places := [cell for cell in clues if clues[cell] > size]:
            highest = max(clues.values())
            faults.append(Fault(f"The {highest} is too high for {counted(size, 'cell')}.", places))
        if self.kind.clues_give_order:
            taken = set(clues.values())
            if gaps := [number for number in range(1, max([2, *taken]) + 1) if number not in taken]:
                places = [cell for cell in clues if clues[cell] - 1 in gaps]
                sentence = f"There is no {listed(list(map(str, gaps[:4])), 'or')} yet."
                faults.append(Fault(sentence, places))
        return faults


class DraftText(ToursText):
    """Reads a board even if its clues are repeated or too high."""

    def finish(self, values: list[list[Marked]], found: Found) -> Written:
        board = [[value for value, _ in row] for row in values]
        times = Counter(value for _, value in cells(board))
        size = times.total() - times[HOLE]
        wrong = {value for value in times if value > size or (value > 0 and times[value] > 1)}
        sound = [[(OPEN if value in wrong else value, marks) for value, marks in row] for row in values]
        return super().finish(sound, found)._replace(board=board)


def crosses_unbroken_wall(step: CellPair, walls: Collection[Wall]) -> bool:
    """Whether it is a diagonal with a wall on both of the ways round its corner."""
    a, b = step
    if a[0] == b[0] or a[1] == b[1]:
        return False
    sides = (a[0], b[1]), (b[0], a[1])
    return all(Wall.between(a, side) in walls or Wall.between(side, b) in walls for side in sides)


def check_clue(number: int) -> int:
    return check_integer("a clue", number, 1, MAX_CLUE)


def place_of(group: list[int]) -> Cell:
    """It may lie beyond the part that is shown."""
    return check_cell("each cell of the link", group, MAX_SIDE, MAX_SIDE)


def pairs_of(link: Link, name: str) -> tuple[CellPair, ...]:
    pairs = [(group[:2], group[2:]) for group in link.groups(name, 4)]
    return check_cell_pairs(name, pairs, MAX_SIDE, MAX_SIDE, neighbors=8)


def _name_some(numbers: list[int], conjunction: str) -> str:
    names = list(map(str, numbers))
    if len(names) > 4:
        names = [*names[:3], f"{len(names) - 3} others"]
    return listed(names, conjunction)
