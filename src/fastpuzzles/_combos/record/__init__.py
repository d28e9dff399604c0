"""The record of combos."""

from typing import TYPE_CHECKING, Any

from ..._record import Record
from ..._record.options import TIMEOUT, Choices, Option, flag, read_integer
from ..._record.question import Command, Question, Wishes
from ..options import FREE_START, OPTIONS, SETTING
from ..rules import Rules, check_rules
from .notation import CombosText
from .questions import LongestChain

if TYPE_CHECKING:
    from ..._record.game import Game
    from ..._record.maker import Maker

HINT = flag("hint", "print only the first step of a longest chain")
LANDINGS = flag("landings", "print the teleport's best landings instead")
RANDOM_SKILL = (
    Option("color", "the colour that the cells turn", str.upper, metavar="COLOR", is_positional=True),
    Option("tiles", "how many random cells turn", read_integer, metavar="TILES", is_positional=True),
    Option("samples", "at most (default: 10000)", read_integer, 10_000, "N"),
    Option("seed", "draws other samples", read_integer, 0, "S"),
)


def _rules(choices: Choices) -> Rules:
    """A rule for which the command has no option keeps its default."""
    return check_rules(**{name: choices[name] for name in Rules._fields if name in choices})


def _notation(choices: Choices) -> CombosText:
    options = {**Rules()._asdict(), **choices}
    return CombosText(**options)


def _ask_for_chain(choices: Choices, wishes: Wishes) -> Question[Any, Any]:
    rules = _rules(choices)
    if choices["hint"]:
        from .hinting import FirstStep

        return FirstStep(rules, choices["timeout"])
    if not choices["landings"]:
        return LongestChain(rules, choices["timeout"])
    from .skills import BestLandings

    if rules.free_start:
        raise ValueError(
            f"{LANDINGS.flag} is about the player's teleport, but with {FREE_START.flag} there is no player"
        )
    return BestLandings(rules, choices["timeout"])


def _ask_for_odds(choices: Choices, wishes: Wishes) -> Question[Any, Any]:
    from .skills import ChainOdds

    return ChainOdds(choices)


def _game(name: str) -> type["Game"]:
    from .game import CombosGame

    return CombosGame


def _maker() -> "Maker":
    from .maker import ComboMaker

    return ComboMaker()


RECORD = Record(
    notation=_notation,
    commands=(
        Command(
            "combo",
            "print the colour and length of the longest chain",
            r"printf '4\nRGGY\nBOGY\nBBGR\nYRGG\n' | fastpuzzles combo --teleport --show",
            options=(*OPTIONS, TIMEOUT),
            ask=_ask_for_chain,
            modes=(HINT, LANDINGS),
        ),
        Command(
            "odds",
            "print the chance of each chain length after the random skill",
            r"printf '4\nRGGY\nBOGY\nBBGR\nYRGG\n' | fastpuzzles odds B 2 --show",
            options=(*RANDOM_SKILL, *SETTING, TIMEOUT),
            ask=_ask_for_odds,
        ),
    ),
    game=_game,
    maker=_maker,
)
