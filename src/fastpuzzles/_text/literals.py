"""Boards in brackets: JSON, Python, printed NumPy arrays, and C or Java arrays."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from .lines import OPENING, STRING, Line, Lines
from .notation import Found, Kind, Notation, Place, Row, error_at

MAX_DEPTH = 12
MAX_LITERAL = 1 << 17  # characters, for one board
HEAD = 200  # characters that show whether a bracket opens a board
# After the brackets that open a literal: a key, a row as a string, or the first cell of a row.
CONTENT = re.compile(
    r"""(?:\[\s*)?\{\s*["'][^"']*["']\s*:|[\[({\s]+b?["'](?P<row>[^"']*)"""
    r"""|[\[({]\s*(?:(?:[\w.]{1,20}\(){0,2}[\[({]\s*)+(?:[-+.\d\]"']|b'|np\.|null|None)"""
)
# NumPy prints `np.int64(2)` for a number in a list, and `array([2, 4], dtype=int8)` for a row.
TOKEN = re.compile(rf"""b?(?:{STRING})|np\.\w+\(|(?:\w+\.)?array\(|[^\s\[\](){{}},:"']+|\S""")
DECODER, COLON = json.JSONDecoder(), object()


def read_literals(lines: Lines) -> Iterator[Found]:
    """Take the next line, and any that its literals run on to."""
    line, at = lines.take(), 0
    while line and (opening := re.compile(OPENING).search(line.text, at)):
        at = opening.start() + 1
        if _opens_board(line, opening.start(), lines):
            parser = Parser(lines, line, opening.start())
            yield from parser.boards()
            line, at = parser.line, parser.at


def _opens_board(line: Line, start: int, lines: Lines) -> bool:
    """Most brackets in code and prose do not."""
    head = line.text[start : start + HEAD]
    for offset in range(MAX_DEPTH):
        if not head.rstrip().endswith(("[", "(", "{")) or not (below := lines.peek(offset)):
            break
        if below.is_comment == line.is_comment:
            head += below.text[:HEAD]
    is_list_at_start = start < HEAD and not line.text[:start].strip() and head.startswith("[")
    content = CONTENT.match(head)
    if content is None or content["row"] is None:
        return bool(content or (is_list_at_start and re.match(r"\[\s*\[[^\]]*,", head)))
    is_quoted_row = is_list_at_start and len(lines.notation.cells([content["row"]])) > 1
    return is_quoted_row or lines.notation.kind_of(content["row"].split() or [""]) != Kind.TEXT


class Parser:
    """Recursive descent. A list of boards is taken one board at a time, so it may be of any length."""

    def __init__(self, lines: Lines, line: Line, at: int) -> None:
        self._lines, self.line, self.at = lines, line, at
        self._is_comment, self._size, self._item_line = line.is_comment, 0, line.number

    def boards(self) -> Iterator[Found]:
        first_line, notation = self.line.number, self._lines.notation
        if self.line.text.startswith('{"', self.at):
            yield found_in(self._value(self._token(), 0), first_line, notation)
            return
        self._token()
        items = self._items(1)
        first = list(islice(items, 1))
        if not first or not _is_board(first[0], notation):
            yield found_in(_collect([*first, *items]), first_line, notation)
            return
        for item in chain(first, items):
            yield found_in(item, self._item_line, notation)
            self._size = 0

    def _items(self, depth: int) -> Iterator[Any]:
        """Yield the values up to the closing bracket. NumPy prints no commas between them."""
        if depth > MAX_DEPTH:
            raise error_at(self.line.number, "the brackets are nested too deeply")
        previous = ","
        while (token := self._token()) not in ("]", ")", "}"):
            if depth == 1:
                self._item_line = self.line.number
            if token != ",":
                yield self._value(token, depth)
            elif previous == ",":
                raise error_at(self.line.number, "the brackets or commas here do not make a list")
            previous = token

    def _value(self, token: str, depth: int) -> Any:
        if token == "{":  # the quick way through JSON Lines
            with suppress(ValueError, RecursionError):
                value, length = DECODER.raw_decode(self.line.text[self.at - 1 : self.at + MAX_LITERAL])
                self.at += length - 1
                return value
        if token in ("[", "(", "{"):
            return _collect(list(self._items(depth + 1)))
        if token.endswith("(") and token[0] not in "b\"'":
            value, *others = list(self._items(depth + 1)) or [[]]
            return value if not others or str(others[0]).startswith("dtype=") else [value, *others]
        if token in (":", "None"):
            return COLON if token == ":" else None
        with suppress(ValueError):
            return json.loads(token)
        import ast

        with suppress(SyntaxError, ValueError):
            return str(ast.literal_eval(token.removeprefix("b"))) if token[-1] in "\"'" else token
        return token  # so that a bad cell can be named

    def _token(self) -> str:
        while not (match := TOKEN.search(self.line.text, self.at)):
            line = self._lines.take()
            if line is None:
                raise error_at(self.line.number, "the input ends before every bracket is closed")
            self.line = line
            self.at = len(line.text) if line.is_comment and not self._is_comment else 0
        self._size += match.end() - self.at
        if self._size >= MAX_LITERAL:
            raise error_at(self._item_line, "what is in these brackets is far too large for a board")
        self.at = match.end()
        return match[0]


def _collect(items: list[Any]) -> Any:
    is_object = len(items) % 3 == 0 and items and all(item is COLON for item in items[1::3])
    if is_object:
        return dict(zip(map(str, items[::3]), items[2::3], strict=True))
    return [":" if item is COLON else item for item in items]


def _is_board(item: Any, notation: Notation[Any]) -> bool:
    if not isinstance(item, list):
        return isinstance(item, dict)
    return any(isinstance(row, list) or len(notation.cells([str(row)])) > 1 for row in item)


def found_in(value: Any, line: Place, notation: Notation[Any]) -> Found:
    fields = value if isinstance(value, dict) else {}
    if isinstance(value, dict):
        boards = [value[key] for key in ("board", "rows", "grid") if isinstance(value.get(key), list)]
        if len(boards) != 1:
            raise error_at(
                line, 'an object must have its rows under one key, "board"; a saved game is not read'
            )
        value = boards[0]
    if not isinstance(value, list) or not value or [] in value:
        raise error_at(line, "the board is empty" if isinstance(value, list) else "a board is a list of rows")
    try:
        rows = [row if isinstance(row, list) else notation.quoted_row(row) for row in value]
    except ValueError as error:
        raise error_at(line, error) from None
    _check_stated_options(fields, line, notation)
    return Found([Row(line, ["" if cell is None else str(cell) for cell in row]) for row in rows], (), fields)


def _check_stated_options(fields: dict[str, Any], line: Place, notation: Notation[Any]) -> None:
    """Refuse an object whose keys ask for other options than those in use."""
    nested = fields.get("options")
    for key, value in (fields | (nested if isinstance(nested, dict) else {})).items():
        name = key.lower().replace("-", "_").replace("our", "or")  # as in colour
        used = notation.options.get(name, value)
        # Our own output says whether it is optimal, and has its answer under these names.
        is_answer = "optimal" in fields and name in ("moves", "color") and not isinstance(value, int)
        stated, chosen = (json.dumps(each).strip('"') for each in (value, used))
        if not is_answer and value != used and stated.lower() != chosen.lower():
            cause = f'"{key}" is {stated[:30]} here, but the option {name} is {chosen}'
            raise error_at(line, f"{cause}; set the option to match, or remove the key")
