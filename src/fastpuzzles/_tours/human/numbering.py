"""What a person can deduce in Numbrix and Hidato."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from functools import lru_cache
from typing import cast

from ..._common.types import Cell
from ..._common.words import counted, listed
from ..board import Mark, Number, Puzzle
from ..words import name_cell
from .bitboard import CELLS, cell_at, cells_in, distance, first, index_of, indices
from .position import EASY, TRICKY, Chain, Fault, Fork, Move, Position, Reason

OUT_OF_REACH = "out of every number's reach"


def _name_number(move: Move) -> str:
    return f"{move // CELLS} in {name_cell(cell_at(move % CELLS))}"


class Grid:
    """Which cells are next to which."""

    def __init__(self, puzzle: Puzzle) -> None:
        # For each distance between indices, the cells that have a neighbour that much further on.
        links: dict[int, int] = {}
        for cell, neighbors in puzzle.neighbors().items():
            for offset in (index_of(other) - index_of(cell) for other in neighbors if other > cell):
                links[offset] = links.get(offset, 0) | 1 << index_of(cell)
        self._links = list(links.items())
        self.next_to: Callable[[int], int] = lru_cache(1 << 15)(self._next_to)

    def _next_to(self, cells: int) -> int:
        reached = 0
        for offset, lower in self._links:
            reached |= (cells & lower) << offset | (cells >> offset) & lower
        return reached

    def next_to_two(self, cells: int) -> int:
        once = twice = 0
        for offset, lower in self._links:
            ahead = (cells & lower) << offset
            behind = (cells >> offset) & lower
            twice |= (once & (ahead | behind)) | (ahead & behind)
            once |= ahead | behind
        return twice


class Numbering(Position):
    """A move is its number times CELLS, plus its cell."""

    level_of_direct_what_if = TRICKY

    def __init__(self, grid: Grid, clues: Mapping[Cell, int]) -> None:
        self._grid = grid
        self._blank = sum(1 << index_of(cell) for cell, clue in clues.items() if not clue)
        self._last = len(clues)
        self._placed = [0] * (self._last + 2)  # each number's cell, with room for one beyond each end
        for cell, clue in clues.items():
            self._placed[clue] = 1 << index_of(cell) if clue else 0
        self._missing = [number for number in range(1, self._last + 1) if not self._placed[number]]
        self._clash: Fault | None = None
        self._known_places: list[int] | None = None

    def is_solved(self) -> bool:
        return not self._missing

    def after(self, moves: Iterable[Move]) -> "Numbering":
        later = copy(self)
        later._placed, later._known_places = self._placed[:], None
        for move in moves:
            if clash := later._place(*divmod(move, CELLS)):
                later._clash = clash
                break
        later._missing = [number for number in self._missing if not later._placed[number]]
        return later

    def _place(self, number: int, index: int) -> Fault | None:
        cell, placed = 1 << index, self._placed
        if placed[number]:
            return Fault("reach", f"put {number} in two cells", cells_in(cell | placed[number]))
        if not self._blank & cell:
            both = listed(sorted((placed.index(cell), number)))
            return Fault("reach", f"put both {both} in {name_cell(cell_at(index))}", cells_in(cell))
        for other in (number - 1, number + 1):
            if placed[other] and not self._grid.next_to(cell) & placed[other]:
                outcome = f"put {listed(sorted((number, other)))} more than a step apart"
                return Fault("reach", outcome, cells_in(cell | placed[other]))
        placed[number] = cell
        self._blank ^= cell
        return None

    def _places(self) -> list[int]:
        """For each number, the empty cells that are the right count of steps from the numbers each side."""
        if self._known_places is None:
            places = self._placed[:]
            next_to, blank = self._grid.next_to, self._blank
            for number in self._missing:
                places[number] = blank & next_to(places[number - 1]) if number > 1 else blank
            for number in reversed(self._missing):
                if number < self._last:
                    places[number] &= next_to(places[number + 1])
            self._known_places = places
        return self._known_places

    def _cells_in_reach(self) -> tuple[int, int]:
        """Return the empty cells that some number can reach, and those that two can."""
        places = self._places()
        once = twice = 0
        for number in self._missing:
            twice |= once & places[number]
            once |= places[number]
        return once, twice

    def _dead_ends(self) -> int:
        """Return the empty cells that the tour cannot pass through, and on which it cannot end."""
        places, ways = self._places(), self._blank
        for number in self._missing:
            ways |= self._placed[number - 1] | self._placed[number + 1]
        return self._blank & ~(self._grid.next_to_two(ways) | places[1] | places[self._last])

    def _by_neighbors(self) -> Iterator[Move]:
        placed, next_to = self._placed, self._grid.next_to
        for number in self._missing:
            cells = self._blank
            if placed[number - 1]:
                cells &= next_to(placed[number - 1])
            if placed[number + 1]:
                cells &= next_to(placed[number + 1])
            if cells.bit_count() == 1:
                yield number * CELLS + first(cells)

    def _by_reach(self) -> Iterator[Move]:
        places = self._places()
        for number in self._missing:
            if places[number].bit_count() == 1:
                yield number * CELLS + first(places[number])

    def _by_only_number(self) -> Iterator[Move]:
        once, twice = self._cells_in_reach()
        if once == twice:
            return
        places = self._places()
        for number in self._missing:
            for cell in indices(places[number] & ~twice):
                yield number * CELLS + cell

    def forced(self, level: int) -> list[Move]:
        if level == EASY:
            return list(self._by_neighbors())
        return sorted({*self._by_reach(), *self._by_only_number()})

    def consequences(self) -> list[Move]:
        return list(self._by_reach())

    def fault(self) -> Fault | None:
        if self._clash:
            return self._clash
        if dead_ends := self._dead_ends():
            cell = cell_at(first(dead_ends))
            return Fault("dead end", f"leave {name_cell(cell)} as a dead end", (cell,))
        places = self._places()
        for number in self._missing:
            if not places[number]:
                nearest = self._nearest_placed(number)
                if len(nearest) == 2:
                    low, high = nearest
                    outcome = f"leave no way of {high - low} steps from {low} to {high}"
                else:
                    outcome = f"leave no room beyond {nearest[0]}"
                return Fault("reach", outcome, self._cells_of(nearest))
        if unreached := self._blank & ~self._cells_in_reach()[0]:
            cell = cell_at(first(unreached))
            return Fault("reach", f"leave {name_cell(cell)} {OUT_OF_REACH}", (cell,))
        return None

    def forks(self) -> Iterator[Fork]:
        places = self._places()
        for number in sorted(self._missing, key=lambda number: places[number].bit_count()):
            yield Fork(number, [number * CELLS + cell for cell in indices(places[number])], 1)

    def _nearest_placed(self, number: int) -> list[int]:
        """Return the nearest number on the board below this one, and the nearest above, where there is one."""
        below, above = number - 1, number + 1
        while below > 0 and not self._placed[below]:
            below -= 1
        while above <= self._last and not self._placed[above]:
            above += 1
        return [other for other in (below, above) if self._placed[other]]

    def _cells_of(self, numbers: list[int]) -> tuple[Cell, ...]:
        return tuple(cell_at(first(self._placed[number])) for number in numbers)

    def _name_distances(self, number: int) -> str:
        return listed(
            f"{counted(abs(number - other), 'step')} from {other}" for other in self._nearest_placed(number)
        )

    def _name_shut_in(self, number: int | None = None, cell: Cell | None = None) -> str:
        """Return an aside on the places of the number, or the numbers for the cell, that only seem possible.

        Beyond the lowest or highest number on the board, a count of steps is not enough: the next number
        needs an empty neighbour to go on to.
        """
        placed = [other for other in range(1, self._last + 1) if self._placed[other]]
        shut_in = self._blank & ~self._grid.next_to(self._blank)
        reasons = []
        for outermost, onward in zip(placed[:1] + placed[-1:], (-1, 1), strict=False):
            following, beyond = outermost + onward, outermost + 2 * onward
            if not 1 <= beyond <= self._last:
                continue
            for place in cells_in(shut_in & self._grid.next_to(self._placed[outermost])):
                if following == number or place == cell:
                    reasons.append(f"{following} in {name_cell(place)} would leave no room for {beyond}")
        return f" ({listed(reasons)})" if reasons else ""

    def explain_forced(self, near: Cell) -> Iterator[Reason]:
        rules = [
            (self._by_neighbors, self._tell_neighbors),
            (self._by_reach, self._tell_reach),
            (self._by_only_number, self._tell_only_number),
        ]
        for find, tell in rules:
            if moves := list(find()):
                move = min(moves, key=lambda move: distance(move % CELLS, near))
                yield tell(move // CELLS, cell_at(move % CELLS))._replace(added=(move,))
                return

    def _tell_neighbors(self, number: int, cell: Cell) -> Reason:
        beside = [other for other in (number - 1, number + 1) if self._placed[other]]
        if not beside:
            return Reason("neighbours", f"The only cell must be {number}.", (cell,))
        where = f"both {listed(beside)}" if len(beside) == 2 else beside[0]
        text = f"The only empty cell next to {where} is {name_cell(cell)}, so it is {number}."
        return Reason("neighbours", text, (cell, *self._cells_of(beside)))

    def _tell_reach(self, number: int, cell: Cell) -> Reason:
        distances = self._name_distances(number)
        aside = self._name_shut_in(number)
        text = f"Through empty cells, only {name_cell(cell)} can be {distances}{aside}, so it is {number}."
        return Reason("reach", text, (cell, *self._cells_of(self._nearest_placed(number))))

    def _tell_only_number(self, number: int, cell: Cell) -> Reason:
        distances = self._name_distances(number)
        aside = self._name_shut_in(cell=cell)
        text = f"Only {number} can reach {name_cell(cell)} through empty cells{aside}: it is {distances}."
        return Reason("only number", text, (cell, *self._cells_of(self._nearest_placed(number))))

    def explain_fork(self, fork: Fork, left: list[Move]) -> Iterator[Reason]:
        number, cell = fork.subject, cell_at(left[0] % CELLS)
        distances = self._name_distances(number)
        aside = self._name_shut_in(number)
        text = (
            f"Of the cells that can be {distances}, only {name_cell(cell)} is left{aside}, so it is {number}."
        )
        others = cells_in(self._places()[number] & ~(1 << index_of(cell)))
        yield Reason(
            "last place", text, (cell, *others, *self._cells_of(self._nearest_placed(number))), tuple(left)
        )

    def name_move(self, move: Move, fork: Fork) -> str:
        return _name_number(move)

    def explain_chain(self, supposed: Move, following: list[Move]) -> Chain:
        position = self.after([supposed])
        forced: dict[Move, str] = {}
        for move in following:
            forced[move] = _name_number(move) + position._name_shut_in(move // CELLS)
            position = position.after([move])
            if position._clash:
                break
        fault = cast(Fault, position.fault())
        ends = [end for end in (1, self._last) if not position._placed[end]]
        if fault.rule == "dead end" and ends:  # the tour could otherwise start or stop there
            fault = fault._replace(outcome=f"{fault.outcome} that {listed(ends)} cannot reach")
        elif fault.outcome.endswith(OUT_OF_REACH):
            fault = fault._replace(outcome=fault.outcome + position._name_shut_in(cell=fault.cells[0]))
        return Chain(forced, fault)

    def encode(self, mark: Mark) -> Move:
        cell, number = cast(Number, mark)
        return number * CELLS + index_of(cell)

    def decode(self, move: Move) -> Mark:
        return Number(cell_at(move % CELLS), move // CELLS)
