"""Restates a puzzle as strands that must cover a graph, and orders the graph's nodes for the sweep.

Zip's numbers cut a tour into strands: strand 1 runs from 1 to 2, strand 2 from 2 to 3, and so on. A number
between two strands becomes two nodes, one for each. Any other tour is a single strand.
"""

from collections import Counter
from typing import NamedTuple

from ..._common.types import Cell
from ..board import Puzzle

# These three are as in states.pxi.
SLOT_COUNT = 16
NO_SLOT = -1
NO_STRAND = 0
MAX_ZIP_NUMBERS = 200  # a strand's number must fit in a mark

# Measured on blank boards. They only steer the choice of a method.
STATES_PER_SLOT = 2.6
STATES_PER_SLOT_WITH_DIAGONALS = 4.0
SECONDS_PER_STATE = 5e-8

Node = tuple[Cell, int]
"""A cell, and the strand that is known to end on it or NO_STRAND."""
Graph = dict[Node, list[Node]]


class Visit(NamedTuple):
    """The sweep's stop at one node. A node has a slot from the visit to its first neighbour until its own."""

    slot: int
    strand: int
    shade: int
    later_slots: list[int]
    """Those of the neighbours that are visited later."""
    entering: dict[int, int]
    """By slot, the strand of each neighbour that gets its slot now."""
    width: int
    """How many slots are in use afterwards."""


class Plan(NamedTuple):
    visits: list[Visit]
    free_end_shades: list[int]
    """One for each end of the tour that no clue fixes. If there is any, the last slot tallies them."""
    seconds: float
    """A rough guess at the sweep's time."""


def plan_sweep(puzzle: Puzzle) -> Plan | None:
    """Return None if the puzzle does not suit a sweep."""
    clues = puzzle.clues()
    strands = _strands_ending_on(clues, puzzle.kind.clues_give_order)
    if strands is None or len(clues) == 1:
        return None
    graph = _graph(puzzle, strands)
    # With diagonals the shades of a chessboard say nothing, so all cells have the same.
    shade_count = 1 if puzzle.kind.has_diagonals else 2
    free_end_shades = [] if puzzle.kind.clues_give_order else _free_end_shades(clues, shade_count)
    slot_count = SLOT_COUNT - 1 if free_end_shades else SLOT_COUNT
    growth = STATES_PER_SLOT_WITH_DIAGONALS if puzzle.kind.has_diagonals else STATES_PER_SLOT

    by_rows = sorted(graph)
    by_columns = sorted(graph, key=_column_of)
    plans = []
    for order in (by_rows, by_columns):
        if visits := _visits(graph, order, slot_count, shade_count):
            states = sum(growth**visit.width for visit in visits)
            plans.append(Plan(visits, free_end_shades, states * SECONDS_PER_STATE))
    return min(plans, key=lambda plan: plan.seconds, default=None)


def _column_of(node: Node) -> int:
    (_, col), _ = node
    return col


def _strands_ending_on(clues: dict[Cell, int], clues_give_order: bool) -> dict[Cell, list[int]] | None:
    """Return None if a clue fixes a step other than the first or last, since no state knows a length."""
    numbered = {cell: clue for cell, clue in clues.items() if clue}
    if not clues_give_order:
        are_ends = set(numbered.values()) <= {1, len(clues)}
        return {cell: [1] for cell in numbered} if are_ends else None
    if len(numbered) > MAX_ZIP_NUMBERS:
        return None
    strands = range(1, len(numbered))
    return {
        cell: [strand for strand in (clue - 1, clue) if strand in strands] for cell, clue in numbered.items()
    }


def _graph(puzzle: Puzzle, strands: dict[Cell, list[int]]) -> Graph:
    neighbors = puzzle.neighbors()
    nodes = {cell: [(cell, strand) for strand in strands.get(cell, [NO_STRAND])] for cell in neighbors}
    return {
        node: [other for neighbor in neighbors[cell] for other in nodes[neighbor]]
        for cell in neighbors
        for node in nodes[cell]
    }


def _free_end_shades(clues: dict[Cell, int], shade_count: int) -> list[int]:
    """A tour alternates between the shades, so one end's shade settles the other's.

    If one shade has more cells, both ends have it. If neither has, there is an end on each.
    """
    fixed_shades = [sum(cell) % shade_count for cell, clue in clues.items() if clue]
    cells_by_shade = Counter(sum(cell) % shade_count for cell in clues)
    one_shade = fixed_shades[0] if fixed_shades else max(cells_by_shade, key=cells_by_shade.__getitem__)
    other_shade = (one_shade + len(clues) - 1) % shade_count
    return [one_shade, other_shade][len(fixed_shades) :]


def _visits(graph: Graph, order: list[Node], slot_count: int, shade_count: int) -> list[Visit] | None:
    """Return None if the slots run out."""
    free_slots = list(range(slot_count))
    slot_of: dict[Node, int] = {}
    unvisited = set(order)
    visits = []
    for node in order:
        unvisited.remove(node)
        slot = slot_of.pop(node, NO_SLOT)
        if slot != NO_SLOT:
            free_slots.append(slot)
        later_slots, entering = [], {}
        for neighbor in graph[node]:
            if neighbor not in unvisited:
                continue
            if neighbor not in slot_of:
                if not free_slots:
                    return None
                slot_of[neighbor] = free_slots.pop()
                _, entering[slot_of[neighbor]] = neighbor
            later_slots.append(slot_of[neighbor])
        cell, strand = node
        visits.append(Visit(slot, strand, sum(cell) % shade_count, later_slots, entering, len(slot_of)))
    return visits
