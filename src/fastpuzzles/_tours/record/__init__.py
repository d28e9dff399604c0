"""The record of tours."""

from typing import TYPE_CHECKING, Any

from ..._common.arguments import check_timeout
from ..._record import Record
from ..._record.options import TIMEOUT, Choices
from ..._record.question import Command, Question, Wishes
from ..board import check_limit
from .notation import ToursText
from .options import COUNT, EXPLAIN, HINT, KIND, LIMIT
from .questions import SolvedTour, TourCount

if TYPE_CHECKING:
    from ..._record.game import Game
    from ..._record.maker import Maker


def _ask(choices: Choices, wishes: Wishes) -> Question[Any, Any]:
    kind, limit, timeout = choices["kind"], choices["limit"], choices["timeout"]
    check_timeout(timeout)
    check_limit(limit)
    if choices["count"]:
        if wishes.has_picture:
            raise ValueError(f"{COUNT.flag} gives only a number, so there is nothing to draw")
        return TourCount(kind, limit, timeout)
    if limit is not None:
        raise ValueError(f"{LIMIT.flag} is for {COUNT.flag}")
    if choices["hint"] or choices["explain"]:
        from .hints import ExplainedTour

        return ExplainedTour(kind, choices["hint"], timeout, wishes.tell)
    return SolvedTour(kind, timeout)


def _game(name: str) -> type["Game"]:
    from .playing import Playing

    return Playing


def _maker() -> "Maker":
    from .maker import TourMaker

    return TourMaker()


RECORD = Record(
    notation=lambda choices: ToursText(**choices),
    commands=(
        Command(
            "tour",
            "solve a Zip, Numbrix or Hidato puzzle, and prove whether it is unique",
            r"printf '1 . .\n. 3 .\n2 . .\n' | fastpuzzles tour zip --show",
            options=(KIND, LIMIT, TIMEOUT),
            ask=_ask,
            modes=(HINT, EXPLAIN, COUNT),
        ),
    ),
    game=_game,
    maker=_maker,
)
