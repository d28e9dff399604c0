"""The whole check: run the cases, and study the first failure."""

import io
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import islice

from ..._common.arguments import check_integer
from ..._common.errors import describe
from .formats import Input
from .habits import find_habit
from .hints import find_hint
from .report import Report, explain
from .runs import ACCEPTED, TIME_LIMIT, Function, Program, Run, Solution
from .sanitizers import find_undefined_behavior
from .shrink import shrink
from .symptoms import find_symptom
from .task import Task
from .unread_input import find_unread_input

MAX_CASES = 1_000_000
FUNCTION_CASES = 400
KEPT_RUNS = 200
SMALL_CELLS = 36
MAX_PUT_OFF = 1000
CARRIED_STATE = "each case is right alone, so something is not reset between cases, such as the best answer"


def check_count(name: str, count: object) -> int:
    return check_integer(name, count, 1, MAX_CASES)


class Listener:
    """Hears of each stage, since studying a slow program can take a minute. This one does nothing."""

    def on_case(self) -> None:
        pass

    def on_failure(self, number: int, failure: Run) -> None:
        """It is about to be shrunk."""

    def on_shrunk(self, failure: Run) -> None:
        """It is the one that the report will hold."""


def check(task: Task, solution: Solution, count: int, listener: Listener | None = None) -> Report:
    listener = listener or Listener()
    inputs = task.format.inputs(case for case, _ in islice(task.cases(), count))
    runs: deque[Run] = deque(maxlen=KEPT_RUNS)
    with closing(solution.run_all(_small_first(task, inputs))) as results:
        for number, run in enumerate(results, 1):
            runs.append(run)
            listener.on_case()
            if run.verdict != ACCEPTED:
                results.close()
                return _study(task, solution, number, list(runs), listener)
    return Report(count)


def _small_first(task: Task, inputs: Iterable[Input]) -> Iterator[Input]:
    """Then a slow program is judged on all that it can finish, and stopped on the smallest that it cannot."""

    def cells(cases: Input) -> int:
        return max(task.reducer.cells(case) for case in cases)

    large: list[Input] = []
    for cases in inputs:
        if cells(cases) <= SMALL_CELLS:
            yield cases
        else:
            large.append(cases)
        if len(large) == MAX_PUT_OFF:
            yield from sorted(large, key=cells)
            large.clear()
    yield from sorted(large, key=cells)


def _study(task: Task, solution: Solution, number: int, runs: list[Run], listener: Listener) -> Report:
    first = runs[-1]
    # If earlier cases finished, a time-out before the reading says more of the machine than of the program.
    is_late_time_out = first.verdict == TIME_LIMIT and number > 1
    if (
        isinstance(solution, Program)
        and not is_late_time_out
        and (unread := find_unread_input(solution, first))
    ):
        return Report(number, first, unread, is_habit=True)
    if first.verdict == TIME_LIMIT:  # each try at a smaller case could cost another wait
        return Report(number, first, _undefined_behavior(solution, first))
    if isinstance(solution, Program) and (habit := find_habit(task, solution, first)):
        advice, example = habit
        return Report(number, example, advice, is_habit=True)
    listener.on_failure(number, first)
    failure = _alone_if_possible(solution, shrink(task.reducer, solution, first))
    listener.on_shrunk(failure)

    # It can mimic any mistake, so it is ruled out before one is blamed.
    if hint := _undefined_behavior(solution, failure):
        return Report(number, failure, hint)
    if len(failure.cases) > 1:
        return Report(number, failure, CARRIED_STATE)
    if hint := find_hint(task, solution, failure, runs):
        return Report(number, failure, hint)
    return Report(number, failure, symptom=find_symptom(task, solution, failure, runs))


def _alone_if_possible(solution: Solution, failure: Run) -> Run:
    if len(failure.cases) == 1:
        return failure
    alone = list(solution.run_all((case,) for case in failure.cases))
    return next((run for run in alone if run.verdict != ACCEPTED), failure)


def _undefined_behavior(solution: Solution, failure: Run) -> str | None:
    return find_undefined_behavior(solution, failure) if isinstance(solution, Program) else None


def check_function(task: Task, name: str, function: Callable[..., object], cases: object) -> None:
    __tracebackhide__ = True
    if not callable(function):
        raise TypeError(f"{name} must be a function, not {describe(function)}")
    count = FUNCTION_CASES if cases is None else check_count("cases", cases)
    report = check(task, Function(task.oracle, function), count)
    if report.failure:
        from rich.console import Console

        console = Console(file=io.StringIO(), width=100, height=40, color_system=None, force_jupyter=False)
        raise AssertionError(explain(task, report, console)) from report.failure.exception
