"""What a player asks of a game, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from .._common.arguments import check_timeout
from .._common.dice import check_seed
from .._common.shape import check_cell
from .._common.types import Cell
from .._scene.scene import Scene
from .link import whole_number

MAX_SECONDS = 10


class Request:
    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def text(self, name: str) -> str:
        return str(self._fields.get(name, ""))

    def integer(self, name: str, called: str = "") -> int:
        return whole_number(called or name, self.text(name).strip())

    def cell(self, name: str, board: Sequence[Sequence[object]]) -> Cell:
        return check_cell(name, self._fields.get(name), len(board), len(board[0]))

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    @property
    def seed(self) -> int:
        return check_seed(self._fields.get("seed", 0))

    @property
    def seconds(self) -> float:
        return min(check_timeout(self._fields.get("seconds")), MAX_SECONDS)


@dataclass
class Answer:
    """What an action has to show, beyond the board as it then is."""

    scenes: list[Scene] = field(default_factory=list)
    tone: str = "plain"  # or "good", "bad" or "won"
    is_partial: bool = False
    """More time might tell more."""
    offer: str = ""
    """The link in which a hint has been followed."""
    note: str = ""
    picture: str = ""
