"""The `fastpuzzles` command."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import NoReturn, Protocol

from .._backend import backend
from .._common.errors import printable
from .._puzzles import PUZZLES
from .._version import __version__
from .answering import Answering
from .status import BAD_INPUT, DONE, INTERRUPTED, OUT_OF_TIME, buffered_output, quiet_on_closed_pipe, warn

# These serve every puzzle, and each has a module here.
SHARED_COMMANDS = ("make", "book", "web", "check", "generate")
COMMANDS = (*(name for puzzle in PUZZLES for name in puzzle.commands), *SHARED_COMMANDS)
EXAMPLE = r"printf '3\n2 2 2\n4 4 4\n8 8 8\n' | fastpuzzles block"
# A fixed width spares argparse loading shutil, which is a tenth of the start-up time.
HELP_FORMAT = partial(argparse.RawDescriptionHelpFormatter, width=80)


class _Command(Protocol):
    SUMMARY: str
    EXAMPLE: str

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, options: argparse.Namespace) -> int:
        """Return the exit status."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        return _fail("standard output is closed", BAD_INPUT)
    status = DONE
    try:
        with buffered_output(), quiet_on_closed_pipe():
            status = _run(sys.argv[1:] if arguments is None else arguments)
    except TimeoutError as error:
        return _fail(str(error), OUT_OF_TIME)
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), BAD_INPUT)
    except ValueError as error:
        return _fail(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError as error:
        advice = str(error)  # it is reported below, once the traceback has let go of what filled the memory
    else:
        return status
    return _fail(
        advice or "out of memory; close other programs, or try a smaller board or fewer at once", BAD_INPUT
    )


def _fail(message: str, status: int) -> int:
    with suppress(OSError):  # the status is then all that can tell
        warn(message)
    return status


def _run(arguments: Sequence[str]) -> int:
    name, *rest = arguments or [""]
    if name not in COMMANDS:
        _answer_without_command(name)
    command = _load(name)
    parser = _new_parser(f"fastpuzzles {name}", command.SUMMARY, command.EXAMPLE)
    command.add_arguments(parser)
    options = argparse.Namespace()
    if name == "check" and "--" in rest[:-1]:  # argparse would read the program's options as ours
        end = rest.index("--")
        rest, options.command = rest[:end], rest[end + 1 :]
    # An option may stand between two positional arguments, but allowing for that is slow.
    parse = parser.parse_intermixed_args if len(rest) > 1 else parser.parse_args
    return command.run(parse(rest, options))


def _load(name: str) -> _Command:
    for puzzle in PUZZLES:
        if name in puzzle.commands:
            record = puzzle.record()
            return Answering(record, next(command for command in record.commands if command.name == name))
    return import_module(f".{name}", __name__)


def _new_parser(name: str, summary: str, example: str) -> _Parser:
    return _Parser(prog=name, description=summary, epilog=f"example:\n  {example}", formatter_class=HELP_FORMAT)


def _answer_without_command(word: str) -> None:
    """Print help, the version or an error, and exit."""
    parser = _new_parser("fastpuzzles", "Solve grid puzzles exactly.", EXAMPLE)
    parser.add_argument("--version", action="version", version=f"fastpuzzles {__version__} ({backend()})")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        subparsers.add_parser(name, help=_load(name).SUMMARY)
    if word.startswith("--") and word not in ("--help", "--version"):
        parser.error(f"the command comes first, before {word}")
    parser.parse_args([word] if word else [])
