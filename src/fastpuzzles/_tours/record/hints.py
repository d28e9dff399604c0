"""The questions that a player asks of a tour: the next step, and all of them."""

from collections.abc import Callable

from ..._common.words import counted
from ..._record.question import Fields, Question, Remark, SizeLine
from ..._scene.scene import Picture
from ..explain.explainer import explain
from ..explanations import Explanation, scenes_of, summarize
from ..results import UNKNOWN
from ..solvers import solve_tour
from .notation import Written

STEP_FIELDS = ("rule", "text", "cells", "links", "numbers", "ruled_out")


class ExplainedTour(Question[Written, Explanation]):
    is_spaced = True

    def __init__(self, kind: str, is_hint: bool, timeout: float | None, tell: Callable[[str], None]) -> None:
        self._kind = kind
        self._is_hint = is_hint
        self._timeout = timeout
        self._tell = tell

    def solve(self, puzzle: Written) -> Explanation:
        board, walls, links, numbers = puzzle
        question = (board, self._kind, walls, links, numbers, self._timeout)
        try:
            return explain(solve_tour, *question, is_hint=self._is_hint, on_slow_suspects=self._tell_no_tour)
        except TypeError as error:  # marks of the wrong form are bad input like any other
            raise ValueError(str(error)) from None

    def _tell_no_tour(self) -> None:
        self._tell("there is no tour; looking for what is to blame")

    def text(self, told: Explanation, size_line: SizeLine) -> str:
        if not told.steps:
            return summarize(told)
        if self._is_hint:
            return "\n".join([*(step.text for step in told.steps), "Rows and columns count from 1."])
        return "\n".join([_heading(told), *(f"{at}. {step.text}" for at, step in enumerate(told.steps, 1))])

    def fields(self, told: Explanation) -> Fields:
        return {
            "status": told.status,
            "steps": [{name: getattr(step, name) for name in STEP_FIELDS} for step in told.steps],
            **({} if self._is_hint else {"difficulty": told.difficulty}),
            "mistakes": told.mistakes,
            "suspects": told.suspects,
            "misplaced": told.misplaced,
            "has_all_suspects": told.has_all_suspects,
        }

    def remark(self, told: Explanation, number: int) -> Remark | None:
        return Remark(f"puzzle {number}: out of time", is_out_of_time=True) if told.status == UNKNOWN else None

    def picture(self, told: Explanation) -> Picture:
        return Picture(_heading(told) if told.steps and not self._is_hint else "", scenes_of(told))


def _heading(told: Explanation) -> str:
    # What is left after the marks can be easier than the puzzle.
    label = "Grade of what is left" if told._marks else "Grade"
    return f"{label}: {told.difficulty}, in {counted(len(told.steps), 'step')}. Rows and columns count from 1."
