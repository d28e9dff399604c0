"""From a failing input to a small one that fails in the same way."""

from collections.abc import Iterator
from contextlib import closing
from itertools import combinations

from .formats import Input
from .runs import TIME_LIMIT, Run, Solution
from .task import Reducer

# Work is counted, not timed, so that a report is the same on every machine. A small run costs 1.
CELLS_PER_UNIT = 100
TIME_OUT_COST = 80


def shrink(reducer: Reducer, solution: Solution, failure: Run) -> Run:
    """Each step lowers the sort key, so this ends even with work to spare."""
    best, work, tried = failure, solution.patience, {failure.cases}

    def size(cases: Input) -> tuple[int, list[tuple[int, ...]]]:
        return len(cases), list(map(reducer.size, cases))

    def is_promising(cases: Input) -> bool:
        return cases not in tried and size(cases) < size(best.cases)

    while work > 0:
        with closing(solution.run_all(filter(is_promising, _reductions(reducer, best.cases)))) as runs:
            for run in runs:
                tried.add(run.cases)
                cells = sum(reducer.cells(case) for case in run.cases)
                work -= TIME_OUT_COST if run.verdict == TIME_LIMIT else 1 + cells // CELLS_PER_UNIT
                if (run.verdict, run.cause) == (failure.verdict, failure.cause):
                    best = run
                    break
                if work <= 0:
                    break
            else:
                break
    return best


def _reductions(reducer: Reducer, cases: Input) -> Iterator[Input]:
    for count in range(1, len(cases)):
        yield from combinations(cases, count)
    for at, case in enumerate(cases):
        for simpler in reducer.reductions(case):
            yield (*cases[:at], simpler, *cases[at + 1 :])
