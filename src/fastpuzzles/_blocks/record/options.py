"""The options of blocks."""

from ..._common.words import counted
from ..._record.options import Option, flag, read_integer, read_number, sentences


def _read_directions(text: str) -> str:
    """Return their full names, joined by commas."""
    from ..rules import check_direction

    return ",".join(check_direction(word.strip().lower()) for word in text.split(","))


MOVES = Option(
    "moves",
    "at most this many (default: 5)",
    read_integer,
    default=5,
    metavar="K",
    sentence=lambda moves: f"You have {counted(moves, 'move')}.",
)
BOOK_MOVES = Option(
    "moves",
    "for blocks, at most this many (default: as many as each board needs, up to 7)",
    read_integer,
    metavar="K",
)
HINT = flag("hint", "print only the first move")
EXPONENTS = flag("exponents", "cells hold e for the tile 2**e")
WORKERS = Option("workers", "threads for a long search (default: all cores)", read_integer, metavar="N")
DIRECTIONS = Option(
    "direction",
    "right, down, left or up, or their first letters, joined by commas",
    _read_directions,
    metavar="DIRECTIONS",
    is_positional=True,
)
MOVES_AHEAD = Option(
    "moves",
    "how many count, or all for the rest of the game (default: 5)",
    lambda text: None if text.lower() == "all" else read_integer(text),
    default=5,
    metavar="K|all",
)
TILE = Option("tile", "rate by the chance of making this tile, not by score", read_integer, metavar="T")
FOUR = Option("four", "the chance that a new tile is a 4 (default: 0.1)", read_number, 0.1, "P")
LOCK = Option("lock", "allow no move that changes the N largest tiles", read_integer, 0, "N")
MOVE_RULES = (
    "A move slides every tile as far as it goes. Two equal tiles that meet merge into their sum.",
    "A tile merges only once in a move, and no new tile appears.",
)


def rules_in_words(moves: int) -> list[str]:
    return [*MOVE_RULES, *sentences([MOVES], {"moves": moves})]
