"""Running a solution on inputs, and judging what it does."""

import threading
import traceback
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ..._common.jobs import in_order
from ..._common.threads import ThreadPool
from ..launch.process import FLOODING_OUTPUT, WAITING, WORKING, Command, Ending, describe_ending, run_process
from .formats import Format, Input
from .task import Oracle

ACCEPTED, WRONG_ANSWER, RUNTIME_ERROR, TIME_LIMIT = "AC", "WA", "RE", "TLE"


class Run(NamedTuple):
    cases: Input
    verdict: str
    output: str
    answers: list[str] | None = None
    """One for each case, if the output is laid out as the format says."""
    cause: str = ""
    """What tells one way to fail from another with the same verdict."""
    error: str = ""
    """What went wrong, for a runtime error or a flood."""
    exception: BaseException | None = None
    is_input_left: bool = False
    """Whether a program's standard input seemed to be unread at the end."""


class Solution(Protocol):
    @property
    def patience(self) -> int:
        """How many small runs are worth spending on making a failure simpler."""

    def run_all(self, inputs: Iterable[Input]) -> Generator[Run, None, None]:
        """Yield a run for each input, in order."""


@dataclass(frozen=True)
class Function:
    """A Python function, called in this thread."""

    oracle: Oracle
    function: Callable[..., object]
    patience = 1500

    def run_all(self, inputs: Iterable[Input]) -> Generator[Run, None, None]:
        for cases in inputs:
            try:
                answer = self.oracle.ask(self.function, *cases)
            except (Exception, SystemExit) as error:
                message = "".join(traceback.format_exception_only(error))
                yield Run(cases, RUNTIME_ERROR, "", None, type(error).__name__, message, error)
            else:
                verdict = ACCEPTED if self.oracle.accepts(cases[0], answer) else WRONG_ANSWER
                yield Run(cases, verdict, answer, [answer])


@dataclass(frozen=True)
class Program:
    """A command that reads the format, run `jobs` at a time."""

    oracle: Oracle
    format: Format
    command: Command
    time_limit: float
    jobs: int
    patience = 250

    def run_all(self, inputs: Iterable[Input]) -> Generator[Run, None, None]:
        abandoned = threading.Event()

        def start(cases: Input) -> Future[Run]:
            return pool.submit(self._run, cases, abandoned)

        with ThreadPool(self.jobs) as pool:
            try:
                yield from in_order(map(start, inputs), self.jobs)
            finally:
                abandoned.set()

    def is_right(self, cases: Input, output: str) -> bool:
        answers = self.format.answers_in(output, len(cases))
        return answers is not None and all(map(self.oracle.accepts, cases, answers))

    def _run(self, cases: Input, abandoned: threading.Event) -> Run:
        seconds = self.time_limit * len(cases)
        ending = run_process(self.command, self.format.question(cases), seconds, abandoned)
        return self._judge(cases, ending)._replace(is_input_left=ending.is_input_left)

    def _judge(self, cases: Input, ending: Ending) -> Run:
        output = ending.output.strip()
        if ending.stopped_for in (WORKING, WAITING):
            return Run(cases, TIME_LIMIT, output, None, ending.stopped_for)
        if ending.stopped_for or ending.status != 0:
            verdict = WRONG_ANSWER if ending.stopped_for == FLOODING_OUTPUT else RUNTIME_ERROR
            cause = describe_ending(ending)
            return Run(cases, verdict, output, None, cause, f"{ending.errors.rstrip()}\n({cause})".lstrip())
        verdict = ACCEPTED if self.is_right(cases, output) else WRONG_ANSWER
        return Run(cases, verdict, output, self.format.answers_in(output, len(cases)))
