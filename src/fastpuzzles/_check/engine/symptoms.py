"""Describes a failure that no known mistake explains, by running ever harder experiments until one fails.

A symptom must never be false. So it speaks only of runs that were made, and never of a cause.
"""

from collections.abc import Iterable, Sequence
from contextlib import closing

from ..._common.words import listed
from .runs import ACCEPTED, RUNTIME_ERROR, TIME_LIMIT, Run, Solution
from .task import Case, Experiment, Task

MAX_QUOTED_CELLS = 25
MAX_QUOTED_ANSWER = 80


def find_symptom(task: Task, solution: Solution, failure: Run, earlier: Sequence[Run]) -> str:
    # A case keeps its first run, since a program that depends on chance could then contradict the report.
    runs = {run.cases[0]: run for run in [*earlier, failure] if len(run.cases) == 1}
    passed: list[Experiment] = []
    finding = "it failed on the input shown"
    failures = [failure]
    for experiment in task.experiments.ladder(failure.cases[0]):
        _run_new_cases(solution, experiment.cases, runs)
        tried = [runs[case] for case in experiment.cases if case in runs]
        if failed := [run for run in tried if run.verdict != ACCEPTED]:
            finding = _first_failure(task, experiment, runs, failed[0], failure)
            failures.append(failed[0])
            break
        passed.append(experiment)

    if passed:
        names = listed([experiment.name for experiment in passed])
        if all(experiment.needs_no_move for experiment in passed):
            names += ", which can be passed without moving a tile"
        finding = f"it passed the tests of {names}. Then {finding}"
    direction = _direction(task, solution, failures, runs)
    return ". ".join([finding, *direction, *_tendency(task, runs.values())])


def _run_new_cases(solution: Solution, cases: Iterable[Case], runs: dict[Case, Run]) -> None:
    fresh = [(case,) for case in cases if case not in runs]
    with closing(solution.run_all(fresh)) as results:
        for run in results:
            runs[run.cases[0]] = run
            if run.verdict == TIME_LIMIT:  # each costs a long wait
                return


def _direction(task: Task, solution: Solution, failures: list[Run], runs: dict[Case, Run]) -> list[str]:
    """Say that a failing board fares otherwise when it is turned or mirrored, in a sentence or none."""
    for failure in failures:
        if failure.verdict == TIME_LIMIT:
            continue
        images = task.experiments.images(failure.cases[0])
        _run_new_cases(solution, images, runs)
        tried = [runs[image] for image in images if image in runs and runs[image].verdict != TIME_LIMIT]
        right = [run for run in tried if run.verdict == ACCEPTED]
        others = right or [run for run in tried if _is_another_wrong_answer(task, run, failure)]
        if not others or not _is_repeatable(solution, tried):
            continue
        board = "the input shown" if failure is failures[0] else task.experiments.quote(failure.cases[0])
        (image,) = others[0].cases
        is_too_long = task.reducer.cells(image) > MAX_QUOTED_CELLS
        place = "one of them" if is_too_long else task.experiments.quote(image)
        outcome = "was right" if right else _outcome(task, others[0])
        return [
            f"The answer depends on the direction: with {board} turned and mirrored, "
            f"it failed in {len(tried) - len(right)} of {len(tried)} positions, and for {place} it {outcome}"
        ]
    return []


def _is_another_wrong_answer(task: Task, run: Run, failure: Run) -> bool:
    # An answer that is a board turns with the question, so it should differ.
    if not run.answers or not failure.answers or "\n" in task.oracle.answers(run.cases[0])[0]:
        return False
    return task.catalogue.observe(run.answers[0]) != task.catalogue.observe(failure.answers[0])


def _is_repeatable(solution: Solution, runs: list[Run]) -> bool:
    """Otherwise the answers may differ by chance."""
    with closing(solution.run_all(run.cases for run in runs)) as repeats:
        pairs = zip(runs, repeats, strict=True)
        return all((run.verdict, run.output) == (repeat.verdict, repeat.output) for run, repeat in pairs)


def _first_failure(
    task: Task, experiment: Experiment, runs: dict[Case, Run], example: Run, failure: Run
) -> str:
    (case,) = example.cases
    is_too_long = case == failure.cases[0] and task.reducer.cells(case) > MAX_QUOTED_CELLS
    place = "the input shown" if is_too_long else task.experiments.quote(case)
    outcome = _outcome(task, example)
    return f"it failed on {experiment.name}{_contrast(experiment, runs)}: for {place} it {outcome}"


def _contrast(experiment: Experiment, runs: dict[Case, Run]) -> str:
    """Name the variants that fail, if others pass."""
    if not all(case in runs for case in experiment.cases):
        return ""
    variants = list(dict.fromkeys(experiment.cases.values()))
    failing = {variant for case, variant in experiment.cases.items() if runs[case].verdict != ACCEPTED}
    bad = [variant for variant in variants if variant in failing]
    good = [variant for variant in variants if variant not in failing]
    return f", {listed(bad)} but not {listed(good, 'or')}" if good else ""


def _outcome(task: Task, run: Run) -> str:
    if run.verdict == TIME_LIMIT:
        return "ran out of time"
    if run.verdict == RUNTIME_ERROR:
        return "crashed"
    expected = task.oracle.answers(run.cases[0])[0]
    if not run.answers or not 0 < len(run.answers[0]) <= MAX_QUOTED_ANSWER:
        return f"did not give {_quoted(expected)}"
    return f"gave {_quoted(run.answers[0])}, not {_quoted(expected)}"


def _tendency(task: Task, runs: Iterable[Run]) -> list[str]:
    """Say how the wrong answers differ from the right ones, in a sentence or none."""
    wrong = [(run.cases[0], run.answers[0]) for run in runs if run.verdict != ACCEPTED and run.answers]
    errors = list(dict.fromkeys(task.experiments.compare(case, answer) for case, answer in wrong))
    if not errors:
        return []
    if len(errors) > 1:
        return [f"One wrong answer {errors[0]}, and another {errors[1]}"]
    if len(wrong) == 1:
        return [f"The wrong answer {errors[0]}"]
    return [f"{len(wrong)} wrong answers were compared, and each {errors[0]}"]


def _quoted(answer: str) -> str:
    return f"[{on_one_line(answer)}]" if "\n" in answer else answer


def on_one_line(text: str) -> str:
    return " / ".join(line.strip() for line in text.strip().splitlines())
