"""The questions about combos: the longest chain, the teleport's best landings, and the random skill's odds."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from .._combos.results import Combo, Odds, scene_of
from .._combos.rules import Rules, check_rules
from .._common.arguments import check_timeout
from .._common.types import Cell
from .._solvers import best_combo, best_landings, combo_odds
from .._text.combos import CombosText
from .description import Description, Fields, Remark, SizeLine

if TYPE_CHECKING:
    from rich.console import Console

Letters = list[str]
QUICK_CELLS = 100  # up to here, and without recolouring, no board keeps a person waiting


def _keywords(rules: Rules) -> dict[str, Any]:
    """Leave out the defaults, since each keyword costs a noticeable part of an everyday board's time."""
    defaults = check_rules()._asdict()
    return {name: value for name, value in rules._asdict().items() if value != defaults[name]}


class LongestChain(Description[Letters, Combo]):
    def __init__(self, rules: Rules, *, timeout: float | None) -> None:
        check_timeout(timeout)
        self.notation = CombosText(**rules._asdict(), timeout=timeout)
        self._best_combo: Callable[..., Combo] = partial(best_combo, timeout=timeout, **_keywords(rules))
        self._recolor = rules.recolor

    def solve(self, board: Letters) -> Combo:
        return self._best_combo(board)

    def is_quick(self, board: Letters) -> bool:
        return not self._recolor and len(board) * len(board[0]) <= QUICK_CELLS

    def text(self, combo: Combo, size_line: SizeLine = ()) -> str:
        return f"{combo.color or '-'} {combo.length}"

    def fields(self, combo: Combo) -> Fields:
        fields: Fields = {
            "length": combo.length,
            "color": combo.color,
            "start": combo.start,
            "path": combo.path,
            "recolored": combo.recolored,
            "optimal": combo.optimal,
            "bound": combo.bound,
            "board": combo.board,
        }
        if combo.end is not None:
            fields["end"] = combo.end
        return fields

    def remark(self, combo: Combo, number: int) -> Remark | None:
        if combo.optimal:
            return None
        known = f"the longest chain is at least {combo.length} and at most {combo.bound}"
        return Remark(f"out of time: {known}", is_out_of_time=True)

    def show(self, console: "Console", combo: Combo) -> None:
        from .._combos.draw.terminal import show

        show(console, scene_of(combo))

    def svg(self, combo: Combo) -> str:
        return combo.to_svg()


class Landings(NamedTuple):
    board: Letters
    cells: tuple[Cell, ...]


class BestLandings(Description[Letters, Landings]):
    """The rules must have a player, so no free start."""

    def __init__(self, rules: Rules, *, timeout: float | None) -> None:
        check_timeout(timeout)
        keywords = _keywords(rules)
        keywords.pop("teleport", None)  # the question implies it
        self.notation = CombosText(**rules._replace(teleport=True)._asdict(), timeout=timeout)
        self._best_landings: Callable[..., tuple[Cell, ...]] = partial(
            best_landings, timeout=timeout, **keywords
        )

    def solve(self, board: Letters) -> Landings:
        return Landings(board, self._best_landings(board))

    def text(self, landings: Landings, size_line: SizeLine = ()) -> str:
        return " ".join(f"{row},{col}" for row, col in landings.cells)

    def fields(self, landings: Landings) -> Fields:
        return {"landings": landings.cells, "board": landings.board}

    def show(self, console: "Console", landings: Landings) -> None:
        from .._combos.draw.terminal import show_landings

        show_landings(console, tuple(landings.board), landings.cells)


class ChainOdds(Description[Letters, Odds]):
    """The rules must name the colour that the cells turn, and allow no other skill."""

    is_spaced = True

    def __init__(self, rules: Rules, tiles: int, *, samples: int, seed: int, timeout: float | None) -> None:
        self.notation = CombosText(**rules._asdict(), tiles=tiles, samples=samples, seed=seed, timeout=timeout)
        self._combo_odds: Callable[..., Odds] = partial(
            combo_odds, tiles=tiles, samples=samples, seed=seed, timeout=timeout, **_keywords(rules)
        )

    def solve(self, board: Letters) -> Odds:
        return self._combo_odds(board)

    def text(self, odds: Odds, size_line: SizeLine = ()) -> str:
        lines = [f"{length} {chance:.6g}" for length, chance in enumerate(odds.chances) if chance]
        return "\n".join([*lines, _summary(odds)])

    def fields(self, odds: Odds) -> Fields:
        error = odds.standard_error if math.isfinite(odds.standard_error) else None  # JSON has no infinity
        return {"chances": odds.chances, "mean": odds.mean, "standard_error": error, "exact": odds.exact}

    def show(self, console: "Console", odds: Odds) -> None:
        from .._combos.draw.terminal import show_chances

        show_chances(console, f"Chain length: {_summary(odds)}", odds.chances)


def _summary(odds: Odds) -> str:
    precision = "exact" if odds.exact else f"standard error {odds.standard_error:.2g}"
    return f"mean {odds.mean:.4g}, {precision}"
