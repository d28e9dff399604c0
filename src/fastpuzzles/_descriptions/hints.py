"""The questions that a player asks of a tour: the next step, and all of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from .._common.arguments import check_timeout
from .._solvers import solve_tour
from .._text.tours import ToursText, Written
from .._tours.explain.explainer import explain
from .._tours.explanations import Explanation, scenes_of, summarize
from .._tours.results import UNKNOWN
from .._tours.words import counted
from .description import Description, Fields, Remark, SizeLine

if TYPE_CHECKING:
    from rich.console import Console

STEP_FIELDS = ("rule", "text", "cells", "links", "numbers", "ruled_out")


class ExplainedTour(Description[Written, Explanation]):
    is_spaced = True

    def __init__(
        self,
        kind: str,
        *,
        is_hint: bool,
        timeout: float | None,
        on_slow_suspects: Callable[[], None] | None = None,
    ) -> None:
        """`on_slow_suspects` is called when there is no tour, if the search for the cause takes a while."""
        check_timeout(timeout)
        self.notation = ToursText(kind, timeout=timeout)
        self._kind = kind
        self._is_hint = is_hint
        self._timeout = timeout
        self._on_slow_suspects = on_slow_suspects

    def solve(self, puzzle: Written) -> Explanation:
        board, walls, links, numbers = puzzle
        try:
            return explain(
                solve_tour,
                board,
                self._kind,
                walls,
                links,
                numbers,
                self._timeout,
                is_hint=self._is_hint,
                on_slow_suspects=self._on_slow_suspects,
            )
        except TypeError as error:  # marks of the wrong form are bad input like any other
            raise ValueError(str(error)) from None

    def text(self, told: Explanation, size_line: SizeLine = ()) -> str:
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

    def show(self, console: "Console", told: Explanation) -> None:
        from .._tours.draw.terminal import show

        scenes = scenes_of(told)
        if told.steps and not self._is_hint:
            scenes[0] = scenes[0]._replace(title=f"{_heading(told)}\n\n{scenes[0].title}")
        show(console, *scenes)

    def svg(self, told: Explanation) -> str:
        return told.to_svg()


def _heading(told: Explanation) -> str:
    # What is left after the marks can be easier than the puzzle.
    label = "Grade of what is left" if told._marks else "Grade"
    return f"{label}: {told.difficulty}, in {counted(len(told.steps), 'step')}. Rows and columns count from 1."
