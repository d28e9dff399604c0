"""Recognises a program that cannot be judged as it is, and says what to do."""

import re
from contextlib import closing
from dataclasses import replace
from itertools import islice, takewhile

from . import stray_output
from .formats import Format
from .opened_files import file_advice, opened_file
from .runs import ACCEPTED, RUNTIME_ERROR, TIME_LIMIT, Program, Run
from .sanitizers import find_undefined_behavior
from .task import Case, Task
from .unread_input import IF_A_FILE

PROBES = 6
SEARCHED_CASES = 60
ALWAYS_CRASHES = "it crashes on every input, so look at how it starts and reads, and whether its recursion ends"


def find_habit(task: Task, program: Program, failure: Run) -> tuple[str, Run] | None:
    """Return the advice, and the run to show with it."""
    probes = _probes(task)
    runs = _run(program, probes)
    if len(runs) < len(probes):
        return None
    if all(run.verdict == RUNTIME_ERROR and program.is_right(run.cases, run.output) for run in runs):
        return "the answers are right, but the program then fails: it must end with the exit status 0", failure

    # A debug line may be printed on few boards, so the failure is looked at too.
    with_failure = [*runs, failure] if len(failure.cases) == 1 else runs
    advice = stray_output.around_right_answers(program, with_failure)
    # One case can be right by luck, or be one that the program answers without reading on.
    if not advice and _count_solved(program, runs) <= 1:
        advice = _other_format(task, program) or _other_task(task, program) or _ignored_input(program, runs)
    return (advice, failure) if advice else stray_output.around_any_answers(program, with_failure)


def _probes(task: Task, format: Format | None = None) -> list[Case]:
    """Return the first small cases that have different answers."""
    found: dict[str, Case] = {}
    for case, _ in islice(task.cases(), SEARCHED_CASES):
        if task.reducer.cells(case) <= task.catalogue.max_cells and (format is None or format.fits(case)):
            found.setdefault(task.oracle.answers(case)[0], case)
        if len(found) == PROBES:
            break
    return list(found.values())


def _run(program: Program, cases: list[Case]) -> list[Run]:
    """Stop at a time-out, since each costs a long wait."""
    with closing(program.run_all((case,) for case in cases)) as runs:
        return list(takewhile(lambda run: run.verdict != TIME_LIMIT, runs))


def _other_format(task: Task, program: Program) -> str | None:
    for format in task.formats:
        if format == program.format:
            continue
        probes = _probes(task, format)
        reformatted = replace(program, format=format)
        runs = _run(reformatted, probes)
        if _is_half_right(reformatted, runs, probes):
            habit = "it expects a count of cases" if format.after_number else "it reads another format"
            return f"{habit}: pass --format {format.name}"
        plain = [
            run for run in runs if task.oracle.accepts(run.cases[0], re.sub(r"^.*[:#]\d*", "", run.output))
        ]
        if format.after_number and 2 * len(plain) >= len(probes) > 1:
            advice = f"read one case, or begin each answer with #1, #2 and pass --format {format.name}"
            return f"it expects a count of cases: {advice}"
    return None


def _other_task(task: Task, program: Program) -> str | None:
    if task.lookalike is None:
        return None
    name, other = task.lookalike
    probes = _probes(other)
    reassigned = replace(program, oracle=other.oracle, format=other.format)
    if _is_half_right(reassigned, _run(reassigned, probes), probes):
        return f"it solves another task: use `check {name} --format {other.format.name}`"
    return None


def _is_half_right(program: Program, runs: list[Run], probes: list[Case]) -> bool:
    """It may be a wrong program too, so half will do."""
    return 2 * _count_solved(program, runs) >= len(probes) > 1


def _count_solved(program: Program, runs: list[Run]) -> int:
    """A whole board is never printed by luck, so it counts even in brackets or among debug lines."""

    def has_the_board(run: Run) -> bool:
        is_a_board = "\n" in program.oracle.answers(run.cases[0])[0]
        return is_a_board and run.answers is not None and stray_output.holds_the_answer(program, run)

    return sum(run.verdict == ACCEPTED or has_the_board(run) for run in runs)


def _ignored_input(program: Program, runs: list[Run]) -> str | None:
    given = program.command.input_file
    # A program that did read its standard input may name a file only for use at home.
    source = program.command.source if runs[0].is_input_left else None
    name = opened_file(source, runs[0].error, given)
    if all(run.verdict == RUNTIME_ERROR for run in runs):
        if name:
            return f"it crashes on every input, and seems to open a file: {file_advice(name)}"
        return find_undefined_behavior(program, runs[0]) or ALWAYS_CRASHES
    if any(run.output != runs[0].output or (run.answers is None and run.error) for run in runs):
        return None
    if name:
        return f"its output never changes, and it seems to open a file: {file_advice(name)}"
    if advice := find_undefined_behavior(program, runs[0]):
        return advice
    if not runs[0].output:
        if program.command.output_file:
            return (
                f"it never writes to {program.command.output_file}: check the name, or leave out --output-file"
            )
        return "it never prints anything. If it uses files, pass --input-file NAME and --output-file NAME"
    if given:
        return f"its output never changes: check that the file it reads is {given}"
    return f"its output never changes. {IF_A_FILE}"
