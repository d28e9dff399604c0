"""The kinds of puzzle that `make` and `book` take."""

from argparse import ArgumentParser

from .._puzzles import PUZZLES
from .._record import Record
from .._record.maker import Maker

RECORDS = {kind: puzzle.record() for puzzle in PUZZLES for kind in puzzle.kinds}
MAKERS: dict[str, tuple[Record, Maker]] = {
    kind: (record, record.maker()) for kind, record in RECORDS.items() if record.maker
}


def add_kind(parser: ArgumentParser) -> None:
    parser.add_argument("kind", type=str.lower, choices=list(MAKERS))
