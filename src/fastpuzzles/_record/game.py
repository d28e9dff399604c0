"""A position that a player can change, and ask about."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import islice
from typing import Any, TypeVar

from .._common.arguments import check_integer
from .._common.shape import cells
from .._scene.scene import Scene
from .._text.notation import Notation
from .._text.reader import Reader
from .link import Link
from .messages import Answer, Request

Board = TypeVar("Board")
Value = TypeVar("Value")


class Game(ABC):
    """One position, as a link gives it. The player's action `x` calls the method `on_x`, which may change it.

    `on_judge` gives the verdict and `on_hint` a hint. Each puzzle names its own moves, such as `on_slide`.
    """

    @classmethod
    @abstractmethod
    def first(cls, seed: int) -> "Game":
        """Return a position for a newcomer."""

    @classmethod
    @abstractmethod
    def of(cls, link: Link) -> "Game": ...

    @abstractmethod
    def link(self) -> str: ...

    @abstractmethod
    def scene(self) -> Scene:
        """Show the board as it is, without any search."""

    def tone(self) -> str:
        return "plain"

    @abstractmethod
    def tags(self) -> list[str]:
        """Return the words by which the page chooses its controls. The first names the puzzle."""

    @abstractmethod
    def settings(self) -> dict[str, Any]:
        """Return what the controls of these names show."""

    @abstractmethod
    def rules(self) -> list[str]: ...

    @abstractmethod
    def as_text(self) -> str: ...

    @abstractmethod
    def as_python(self) -> str: ...

    def is_judged(self) -> bool:
        """Whether the page should ask `judge` after each change."""
        return True

    def on_open(self, request: Request) -> Answer | None:
        return None


def read_board(text: str, notation: Notation[Board]) -> tuple[Board, str]:
    """Return a text's first board, and what the reader had to say."""
    notes: list[str] = []
    board, *others = islice(Reader(text, notation, note=notes.append), 2)
    if others:
        notes.append("took the first of several boards")
    return board, "; ".join(notes[:3])


def resized(
    board: Sequence[Sequence[Value]], request: Request, blank: Value, max_side: int
) -> list[list[Value]]:
    """The request sets "rows" or "cols"."""
    name = request.text("name")
    sides = {"rows": len(board), "cols": len(board[0])}
    sides[name] = check_integer(name, request.integer("value", name), 1, max_side)
    grown = [[blank] * sides["cols"] for _ in range(sides["rows"])]
    for (row, col), value in cells(board):
        if row < sides["rows"] and col < sides["cols"]:
            grown[row][col] = value
    return grown


def python_call(function: str, board: Sequence[object], *arguments: object, **options: object) -> str:
    """An option that is None is left out."""
    rows = "".join(f"    {list(row) if isinstance(row, tuple) else row!r},\n" for row in board)
    keywords = [f"{name}={value!r}" for name, value in options.items() if value is not None]
    call = f"fastpuzzles.{function}({', '.join(['board', *map(repr, arguments), *keywords])})"
    return f"import fastpuzzles\n\nboard = [\n{rows}]\nprint({call})"
