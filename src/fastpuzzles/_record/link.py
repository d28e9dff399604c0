"""The fragment of a link, which holds all that is on the page's board. docs/page.md states the format."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, urlencode

from .._common.errors import describe
from .._common.types import Cell
from .options import Option, read_choice

VERSION = "1"


class Link:
    def __init__(self, fragment: str) -> None:
        self._fields = dict(parse_qsl(fragment, max_num_fields=20))
        version = self._fields.get("v")
        if version is None:
            raise ValueError("this link holds no board, or was cut short")
        if version != VERSION:
            raise ValueError(f"this link has the version {describe(version)}, and needs a newer fastpuzzles")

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
    """A field that is empty or false is left out."""
    return urlencode({"v": VERSION, **{name: _field(value) for name, value in fields.items() if value}})


def _field(value: str | int | Cell) -> str:
    if isinstance(value, tuple):
        return write_groups([value])
    return "1" if value is True else str(value)
