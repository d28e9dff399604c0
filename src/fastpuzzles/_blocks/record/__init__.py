"""The record of blocks."""

from typing import TYPE_CHECKING, Any

from ..._record import Record
from ..._record.options import TIMEOUT, Choices
from ..._record.question import Command, Question, Wishes
from .notation import BlocksText
from .options import DIRECTIONS, EXPONENTS, FOUR, HINT, LOCK, MOVES, MOVES_AHEAD, TILE, WORKERS
from .questions import LargestTile

if TYPE_CHECKING:
    from ..._record.game import Game
    from ..._record.maker import Maker


def _ask_for_tile(choices: Choices, wishes: Wishes) -> Question[Any, Any]:
    if choices.get("hint"):
        from .plays import FirstMove

        return FirstMove(choices)
    wants_moves = wishes.has_fields or wishes.has_picture
    # Only a play can say what was proven when time ran out.
    if wants_moves or choices["timeout"] is not None:
        from .plays import BestPlay

        return BestPlay(choices, wants_moves)
    return LargestTile(choices)


def _ask_for_board(choices: Choices, wishes: Wishes) -> Question[Any, Any]:
    from .plays import AfterMoves

    return AfterMoves(choices)


def _ask_for_ratings(choices: Choices, wishes: Wishes) -> Question[Any, Any]:
    from .ratings import MoveRatings

    return MoveRatings(choices)


def _notation(choices: Choices) -> BlocksText:
    """A board's JSON object must not list locked cells if none will be locked."""
    unlocked: Choices = {"locked": []} if choices.get("lock") == 0 else {}
    return BlocksText(option=EXPONENTS.flag, **{"exponents": False, **choices}, **unlocked)


def _game(name: str) -> type["Game"]:
    from .games.blocks import BlocksGame
    from .games.twenty_forty_eight import TwentyFortyEight

    return TwentyFortyEight if name == "2048" else BlocksGame


def _maker() -> "Maker":
    from .maker import BlocksMaker

    return BlocksMaker()


RECORD = Record(
    notation=_notation,
    commands=(
        Command(
            "block",
            "print the largest tile that some moves can make",
            r"printf '3\n2 2 2\n4 4 4\n8 8 8\n' | fastpuzzles block --show",
            options=(MOVES, EXPONENTS, WORKERS, TIMEOUT),
            ask=_ask_for_tile,
            modes=(HINT,),
        ),
        Command(
            "slide",
            "print the board after one move, or several",
            r"printf '2 2 2 0\n4 2 0 2\n' | fastpuzzles slide left,up",
            options=(DIRECTIONS, EXPONENTS),
            ask=_ask_for_board,
        ),
        Command(
            "rate",
            "print the best move in the real game of 2048, and each move's value",
            r"printf '0 0 2 4\n0 0 4 8\n0 2 16 32\n2 2 16 128\n' | fastpuzzles rate --show",
            options=(MOVES_AHEAD, TILE, FOUR, LOCK, EXPONENTS, TIMEOUT),
            ask=_ask_for_ratings,
        ),
    ),
    game=_game,
    maker=_maker,
)
