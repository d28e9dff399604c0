"""Draws a winding tour of a blank shape, by backbite moves."""

from collections.abc import Callable, Mapping

from ..._common.dice import Dice
from ..._common.types import Cell

Neighbors = Mapping[Cell, list[Cell]]
# Backbite moves for each cell: to give up on covering the shape, and to forget how the tour began.
GROWING_MOVES = 100
MIXING_MOVES = 25
# The chance in 100 of a mixing move that adds no turn, one or two (the Metropolis rule). With these,
# a Zip turns at about two steps in five, as published ones do.
CHANCE_BY_TURNS_ADDED = (100, 56, 32)


def grow(neighbors: Neighbors, dice: Dice, check_time: Callable[[], object]) -> list[Cell] | None:
    """Return a tour, or None if none turns up soon."""
    path = [dice.pick(list(neighbors))]
    for _ in range(GROWING_MOVES):
        check_time()
        for _ in neighbors:
            if len(path) == len(neighbors):
                return path
            _backbite(path, neighbors, dice, avoids_turns=False)
    return None


def mix(path: list[Cell], neighbors: Neighbors, dice: Dice) -> None:
    for _ in range(MIXING_MOVES * len(path)):
        _backbite(path, neighbors, dice, avoids_turns=True)


def _backbite(path: list[Cell], neighbors: Neighbors, dice: Dice, avoids_turns: bool) -> None:
    """Step from one end to a neighbour. If that is in the path already, cut the loop that this closes."""
    if dice.below(2):
        path.reverse()
    if not neighbors[path[-1]]:
        return
    cell = dice.pick(neighbors[path[-1]])
    try:
        at = path.index(cell)
    except ValueError:
        path.append(cell)
        return
    if at == len(path) - 2:
        return
    if not avoids_turns or dice.below(100) < CHANCE_BY_TURNS_ADDED[max(_turns_added(path, at), 0)]:
        path[at + 1 :] = path[:at:-1]


def _turns_added(path: list[Cell], at: int) -> int:
    """If the last cell is joined to the one at `at`, in place of the cell after that."""
    before = _is_turn(*path[at : at + 3])
    after = _is_turn(path[at], path[-1], path[-2])
    if at > 0:
        before += _is_turn(*path[at - 1 : at + 2])
        after += _is_turn(path[at - 1], path[at], path[-1])
    return after - before


def _is_turn(a: Cell, b: Cell, c: Cell) -> int:
    return a[0] + c[0] != 2 * b[0] or a[1] + c[1] != 2 * b[1]
