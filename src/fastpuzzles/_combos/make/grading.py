"""Whether a board's longest chain is its only one, and how hard it is to find. The rules are the usual ones."""

from collections.abc import Sequence

from ..._common.adjacency import around
from ..._common.types import Cell
from ..board import RAINBOW, Rows, find_player
from ..continuations import Solver
from ..plan import Plan
from ..rules import Rules

# A board's grade goes by the least length alone. The maker also keeps to the greatest.
LENGTHS = {"easy": range(6, 8), "medium": range(8, 10), "tricky": range(10, 13), "hard": range(13, 16)}


def grade_of(rows: Rows, plan: Plan) -> str:
    if _follows_warnsdorff(rows, plan):
        return "easy"
    return next((grade for grade in reversed(LENGTHS) if plan.length >= LENGTHS[grade].start), "easy")


def find_parting(solver: Solver, rows: Rows, rules: Rules, plan: Plan) -> tuple[Cell, Cell] | None:
    """Return a step of the plan and another in its place that gives as long a chain, if there is one."""
    player = find_player(rows)
    for index in reversed(range(plan.length)):  # late partings are the commonest, and the quickest to find
        before = plan.path[:index]
        for cell in _steps(rows, (player, *before), rules.allowed_colors):
            is_other = cell != plan.path[index]
            if is_other and len(solver.finish(rows, rules, player, (*before, cell))) == plan.length:
                return plan.path[index], cell
    return None


def _follows_warnsdorff(rows: Rows, plan: Plan) -> bool:
    """Whether each step goes to a cell with the fewest ways on, and to a dead end only when it must."""
    walk, color = [find_player(rows)], plan.color or ""
    for step in plan.path:
        ways = {cell: len(_steps(rows, [*walk, cell], color)) for cell in _steps(rows, walk, color)}
        if ways[step] != min(filter(None, ways.values()), default=0):
            return False
        walk.append(step)
    return True


def _steps(rows: Rows, walk: Sequence[Cell], colors: str) -> list[Cell]:
    return [
        (row, col)
        for row, col in around(walk[-1], 8)
        if 0 <= row < len(rows) and 0 <= col < len(rows[0])
        if rows[row][col] in colors + RAINBOW and (row, col) not in walk
    ]
