"""Opens a command's input: a text, or a NumPy file."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any, Generic

from .._record.options import SHAPE
from .._text.notation import Board, Notation, error_at
from .._text.reader import Reader, check_shape
from . import flags
from .status import warn

MAX_NOTES = 10


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    flags.add_options(parser, [SHAPE])


class _Path(os.PathLike[str]):
    """The reader takes a `str` for text, and pathlib would take a tenth of the command's time to load."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __fspath__(self) -> str:
        return self._name


class Input(Generic[Board]):
    """Yields the boards. `reader` knows how the latest was written."""

    def __init__(self, options: Namespace, notation: Notation[Board]) -> None:
        if options.file == "-" and sys.stdin is None:
            raise OSError("standard input is closed")
        self._options, self._notation, self._notes = options, notation, 0
        source = sys.stdin.buffer if options.file == "-" else _Path(options.file)
        self.reader = Reader(source, notation, options.shape, self._note, before_read=sys.stdout.flush)

    def __iter__(self) -> Iterator[Board]:
        return self._array_boards() if self._options.file.lower().endswith(".npy") else iter(self.reader)

    def label(self) -> dict[str, Any]:
        """What the latest board's JSON object calls it."""
        return {key: self.reader.fields[key] for key in ("id", "name") if key in self.reader.fields}

    def located(self, error: ValueError) -> ValueError:
        """Return the error with the place of the latest board."""
        return error_at(self.reader.first_line, error)

    def _note(self, message: str) -> None:
        self._notes += 1
        if self._notes <= MAX_NOTES:
            warn(message if self._notes < MAX_NOTES else f"{message}; no more such notes will be given")

    def _array_boards(self) -> Iterator[Board]:
        from .._text.literals import found_in

        are_bytes_letters = not self._notation.has_numbers
        for index, board in enumerate(self._load_array()):
            if are_bytes_letters and board.dtype.itemsize == 1:
                board = board.view("S1")
            rows = (board.astype(str) if board.dtype.kind == "S" else board).tolist()
            self.reader.first_line = f"board {index}"
            yield self._notation.build(found_in(rows, self.reader.first_line, self._notation))

    def _load_array(self) -> Any:
        """Return it with a first dimension that counts the boards."""
        file, sides = self._options.file, check_shape(self._options.shape, self._notation.max_side)
        try:
            from numpy.lib.format import open_memmap

            array: Any = open_memmap(file, mode="r")
        except ImportError:
            raise ValueError("a .npy file needs NumPy; install it with: pip install numpy") from None
        except (ValueError, EOFError) as error:
            raise ValueError(f"{file} is not a NumPy file of numbers or letters: {error}") from None
        if sides and array.size % (sides[0] * sides[1]):
            raise ValueError(
                f"{file} has {array.size} cells, so with the shape {sides[0]}x{sides[1]} some are left over"
            )
        array = array.reshape(-1, *sides) if sides else array
        bytes_per_letter = {"U": 4, "S": 1}.get(array.dtype.kind)
        has_string_rows = bytes_per_letter is not None and array.dtype.itemsize > bytes_per_letter
        dimensions = array.ndim + has_string_rows
        if dimensions not in (2, 3) or array.size == 0:
            raise ValueError(f"{file} has the shape {array.shape}, which is neither a board nor many boards")
        boards = array if dimensions == 3 else array[None]
        if max(boards.shape[1:]) > self._notation.max_side:
            raise ValueError(
                f"{file} has the shape {array.shape}, too large for a board; for many, use --shape"
            )
        return boards
