"""The `fastpuzzles` command."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NoReturn

from .._backend import backend
from .._common.errors import printable
from .._version import __version__
from . import block, book, check, combo, generate, make, odds, slide, tour, web
from .status import BAD_INPUT, DONE, INTERRUPTED, OUT_OF_TIME, buffered_output, quiet_on_closed_pipe, warn

# Each has `SUMMARY`, `EXAMPLE`, `add_arguments` and `run`.
COMMANDS = {
    "block": block,
    "slide": slide,
    "combo": combo,
    "odds": odds,
    "tour": tour,
    "make": make,
    "book": book,
    "web": web,
    "check": check,
    "generate": generate,
}
EXAMPLE = r"printf '3\n2 2 2\n4 4 4\n8 8 8\n' | fastpuzzles block"
# A fixed width spares argparse loading shutil, which is a tenth of the start-up time.
HELP_FORMAT = partial(argparse.RawDescriptionHelpFormatter, width=80)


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
    except MemoryError:
        pass  # it is reported below, once the traceback has let go of what filled the memory
    else:
        return status
    return _fail("out of memory; close other programs, or try a smaller board or fewer at once", BAD_INPUT)


def _fail(message: str, status: int) -> int:
    with suppress(OSError):  # the status is then all that can tell
        warn(message)
    return status


def _run(arguments: Sequence[str]) -> int:
    parser, subparsers = _parsers()
    name, *rest = arguments or [""]
    if name.startswith("--") and name not in ("--help", "--version"):
        parser.error(f"the command comes first, before {name}")
    if name not in subparsers:
        parser.parse_args([name] if name else [])  # prints help, the version or an error, and exits
    options = argparse.Namespace()
    if name == "check":
        rest, options.command = check.split_off_program(rest)
    # Through its parent, a subparser would refuse an option between two positional arguments.
    subparsers[name].parse_intermixed_args(rest, options)
    status: int = options.run(options)
    return status


def _parsers() -> tuple[_Parser, Mapping[str, _Parser]]:
    parser = _Parser(
        prog="fastpuzzles",
        description="Solve grid puzzles exactly.",
        epilog=f"example:\n  {EXAMPLE}",
        formatter_class=HELP_FORMAT,
    )
    parser.add_argument("--version", action="version", version=f"fastpuzzles {__version__} ({backend()})")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        subparser = subparsers.add_parser(
            name,
            help=command.SUMMARY,
            description=command.SUMMARY,
            epilog=f"example:\n  {command.EXAMPLE}",
            formatter_class=HELP_FORMAT,
        )
        subparser.set_defaults(run=command.run)
        command.add_arguments(subparser)
    return parser, subparsers.choices
