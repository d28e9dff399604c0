"""The options that say which chains count, checked once for both implementations."""

from __future__ import annotations

from collections import namedtuple

from .._common.adjacency import STEPS
from .._common.arguments import as_integer, check_choice, check_flag, check_integer
from .._common.errors import describe
from .._common.shape import check_cell
from .._common.types import Cell
from .board import COLORS, MAX_COLORS, MAX_SIDE, PLAYER, Board, Rows, check_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


MAX_RECOLOR = 8


# typing.NamedTuple would take longer to load than all the rest of a call.
_RuleFields = namedtuple(
    "_RuleFields",
    "color teleport recolor neighbors free_start end colors",
    defaults=(None, False, 0, 8, False, None, COLORS),
)


class Rules(_RuleFields):
    __slots__ = ()
    color: str | None
    teleport: bool
    recolor: int
    neighbors: int
    free_start: bool
    end: Cell | None
    colors: str

    @property
    def allowed_colors(self) -> str:
        return self.color or self.colors


def check_rules(
    color: object = None,
    teleport: object = False,
    recolor: object = 0,
    neighbors: object = 8,
    free_start: object = False,
    end: object = None,
    colors: object = COLORS,
) -> Rules:
    colors = check_colors(colors)
    rules = Rules(
        color=None if color is None else check_choice("color", color, list(colors)),
        teleport=check_flag("teleport", teleport),
        recolor=check_recolor(recolor),
        neighbors=_check_neighbors(neighbors),
        free_start=check_flag("free_start", free_start),
        end=None if end is None else _check_end(end),
        colors=colors,
    )
    if rules.teleport and rules.free_start:
        raise ValueError("teleport moves the player, but with a free start there is none")
    return rules


def check_board(board: Board, rules: Rules) -> Rows:
    rows = check_rows(board, rules.colors, rules.free_start)
    if rules.end is not None:
        check_cell("end", rules.end, len(rows), len(rows[0]))
    return rows


def check_colors(colors: object) -> str:
    if not isinstance(colors, str):
        raise TypeError(f"colors must be a string of capital letters, not {describe(colors)}")
    are_capitals = colors.isascii() and colors.isalpha() and colors.isupper()
    if not (are_capitals and len(set(colors)) == len(colors) <= MAX_COLORS and PLAYER not in colors):
        wanted = f"1 to {MAX_COLORS} different capital letters other than {PLAYER}"
        raise ValueError(f"colors must be {wanted}, not {describe(colors)}")
    return "".join(colors)


def check_recolor(recolor: object) -> int:
    return check_integer("recolor", recolor, 0, MAX_RECOLOR)


def _check_end(end: object) -> Cell:
    return check_cell("end", end, MAX_SIDE, MAX_SIDE, f"any board, which is at most {MAX_SIDE}x{MAX_SIDE}")


def _check_neighbors(neighbors: Any) -> int:
    number = as_integer(neighbors)
    if number is None or number not in STEPS:
        error = TypeError if number is None else ValueError
        raise error(f"neighbors must be 4 or 8, not {describe(neighbors)}")
    return number
