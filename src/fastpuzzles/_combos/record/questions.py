"""The questions about combos: the longest chain, the teleport's best landings, and the random skill's odds."""

import math
from typing import TYPE_CHECKING, NamedTuple

from ..._common.arguments import check_timeout
from ..._common.types import Cell
from ..._record.options import Choices, changed
from ..._record.question import Fields, Question, Remark, SizeLine
from ..options import COLOR, OPTIONS, RECOLOR, SETTING
from ..results import Combo, Odds, picture_of
from ..rules import Rules
from ..solvers import best_combo, best_landings, combo_odds

if TYPE_CHECKING:
    from ..._scene.scene import Picture

Letters = list[str]
QUICK_CELLS = 100  # up to here, and without recolouring, no board keeps a person waiting
BAR_WIDTH = 50


class LongestChain(Question[Letters, Combo]):
    def __init__(self, rules: Rules, timeout: float | None) -> None:
        check_timeout(timeout)
        self._recolor = rules.recolor
        self._keywords = {**changed(OPTIONS, rules._asdict()), "timeout": timeout}

    def solve(self, board: Letters) -> Combo:
        return best_combo(board, **self._keywords)

    def is_quick(self, board: Letters) -> bool:
        return not self._recolor and len(board) * len(board[0]) <= QUICK_CELLS

    def text(self, combo: Combo, size_line: SizeLine) -> str:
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

    def picture(self, combo: Combo) -> "Picture":
        return picture_of(combo)


class Landings(NamedTuple):
    board: Letters
    cells: tuple[Cell, ...]


class BestLandings(Question[Letters, Landings]):
    """The rules must have a player, so no free start."""

    def __init__(self, rules: Rules, timeout: float | None) -> None:
        check_timeout(timeout)
        self._keywords = {**changed((COLOR, RECOLOR, *SETTING), rules._asdict()), "timeout": timeout}

    def solve(self, board: Letters) -> Landings:
        return Landings(board, best_landings(board, **self._keywords))

    def text(self, landings: Landings, size_line: SizeLine) -> str:
        return " ".join(f"{row},{col}" for row, col in landings.cells)

    def fields(self, landings: Landings) -> Fields:
        return {"landings": landings.cells, "board": landings.board}

    def picture(self, landings: Landings) -> "Picture":
        from ..._scene.scene import Picture
        from ..scenes import legend_of, mark_landing, scene_of

        scene = scene_of(landings.board)
        for cell in landings.cells:
            mark_landing(scene, cell)
        return Picture("The best landings", [scene], legend_of(scene))


class ChainOdds(Question[Letters, Odds]):
    is_spaced = True

    def __init__(self, choices: Choices) -> None:
        self._choices = choices

    def solve(self, board: Letters) -> Odds:
        return combo_odds(board, **self._choices)

    def text(self, odds: Odds, size_line: SizeLine) -> str:
        lines = [f"{length} {chance:.6g}" for length, chance in enumerate(odds.chances) if chance]
        return "\n".join([*lines, _summary(odds)])

    def fields(self, odds: Odds) -> Fields:
        error = odds.standard_error if math.isfinite(odds.standard_error) else None  # JSON has no infinity
        return {"chances": odds.chances, "mean": odds.mean, "standard_error": error, "exact": odds.exact}

    def picture(self, odds: Odds) -> "Picture":
        """A bar for each length, from the shortest that was seen."""
        from ..._scene.scene import Picture

        shortest = next(length for length, chance in enumerate(odds.chances) if chance)
        bars = []
        for length, chance in enumerate(odds.chances[shortest:], shortest):
            bar = "#" * math.ceil(BAR_WIDTH * chance / max(odds.chances))
            bars.append(f"{length:3} {chance:7.2%} {bar}")
        return Picture(f"Chain length: {_summary(odds)}", [], tuple(bars))


def _summary(odds: Odds) -> str:
    precision = "exact" if odds.exact else f"standard error {odds.standard_error:.2g}"
    return f"mean {odds.mean:.4g}, {precision}"
