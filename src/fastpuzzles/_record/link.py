"""The fragment of a link, which holds all that is on the page's board. docs/page.md states the format."""

import zlib
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, urlencode

from .._common.errors import describe
from .._common.types import Cell
from .options import Option, read_choice

VERSION = "2"
VERSION_WITHOUT_SUM = "1"
MAX_FIELDS = 30
DAMAGED = "this link is damaged or was cut short; ask for it again"


class Link:
    def __init__(self, fragment: str) -> None:
        fields = dict(parse_qsl(fragment, max_num_fields=MAX_FIELDS))
        # A link that is copied from a sentence may bring its punctuation along.
        stated_sum = fields.pop("sum", "").rstrip(".,;:!?)>")
        version = fields.get("v", "")
        if version.isdecimal() and version not in (VERSION, VERSION_WITHOUT_SUM):
            raise ValueError(f"this link has the version {describe(version)}, and needs a newer fastpuzzles")
        if version != VERSION_WITHOUT_SUM and stated_sum != _checksum(fields):
            raise ValueError(DAMAGED)
        self._fields = fields

    def text(self, name: str, default: str = "") -> str:
        return self._fields.get(name, default)

    def flag(self, name: str) -> bool:
        return self.text(name) == "1"

    def choice(self, option: Option) -> Any:
        try:
            return read_choice(option, self.text(option.name))
        except ValueError as error:
            raise ValueError(f"the link's {option.name}: {error}") from None

    def groups(self, name: str, size: int) -> list[list[int]]:
        """Read a field such as `0.1.5_2.2.7`."""
        groups = [group.split(".") for group in self.text(name).split("_") if group]
        if any(len(group) != size for group in groups):
            raise ValueError(f"the link's {name} must be in groups of {size} numbers")
        return [[whole_number(f"each of the link's {name}", word) for word in group] for group in groups]


def whole_number(name: str, text: str) -> int:
    if not text.isdecimal() or len(text) > 30:
        raise ValueError(f"{name} must be a whole number, not {describe(text)}")
    return int(text)


def write_groups(groups: Iterable[tuple[int, ...]]) -> str:
    return "_".join(".".join(map(str, group)) for group in groups)


def write_link(**fields: str | int | Cell | None) -> str:
    """A field that is empty or false is left out. The checksum comes last, so a link ends in no full stop."""
    written = {"v": VERSION, **{name: _field(value) for name, value in fields.items() if value}}
    return urlencode({**written, "sum": _checksum(written)})


def _checksum(fields: dict[str, str]) -> str:
    """It is of the decoded fields, since mail and chat may encode a link afresh."""
    text = "&".join(f"{name}={value}" for name, value in fields.items())
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _field(value: str | int | Cell) -> str:
    if isinstance(value, tuple):
        return write_groups([value])
    return "1" if value is True else str(value)
