"""Puzzles for the tests, and a search with no deduction in it."""

from hypothesis import strategies as st

from fastpuzzles._common.adjacency import around
from fastpuzzles.strategies import tour_boards

NEIGHBORS = {"zip": 4, "numbrix": 4, "hidato": 8}
# As in search/state.pxi.
DEDUCTIONS = {
    "balance": 1,
    "cut cells": 2,
    "faces": 4,
    "support": 8,
    "taken links": 16,
    "Hall sets": 32,
}


@st.composite
def puzzles(draw, max_side=4):
    """Return (board, kind, walls)."""
    kind = draw(st.sampled_from(list(NEIGHBORS)))
    # Plain search is slow with diagonals.
    board = draw(tour_boards(max_side=3 if (kind, max_side) == ("hidato", 4) else max_side, kind=kind))
    cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    links = [(a, b) for a in cells for b in around(a, NEIGHBORS[kind]) if b in cells]
    return board, kind, draw(st.lists(st.sampled_from(links), max_size=2))


def plain_count(board, kind, walls):
    clues = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row) if value >= 0}
    blocked = set(map(frozenset, walls))

    def count(path):
        if kind != "zip" and clues[path[-1]] not in (0, len(path)):
            return 0
        if len(path) < len(clues):
            steps = (cell for cell in around(path[-1], NEIGHBORS[kind]) if cell in clues and cell not in path)
            return sum(count([*path, cell]) for cell in steps if frozenset((cell, path[-1])) not in blocked)
        numbers = [clues[cell] for cell in path if clues[cell]]
        return kind != "zip" or (numbers == sorted(numbers) and clues[path[0]] > 0 < clues[path[-1]])

    return sum(count([cell]) for cell in clues)
