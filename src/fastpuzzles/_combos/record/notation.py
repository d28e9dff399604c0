"""Combos boards in text."""

import re
from collections.abc import Iterator
from typing import Any

from ..._common.arguments import check_flag
from ..._common.errors import describe
from ..._common.public import public
from ..._text.notation import Found, Kind, Notation, Place, Row, error_at
from ..._text.reader import Reader
from ..._text.source import Source, plain
from ..board import MAX_SIDE, NO_PLAYER, NO_PLAYER_WANTED, PLAYER, letter_fault, letters_of
from ..rules import check_colors

STATED_ANSWER = r"\S [1-9]\d*"


class CombosText(Notation[list[str]]):
    max_side = MAX_SIDE
    has_numbers = False

    def __init__(self, colors: str, free_start: bool, **options: object) -> None:
        self.options = {"colors": colors, "free_start": free_start, **options}
        self._colors, self._free_start = colors, free_start
        self._letters = {form: letter for letter in letters_of(colors) for form in (letter, letter.lower())}
        self._are_letters = frozenset(letters_of(colors)).issuperset

    def cell(self, text: str) -> str:
        if text in self._letters:
            return self._letters[text]
        if not text:
            raise ValueError("the cell is empty; write # for a blocked cell")
        if len(text) > 1:
            raise ValueError(f"{describe(text)} is not one letter; separate all of a row's letters, or none")
        raise ValueError(letter_fault(text, self._colors))

    def cells(self, words: list[str]) -> list[str]:
        return list(plain(words[0])) if len(words) == 1 else words

    def quoted_row(self, value: object) -> list[str]:
        return self.cells([value]) if isinstance(value, str) else super().quoted_row(value)

    def kind_of(self, words: list[str]) -> Kind:
        text = "".join(words)
        others = sum(letter not in self._letters for letter in text)
        if not others:
            return Kind.ROW
        # Words such as Board have many of the letters, but no row is written like them.
        is_prose = re.match("[#*]*[A-Z][a-z]{2}", text) or re.fullmatch(STATED_ANSWER, " ".join(words))
        has_few_others = 2 * others < len(text) or (others, len(text)) == (1, 2)
        return Kind.MISTYPED if has_few_others and not is_prose else Kind.TEXT

    def from_plain_rows(self, rows: list[Any]) -> list[str] | None:
        try:
            text = "".join(rows)
        except TypeError:
            return None
        is_square = set(map(len, rows)) == {len(rows)} and len(rows) <= MAX_SIDE
        has_players = text.count(PLAYER) == (not self._free_start)
        return rows if is_square and has_players and self._are_letters(text) else None

    def is_whole(self, rows: list[Row]) -> bool | None:
        return None if self._free_start else len(_lines_of_players(rows)) == 1

    def finish(self, values: list[list[str]], found: Found) -> list[str]:
        players = _lines_of_players(found.rows)
        if players and self._free_start:
            raise error_at(players[0], NO_PLAYER_WANTED)
        if not players and not self._free_start:
            raise error_at(found.rows[0].line, NO_PLAYER)
        if len(players) > 1:
            raise error_at(players[1], f"a second player; the first is on line {players[0]}")
        return list(map("".join, values))


def _lines_of_players(rows: list[Row]) -> list[Place]:
    return [row.line for row in rows for cell in row.cells if cell.upper() == PLAYER]


@public
def read_combos(
    source: Source, *, colors: str = "RGBY", free_start: bool = False, shape: tuple[int, int] | None = None
) -> Iterator[list[str]]:
    """Yield the combos boards in text, bytes, a path or an open file, as lists of strings.

    `colors` and `free_start` are as for `max_combo`, and `shape` as for `read_blocks`.
    Anything wrong or ambiguous raises a `BoardError` with the line and the cause.

    >>> list(read_combos("o, r\\ng, r"))
    [['OR', 'GR']]
    """
    return iter(Reader(source, CombosText(check_colors(colors), check_flag("free_start", free_start)), shape))
