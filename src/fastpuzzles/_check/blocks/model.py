"""A blocks solution as a combination of choices, any of which can be wrong."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache

from ..._blocks.rules import Direction
from ..engine.squares import Square
from .pushes import CLOCKWISE, LEFT, Grid, Push, by_the_rules, grid_of, moved, tile_of, turned

Skip = Callable[[Grid, Grid, Direction | None, Direction], bool]
"""Given the board before and after a move, the move before it and the move itself: whether it is pruned."""
Search = Callable[["Game"], None]
Read = Callable[[Grid, Grid], int]
"""Given a board and the starting board: the exponent that the solution takes for the largest."""


def largest_tile(grid: Grid, start: Grid) -> int:
    return max(grid)


class Game:
    """One run of a model, as its search sees it."""

    def __init__(self, model: "Model", start: Grid) -> None:
        self.model, self.start, self.best = model, start, 0
        self._directions = [direction for direction in model.order if direction not in model.missing]

    def move(self, grid: Grid, direction: Direction) -> Grid:
        if self.model.turns_the_board:
            grid = turned(grid, CLOCKWISE.index(direction))
            direction = LEFT
        return moved(grid, direction, self.model.pushes.get(direction, by_the_rules))

    def enter(self, grid: Grid, moves_left: int) -> list[Direction]:
        """Record a board that the search has reached, and return the moves to try from it."""
        if moves_left == 0 or not self.model.reads_only_at_full_depth:
            self.best = max(self.best, self.model.read(grid, self.start))
        return self._directions if moves_left else []


def on_copies(game: Game, start: Grid | None = None, spent: int = 0) -> None:
    """The right way to search. It can take over at `start`, after some moves are spent."""
    skip = game.model.skip

    @cache
    def visit(grid: Grid, moves_left: int, previous: Direction | None) -> None:
        for direction in game.enter(grid, moves_left):
            after = game.move(grid, direction)
            if skip is None:
                visit(after, moves_left - 1, None)
            elif not skip(grid, after, previous, direction):
                visit(after, moves_left - 1, direction)

    visit(start or game.start, game.model.depth - spent, None)


@dataclass(frozen=True)
class Model:
    """The defaults are right."""

    depth: int
    pushes: Mapping[Direction, Push] = field(default_factory=dict)
    missing: tuple[Direction, ...] = ()
    order: tuple[Direction, ...] = tuple(Direction)
    turns_the_board: bool = False
    """If set, a move turns the board by 0 to 3 quarters, pushes left, and leaves the board turned."""
    search: Search = on_copies
    in_place: tuple[Direction, ...] = ()
    """For a search that forgets a copy: the moves that change the board that they are given."""
    skip: Skip | None = None
    read: Read = largest_tile
    reads_only_at_full_depth: bool = False

    def __call__(self, board: Square) -> int:
        game = Game(self, grid_of(board))
        self.search(game)
        return tile_of(game.best)
