"""A hint from any position that a player has reached."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .._common.adjacency import around
from .._common.shape import check_cell
from .._common.types import Cell
from .._common.words import counted
from .board import BLOCKED, PLAYER, Board, Rows, find_player
from .continuations import Solver, recolorings
from .rules import Rules, check_board
from .solvers import find_chain


class Hint(NamedTuple):
    kind: Literal["landing", "step", "mistake", "done"]
    cell: Cell | None
    """Where to land or step, or where the player went wrong."""
    text: str
    start: Cell | None
    path: tuple[Cell, ...]
    """With `start`, the position once the hint is followed. That takes a mistake back."""


def hint_for(
    board: Board, rules: Rules, landing: Cell | None, path: Sequence[Cell], timeout: float | None
) -> Hint:
    """Give the next step of a longest chain, or the first that went wrong, or raise `TimeoutError`.

    A path without a landing is drawn from the player's cell.
    """
    rows = check_board(board, rules)
    player = None if rules.free_start else find_player(rows)
    landing, path = check_position(rows, rules, landing, path)
    solver = Solver(find_chain, timeout)
    best = solver.longest(rows, rules)
    if not best.length and not path:
        return Hint("done", None, "This board has no chain.", landing or player, ())

    start, chain = best.start, best.path
    if landing is None and not path:
        if start and start != player:
            return Hint("landing", start, f"Teleport to {place_of(start)}.", start, ())
    elif (landing or player) != start:
        start = landing or player
        is_open = start is not None and rows[start[0]][start[1]] != BLOCKED
        chain = solver.finish(rows, rules, start, ()) if is_open else ()
        if start and len(chain) < best.length:
            text = f"No longest chain starts from {place_of(start)}. Teleport elsewhere."
            return Hint("mistake", start, text, None, ())

    for index, cell in enumerate(path):
        if chain[index : index + 1] == (cell,):
            continue
        fault = broken_rule(rows, rules, start, path[:index], cell)
        if not fault:
            chain = solver.finish(rows, rules, start, path[: index + 1])
            fault = _shortfall(len(chain), best.length)
        if fault:
            text = f"Step {index + 1}, to {place_of(cell)}, went wrong: {fault}."
            return Hint("mistake", cell, text, start, path[:index])
    if len(path) == best.length:
        return Hint("done", None, f"This chain of {best.length} is a longest one.", start, path)
    cell = chain[len(path)]
    return Hint("step", cell, f"{'Go on to' if path else 'Start at'} {place_of(cell)}.", start, (*path, cell))


def check_position(
    rows: Rows, rules: Rules, landing: Sequence[int] | None, path: Sequence[Sequence[int]]
) -> tuple[Cell | None, tuple[Cell, ...]]:
    """The cells must be on the board. A step that breaks a rule is left for the hint to name."""
    sides = len(rows), len(rows[0])
    start = None if landing is None else check_cell("start", landing, *sides)
    if start and not rules.teleport and rows[start[0]][start[1]] != PLAYER:
        raise ValueError(f"start is {start}, but only a teleport can move the player")
    return start, tuple(check_cell(f"path[{index}]", cell, *sides) for index, cell in enumerate(path))


def place_of(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def broken_rule(rows: Rows, rules: Rules, start: Cell | None, path: Sequence[Cell], cell: Cell) -> str:
    walk = [start, *path] if start else path
    letter = rows[cell[0]][cell[1]]
    if letter == BLOCKED:
        return "that cell is blocked"
    if letter == PLAYER or cell in walk:
        return "that cell is used up"
    if walk and cell not in around(walk[-1], rules.neighbors):
        return f"it is not one step from {place_of(walk[-1])}"
    if all(recolorings(rows, [*path, cell], color) > rules.recolor for color in rules.allowed_colors):
        return "no recolouring is left for it" if rules.recolor else "that cell has the wrong colour"
    return ""


def _shortfall(length: int, longest: int) -> str:
    if not length:
        return "from there the chain cannot finish in the framed cell"
    if length < longest:
        return f"that way the chain has at most {counted(length, 'cell')}, but the longest has {longest}"
    return ""
