"""The list of the puzzles. It names each without importing it, so that a command loads only its own."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._record import Record


class Entry:
    def __init__(
        self, name: str, commands: tuple[str, ...], kinds: tuple[str, ...], games: tuple[str, ...]
    ) -> None:
        """The puzzle's folder has its name, after an underscore."""
        self.name = name
        self.commands = commands
        self.kinds = kinds  # for `make` and `book`
        self.games = games  # as the page and its links name them

    def record(self) -> Record:
        from importlib import import_module

        record: Record = import_module(f"{__package__}._{self.name}.record").RECORD
        return record


PUZZLES = (
    Entry("blocks", commands=("block", "slide", "rate"), kinds=("block",), games=("blocks", "2048")),
    Entry("combos", commands=("combo", "odds"), kinds=("combo",), games=("combos",)),
    Entry(
        "tours",
        commands=("tour",),
        kinds=("zip", "numbrix", "hidato"),
        games=("tours", "zip", "numbrix", "hidato"),
    ),
)
