"""From a path, text, bytes or an open file to plain lines, without waiting for more than is needed."""

import codecs
import io
import os
import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import IO, Any

from .._common.errors import BoardError

Source = str | bytes | bytearray | os.PathLike[str] | IO[str] | IO[bytes]

MAX_LINE = 1 << 20
CHUNK = 1 << 14  # larger ones fragment the heap
SPREADSHEET_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods begin, and .xls
# What normalising leaves. U+DCA0 is how a legacy encoding's non-breaking space decodes.
LOOK_ALIKES = {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2212": "-", "\u3001": ","}
LOOK_ALIKES |= {"\udca0": " ", "\x1a": ""}
UNUSUAL = r"[^\x00-\x19\x1b-\x7f]"
STRING_OR_UNUSUAL = rf'"(?:\\.|[^"\\])*"?|{UNUSUAL}'


def plain(text: str, pattern: str = UNUSUAL) -> str:
    """Replace what web pages and East Asian keyboards put in place of plain characters."""
    return text if text.isascii() and "\x1a" not in text else re.sub(pattern, _plain_character, text)


def _plain_character(match: re.Match[str]) -> str:
    import unicodedata

    text = match[0]
    if len(text) > 1 or unicodedata.category(text) == "No":  # 3² must not become 32
        return text
    if text.isdecimal():  # in any script
        return str(int(text))
    is_invisible = unicodedata.category(text) == "Cf"
    return "" if is_invisible else LOOK_ALIKES.get(text, unicodedata.normalize("NFKC", text))


class RawLines:
    """`texts[at:]` are the lines in hand. `before` more came ahead of `texts`. It never closes the source."""

    def __init__(self, source: Any, before_read: Callable[[], object]) -> None:
        self._file = source  # one that nobody else holds would close itself
        if isinstance(source, (str, bytes, bytearray)):
            source = io.StringIO(source, newline="") if isinstance(source, str) else io.BytesIO(source)
        # A file opened with a default encoding cannot decode all that we can, so go round it.
        is_default = str(getattr(source, "encoding", "")).lower() in ("utf-8", "utf8", "cp1252")
        if is_default and hasattr(source, "buffer") and source.seekable() and source.buffer.tell() == 0:
            source = source.buffer
        self._never_waits = isinstance(source, io.IOBase) and source.seekable()
        self._pieces = _decoded(_chunks(source, before_read))
        self._unfinished = ""
        self.texts: list[str] = []
        self.at = self.before = 0

    def has_next(self, wait: bool) -> bool:
        """Without `wait`, only if it has arrived: a pipe may be slow."""
        while self.at == len(self.texts) and (wait or self._never_waits):
            piece = next(self._pieces, None)
            if piece is None and not self._unfinished:
                break
            text = self._unfinished + ("\n" if piece is None else piece)
            # A last \r may be half of a line ending.
            end = max(text.rfind("\n"), text.rstrip("\r").rfind("\r")) + 1
            self.before += len(self.texts)
            self.texts, self.at = text[:end].replace("\r\r\n", "\n").splitlines(), 0
            self._unfinished = text[end:]
            if len(text) >= MAX_LINE and max(map(len, text.splitlines())) >= MAX_LINE:
                cause = f"has {MAX_LINE} characters or more; give each board its own lines"
                raise BoardError(f"line {self.before + 1} {cause}")
        return self.at < len(self.texts)


def _chunks(source: Any, before_read: Callable[[], object]) -> Iterator[bytes]:
    # `read` would wait for a whole chunk, and these return as soon as there is something.
    read = getattr(source, "read1", None) or getattr(source, "readline", None) or source.read
    before_read()
    while chunk := read(CHUNK):
        yield chunk.encode("utf-8", "replace") if isinstance(chunk, str) else chunk
        before_read()


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    head = b""
    while len(head) < 4 and (chunk := next(chunks, b"")):
        head += chunk
    if head.startswith(SPREADSHEET_FILES):
        raise BoardError("line 1: this is a spreadsheet's own file or an archive, not text; save it as CSV")
    # Bytes that do not decode are harmless in a title, and an error in a cell.
    return codecs.iterdecode(chain([head], chunks), _encoding_of(head[:4]), "surrogateescape")


def _encoding_of(start: bytes) -> str:
    if start.isascii() and 0 not in start:  # which spares loading json
        return "utf-8"
    from json import detect_encoding

    return detect_encoding(start)
