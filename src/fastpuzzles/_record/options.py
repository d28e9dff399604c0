"""An option is stated once. Its flag, its field in a link and its sentence in the rules all come from that."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from .._common.errors import describe
from .._common.types import Cell

Choices = Mapping[str, Any]
"""The value of each option, by its name."""


class Option(NamedTuple):
    name: str
    help: str
    read: Callable[[str], Any] | None = None
    """From text to the value, or a `ValueError` that says why not. A flag has none, and is true or false."""
    default: Any = None
    metavar: str | None = None
    choices: tuple[Any, ...] | None = None
    is_positional: bool = False
    sentence: Callable[[Any], str] | None = None
    """What a value means for a player, or "" if it goes without saying."""

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")


def flag(name: str, help: str, sentence: Callable[[Any], str] | None = None) -> Option:
    return Option(name, help, default=False, sentence=sentence)


def sentences(options: Iterable[Option], choices: Choices) -> list[str]:
    said = (option.sentence(choices[option.name]) for option in options if option.sentence)
    return [sentence for sentence in said if sentence]


def changed(options: Iterable[Option], choices: Choices) -> dict[str, Any]:
    """Return the choices that are not the defaults."""
    return {option.name: choices[option.name] for option in options if choices[option.name] != option.default}


def read_choice(option: Option, text: str) -> Any:
    """Read a field of a link or of a form."""
    if option.read is None:
        return text in ("1", "true")
    return option.read(text) if text else option.default


def read_integer(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ValueError(f"{describe(text)} is not a whole number") from None


def read_number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise ValueError(f"{describe(text)} is not a number") from None


def read_cell(text: str) -> Cell:
    """A command has a comma between the two numbers, and a link has a dot."""
    try:
        row, col = map(int, text.replace(".", ",").split(","))
    except ValueError:
        raise ValueError(f"{describe(text)} is not a row and a column, such as 2,3") from None
    return row, col


def read_shape(text: str) -> tuple[int, int]:
    try:
        rows, cols = map(int, text.lower().replace("×", "x").split("x"))
    except ValueError:
        raise ValueError(f"{describe(text)} is not rows and columns, such as 4x4") from None
    return rows, cols


SHAPE = Option("shape", "cut the cells into boards of this shape", read_shape, metavar="ROWSxCOLS")
TIMEOUT = Option("timeout", "for each board; exit 3 if it runs out", read_number, metavar="SECONDS")
