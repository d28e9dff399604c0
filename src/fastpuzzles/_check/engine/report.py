"""Says what a check found, on one screen, with the verdict last."""

from typing import Any, NamedTuple

from ..._common.errors import printable
from ..launch.process import WAITING, wall_limit
from .runs import ACCEPTED, RUNTIME_ERROR, TIME_LIMIT, WRONG_ANSWER, Run
from .task import Task

SHOWN_OUTPUT = 200
SHOWN_LINES = 6
SHOWN_WIDTH = 110
CONCLUSION_LINES = 3
VERDICTS = {WRONG_ANSWER: "wrong answer", RUNTIME_ERROR: "runtime error", TIME_LIMIT: "time limit exceeded"}


class Report(NamedTuple):
    cases: int
    """How many were run, up to and including the first that failed."""
    failure: Run | None = None
    hint: str | None = None
    is_habit: bool = False
    """Whether the hint is about how the program reads or prints, so that the case does not matter."""
    symptom: str | None = None
    """What experiments showed, when there is no hint."""


def shown_output(task: Task, run: Run) -> str:
    limit = SHOWN_OUTPUT + len(task.right_output(run.cases))
    return run.output if len(run.output) <= limit else f"{run.output[:limit]}..."


def time_advice(report: Report, seconds: float) -> str:
    """A time-out does not show that a program is wrong."""
    count = report.cases - 1
    finished = {0: "No case finished", 1: "The 1 finished answer was right"}
    opening = finished.get(count, f"All {count} finished answers were right")
    if report.failure and report.failure.cause == WAITING:
        stop = f"was still idle after {wall_limit(seconds):g} s, with a limit of {seconds:g} s of CPU time"
    else:
        stop = f"took over the limit of {seconds:g} s of CPU time"
    remedy = f"It has {report.hint}" if report.hint else "If the program is only slow, raise --time-limit"
    return f"{opening}. This one {stop}. {remedy}"


def explain(task: Task, report: Report, console: Any) -> str:
    """`console` is rich's. It gives the size of the screen, and the colours."""
    if report.failure is None:
        return f"{ACCEPTED}: right on {'the 1 case' if report.cases == 1 else f'all {report.cases} cases'}"
    is_shrunk = not report.is_habit and report.failure.verdict != TIME_LIMIT
    evidence = show_failure(task, report.failure, console, is_shrunk=is_shrunk)
    return f"{evidence}\n{conclusion(task, report, report.failure)}"


def show_failure(task: Task, failure: Run, console: Any, *, is_shrunk: bool) -> str:
    """The part of a report that is known before the hint is."""
    heading = "The smallest failing input found:" if is_shrunk else "The input:"
    question = task.format.question(failure.cases).splitlines()
    findings = [] if failure.verdict == TIME_LIMIT else _findings(task, failure)

    sections = [[heading], question, findings]
    room = console.height - 1 - CONCLUSION_LINES - sum(len(section) + 1 for section in sections)
    if is_shrunk and failure.answers and len(failure.cases) == 1:
        plans = (plan.rstrip().splitlines() for plan in task.oracle.plans(console, failure.cases[0]))
        sections.insert(0, next((plan for plan in plans if len(plan) <= max(room, 1)), []))
    gap = "\n" if room >= 0 else ""
    return "\n".join("\n".join(section) + gap for section in sections if section)


def conclusion(task: Task, report: Report, failure: Run) -> str:
    return "\n".join([*_advice(task, report, failure), _verdict(report, failure)])


def _findings(task: Task, failure: Run) -> list[str]:
    place, expected, actual = "", task.right_output(failure.cases), failure.output
    if failure.answers and len(failure.cases) == 1:
        place, expected, actual = task.oracle.contrast(failure.cases[0], failure.answers[0])
    lines = place.splitlines()
    lines += _labelled("expected: ", expected) + _labelled("actual:   ", actual or "(nothing)")
    return lines + (_labelled("stderr:   ", failure.error) if failure.error else [])


def _labelled(label: str, text: str) -> list[str]:
    lines = text.strip().split("\n")
    if len(lines) > SHOWN_LINES + 1:  # the ends say the most: Java's error is first, and Python's last
        lines = [*lines[:2], f"({len(lines) - SHOWN_LINES} more lines)", *lines[2 - SHOWN_LINES :]]
    lines = [line if len(line) <= SHOWN_WIDTH else f"{line[:SHOWN_WIDTH]}..." for line in lines]
    indent = " " * len(label)
    first, *rest = (printable(line.expandtabs(4)) for line in lines)
    return [label + first, *(indent + line for line in rest)]


def _advice(task: Task, report: Report, failure: Run) -> list[str]:
    if report.hint and failure.verdict == TIME_LIMIT and not report.is_habit:
        return [f"{report.hint}."]
    if report.hint:
        return [f"Hint: {printable(report.hint)}."]
    lines = [f"Symptom: {printable(report.symptom)}."] if report.symptom else []
    return [*lines, task.without_hint] if task.without_hint and failure.answers else lines


def _verdict(report: Report, failure: Run) -> str:
    if report.is_habit:
        return f"{failure.verdict}: the program cannot be judged as it is; see the hint."
    return f"{failure.verdict}: {VERDICTS[failure.verdict]} on case {report.cases}."
