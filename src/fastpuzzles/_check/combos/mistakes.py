"""Typical mistakes in a combos solution, each as a variation on one plain search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import Any

from ..._combos.board import COLORS, PLAYER
from ..._common.shape import cells
from ..._common.types import Cell
from ..engine.squares import Square
from ..engine.task import Mistake

ROW_BY_ROW = tuple((r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c)
CLOCKWISE = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
STRAIGHT_FIRST = tuple(sorted(ROW_BY_ROW, key=all))
STEP_NAMES = ("up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left")
EDGE_NAMES = {(0, 0): "first row", (0, -1): "last row", (1, 0): "first column", (1, -1): "last column"}
# A wrong search can be far longer than the right one, so it is cut short here.
MAX_VISITS = 5000


class TooLong(Exception):
    pass


@dataclass(frozen=True)
class Search:
    """The plain search. The defaults, with the task's skills, are right."""

    teleport: bool
    recolor: int
    colors: tuple[str, ...] = tuple(COLORS)
    steps: tuple[Cell, ...] = ROW_BY_ROW
    missing_first_step: Cell | None = None
    missing_later_step: Cell | None = None
    missing_line: tuple[int, int] | None = None  # 0 for a row or 1 for a column, and 0 or -1 for which
    wrap: str = ""  # "both ways", "below zero" or "into the next row"
    unmarks: bool = True
    is_greedy: bool = False
    counts_region: bool = False
    changes_color: bool = False
    enters_player: bool = False
    may_stay: bool = True
    uses_up_landing: bool = True
    lands_on_own_color: bool | None = None  # None for any
    recolors_first_cell: bool = True
    extra: int = 0
    max_visits: int = MAX_VISITS

    def __call__(self, board: Square) -> int:
        return self.run(board)[0]

    def run(self, board: Square) -> tuple[int, bool]:
        """Return the length found, and whether the search finished."""
        letters = dict(cells(board))
        side = len(board)
        first = _neighbors(side, _without(self.steps, self.missing_first_step), self.wrap, self.missing_line)
        later = _neighbors(side, _without(self.steps, self.missing_later_step), self.wrap, self.missing_line)
        best, visits = 0, 0

        def extend(cell: Cell, color: str, length: int, budget: int, used: set[Cell]) -> None:
            nonlocal best, visits
            counted = len(used) - 1 if self.counts_region else length
            best = max(best, counted)
            visits += 1
            if visits > self.max_visits:
                raise TooLong
            is_first_step = length == 0
            may_recolor = budget > 0 and (self.recolors_first_cell or not is_first_step)
            for step in first[cell] if is_first_step else later[cell]:
                letter = letters[step]
                if step in used or (letter == PLAYER and not self.enters_player):
                    continue
                needs_recolor = letter not in (color, PLAYER) and not self.changes_color
                if needs_recolor and not may_recolor:
                    continue
                used.add(step)
                extend(step, color, length + 1, budget - 1 if needs_recolor else budget, used)
                if self.unmarks:
                    used.remove(step)
                if self.is_greedy and not is_first_step:
                    break

        try:
            for color in self.colors:
                for start in self._starts(letters, color):
                    keeps_out = self.uses_up_landing and not (self.enters_player and letters[start] == PLAYER)
                    extend(start, color, 0, self.recolor, {start} if keeps_out else set())
        except TooLong:
            return best + self.extra, False
        return best + self.extra, True

    def _starts(self, letters: dict[Cell, str], color: str) -> Iterator[Cell]:
        for cell, letter in letters.items():
            if letter == PLAYER:
                if self.may_stay:
                    yield cell
            elif self.teleport and self.lands_on_own_color in (None, letter == color):
                yield cell


@cache
def _neighbors(
    side: int, steps: tuple[Cell, ...], wrap: str, missing_line: tuple[int, int] | None
) -> dict[Cell, list[Cell]]:
    def land(r: int, c: int) -> Cell:
        if wrap == "both ways":
            return r % side, c % side
        if wrap == "below zero":
            return (r + side if r < 0 else r), (c + side if c < 0 else c)
        return divmod(r * side + c, side) if wrap else (r, c)

    places = list(product(range(side), repeat=2))
    reached = set(places)
    if missing_line is not None:
        axis, index = missing_line
        reached -= {cell for cell in places if cell[axis] == index % side}
    return {(r, c): [to for dr, dc in steps if (to := land(r + dr, c + dc)) in reached] for r, c in places}


def known_mistakes(right: Search) -> list[Mistake]:
    """The generated cases depend on these, and on their order."""
    return [Mistake((hint,), replace(right, **choices)) for hint, choices in _faults(right)]


def _faults(right: Search) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each hint, with the fields of the search that its mistake changes."""
    if right.recolor:
        yield "it never recolours the first cell", {"recolors_first_cell": False}
        yield "it recolours one cell too few", {"recolor": right.recolor - 1}
        yield "it recolours one cell too many", {"recolor": right.recolor + 1}
    if right.teleport:
        yield "the teleport is not used", {"teleport": False}
        yield "the player is made to teleport, but may also stay", {"may_stay": False}
        yield "the landing is counted, or entered again", {"uses_up_landing": False}
        yield "it lands only on the chain's colour", {"lands_on_own_color": True}
        yield "it never lands on the chain's colour", {"lands_on_own_color": False}
    yield "it counts the player's cell", {"extra": 1}
    yield "it counts the steps between cells, not the cells", {"extra": -1}
    yield "the chain changes colour", {"changes_color": True}
    yield "it counts the whole region, not one path through it", {"unmarks": False, "counts_region": True}
    yield "the chain passes through the player's cell", {"enters_player": True}
    yield "the diagonal steps are missing", {"steps": STRAIGHT_FIRST[:4]}
    for step, name in zip(CLOCKWISE, STEP_NAMES, strict=True):
        yield f"the step {name} is missing", {"steps": _without(CLOCKWISE, step)}
    for step, name in zip(CLOCKWISE, STEP_NAMES, strict=True):
        yield f"the chain cannot begin with a step {name}", {"missing_first_step": step}
        yield f"after the first cell, the step {name} is missing", {"missing_later_step": step}
    for line, name in EDGE_NAMES.items():
        yield f"the {name} is never entered", {"missing_line": line}
    for wrap in ("both ways", "below zero", "into the next row"):
        yield "the chain wraps round the edge of the board", {"wrap": wrap}
    for color in COLORS:
        yield f"the colour {color} is missing", {"colors": _without(COLORS, color)}
    stays_marked = "a cell stays marked, or its length is remembered, after the search backs out of it"
    orders = [ROW_BY_ROW, STRAIGHT_FIRST, *(CLOCKWISE[at:] + CLOCKWISE[:at] for at in (0, 2, 7))]
    for steps in (*orders, *(order[::-1] for order in orders)):
        yield stays_marked, {"steps": steps, "unmarks": False}
        yield "it takes the first step it finds, and tries no other", {"steps": steps, "is_greedy": True}


def _without(items: Iterable[Any], left_out: object) -> tuple[Any, ...]:
    return tuple(item for item in items if item != left_out)
