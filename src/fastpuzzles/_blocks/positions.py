"""The fallback's search: every position that some moves can reach."""

from collections.abc import Iterator

from .board import Grid
from .rules import Direction, move

Moves = tuple[Direction, ...]

# At most 3 KiB each, which keeps a search under 256 MiB.
MAX_REMEMBERED = 60_000


def positions(start: Grid, moves: int) -> Iterator[tuple[Moves, Grid]]:
    """Yield every position within `moves` of `start`: shortest way first, then in `Direction` order."""
    seen = {start}
    frontier: dict[Grid, Moves] = {start: ()}
    yield (), start
    for length in range(1, moves + 1):
        new: dict[Grid, Moves] = {}
        for origin, opening in frontier.items():
            for path, grid in _continuations(opening, origin, length):
                yield path, grid
                if grid not in seen and len(seen) < MAX_REMEMBERED:
                    seen.add(grid)
                    new[grid] = path
        # Once memory is full, longer plays start again from the last complete frontier.
        if len(seen) < MAX_REMEMBERED:
            frontier = new


def _continuations(path: Moves, grid: Grid, length: int) -> Iterator[tuple[Moves, Grid]]:
    """Yield every way to extend `path` to `length` moves."""
    if len(path) == length:
        yield path, grid
        return
    for direction in Direction:
        yield from _continuations((*path, direction), move(grid, direction)[0], length)
