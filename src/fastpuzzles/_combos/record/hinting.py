"""The question of a longest chain's first step."""

from typing import NamedTuple

from ..._common.arguments import check_timeout
from ..._record.question import Fields, Question, SizeLine
from ..._scene.scene import Picture
from ..hints import Hint, hint_for
from ..rules import Rules
from ..scenes import legend_of, scene_of
from .questions import Letters


class Hinted(NamedTuple):
    board: Letters
    hint: Hint


class FirstStep(Question[Letters, Hinted]):
    def __init__(self, rules: Rules, timeout: float | None) -> None:
        check_timeout(timeout)
        self._rules = rules
        self._timeout = timeout

    def solve(self, board: Letters) -> Hinted:
        return Hinted(board, hint_for(board, self._rules, None, (), self._timeout))

    def text(self, hinted: Hinted, size_line: SizeLine) -> str:
        return hinted.hint.text

    def fields(self, hinted: Hinted) -> Fields:
        board, hint = hinted
        return {"kind": hint.kind, "cell": hint.cell, "text": hint.text, "board": board}

    def picture(self, hinted: Hinted) -> Picture:
        board, hint = hinted
        scene = scene_of(board, self._rules.end, hint.start, hint.path)
        return Picture(hint.text, [scene], legend_of(scene))
