"""The phrases in which a player is told about a board. They count rows and columns from 1."""

from collections.abc import Iterable

from .._common.types import Cell
from .board import HOLE, CellPair, Mark, Number, Path, Puzzle

FROM_ONE = " (counting from 1)"
DIRECTIONS = {
    (-1, 0): "up",
    (0, -1): "left",
    (0, 1): "right",
    (1, 0): "down",
    (-1, -1): "up and left",
    (-1, 1): "up and right",
    (1, -1): "down and left",
    (1, 1): "down and right",
}
SIDES = {
    (0, 1): "to the right of",
    (1, 0): "below",
    (1, -1): "at the lower left of",
    (1, 1): "at the lower right of",
}


def name_cell(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def parting_of(path: Path, other: Path) -> tuple[Cell, ...]:
    """Return the cells that two tours take at the first step on which they differ."""
    return next(((a, b) for a, b in zip(path, other, strict=False) if a != b), ())


def name_parting(path: Path, other: Path) -> str:
    first, second = map(name_cell, parting_of(path, other))
    return f"two of them part at {first} and {second}{FROM_ONE}"


def direction(start: Cell, end: Cell) -> str:
    return DIRECTIONS[end[0] - start[0], end[1] - start[1]]


def name_mark(mark: Mark) -> str:
    if isinstance(mark, Number):
        return f"the {mark.step} in {name_cell(mark.cell)}"
    return f"the line {direction(mark.first, mark.second)} from {name_cell(mark.first)}"


def name_suspect(puzzle: Puzzle, suspect: Cell | CellPair) -> str:
    match suspect:
        case (int(r), int(c)) if puzzle.board[r][c] == HOLE:
            return f"the hole in {name_cell((r, c))}"
        case (int(r), int(c)):
            return name_mark(Number((r, c), puzzle.board[r][c]))
        case ((int(r), int(c)), (int(other_r), int(other_c))):
            return f"the wall {SIDES[other_r - r, other_c - c]} {name_cell((r, c))}"
    raise AssertionError(suspect)


def any_of(names: Iterable[str]) -> str:
    """Part them by semicolons, since they have commas of their own."""
    return "; or ".join(names)


def rules_of(*puzzles: Puzzle) -> list[str]:
    """Return all the rules of puzzles of one kind, for a player who has only the picture."""
    size, *other_sizes = {len(puzzle.clues()) for puzzle in puzzles}
    numbering = "Number all the cells, from 1 up." if other_sizes else f"Number the cells from 1 to {size}."
    kind = puzzles[0].kind
    rules = list(kind.rules) if kind.draws_links else [numbering, *kind.rules]
    if any(puzzle.walls for puzzle in puzzles):
        rules.append("No step crosses a thick wall.")
    if any(HOLE in row for puzzle in puzzles for row in puzzle.board):
        rules.append("Dark squares are left out.")
    return rules
