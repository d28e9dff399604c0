"""What a person can deduce in Zip.

A set of links is the bits of an integer: first those to the right of each cell, and then those below.
Drawn links form pieces of the line. A tip is an end of a piece that holds a number.
"""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import cast

from ..._common.types import Cell
from ..._common.words import listed
from ..board import MAX_SIDE, Link, Mark, Puzzle
from ..words import direction, name_cell
from .bitboard import CELLS, cell_at, cells_in, distance, first, index_of, indices
from .position import MEDIUM, Chain, Fault, Fork, Move, Position, Reason, ruling_out

RIGHTWARD_LINKS = (1 << CELLS) - 1
ENDS_OF = [(cell, cell + step) for step in (1, MAX_SIDE) for cell in range(CELLS)]  # each link's two cells


def _links_at(cells: int) -> int:
    """Return the links with at least one end among the cells."""
    rightward = cells | cells >> 1
    downward = cells | cells >> MAX_SIDE
    return rightward | downward << CELLS


def _links_within(cells: int) -> int:
    """Return the links with both ends among the cells."""
    rightward = cells & cells >> 1
    downward = cells & cells >> MAX_SIDE
    return rightward | downward << CELLS


def _other_end(link: Move, cell: int) -> int:
    a, b = ENDS_OF[link]
    return b if a == cell else a


def _direction(link: Move, cell: int) -> str:
    return direction(cell_at(cell), cell_at(_other_end(link, cell)))


def _name_line(link: Move, cell: int) -> str:
    return f"a line {_direction(link, cell)} from {name_cell(cell_at(cell))}"


def _degrees(links: int) -> tuple[int, int, int]:
    """Return the cells with at least one of the links, at least two, and at least three."""
    right, down = links & RIGHTWARD_LINKS, links >> CELLS
    left, up = right << 1, down << MAX_SIDE
    any_in_row, both_in_row = right | left, right & left
    any_in_column, both_in_column = down | up, down & up
    one = any_in_row | any_in_column
    two = both_in_row | both_in_column | (any_in_row & any_in_column)
    three = (both_in_row & any_in_column) | (both_in_column & any_in_row)
    return one, two, three


LINKS_AT = [_links_at(1 << cell) for cell in range(CELLS)]


def _link_between(a: Cell, b: Cell) -> Move:
    return index_of(min(a, b)) + (0 if a[0] == b[0] else CELLS)


def links_of(shape: Puzzle) -> int:
    return sum(1 << _link_between(a, b) for a, others in shape.neighbors().items() for b in others if a < b)


class Linking(Position):
    level_of_direct_what_if = MEDIUM

    def __init__(self, links: int, clues: Mapping[Cell, int]) -> None:
        numbered = {index_of(cell): clue for cell, clue in clues.items() if clue}
        last = len(numbered)
        self._links = self._open = links
        self._drawn = 0
        self._clue_cells = {clue: cell_at(cell) for cell, clue in numbered.items()}
        # The cells that need one more line, and those that need two.
        self._lack_one = sum(1 << cell for cell, clue in numbered.items() if clue in (1, last))
        self._lack_two = sum(1 << index_of(cell) for cell in clues) - self._lack_one
        self._tips = sum(1 << cell for cell in numbered)
        self._unjoined = (1 << last) - 2  # the numbers that have no line to the next
        # For an end of a piece: its other end, and the first number on the way there.
        self._far_end = list(range(CELLS))
        self._number = [numbered.get(cell, 0) for cell in range(CELLS)]
        self._clash: Fault | None = None
        for cell in numbered:
            self._close_bad_joins(cell)

    def is_solved(self) -> bool:
        return not self._lack_one | self._lack_two

    def after(self, moves: Iterable[Move]) -> "Linking":
        later = copy(self)
        later._far_end, later._number = self._far_end[:], self._number[:]
        for link in moves:
            if not later._open >> link & 1:
                later._clash = later._why_closed(link)
                break
            later._draw(link)
        return later

    def _draw(self, link: Move) -> None:
        a, b = ENDS_OF[link]
        far_a, far_b = self._far_end[a], self._far_end[b]
        number_a, number_b = self._number[a], self._number[b]
        self._far_end[far_a], self._far_end[far_b] = far_b, far_a
        if number_a and number_b:
            self._unjoined ^= 1 << min(number_a, number_b)
        elif number_a or number_b:
            tip = far_b if number_a else far_a
            self._number[tip] = number_a or number_b
            self._tips |= 1 << tip
        cells = 1 << a | 1 << b
        full = self._lack_one & cells
        self._lack_one ^= cells
        self._lack_two &= ~cells
        self._tips &= ~full
        self._drawn |= 1 << link
        self._open &= ~(1 << link | _links_at(full))
        self._close_bad_joins(far_a)
        self._close_bad_joins(far_b)

    def _close_bad_joins(self, cell: int) -> None:
        """No line closes a loop, or joins two numbers that are not consecutive."""
        here = self._number[cell]
        for link in indices(self._open & LINKS_AT[cell]):
            other = _other_end(link, cell)
            there = self._number[other]
            if other == self._far_end[cell] or (here and there and abs(here - there) != 1):
                self._open ^= 1 << link

    def _why_closed(self, link: Move) -> Fault:
        a, b = ENDS_OF[link]
        for cell in (a, b):
            if not (self._lack_one | self._lack_two) >> cell & 1:
                return Fault("ways", f"give {name_cell(cell_at(cell))} a line too many", (cell_at(cell),))
        ends = cell_at(a), cell_at(b)
        if self._far_end[a] == b:
            return Fault("loop", "close a loop", ends)
        low, high = sorted((self._number[a], self._number[b]))
        cells = (*ends, self._clue_cells[low], self._clue_cells[high])
        return Fault("order", f"join {low} to {high} with no {low + 1} between", cells)

    def _forced_cells(self) -> int:
        """Return the cells that have no way to spare."""
        _, two, three = _degrees(self._open)
        return (self._lack_one & ~two) | (self._lack_two & ~three)

    def forced(self, level: int) -> list[Move]:
        return list(indices(self._open & _links_at(self._forced_cells())))

    def fault(self) -> Fault | None:
        if self._clash:
            return self._clash
        one, two, _ = _degrees(self._open)
        if dead_ends := (self._lack_one & ~one) | (self._lack_two & ~two):
            cell = cell_at(first(dead_ends))
            return Fault("dead end", f"leave {name_cell(cell)} with no way out", (cell,))
        return self._fault_of_reach()

    def _fault_of_reach(self) -> Fault | None:
        """The line runs from each number to the next through one region, and each region is on such a run."""
        links = self._open | self._drawn
        right, down = links & RIGHTWARD_LINKS, links >> CELLS
        tips = self._tips
        unseen = (self._lack_one | self._lack_two) & ~tips
        reachable = 0
        while unseen:
            # Flood fill from one cell. A region takes in the tips that it reaches, and stops there.
            frontier = region = unseen & -unseen
            while frontier:
                in_row = (frontier & right) << 1 | (frontier >> 1) & right
                in_column = (frontier & down) << MAX_SIDE | (frontier >> MAX_SIDE) & down
                reached = (in_row | in_column) & ~region
                region |= reached
                frontier = reached & ~tips
            numbers = 0
            for tip in indices(region & tips):
                numbers |= 1 << self._number[tip]
            runs = numbers & (numbers >> 1) & self._unjoined  # the numbers whose next is here too
            if not runs:
                cells = cells_in(region & ~tips)
                outcome = f"leave {name_cell(cells[0])} on no route from one number to the next"
                return Fault("reach", outcome, cells)
            reachable |= runs
            unseen &= ~region
        if self._unjoined & ~reachable:  # two tips side by side need no region between them
            for link in indices(self._open & _links_within(tips)):
                reachable |= 1 << min(self._number[cell] for cell in ENDS_OF[link])
        if cut_off := self._unjoined & ~reachable:
            number = first(cut_off)
            cells = self._clue_cells[number], self._clue_cells[number + 1]
            return Fault("reach", f"cut {number} off from {number + 1}", cells)
        return None

    def forks(self) -> Iterator[Fork]:
        cells = indices(self._lack_one | self._lack_two)
        return map(self._fork_at, sorted(cells, key=lambda cell: (self._open & LINKS_AT[cell]).bit_count()))

    def _fork_at(self, cell: int) -> Fork:
        needed = 1 if self._lack_one >> cell & 1 else 2
        return Fork(cell, list(indices(self._open & LINKS_AT[cell])), needed)

    def explain_forced(self, near: Cell) -> Iterator[Reason]:
        bad_joins = self._bad_joins()

        def effort(cell: int) -> tuple[int, int]:
            return (bad_joins & LINKS_AT[cell]).bit_count(), distance(cell, near)

        fork = self._fork_at(min(indices(self._forced_cells()), key=effort))
        return self.explain_fork(fork, fork.options)

    def _bad_joins(self) -> int:
        """Return the links that look open, but are not."""
        lacking = self._lack_one | self._lack_two
        return self._links & _links_within(lacking) & ~self._open & ~self._drawn

    def explain_fork(self, fork: Fork, left: list[Move]) -> Iterator[Reason]:
        here = cell_at(fork.subject)
        for link in self._bad_joins_at(fork.subject):
            rule, outcome, cells = self._why_closed(link)
            yield Reason(rule, ruling_out(self.name_move(link, fork), outcome), cells, ruled_out=(link,))
        ways = listed(_direction(link, fork.subject) for link in left)
        if fork.needed == 1:
            text = f"The only way out of {name_cell(here)} is {ways}, so draw that line."
        else:
            text = f"The only ways in and out of {name_cell(here)} are {ways}, so draw both."
        yield Reason("ways", text, (here,), tuple(left))

    def name_move(self, move: Move, fork: Fork) -> str:
        return _name_line(move, fork.subject)

    def explain_chain(self, supposed: Move, following: list[Move]) -> Chain:
        position = self.after([supposed])
        forced: dict[Move, str] = {}
        barred: list[Move] = []
        lines = iter(following)
        while not (fault := position.fault()):
            link = next(lines)
            cell = position._cell_that_forces(link)
            forced[link] = _name_line(link, cell) + position._name_bad_joins(cell)
            barred += position._bad_joins_at(cell)
            position = position.after([link])
        # Reach never rests on a bad join, which is between two tips or two ends of one piece.
        if fault.rule == "dead end":
            cell = index_of(fault.cells[0])
            fault = fault._replace(outcome=fault.outcome + position._name_bad_joins(cell))
            barred += position._bad_joins_at(cell)
        return Chain(forced, fault, tuple(dict.fromkeys(barred)))

    def _cell_that_forces(self, link: Move) -> int:
        """If both ends do, return the one that takes less explaining."""
        ends = [cell for cell in ENDS_OF[link] if self._forced_cells() >> cell & 1]
        return min(ends, key=lambda cell: len(self._bad_joins_at(cell)))

    def _bad_joins_at(self, cell: int) -> list[Move]:
        return list(indices(self._bad_joins() & LINKS_AT[cell]))

    def _name_bad_joins(self, cell: int) -> str:
        """Return an aside on why the cell has fewer ways than it seems to, or nothing."""
        reasons = [
            f"going {_direction(link, cell)} would {self._why_closed(link).outcome}"
            for link in self._bad_joins_at(cell)
        ]
        return f" ({listed(reasons)})" if reasons else ""

    def encode(self, mark: Mark) -> Move:
        return _link_between(*cast(Link, mark))

    def decode(self, move: Move) -> Mark:
        a, b = ENDS_OF[move]
        return Link(cell_at(a), cell_at(b))
