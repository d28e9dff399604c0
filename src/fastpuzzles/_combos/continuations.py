"""How a chain that has been begun can go on, asked of whichever solver is given."""

import time
from collections.abc import Callable, Sequence

from .._common.arguments import check_timeout
from .._common.errors import timeout_error
from .._common.types import Cell
from .board import BLOCKED, PLAYER, RAINBOW, Rows
from .plan import Plan
from .rules import Rules

FindChain = Callable[[Rows, Rules, float | None], Plan]


class Solver:
    """All its searches share one timeout, and an unproven length is a `TimeoutError`."""

    def __init__(self, find_chain: FindChain, timeout: float | None) -> None:
        self._find_chain = find_chain
        self._deadline = time.monotonic() + check_timeout(timeout)

    def longest(self, rows: Rows, rules: Rules) -> Plan:
        seconds = self._deadline - time.monotonic()
        if seconds <= 0:
            raise timeout_error()
        plan = self._find_chain(rows, rules, seconds)
        if plan.length < plan.bound:
            raise timeout_error()
        return plan

    def finish(self, rows: Rows, rules: Rules, start: Cell | None, path: Sequence[Cell]) -> tuple[Cell, ...]:
        """Return a longest chain that begins with this legal path, or () if none reaches the end."""
        walk = [start, *path] if start else list(path)
        if path and path[-1] == rules.end:
            return tuple(path)
        if rules.end in walk:
            return ()
        rest_of_board = _after_walk(rows, walk)
        best: tuple[Cell, ...] = ()
        for color in rules.allowed_colors:
            left = rules.recolor - recolorings(rows, path, color)
            if left < 0:
                continue
            rest_of_rules = rules._replace(color=color, recolor=left, teleport=False, free_start=False)
            rest = self.longest(rest_of_board, rest_of_rules).path
            if (rest or rules.end is None) and len(path) + len(rest) > len(best):
                best = (*path, *rest)
        return best


def recolorings(rows: Rows, path: Sequence[Cell], color: str) -> int:
    return sum(rows[row][col] not in (color, RAINBOW) for row, col in path)


def _after_walk(rows: Rows, walk: Sequence[Cell]) -> Rows:
    """Block the cells that are used up, and put the player on the last."""
    grid = [list(row.replace(PLAYER, BLOCKED)) for row in rows]
    for row, col in walk:
        grid[row][col] = PLAYER if (row, col) == walk[-1] else BLOCKED
    return tuple(map("".join, grid))
