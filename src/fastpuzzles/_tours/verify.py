"""Checks anyone's tour against the rules. There is no search in it, so both backends share it."""

from collections.abc import Iterable

from .._common.adjacency import around
from .._common.errors import FROM_ZERO
from .._common.public import public
from .._common.shape import check_cell, check_iterable
from .._common.types import Cell
from .board import Board, Wall, Walls, check_puzzle
from .kinds import KindName


@public
def verify_tour(board: Board, kind: KindName | str, path: Iterable[Cell], *, walls: Walls = ()) -> None:
    """Raise a `ValueError` that names the first rule that `path` breaks, if it breaks any.

    >>> verify_tour([[1, 0, 2]], "zip", [(0, 0), (0, 1), (0, 2)])
    >>> verify_tour([[1, 0, 2]], "zip", [(0, 0), (0, 2)])
    Traceback (most recent call last):
    ValueError: path[1]: (0, 2) is not next to (0, 0) (rows and columns count from 0)
    """
    puzzle = check_puzzle(board, kind, walls)
    path = check_iterable("path", path, "a sequence of (row, col) cells")
    clues = puzzle.clues()
    walk: list[Cell] = []
    numbers_met = 0
    for index, step in enumerate(path):
        place = f"path[{index}]"
        cell = check_cell(place, step, len(puzzle.board), len(puzzle.board[0]))
        if cell not in clues:
            raise ValueError(f"{place}: {cell} is a hole{FROM_ZERO}")
        if cell in walk:
            raise ValueError(f"{place}: {cell} is already in the path{FROM_ZERO}")
        if walk and cell not in around(walk[-1], puzzle.kind.neighbors):
            raise ValueError(f"{place}: {cell} is not next to {walk[-1]}{FROM_ZERO}")
        if walk and Wall.between(cell, walk[-1]) in puzzle.walls:
            raise ValueError(f"{place}: there is a wall between {walk[-1]} and {cell}{FROM_ZERO}")
        due = numbers_met + 1 if puzzle.kind.clues_give_order else index + 1
        if clues[cell] not in (0, due):
            raise ValueError(f"{place}: {cell} holds {clues[cell]}, but {due} is due{FROM_ZERO}")
        if puzzle.kind.clues_give_order and not walk and clues[cell] != 1:
            raise ValueError(f"{place}: the tour must start on 1, not on {cell}{FROM_ZERO}")
        numbers_met += clues[cell] > 0
        walk.append(cell)
    if missed := [cell for cell in clues if cell not in walk]:
        raise ValueError(f"the path misses {missed[0]}{FROM_ZERO}")
    if puzzle.kind.clues_give_order and not clues[walk[-1]]:
        raise ValueError(f"the tour must end on {numbers_met}, not on {walk[-1]}{FROM_ZERO}")
