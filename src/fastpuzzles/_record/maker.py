"""Puzzles that are made, or set in a book."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .._scene.scene import Scene
from .options import Choices, Option
from .question import Fields

GRADES = ("easy", "medium", "tricky", "hard")


class Posed(ABC):
    """A puzzle with its one answer. It can be pickled, so that another process may make it."""

    @property
    @abstractmethod
    def grade(self) -> str: ...

    @property
    def goal(self) -> str:
        """What to do, such as "Make 128 in 5 moves", or "" if the rules say it all."""
        return ""

    @property
    def answer(self) -> str:
        """The answer in a few words, or "" if its scene shows it all."""
        return ""

    @abstractmethod
    def text(self) -> str:
        """Return the puzzle alone, so that it reads back among others."""

    @abstractmethod
    def fields(self) -> Fields:
        """Return the puzzle with its answer, as a JSON object."""

    @abstractmethod
    def scene(self, *, solution: bool) -> Scene: ...

    def labelled(self, title: str, *, solution: bool) -> Scene:
        """Return the scene as it is printed, with the goal or the answer below it."""
        return replace(
            self.scene(solution=solution), title=title, caption=self.answer if solution else self.goal
        )


class Maker(ABC):
    options: tuple[Option, ...] = ()
    """Those that `make` takes besides `kind`, `difficulty` and `timeout`."""
    book_options: tuple[Option, ...] = ()
    """Those that `book` takes besides `kind` and `timeout`."""
    max_side: int

    @abstractmethod
    def example(self, kind: str) -> Posed:
        """Return a small puzzle, for a book to show solved beside the rules."""

    def sides(self, choices: Choices) -> tuple[int, int] | None:
        """Return the rows and columns that these choices call for, if they call for any."""
        return None

    @abstractmethod
    def make(self, choices: Choices, rows: int, cols: int, seed: int) -> Posed: ...

    @abstractmethod
    def pose(self, choices: Choices, board: Any, name: str) -> Posed:
        """Solve a board from the reader. If it is no fit puzzle, raise a `ValueError` that calls it `name`."""

    @abstractmethod
    def rules(self, puzzles: Sequence[Any]) -> list[str]:
        """Return the rules of these posed puzzles, for a player who has only the paper."""
