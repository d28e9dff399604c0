"""Says once what kind each line is, and looks ahead among them.

The reader keeps its patterns as strings, which `re` compiles on first use, since most inputs need few of them.
"""

import re
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from .._common.errors import describe
from .notation import Kind, Notation
from .numbers import is_counting, whole_number
from .separators import BAR, ROW_LABEL, split_line, trimmed
from .source import STRING_OR_UNUSUAL, RawLines, plain

ROWS = (Kind.ROW, Kind.MISTYPED, Kind.ODD)
COMMENT = r"\s*(?://+|#+(?![#A-Z,;]))"  # a spreadsheet puts #N/A or ### in a cell
STRING = r""""(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?"""
# What is to be kept is the first group, or else the second: a string, or a bracket that a comment follows.
COMMENT_AFTER_BRACKET = rf"({STRING})|([\[\](){{}}][\s,;]*)(?:#.*|//.*|/\*[^*]*\*/)"
# A bracket, other than a call's, before a row or a key. One before a cell is only a printed row.
OPENING = r"""(?:[\[{]|(?<![\w.])\()\s*(?:$|(?:[\w.]{1,20}\(){0,2}[\[({]|b?["'])"""
# A table's rule, a line of one character, or the punctuation that surrounds a board in source code.
RULER = r"""([-=*~])(?:\1| )+|[-+=~_*|/\\─-╿]{2,}|[\])};,/*`"']+"""
MARKDOWN_RULE = r"\|(?:(?: *:?-{3,}:? *|:?-{1,2}:?)\|)+"
NUMBERED = r"\d+\.|#\d+\s+\d+"  # a heading such as `1.`, or an answer such as `#1 32`
# Two different letters running, a Chinese or Korean character, or a letter that names something.
WORD = r"(?i)([^\W\d_])(?!\1)[^\W\d_]|[\u4e00-\u9fff\uac00-\ud7a3]|[a-z] ?[:=(]"
NO_VALUE = r"(?i)\b(?:nan|none|null|na|inf)\b"  # no word, but a cell
ANSWER = r"(?:[-=]*>+|[=←-⇿])\s*\S*(?: \d+)?|[-A-Z] \d+"
LABEL = r"# ?\d+|\(?\w{1,2}[):]|\d+[x×]\d+"
NAME = r"[A-Za-z]\d*"  # of a column, or of a question


class Line(NamedTuple):
    number: int
    text: str
    follows_blank: bool
    is_comment: bool
    kind: Kind = Kind.TEXT
    separator: str = " "
    fields: list[str] = []  # noqa: RUF012 (never changed)
    words: list[str] = []  # noqa: RUF012 (the fields that are not empty)
    label: str = ""  # in a drawn table
    rule_above: str = ""  # likewise

    @property
    def layout(self) -> tuple[str, int]:
        return self.separator, len(self.fields)


def has_width(line: Line | None, width: int) -> bool:
    """A line alone does not show which of its outer empty fields are cells, so this allows for all."""
    if line is None or line.kind not in (*ROWS, Kind.NUMBER, Kind.EMPTY):
        return False
    are_tabs_spaces = line.separator == "\t" and len(line.words) == width
    return are_tabs_spaces or len(trimmed(line.fields)) <= width <= len(line.fields)


class Lines:
    """The lines that are not blank. `note` is told of what a user may not have meant."""

    def __init__(self, raw: RawLines, notation: Notation[Any], note: Callable[[str], None]) -> None:
        self.raw, self.notation, self.note = raw, notation, note
        self._has_comments, self._has_empty_cells = not notation.is_cell("#"), notation.is_cell("")
        self._ahead: deque[Line] = deque()
        self._latest: Line | None = None
        self._ruler: Line | None = None  # held until the next line shows whether it belongs to a table
        self._follows_blank = False
        self.taken: Line | None = None  # the latest
        self.board_end = 0  # the last line of the latest board
        self.why_no_board = self.why_no_row = ""

    def peek(self, offset: int = 0, *, wait: bool = True) -> Line | None:
        while len(self._ahead) <= offset and self.raw.has_next(wait):
            self.raw.at += 1
            line = self._classify(plain(self.raw.texts[self.raw.at - 1], STRING_OR_UNUSUAL))
            self._follows_blank = line is None
            if line is not None:
                self._queue(line)
        if len(self._ahead) <= offset and wait and self._ruler:  # the input has ended
            self._ahead.append(self._ruler)
            self._ruler = None
        return self._ahead[offset] if offset < len(self._ahead) else None

    def take(self, count: int = 1) -> Line | None:
        for _ in range(count):
            self.taken = self._ahead.popleft() if self.peek() else None
        return self.taken

    def paragraph(self, is_double_spaced: bool = False) -> list[Line]:
        """Look at the rows up to a blank line or a line of another kind, or until they are too many."""
        run: list[Line] = []
        while len(run) <= self.notation.max_side + 1 and (line := self.peek(len(run))):
            is_parted = line.follows_blank and not is_double_spaced
            if run and (is_parted or line.is_comment != run[0].is_comment):
                break
            if line.kind not in ROWS and not self._has_fields_of_row(line, run or [line]):
                break
            run.append(line)
        return run

    def _has_fields_of_row(self, line: Line, run: list[Line]) -> bool:
        """A line with one number or none is a row only if it has the fields of the others."""
        separator, width = run[0].layout
        is_last_of_tabbed_square = (separator, width) == ("\t", len(run) + 1) and line.kind == Kind.NUMBER
        if is_last_of_tabbed_square and not self.notation.has_written_blank(row.fields for row in run):
            return True
        widths = (width, width + 1) if is_counting(run[0].words) else (width,)  # a heading may lack its corner
        return (
            line.kind in (Kind.NUMBER, Kind.EMPTY)
            and line.separator == separator
            and len(line.fields) in widths
        )

    def give_back(self) -> bool:
        """Let `raw` have the next line again, if it can. Return whether `raw` is then up to date."""
        is_raws_latest = self.raw.at and self._ahead and self._ahead[0].number == self.raw.before + self.raw.at
        if is_raws_latest and not self._ahead[0].rule_above:
            self._follows_blank = self._ahead.pop().follows_blank
            self.raw.at -= 1
        return not self._ahead and not self._ruler

    def _queue(self, line: Line) -> None:
        """A ruler straight above a drawn row is that table's rule, and no line of its own."""
        if not self.why_no_row:
            self.why_no_row = f"line {line.number}: there is no board, and {describe(line.text)} is not a row"
        ruler, self._ruler, self._latest = self._ruler, None, line
        if ruler and line.separator == BAR and line.kind != Kind.RULER and not line.follows_blank:
            line = line._replace(follows_blank=ruler.follows_blank, rule_above=ruler.text.strip())
        elif ruler:
            self._ahead.append(ruler)
        if line.kind == Kind.RULER:
            self._ruler = line
        else:
            self._ahead.append(line)

    def _classify(self, whole: str) -> Line | None:
        """Return None for a blank line."""
        if not whole.strip() and not self._could_be_empty_cells(whole.count("\t")):
            return None
        line = Line(self.raw.before + self.raw.at, whole, self._follows_blank, is_comment=False)
        if whole.replace(" ", "").isalnum():  # all that follows is about punctuation
            return self._with_fields(line, " ", whole.split())
        comment = re.match(COMMENT, whole) if self._has_comments else None
        text = whole[comment.end() if comment else 0 :].replace("vec![", "[")  # Rust's list
        if self._has_comments and ("#" in text or "/" in text):
            text = re.sub(COMMENT_AFTER_BRACKET, r"\1\2", text)
        line = line._replace(text=text, is_comment=bool(comment))
        if re.fullmatch(NUMBERED, whole.strip()):
            return line
        if re.search(OPENING, text):
            return line._replace(kind=Kind.BRACKETS)
        if label := re.match(ROW_LABEL, text):
            line, text = line._replace(label=label[1]), text[label.end() :]
        return self._with_fields(line, *split_line(text.removeprefix("/*").removesuffix("*/")))

    def _with_fields(self, line: Line, separator: str, fields: list[str]) -> Line | None:
        if separator != BAR:
            fields = ["" if field == self.notation.filler else field for field in fields]
        words = [field for field in fields if field]
        kind = self._kind_of(line.text.strip(), fields, words)
        if separator == BAR and kind in (Kind.NUMBER, Kind.EMPTY):
            kind = Kind.ROW
        elif separator == BAR and kind == Kind.TEXT and any(map(self.notation.is_cell, words)):
            kind = Kind.MISTYPED
        if not self._has_empty_cells:
            if kind == Kind.EMPTY:
                return None
            fields = words if kind == Kind.NUMBER else self.notation.cells(trimmed(fields))
        return Line(*line[:4], kind, separator, fields, words, line.label)

    def _kind_of(self, text: str, fields: list[str], words: list[str]) -> Kind:
        if not words:
            return Kind.EMPTY if fields else Kind.RULER  # such as an empty comment
        if len(words) == 1 and whole_number(words[0]) is not None:
            return Kind.NUMBER
        kind = self.notation.kind_of(words)
        if text.startswith(BAR) and re.fullmatch(MARKDOWN_RULE, text):
            return Kind.RULER
        if kind != Kind.TEXT:
            return kind
        if re.fullmatch(RULER, text):
            return Kind.RULER
        are_names = (
            len(set(words)) == len(words) and len(text) > 1 and all(re.fullmatch(NAME, word) for word in words)
        )
        is_size = len(words) == 2 and all(map(str.isdecimal, words))
        has_words = re.search(WORD, re.sub(NO_VALUE, "", text))
        is_plainly_no_row = (
            has_words or re.fullmatch(ANSWER, text) or re.fullmatch(LABEL, text) or are_names or is_size
        )
        return Kind.TEXT if is_plainly_no_row else Kind.ODD

    def _could_be_empty_cells(self, tabs: int) -> bool:
        """Tabs alone could, unless the row above shows that tabs do not separate the cells."""
        above = self._latest
        return tabs > 0 and (above is None or above.kind != Kind.ROW or above.layout == ("\t", tabs + 1))
