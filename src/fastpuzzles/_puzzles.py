"""The list of the puzzles. It names each without importing it, so that a command loads only its own."""

from importlib import import_module
from typing import NamedTuple

from ._record import Record


class Entry(NamedTuple):
    name: str
    """Its folder has this name, after an underscore."""
    commands: tuple[str, ...]
    kinds: tuple[str, ...]

    def record(self) -> Record:
        record: Record = import_module(f"{__package__}._{self.name}.record").RECORD
        return record


PUZZLES = (
    Entry("blocks", commands=("block", "slide"), kinds=("block",)),
    Entry("combos", commands=("combo", "odds"), kinds=("combo",)),
    Entry("tours", commands=("tour",), kinds=("zip", "numbrix", "hidato")),
)
