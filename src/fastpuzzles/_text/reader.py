"""Finds the boards in a text, and passes over the rest. docs/input.md states the rules."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from typing import Any, Generic

from .._common.arguments import check_integer
from .._common.errors import BoardError, describe
from .._common.shape import is_sequence
from .bare import bare
from .lines import Lines
from .notation import Board, Found, Kind, Notation, Place
from .sized import literals, one_line, sized
from .source import RawLines

# Rows of whole numbers, or rows as strings. `2.0` and `false` would pass for tiles.
PLAIN_JSON = r'\[\[[\][0-9, ]*|\["[\]"A-Z*#, ]*'


class Reader(Generic[Board]):
    """Yields a text's boards. `first_line`, `size_line` and `fields` are those of the latest."""

    def __init__(
        self,
        source: Any,
        notation: Notation[Board],
        shape: object = None,
        note: Callable[[str], None] = lambda message: None,
        before_read: Callable[[], object] = lambda: None,  # a read may wait
    ) -> None:
        if not isinstance(source, (str, bytes, bytearray, os.PathLike)) and not hasattr(source, "read"):
            raise TypeError(f"source must be text, bytes, a path or an open file, not {describe(source)}")
        self._source, self._notation, self._note, self._before_read = source, notation, note, before_read
        self._shape = check_shape(shape, notation.max_side)
        self._remarks: list[str] = []
        self.first_line: Place = 0
        self.size_line: tuple[int, ...] = ()
        self.fields: dict[Any, Any] = {}

    def __iter__(self) -> Iterator[Board]:
        source = self._source
        try:
            with open(source, "rb") if isinstance(source, os.PathLike) else nullcontext(source) as stream:
                lines = Lines(RawLines(stream, self._before_read), self._notation, self._note)
                if self._shape:
                    from .shaped import read_shaped

                    yield from self._build(lines, read_shaped(lines, *self._shape))
                else:
                    yield from self._boards(lines)
        except UnicodeDecodeError as error:
            raise BoardError(f'the file is not in {error.encoding}, or must be opened with mode "rb"') from None
        if not lines.board_end:
            raise BoardError(lines.why_no_board or lines.why_no_row or "the input is empty: it has no board")

    def _boards(self, lines: Lines) -> Iterator[Board]:
        while True:
            if lines.give_back():
                yield from self._plain_boards(lines)
            line = lines.peek()
            if line is None:
                return
            # Each format takes some of the next lines and gives their boards, or leaves them and returns None.
            boards = literals(lines) if line.kind == Kind.BRACKETS else sized(lines)
            if boards is None:
                boards = one_line(lines) or bare(lines)
            yield from self._build(lines, boards)

    def _build(self, lines: Lines, boards: Iterable[Found]) -> Iterator[Board]:
        for found in boards:
            board = self._notation.build(found)
            self.first_line = found.rows[0].line
            self.size_line, self.fields = () if self._shape else found.size, found.fields
            lines.board_end = lines.taken.number if lines.taken else 0
            already_made, self._remarks = self._remarks, self._notation.remarks(found)
            for remark in self._remarks:
                if remark not in already_made:
                    self._note(f"line {found.rows[0].line}: {remark}")
            yield board

    def _plain_boards(self, lines: Lines) -> Iterator[Board]:
        """The quick way through the judge's own format and JSON Lines. It stops at anything else."""
        raw, texts, convert = lines.raw, lines.raw.texts, self._notation.from_plain_rows
        sides = {str(side): side for side in range(2, self._notation.max_side + 1)}
        while (at := raw.at) < len(texts):
            side = sides.get(texts[at], 0)
            end = at + side + 1
            board = None
            if side and end < len(texts) and (texts[end] in sides or not texts[end]):  # no row too many
                board = convert(texts[at + 1 : end])
            elif texts[at].startswith("[") and re.fullmatch(PLAIN_JSON, texts[at]):
                board = convert(_json_list(texts[at]))
            if board is None:
                return
            self.size_line, self.fields = (side,) if side else (), {}
            self.first_line, lines.board_end = raw.before + at + 1, raw.before + end
            raw.at = end + 1 if end < len(texts) and not texts[end] else end
            yield board


def _json_list(text: str) -> Any:
    import json

    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return []


def check_shape(shape: Any, max_side: int) -> tuple[int, int] | None:
    if shape is None:
        return None
    if isinstance(shape, str) or not is_sequence(shape) or len(shape) != 2:
        raise TypeError(f"shape must be a pair (rows, cols) or None, not {describe(shape)}")
    rows, cols = (check_integer("each side of the shape", side, 1, max_side) for side in shape)
    return rows, cols
