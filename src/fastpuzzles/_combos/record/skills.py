"""The questions about a chain's skills: the teleport's best landings, and the random skill's odds."""

import math
from typing import NamedTuple

from ..._common.arguments import check_timeout
from ..._common.types import Cell
from ..._record.options import Choices, changed
from ..._record.question import Fields, Question, SizeLine
from ..._scene.scene import Picture
from ..options import COLOR, RECOLOR, SETTING
from ..results import Odds
from ..rules import Rules
from ..scenes import legend_of, mark_landing, scene_of
from ..solvers import best_landings, combo_odds
from .questions import Letters

BAR_WIDTH = 50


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

    def picture(self, landings: Landings) -> Picture:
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

    def picture(self, odds: Odds) -> Picture:
        """A bar for each length, from the shortest that was seen."""
        shortest = next(length for length, chance in enumerate(odds.chances) if chance)
        bars = []
        for length, chance in enumerate(odds.chances[shortest:], shortest):
            bar = "#" * math.ceil(BAR_WIDTH * chance / max(odds.chances))
            bars.append(f"{length:3} {chance:7.2%} {bar}")
        return Picture(f"Chain length: {_summary(odds)}", [], tuple(bars))


def _summary(odds: Odds) -> str:
    precision = "exact" if odds.exact else f"standard error {odds.standard_error:.2g}"
    return f"mean {odds.mean:.4g}, {precision}"
