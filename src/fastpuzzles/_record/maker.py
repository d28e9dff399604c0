"""Puzzles that are made, or set in a book."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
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

    @abstractmethod
    def text(self) -> str:
        """Return the puzzle alone, so that it reads back among others."""

    @abstractmethod
    def fields(self) -> Fields:
        """Return the puzzle with its answer, as a JSON object."""

    @abstractmethod
    def scene(self, *, solution: bool) -> Scene: ...


class Maker(ABC):
    options: tuple[Option, ...] = ()
    """Those that `make` takes besides `kind`, `difficulty` and `timeout`."""
    max_side: int

    @abstractmethod
    def make(self, choices: Choices, rows: int, cols: int, seed: int) -> Posed: ...

    @abstractmethod
    def pose(self, choices: Choices, board: Any, name: str) -> Posed:
        """Solve a board from the reader. If it is no fit puzzle, raise a `ValueError` that calls it `name`."""

    @abstractmethod
    def rules(self, puzzles: Sequence[Any]) -> list[str]:
        """Return the rules of these posed puzzles, for a player who has only the paper."""
