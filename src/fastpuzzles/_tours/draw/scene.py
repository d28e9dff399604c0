"""What a picture of a tour shows."""

from itertools import pairwise
from typing import NamedTuple

from ..._common.types import Cell
from ..board import HOLE, CellPair, Link, Mark, Path, Puzzle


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


class Notes(NamedTuple):
    """What a hint writes on the board."""

    caption: str
    marks: tuple[Mark, ...] = ()
    focus: tuple[Cell | CellPair, ...] = ()
    added: tuple[Mark, ...] = ()
    crossed: tuple[Mark, ...] = ()
    supposed: tuple[Mark, ...] = ()


class Scene(NamedTuple):
    title: str
    puzzle: Puzzle
    path: Path = ()
    other: Path = ()
    notes: Notes | None = None

    def parting(self) -> tuple[Cell, ...]:
        """Return the cells that the two tours take at the first step on which they differ."""
        return next(((a, b) for a, b in zip(self.path, self.other, strict=False) if a != b), ())

    def detour(self) -> list[CellPair]:
        """Return the links that only the other tour uses."""
        links = {Link.between(a, b) for a, b in pairwise(self.path)}
        return [(a, b) for a, b in pairwise(self.other) if Link.between(a, b) not in links]
