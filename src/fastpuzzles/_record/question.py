"""What can be asked about each board of an input."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from .options import Choices, Option

if TYPE_CHECKING:
    from .._scene.scene import Picture

Board = TypeVar("Board")
Answer = TypeVar("Answer")

Fields = dict[str, object]
SizeLine = tuple[int, ...]
"""What stood above a board in the input: (), (n,) or (rows, cols)."""


class Remark(NamedTuple):
    message: str
    is_out_of_time: bool = False


class Question(ABC, Generic[Board, Answer]):
    """One question about a puzzle, with its options already chosen.

    It opens no file and prints nothing: where the boards come from and the answers go is the front end's
    choice. Make a new one for each input, since how an answer is written may depend on the one before.
    """

    is_spaced = False
    """If so, a blank line belongs between two answers that are written as text or shown."""
    has_slow_remarks = False
    """If so, an answer should be sent on before its remark is sought."""

    @abstractmethod
    def solve(self, board: Board) -> Answer:
        """Raise `TimeoutError` if time runs out and the answer has no way to say so."""

    def is_quick(self, board: Board) -> bool:
        """Whether `solve` is sure not to keep a person waiting."""
        return False

    @abstractmethod
    def text(self, answer: Answer, size_line: SizeLine) -> str:
        """Return the answer as plain text, without a last line break."""

    @abstractmethod
    def fields(self, answer: Answer) -> Fields:
        """Return the answer's JSON object. Its names and their order are a public format."""

    def remark(self, answer: Answer, number: int) -> Remark | None:
        """Return what a person should be told beside the answer. `number` counts the boards from 1."""
        return None

    def picture(self, answer: Answer) -> "Picture":
        raise ValueError("this answer cannot be drawn")


class Wishes(NamedTuple):
    """What the front end will do with the answers."""

    has_fields: bool = False
    has_picture: bool = False
    tell: Callable[[str], None] = lambda message: None
    """Passes on what is already known while an answer takes long."""


class Command(NamedTuple):
    name: str
    summary: str
    example: str
    options: tuple[Option, ...]
    ask: Callable[[Choices, Wishes], Question[Any, Any]]
    """Raises a `ValueError` for choices that are wrong, or do not go together."""
    modes: tuple[Option, ...] = ()
    """Flags that each ask another question, so that at most one may be given."""
