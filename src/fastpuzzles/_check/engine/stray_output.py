"""Recognises debug lines and prompts around an answer, whether the answer is right or wrong."""

import re
from collections.abc import Iterator

from .runs import WRONG_ANSWER, Program, Run

ALSO_WRONG = "There is another mistake too: on this input it never prints the right answer"
REMEDY = "looks like debug output or a prompt: remove it, or print it to standard error"


def around_right_answers(program: Program, runs: list[Run]) -> str | None:
    if all(program.is_right(run.cases, run.output) for run in runs):
        return None
    if all(run.output.startswith("#1") for run in runs) and not program.format.after_number:
        return None  # another format, more likely
    lines = "lines are" if any("\n" in _expected(program, run) for run in runs) else "line is"
    for place, ends in (("last", _tails), ("first", _heads)):
        if all(any(program.is_right(run.cases, end) for end in ends(program, run)) for run in runs):
            return f"the {place} {lines} right, so the rest {REMEDY}"
    return None


def around_any_answers(program: Program, runs: list[Run]) -> tuple[str, Run] | None:
    """Return the advice, and a run to show: if possible, one that is wrong apart from its stray lines."""
    failures = [run for run in runs if run.verdict == WRONG_ANSWER and not run.error]
    noisy = [run for run in failures if _is_too_long(program, run)]
    if not noisy:
        return None
    advice = f"it prints more than an answer, and the surplus {REMEDY}"
    for run in [*noisy, *failures]:
        if not holds_the_answer(program, run):
            return f"{advice}. {ALSO_WRONG}", run
    return advice, noisy[0]


def _expected(program: Program, run: Run) -> str:
    return program.format.output(program.oracle.answers(run.cases[0])[:1])


def _is_too_long(program: Program, run: Run) -> bool:
    expected = _expected(program, run)
    if len(run.output.splitlines()) > len(expected.splitlines()):
        return len(run.output.split()) > len(expected.split())
    has_a_label = re.search("[:=?]", run.output) is not None
    return has_a_label and len(_words(run.output)) > len(_words(expected))


def holds_the_answer(program: Program, run: Run) -> bool:
    def spaced(text: str) -> str:
        return f" {' '.join(_words(text))} "

    return any(spaced(answer) in spaced(run.output) for answer in program.oracle.answers(run.cases[0]))


def _words(text: str) -> list[str]:
    return re.findall(r"[0-9]+|[^\W\d_]+", text)


def _tails(program: Program, run: Run) -> Iterator[str]:
    lines = run.output.splitlines()[-len(_expected(program, run).splitlines()) :]
    yield "\n".join(lines)
    if lines:  # after a prompt or a label
        yield "\n".join([re.sub(r"^.*[:=>?]", "", lines[0]), *lines[1:]])


def _heads(program: Program, run: Run) -> Iterator[str]:
    yield "\n".join(run.output.splitlines()[: len(_expected(program, run).splitlines())])
