"""The work of `fastpuzzles check`, apart from its options because the checker is slow to load."""

import io
import signal
import sys
import tempfile
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from rich.console import Console

from .._check.engine.checker import Listener, check, check_count
from .._check.engine.files import add_case
from .._check.engine.report import (
    Report,
    conclusion,
    explain,
    show_failure,
    shown_output,
    time_advice,
)
from .._check.engine.runs import ACCEPTED, TIME_LIMIT, Program, Run
from .._check.engine.symptoms import on_one_line
from .._check.engine.task import Task
from .._check.launch.commands import CompileError, check_file_name, from_source, from_words
from .._check.launch.process import Command
from .._common.arguments import check_integer
from .._common.errors import printable
from .._common.progress import Progress
from .._common.threads import count_workers
from . import output
from .status import BAD_INPUT, DONE, FAILURE_FOUND, quiet_on_closed_pipe, stderr_is_terminal, warn
from .tasks import chosen_task

MAX_DEFAULT_JOBS = 4
HEIGHT_WITHOUT_TERMINAL = 32


class Display(Listener):
    """Prints each part of the report as soon as it is known."""

    def __init__(self, task: Task, cases: int, showing_bar: ExitStack, is_quiet: bool) -> None:
        self._task, self._showing_bar, self._is_quiet = task, showing_bar, is_quiet
        self._bar = showing_bar.enter_context(Progress("cases", cases, 0.3 if stderr_is_terminal() else None))
        self._has_shown_failure = False

    def on_case(self) -> None:
        self._bar.advance()

    def on_failure(self, number: int, failure: Run) -> None:
        self._showing_bar.close()
        if not self._is_quiet:
            question = on_one_line(self._task.format.question(failure.cases))
            warn(f"case {number} fails: [{question}]. Looking for a smaller one, and then for the cause")

    def on_shrunk(self, failure: Run) -> None:
        if not self._is_quiet:
            self._has_shown_failure = True
            with quiet_on_closed_pipe():
                print(show_failure(self._task, failure, _console(), is_shrunk=True))

    def finish(self, report: Report) -> None:
        if report.failure and self._has_shown_failure:
            print(conclusion(self._task, report, report.failure))
        else:
            print(explain(self._task, report, _console()))


def run(options: Namespace) -> int:
    if not options.time_limit > 0:
        raise ValueError(f"--time-limit must be more than 0 seconds, not {options.time_limit:g}")
    task, cases = chosen_task(options, with_ties=True), check_count("--cases", options.cases)
    default_jobs = min(count_workers(None), MAX_DEFAULT_JOBS)
    jobs = default_jobs if options.jobs is None else check_integer("--jobs", options.jobs, 1, 256)
    try:
        from .._check.launch.containment import kill_strays
    except ImportError as error:
        warn(f"checking a program needs psutil ({error}); install it with: pip install psutil")
        return BAD_INPUT

    # The programs run in groups of their own, so being told to stop must clean up as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as build:
        try:
            command = _command(options, Path(build))
            program = Program(task.oracle, task.format, command, options.time_limit, jobs)
            with ExitStack() as showing_bar:
                display = Display(task, cases, showing_bar, is_quiet=options.json)
                report = check(task, program, cases, display)
        except CompileError as error:
            first, *others = str(error).expandtabs().splitlines()
            warn(first)
            print(*map(printable, others), sep="\n", file=sys.stderr)
            return BAD_INPUT
        finally:
            kill_strays()

    if report.failure and report.failure.verdict == TIME_LIMIT and not report.is_habit:
        report = report._replace(hint=time_advice(report, options.time_limit))
    if report.failure and options.save is not None:
        _save(task, report.failure, Path(options.save))
    # The status is the verdict, even if nobody reads the report.
    with quiet_on_closed_pipe():
        if options.json:
            _print_json(task, report)
        else:
            display.finish(report)
    return FAILURE_FOUND if report.failure else DONE


def _command(options: Namespace, build: Path) -> Command:
    input_file = check_file_name("--input-file", options.input_file)
    output_file = check_file_name("--output-file", options.output_file)
    if bool(options.command) == (options.source is not None):
        raise ValueError("give a source file, or your program's command after --, as in: -- python solution.py")
    if options.command:
        return from_words(options.command, input_file, output_file)
    return from_source(options.source, build, input_file, output_file)


def _save(task: Task, failure: Run, folder: Path) -> None:
    try:
        warn(f"saved the case as {add_case(task, folder, failure.cases)}")
    except OSError as error:
        warn(f"could not save the case: {error.filename}: {error.strerror}")


def _console() -> Console:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a program can print what this stream cannot encode
        sys.stdout.reconfigure(errors="backslashreplace")
    console = Console(highlight=False, height=None if sys.stdout.isatty() else HEIGHT_WITHOUT_TERMINAL)
    if console.legacy_windows:  # which shows colour codes as text
        console = Console(highlight=False, color_system=None)
    return console


def _print_json(task: Task, report: Report) -> None:
    if report.failure is None:
        output.print_json(verdict=ACCEPTED, cases=report.cases)
        return
    output.print_json(
        verdict=report.failure.verdict,
        cases=report.cases,
        input=task.format.question(report.failure.cases),
        expected=task.right_output(report.failure.cases),
        actual=shown_output(task, report.failure),
        hint=report.hint,
        stderr=report.failure.error or None,
        symptom=report.symptom,
    )
