"""Checks anyone's path against the rules. There is no search in it, so both backends share it."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from .._common.adjacency import around
from .._common.errors import FROM_ZERO
from .._common.shape import check_cell, check_iterable
from .._common.types import Cell
from .board import BLOCKED, MAX_SIDE, PLAYER, RAINBOW, Board, Rows, find_player
from .rules import check_board, check_rules


def verify_combo(
    board: Board,
    path: Iterable[Cell],
    *,
    start: Cell | None = None,
    color: str | None = None,
    recolor: int = 0,
    neighbors: int = 8,
    free_start: bool = False,
    end: Cell | None = None,
    colors: str = "RGBY",
) -> None:
    """Raise a `ValueError` that names the first rule that `path` breaks, if it breaks any.

    A `start` other than the player's cell is a teleport. Without `color`, any one colour will do.

    >>> verify_combo(["ORG"], [(0, 1), (0, 2)], recolor=1)
    >>> verify_combo(["ORG"], [(0, 2)])
    Traceback (most recent call last):
    ValueError: path[0]: (0, 2) is not next to (0, 0) (rows and columns count from 0)
    """
    rules = check_rules(color, False, recolor, neighbors, free_start, end, colors)
    rows, recolor = check_board(board, rules), rules.recolor
    path = check_iterable("path", path, "a sequence of (row, col) cells")
    walk = []
    if not rules.free_start:
        start = find_player(rows) if start is None else _open_cell(rows, start, "start")
        walk.append(start)
    elif start is not None:
        raise ValueError("start is the player's cell, but with a free start there is none")

    recolorings = dict.fromkeys(rules.allowed_colors, 0)
    # A longer path has repeated a cell by then.
    for index, step in enumerate(islice(path, MAX_SIDE**2 + 1)):
        place = f"path[{index}]"
        cell = _open_cell(rows, step, place)
        letter = rows[cell[0]][cell[1]]
        if letter == PLAYER:
            raise ValueError(f"{place}: {cell} is the player's cell{FROM_ZERO}")
        if cell in walk:
            raise ValueError(
                f"{place}: {cell} is {'the landing' if cell == start else 'already in the path'}{FROM_ZERO}"
            )
        if walk and cell not in around(walk[-1], rules.neighbors):
            raise ValueError(f"{place}: {cell} is not next to {walk[-1]}{FROM_ZERO}")
        possible = " or ".join(name for name, count in recolorings.items() if count <= recolor)
        for name in recolorings:
            recolorings[name] += letter not in (name, RAINBOW)
        if min(recolorings.values()) > recolor:
            used_up = f" and recolor={recolor} is used up" if recolor else ""
            raise ValueError(
                f"{place}: {cell} is {letter}, but the chain's colour is {possible}{used_up}{FROM_ZERO}"
            )
        walk.append(cell)
    if rules.end is not None and walk and walk[-1] not in (start, rules.end):
        raise ValueError(f"the path ends on {walk[-1]}, but must end on {rules.end}")


def _open_cell(rows: Rows, value: Any, place: str) -> Cell:
    row, col = check_cell(place, value, len(rows), len(rows[0]))
    if rows[row][col] == BLOCKED:
        raise ValueError(f"{place}: {row, col} is blocked{FROM_ZERO}")
    return row, col
