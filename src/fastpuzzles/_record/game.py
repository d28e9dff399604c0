"""A position that a player can change, and ask about."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import islice
from typing import TypeVar

from .._common.shape import cells
from .._text.notation import Notation
from .._text.reader import Reader
from .link import Link
from .messages import Answer, Request, View

Board = TypeVar("Board")
Value = TypeVar("Value")


class Game(ABC):
    """One position, as a link gives it, in the mode Play or Edit.

    The player's action `x` calls the method `on_x`, which may change the position. What it returns is shown
    until the next action; if it returns nothing, the position's own view is. A `ValueError` refuses the
    action, and its message is for a player. Only `judge`, `hint`, `answer` and `new` may search, and they
    keep to `request.seconds`.

    A board that is being edited is a draft. It keeps all that was entered, even while that is no valid
    puzzle, and no setting changes it. Its view marks what is wrong.

    Each tool's gesture calls a method that only the games with such a tool have:

    | Method | The request has |
    | --- | --- |
    | `on_tap` | `tool` and `cell`. The cell is also selected, so a tap that only selects must change nothing. |
    | `on_stroke` | `tool` and `points`: the whole stroke so far, for the position as it was when that began |
    | `on_slide` | `value`, a direction |
    | `on_write` | `cell` and `value`, which is all that was typed there, or "" to erase it |
    """

    is_editing: bool

    @classmethod
    @abstractmethod
    def first(cls, seed: int) -> "Game":
        """Return a position for a newcomer."""

    @classmethod
    @abstractmethod
    def of(cls, link: Link) -> "Game": ...

    @abstractmethod
    def link(self) -> str: ...

    def shared_link(self) -> str:
        """Return a link that does not show the answer as it opens."""
        return self.link()

    @abstractmethod
    def view(self) -> View:
        """Show the position as it is, without any search."""

    def on_open(self, request: Request) -> Answer | None:
        return None

    @abstractmethod
    def on_new(self, request: Request) -> Answer | None:
        """Deal a puzzle of the request's `grade`, from its seed, and go to Play."""

    @abstractmethod
    def on_mode(self, request: Request) -> Answer | None:
        """The `value` is "play" or "edit"."""

    @abstractmethod
    def on_set(self, request: Request) -> Answer | None:
        """Give the setting `name` the `value`."""

    @abstractmethod
    def on_paste(self, request: Request) -> Answer | None:
        """The `value` is a board as text."""

    @abstractmethod
    def on_restart(self, request: Request) -> Answer | None:
        """In Play, take back all the moves. In Edit, clear the board."""

    @abstractmethod
    def on_judge(self, request: Request) -> Answer | None:
        """Give the verdict, which never shows the answer."""

    @abstractmethod
    def on_hint(self, request: Request) -> Answer | None: ...

    @abstractmethod
    def on_answer(self, request: Request) -> Answer | None: ...


def read_board(text: str, notation: Notation[Board]) -> tuple[Board, str]:
    """Return a text's first board, and what the reader had to say."""
    notes: list[str] = []
    board, *others = islice(Reader(text, notation, note=notes.append), 2)
    if others:
        notes.append("took the first of several boards")
    return board, "; ".join(notes[:3])


def window(board: Sequence[Sequence[Value]], rows: int, cols: int, blank: Value) -> list[list[Value]]:
    """Return the top left part of a draft, with blanks where the draft is smaller."""
    shown = [[blank] * cols for _ in range(rows)]
    for (row, col), value in cells(board):
        if row < rows and col < cols:
            shown[row][col] = value
    return shown


def python_call(function: str, board: Sequence[object], *arguments: object, **options: object) -> str:
    """An option that is None is left out."""
    rows = "".join(f"    {list(row) if isinstance(row, tuple) else row!r},\n" for row in board)
    keywords = [f"{name}={value!r}" for name, value in options.items() if value is not None]
    call = f"fastpuzzles.{function}({', '.join(['board', *map(repr, arguments), *keywords])})"
    return f"import fastpuzzles\n\nboard = [\n{rows}]\nprint({call})"
