"""All that a front end may know of a puzzle, after the `struct game` of Simon Tatham's puzzles.

Each puzzle fills in one `Record`. The command, the book and the page are loops over it, and know no rule.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from .._text.notation import Notation
from .options import Choices
from .question import Command

if TYPE_CHECKING:
    from .game import Game
    from .maker import Maker


class Record(NamedTuple):
    """The game and the maker are given by functions, so that they are loaded only when they are used."""

    notation: Callable[[Choices], Notation[Any]]
    """Tells the reader how a board is written."""
    commands: tuple[Command, ...]
    """What can be asked about a board, each with its options."""
    game: Callable[[str], type["Game"]]
    """The game of that name: its rules in words, a player's moves, the verdict, the hint and the scene."""
    maker: Callable[[], "Maker"] | None = None
    """Makes puzzles, and poses them for print."""
