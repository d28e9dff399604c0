"""The right answers of the combos task."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from ..._combos.board import COLORS
from ..._combos.results import Combo, picture_of
from ..._combos.solvers import best_combo, max_combo
from ..._common.arguments import as_integer
from ..engine.squares import Square


def as_strings(board: Square) -> list[str]:
    return ["".join(row) for row in board]


class ComboOracle:
    def __init__(self, teleport: bool, recolor: int) -> None:
        self._rules: dict[str, Any] = {"teleport": teleport, "recolor": recolor}

    def length(self, board: Square) -> int:
        return max_combo(as_strings(board), **self._rules)

    def answers(self, board: Square) -> list[str]:
        lengths = {color: max_combo(as_strings(board), color=color, **self._rules) for color in COLORS}
        return [f"{color} {length}" for color, length in lengths.items() if length == max(lengths.values())]

    def accepts(self, board: Square, answer: str) -> bool:
        return re.sub(r"^([RGBY])(\d+)$", r"\1 \2", " ".join(answer.split())) in self.answers(board)

    def ask(self, function: Callable[..., object], board: Square) -> str:
        result = function(as_strings(board))
        if isinstance(result, Combo):
            result = result.color, result.length
        if isinstance(result, (tuple, list)):
            result = " ".join(map(str, sorted(result, key=lambda part: as_integer(part) is not None)))
        # A function need not name the colour.
        return self.answers(board)[0] if str(result).strip() == str(self.length(board)) else str(result)

    def contrast(self, board: Square, answer: str) -> tuple[str, str, str]:
        return "", " or ".join(self.answers(board)), answer

    def plans(self, console: Any, board: Square) -> Iterator[str]:
        from ..._scene.terminal import show

        with console.capture() as capture:
            show(console, picture_of(best_combo(as_strings(board), **self._rules)))
        yield capture.get()
