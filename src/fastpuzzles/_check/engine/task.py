"""The roles that make up a task. The engine knows a puzzle only through these."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from .formats import Format, Input

Case = Any
"""One question, such as a board. It is hashable."""


class Purposeful(NamedTuple):
    case: Case
    purpose: str
    """What it catches, for the index of generated cases."""


class Oracle(Protocol):
    """Knows the right answers. An answer is text, as a program prints it."""

    def answers(self, case: Case) -> list[str]:
        """Return every right answer."""

    def accepts(self, case: Case, answer: str) -> bool: ...

    def ask(self, function: Callable[..., object], case: Case) -> str:
        """Call a user's function, and write its result as an answer."""

    def contrast(self, case: Case, answer: str) -> tuple[str, str, str]:
        """Return where a wrong answer goes wrong, or "", and what was expected and given there."""

    def plans(self, console: Any, case: Case) -> Iterable[str]:
        """Yield ways to show how the right answer is reached, longest first. They may draw on `console`."""


class Reducer(Protocol):
    """Makes cases simpler."""

    def cells(self, case: Case) -> int: ...

    def size(self, case: Case) -> tuple[int, ...]:
        """The sort key, which begins with the number of cells. It may have to solve the case."""

    def reductions(self, case: Case) -> Iterable[Case]:
        """Yield valid cases that may fail as this one does, the boldest first."""


class Mistake(NamedTuple):
    hint: tuple[str, ...]
    """Pieces of one sentence. Each makes it more exact, and it may end after any of them."""
    predict: Callable[[Case], Hashable]


class Catalogue(Protocol):
    """The known mistakes."""

    max_cells: int
    """Larger cases are too slow to model."""

    def mistakes(self) -> Iterable[Sequence[Mistake]]:
        """Yield groups of them, the likeliest first."""

    def observe(self, answer: str) -> Hashable:
        """Return what a mistake would have to predict to give this answer."""

    def witnesses(self, failure: Case) -> Iterable[Case]:
        """Yield small cases on which one mistake can be told from another."""


class Experiment(NamedTuple):
    name: str
    """What its cases have in common, such as "one pair"."""
    cases: dict[Case, str]
    """Each with its variant, such as "in a row"."""
    needs_no_move: bool = False
    """Whether a solution that does nothing to the board passes it."""


class Experiments(Protocol):
    """What a symptom is made from."""

    def ladder(self, failure: Case) -> Iterable[Experiment]:
        """Yield them from the simplest up. One of them holds the failure."""

    def images(self, case: Case) -> list[Case]:
        """Return the case's turns and mirror images, itself first."""

    def quote(self, case: Case) -> str:
        """Write a case on one line."""

    def compare(self, case: Case, answer: str) -> str:
        """Say how a wrong answer differs from the right one, such as "is too low"."""


@dataclass(frozen=True)
class Task:
    cases: Callable[[], Iterator[Purposeful]]
    """Yields without end, the most telling first. They depend only on the seed and the rules."""
    oracle: Oracle
    reducer: Reducer
    catalogue: Catalogue
    experiments: Experiments
    format: Format
    formats: Sequence[Format]
    """All that the task has, for recognising a program that was written for another."""
    without_hint: str = ""
    """What to try when no known mistake fits."""
    lookalike: "tuple[str, Task] | None" = None
    """Another task that a program may have been written for, after its name on the command line."""

    def right_output(self, cases: Input) -> str:
        return self.format.output([self.oracle.answers(case)[0] for case in cases])


def distinct(cases: Iterable[Purposeful], patience: int = 10_000) -> Iterator[Purposeful]:
    """Drop repeats. If the supply of new cases dries up, repeat rather than search for ever."""
    seen: set[Case] = set()
    repeats = 0
    for found in cases:
        repeats = repeats + 1 if found.case in seen else 0
        if repeats == 0 or repeats > patience:
            seen.add(found.case)
            yield found
