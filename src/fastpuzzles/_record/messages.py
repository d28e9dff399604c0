"""What a player asks of a game, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .._common.arguments import check_timeout
from .._common.dice import check_seed
from .._common.shape import check_cell
from .._common.types import Cell
from .._scene.scene import Scene, Square
from .link import whole_number

MAX_SECONDS = 10
MAX_STROKE = 4096  # points

Tone = Literal["plain", "good", "bad", "won"]


class Request:
    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def text(self, name: str) -> str:
        return str(self._fields.get(name, ""))

    def integer(self, name: str, called: str = "") -> int:
        return whole_number(called or name, self.text(name).strip())

    def cell(self, name: str, board: Sequence[Sequence[object]]) -> Cell:
        return check_cell(name, self._fields.get(name), len(board), len(board[0]))

    def points(self, rows: int, cols: int) -> list[Cell]:
        """Return a stroke's cells or corners, of which there are that many rows and columns."""
        points = self._fields.get("points")
        if not isinstance(points, list) or not 0 < len(points) <= MAX_STROKE:
            raise ValueError("this stroke cannot be followed")
        return [check_cell("each point of a stroke", point, rows, cols) for point in points]

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    @property
    def seed(self) -> int:
        return check_seed(self._fields.get("seed", 0))

    @property
    def seconds(self) -> float:
        return min(check_timeout(self._fields.get("seconds")), MAX_SECONDS)


@dataclass
class Tool:
    value: str
    label: str
    gesture: Literal["cells", "corners", "swipe"] = "cells"
    """What a stroke's points are. The corner (r, c) is at the top left of the cell (r, c)."""
    sample: Square | None = None
    """A square that shows what the tool makes."""
    has_diagonals: bool = True
    """If so, a stroke takes only the cells near whose middles it passes, so that it can cut a corner."""


@dataclass
class Setting:
    name: str
    label: str
    value: str | int | bool
    """Its type chooses the control: a list of `choices`, a number from `low` to `high`, or a box to tick."""
    help: str = ""
    choices: dict[str, str] = field(default_factory=dict)
    """The label of each value."""
    low: int = 0
    high: int = 0


@dataclass
class View:
    """All that the page shows of a position."""

    tab: str
    """The name of the game, as the list of puzzles has it."""
    goal: str
    """One short line, which stands above the board."""
    scene: Scene
    """Its caption says how things stand or, to a newcomer, what to do."""
    rules: list[str]
    tools: list[Tool]
    """The first is in hand after a new puzzle or a change of mode."""
    settings: list[Setting]
    grades: dict[str, str]
    """What New puzzle offers: the label of each value."""
    text: str
    python: str
    tone: Tone = "plain"
    typing: Literal["", "digits", "letters"] = ""
    """What may be typed into the selected cell."""
    is_judged: bool = False
    """Whether the page should now ask for the verdict."""
    revealed_by: str = ""
    """The setting, if any, that keeps the answer in view. Hide turns it off."""


@dataclass
class Answer:
    """What an action has to show, beyond the view."""

    scenes: list[Scene] = field(default_factory=list)
    """They stand in for the view's. There are several if there are steps to go through."""
    tone: Tone = "plain"
    goal: str = ""
    """It stands in for the view's, if it took a search to know it."""
    is_partial: bool = False
    """More time might tell more."""
    offer: str = ""
    """The link in which a hint has been followed."""
    note: str = ""
    slides: list[tuple[Cell, Cell]] = field(default_factory=list)
    """From where to where each tile went in this move."""
