"""Combos in plain Python: the readable statement of the rules.

The compiled core loads this for its documentation, so whatever is slow to load is imported where it is used.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Sequence

from .._common.adjacency import around
from .._common.arguments import check_timeout
from .._common.errors import check_each, timeout_error
from .._common.shape import cells
from .._common.types import ArrayLike, Buffer, Cell, Executor, Int64Array
from .board import BLOCKED, MAX_SIDE, PLAYER, RAINBOW, Board, Rows, find_player
from .rules import Rules, check_board, check_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._common.batch import Engine
    from .plan import Plan
    from .results import Combo, Odds

# Where a chain is drawn from: the player's cell or a landing, or None for a free start.
Origin = Cell | None


def max_combo(
    board: Board,
    *,
    color: str | None = None,
    teleport: bool = False,
    recolor: int = 0,
    timeout: float | None = None,
    neighbors: int = 8,
    free_start: bool = False,
    end: Cell | None = None,
    colors: str = "RGBY",
) -> int:
    """Return the length of the longest one-colour chain that the player can draw.

    `board` is rows of R, G, B, Y (or `colors`), O (the player), * (rainbow) and # (blocked), up to 16x16.
    `teleport` lets the player move first, and `recolor` cells of other colours may join the chain.
    Steps go to 8 or 4 `neighbors`. With `free_start` there is no player, and `end` fixes the last cell.
    After `timeout` seconds it raises `TimeoutError`.

    >>> max_combo(["RGGY", "BOGY", "BBGR", "YRGG"])
    6
    >>> max_combo(["AAB", "BAA"], colors="AB", free_start=True, neighbors=4, end=(1, 1))
    3
    """
    rules = check_rules(color, teleport, recolor, neighbors, free_start, end, colors)
    is_late = _alarm(timeout)
    return _max_combo(check_board(board, rules), rules, is_late)


def best_combo(
    board: Board,
    *,
    color: str | None = None,
    teleport: bool = False,
    recolor: int = 0,
    timeout: float | None = None,
    neighbors: int = 8,
    free_start: bool = False,
    end: Cell | None = None,
    colors: str = "RGBY",
) -> Combo:
    """Return the longest chain with its whole plan. Tied colours go to the first in `colors`.

    After `timeout` seconds you get the best plan so far, with `optimal=False` and a proven `bound`.

    >>> best_combo(["ORGR"], recolor=1).recolored
    ((0, 2),)
    """
    from .results import Combo

    rules = check_rules(color, teleport, recolor, neighbors, free_start, end, colors)
    is_late = _alarm(timeout)
    rows = check_board(board, rules)
    return Combo(*_find_chain(rows, rules, is_late), rows, rules.end, rules)


def find_chain(rows: Rows, rules: Rules, timeout: float | None) -> Plan:
    """As `best_combo`, for a caller in this package that has checked its rules and needs no `Combo`."""
    is_late = _alarm(timeout)
    return _find_chain(check_board(rows, rules), rules, is_late)


def best_landings(
    board: Board,
    *,
    color: str | None = None,
    recolor: int = 0,
    timeout: float | None = None,
    neighbors: int = 8,
    end: Cell | None = None,
    colors: str = "RGBY",
) -> tuple[Cell, ...]:
    """Return every cell, in row order, from which the teleport's best length is reached.

    The player's own cell is among them if staying ties. After `timeout` seconds it raises `TimeoutError`.

    >>> best_landings(["OG#BRRY"])
    ((0, 3), (0, 6))
    """
    rules = check_rules(color, True, recolor, neighbors, False, end, colors)
    is_late = _alarm(timeout)
    rows = check_board(board, rules)
    length = _max_combo(rows, rules, is_late)
    searches = [_Search(rows, name, rules, is_late) for name in rules.allowed_colors]
    landings = tuple(
        landing
        for landing in sorted(_landings(rows))
        if length == 0 or any(search.longer_than(length - 1, landing) for search in searches)
    )
    if any(search.gave_up for search in searches):
        raise timeout_error()
    return landings


def combo_odds(
    board: Board,
    color: str,
    tiles: int,
    *,
    samples: int = 10_000,
    seed: int = 0,
    timeout: float | None = None,
    neighbors: int = 8,
    free_start: bool = False,
    end: Cell | None = None,
    colors: str = "RGBY",
) -> Odds:
    """Return the odds of each chain length after `tiles` random cells of other colours turn `color`.

    If there are at most `samples` possible draws, all are tried and the odds are exact.
    The draws are solved on all cores. After `timeout` seconds it raises `TimeoutError`.

    >>> combo_odds(["OGRB"], "R", 1)
    Odds(chances=(0.5, 0.0, 0.5), mean=1.0, standard_error=0.0, exact=True)
    """
    from .odds import tally_odds

    rules = check_rules(color, False, 0, neighbors, free_start, end, colors)
    return tally_odds(best_combo, _make_engine, board, rules, tiles, samples, seed, timeout)


def max_combos(
    boards: Iterable[Board] | Buffer | ArrayLike,
    *,
    color: str | None = None,
    teleport: bool = False,
    recolor: int = 0,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = False,
    timeout: float | None = None,
    neighbors: int = 8,
    free_start: bool = False,
    end: Cell | None = None,
    colors: str = "RGBY",
) -> Int64Array:
    """Return `max_combo` of each board in a 3-D byte array or an iterable, as an `int64` array.

    The work runs on `workers` threads, by default one for each core, or else on `executor`.
    If the whole call takes more than `timeout` seconds, it raises `TimeoutError`.

    >>> max_combos([["ORR"], ["OG", "GG"]]).tolist()
    [2, 3]
    """
    from .._common.batch import solve_many

    engine = _make_engine(check_rules(color, teleport, recolor, neighbors, free_start, end, colors), ())
    lengths: Int64Array = solve_many("max_combos", engine, boards, workers, executor, progress, timeout)
    return lengths


def make_combo(
    rows: int = 7, cols: int = 7, *, difficulty: str = "medium", seed: int = 0, timeout: float | None = None
) -> Combo:
    """Make a board with exactly one longest chain, and return it solved.

    `difficulty` is "easy", "medium", "tricky" or "hard". A seed gives the same puzzle everywhere.
    It raises `ValueError` if the board is too small for the grade, and `TimeoutError` after `timeout` seconds.

    >>> make_combo(5, 5, difficulty="easy").length in (6, 7)
    True
    """
    from .make.maker import make

    return make(find_chain, rows, cols, difficulty, seed, timeout)


def _make_engine(rules: Rules, known: tuple[Cell, ...]) -> Engine:
    from functools import partial

    from .._common.batch import Engine

    return Engine(partial(_pack, rules=rules), partial(_solve_packed, rules=rules), range(MAX_SIDE**2 + 1))


def _pack(boards: Iterable[Board], first: int, rules: Rules) -> tuple[list[Rows], int]:
    checked = check_each(lambda board: check_board(board, rules), boards, first)
    return checked, len(checked)


def _solve_packed(boards: list[Rows], stop: bytearray, seconds: float, rules: Rules) -> bytes:
    is_late = _alarm(seconds)
    lengths = [_max_combo(rows, rules, lambda: bool(stop[0]) or is_late()) for rows in boards]
    return b"".join(length.to_bytes(2, "little") for length in lengths)


def _alarm(timeout: object) -> Callable[[], bool]:
    deadline = time.monotonic() + check_timeout(timeout)
    return lambda: time.monotonic() >= deadline


def _max_combo(rows: Rows, rules: Rules, must_stop: Callable[[], bool]) -> int:
    plan = _find_chain(rows, rules, must_stop)
    if plan.length < plan.bound:
        raise timeout_error()
    return plan.length


def _find_chain(rows: Rows, rules: Rules, must_stop: Callable[[], bool]) -> Plan:
    from .plan import Plan

    origins = _origins(rows, rules)
    start, best_color, bound, optimal = origins[0], None, 0, True
    path: tuple[Cell, ...] = ()
    for name in rules.allowed_colors:
        search = _Search(rows, name, rules, must_stop)
        for origin in origins:
            if longer := search.longer_than(len(path), origin):
                start, best_color, path = origin, name, longer
        if search.gave_up:
            bound, optimal = max(bound, search.most_cells()), False
    recolored = tuple((r, c) for r, c in path if rows[r][c] not in (best_color, RAINBOW))
    return Plan(len(path), best_color, start, path, recolored, optimal, max(bound, len(path)))


def _origins(rows: Rows, rules: Rules) -> Sequence[Origin]:
    if rules.free_start:
        return [None]
    return _landings(rows) if rules.teleport else [find_player(rows)]


def _landings(rows: Rows) -> list[Cell]:
    return [find_player(rows), *(cell for cell, letter in cells(rows) if letter not in (BLOCKED, PLAYER))]


class _Search:
    """Tries every chain of one colour."""

    def __init__(self, rows: Rows, color: str, rules: Rules, must_stop: Callable[[], bool]) -> None:
        # How many recolourings it takes to enter each cell that can be entered at all.
        self.cost = {
            cell: int(letter not in (color, RAINBOW))
            for cell, letter in cells(rows)
            if letter not in (BLOCKED, PLAYER)
        }
        self.around: dict[Origin, list[Cell]] = {
            cell: [step for step in around(cell, rules.neighbors) if step in self.cost]
            for cell, _ in cells(rows)
        }
        self.around[None] = list(self.cost)
        self.rules = rules
        self.must_stop = must_stop
        self.gave_up = False

    def most_cells(self) -> int:
        return len(self.cost) - max(sum(self.cost.values()) - self.rules.recolor, 0)

    def longer_than(self, length: int, origin: Origin) -> tuple[Cell, ...]:
        """Return the longest chain from `origin`, or () unless it has more than `length` cells."""
        best: tuple[Cell, ...] = ()
        if self.gave_up:
            return best

        def extend(chain: tuple[Cell, ...], recolor: int) -> None:
            nonlocal best, length
            head, used = chain[-1] if chain else origin, {origin, *chain}
            if len(chain) > length and self.rules.end in (None, head):
                best, length = chain, len(chain)
            # A chain can only gain cells that it can still reach, and one of them must be the end.
            reachable = self._reachable(head, used, recolor)
            if self.rules.end is not None and self.rules.end not in reachable:
                return
            paid = sum(self.cost[cell] for cell in reachable)
            longest_possible = len(chain) + len(reachable) - max(paid - recolor, 0)
            for cell in self._steps(head, used, recolor):
                if longest_possible <= length:
                    return
                if self.must_stop():
                    self.gave_up = True
                    return
                extend((*chain, cell), recolor - self.cost[cell])

        extend((), self.rules.recolor)
        return best

    def _steps(self, head: Origin, used: set[Origin], recolor: int) -> Iterator[Cell]:
        return (cell for cell in self.around[head] if cell not in used and self.cost[cell] <= recolor)

    def _reachable(self, head: Origin, used: set[Origin], recolor: int) -> list[Cell]:
        """List the cells that some continuation gets to within its recolourings."""
        seen, edge, reached = set(used), [head], []
        for left in range(recolor, -1, -1):
            paid: list[Origin] = []
            while edge:
                for cell in self._steps(edge.pop(), seen, left):
                    seen.add(cell)
                    reached.append(cell)
                    (paid if self.cost[cell] else edge).append(cell)
            edge = paid
        return reached
