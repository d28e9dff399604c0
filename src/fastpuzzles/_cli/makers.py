"""The kinds of puzzle that `make` and `book` take."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import Any

from .._puzzles import PUZZLES
from .._record import Record
from .._record.maker import Maker
from .._record.options import TIMEOUT, Option
from . import flags

RECORDS = {kind: puzzle.record() for puzzle in PUZZLES for kind in puzzle.kinds}
MAKERS: dict[str, tuple[Record, Maker]] = {
    kind: (record, record.maker()) for kind, record in RECORDS.items() if record.maker
}


def add_kind(parser: ArgumentParser) -> None:
    parser.add_argument("kind", type=str.lower, choices=list(MAKERS))


def add_options(parser: ArgumentParser, options_of: Callable[[Maker], tuple[Option, ...]]) -> None:
    flags.add_options(parser, _all_options(options_of))


def chosen(arguments: Namespace, options_of: Callable[[Maker], tuple[Option, ...]]) -> dict[str, Any]:
    """Return the choices for the kind that was asked for. An option of another kind is an error."""
    own = (*options_of(MAKERS[arguments.kind][1]), TIMEOUT)
    for option in _all_options(options_of):
        if option not in own and getattr(arguments, option.name) != option.default:
            raise ValueError(f"{option.flag} is not for {arguments.kind}")
    return {"kind": arguments.kind, **flags.chosen(arguments, own)}


def _all_options(options_of: Callable[[Maker], tuple[Option, ...]]) -> list[Option]:
    options = (option for _, maker in MAKERS.values() for option in options_of(maker))
    return list(dict.fromkeys([*options, TIMEOUT]))
