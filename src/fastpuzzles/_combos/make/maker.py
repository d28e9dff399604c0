"""Plants the answer and a slightly shorter decoy, then colours the other cells without spoiling either."""

from collections.abc import Iterable

from ..._common.adjacency import around
from ..._common.arguments import check_choice, check_integer
from ..._common.dice import Dice, check_seed
from ..._common.shape import cells
from ..._common.types import Cell
from ..board import BLOCKED, COLORS, MAX_SIDE, PLAYER, Rows
from ..continuations import FindChain, Solver
from ..plan import Plan
from ..results import Combo
from ..rules import Rules
from .grading import LENGTHS, find_parting, grade_of

MIN_SIDE = 4
SPARE_CELLS = 4  # beside the answer and the decoy
MAX_DECOY_SHORTFALL = 2
TRIES_PER_CELL = 6
DECOY_TRIES = 12
ROOMY_CELLS_PER_STEP = 3  # a board with fewer cells for each step of the grade's shortest chain is cramped


def make(
    find_chain: FindChain, rows: object, cols: object, difficulty: object, seed: object, timeout: float | None
) -> Combo:
    height, width = check_integer("rows", rows, 1, MAX_SIDE), check_integer("cols", cols, 1, MAX_SIDE)
    grade = check_choice("difficulty", difficulty, list(LENGTHS))
    dice = Dice(f"combo {grade} {check_seed(seed)}")
    solver = Solver(find_chain, timeout)
    lengths = [length for length in LENGTHS[grade] if _cells_for(length) <= height * width]
    if not lengths or min(height, width) < MIN_SIDE:
        needs = f"at least {_cells_for(LENGTHS[grade].start)} cells, and {MIN_SIDE} on each side"
        raise ValueError(f"a {height}x{width} board is too small for the grade {grade}, which needs {needs}")
    try:
        while True:
            if combo := _Draft(solver, dice, height, width).complete(grade, dice.pick(lengths)):
                return combo
    except TimeoutError:
        raise TimeoutError(f"the timeout ran out on the puzzle with the seed {seed}") from None


def _cells_for(length: int) -> int:
    return 2 * length + SPARE_CELLS


class _Draft:
    """A cell is blocked until it gets a colour.

    Backends may differ in which of several longest chains they give, so no draw depends on such a path.
    """

    def __init__(self, solver: Solver, dice: Dice, height: int, width: int) -> None:
        self._solver, self._dice = solver, dice
        self._grid = [[BLOCKED] * width for _ in range(height)]
        # Off the edge, the player has eight first steps to choose from.
        self._player = 1 + dice.below(height - 2), 1 + dice.below(width - 2)
        self._paint(self._player, PLAYER)

    def complete(self, grade: str, length: int) -> Combo | None:
        color, decoy = self._dice.sample(COLORS, 2)
        is_roomy = len(self._grid) * len(self._grid[0]) >= ROOMY_CELLS_PER_STEP * LENGTHS[grade].start
        answer = self._plant(color, length)
        if not is_roomy and answer.length == length:
            self._add_side_cells(answer, color, grade)
        if answer.length < length or grade_of(self._rows(), answer) != grade:
            return None
        if not self._plant_decoy(decoy, length):
            return None
        self._fill(answer, grade)
        # Hard chains tend to have many first steps. Keeping one such draft in three hides that sign.
        # A cramped board completes too few drafts to spare any.
        near = [self._grid[row][col] for row, col in around(self._player, 8)]
        is_telling = grade != "easy" and near.count(color) == max(map(near.count, COLORS))
        if is_telling and is_roomy and self._dice.below(3):
            return None
        return Combo(*answer, self._rows(), None, Rules())

    def _add_side_cells(self, answer: Plan, color: str, grade: str) -> None:
        """Repair a chain that Warnsdorff's rule finds, with cells that may lead the rule astray."""
        beside = {cell for step in (self._player, *answer.path) for cell in around(step, 8)}
        room = self._blank(sorted(beside))
        for cell in self._dice.sample(room, len(room)):
            if grade_of(self._rows(), answer) == grade:
                return
            self._paint(cell, color)
            if self._longest(color).length > answer.length or not self._is_alone(answer):
                self._paint(cell, BLOCKED)

    def _plant_decoy(self, color: str, answer_length: int) -> bool:
        for _ in range(DECOY_TRIES):
            if self._plant(color, answer_length - 1).length >= answer_length - MAX_DECOY_SHORTFALL:
                return True
            self._grid = [[BLOCKED if letter == color else letter for letter in row] for row in self._grid]
        return False

    def _plant(self, color: str, length: int) -> Plan:
        """Grow a colour, at its chain's end and at its sides, while one chain stays the longest."""
        plan = self._longest(color)
        refused: set[Cell] = set()  # these would fail again, until the board changes
        for _ in range(TRIES_PER_CELL * length):
            walk = (self._player, *plan.path)
            room = self._blank(around(walk[-1] if self._dice.below(4) else self._dice.pick(walk), 8))
            if plan.length == length:
                break
            if not room:
                continue
            cell = self._dice.pick(room)
            if cell in refused:
                continue
            self._paint(cell, color)
            grown = self._longest(color)
            is_tie = grown.length == plan.length and grown.path != plan.path  # saves looking for a parting
            if grown.length <= length and not is_tie and self._is_alone(grown):
                plan = grown
                refused.clear()
            else:
                refused.add(cell)
                self._paint(cell, BLOCKED)
                if all(refused.issuperset(self._blank(around(step, 8))) for step in reversed(walk)):
                    break
        return plan

    def _fill(self, answer: Plan, grade: str) -> None:
        """Rare colours go first, which would leave the answer's the commonest.

        So one colour, which may be any, gets a lead on the whole board, and one beside the player.
        """
        letters = "".join(self._rows())
        counts = {color: letters.count(color) for color in COLORS}
        counts[self._dice.pick(COLORS)] -= answer.length
        near, near_color = around(self._player, 8), self._dice.pick(COLORS)
        blank = self._blank(cell for cell, _ in cells(self._grid))
        for cell in self._dice.sample(blank, len(blank)):
            colors = sorted(self._dice.sample(COLORS, len(COLORS)), key=counts.__getitem__)
            if cell in near and self._dice.below(4):
                colors.insert(0, near_color)
            for color in colors:
                self._paint(cell, color)
                if self._keeps(answer, grade, color):
                    counts[color] += 1
                    break
                self._paint(cell, BLOCKED)

    def _keeps(self, answer: Plan, grade: str, color: str) -> bool:
        length = self._longest(color).length
        if color == answer.color:
            return (
                length == answer.length and grade_of(self._rows(), answer) == grade and self._is_alone(answer)
            )
        return length < answer.length

    def _is_alone(self, plan: Plan) -> bool:
        return find_parting(self._solver, self._rows(), Rules(plan.color), plan) is None

    def _longest(self, color: str) -> Plan:
        return self._solver.longest(self._rows(), Rules(color))

    def _blank(self, places: Iterable[Cell]) -> list[Cell]:
        rows, cols = range(len(self._grid)), range(len(self._grid[0]))
        return [(r, c) for r, c in places if r in rows and c in cols and self._grid[r][c] == BLOCKED]

    def _paint(self, cell: Cell, letter: str) -> None:
        self._grid[cell[0]][cell[1]] = letter

    def _rows(self) -> Rows:
        return tuple(map("".join, self._grid))
