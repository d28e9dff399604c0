"""The directions and the move, in plain Python: the readable statement of the rules."""

from enum import Enum

from .._common.errors import describe
from .._common.public import public
from .._common.types import Cell
from .board import Grid


@public
class Direction(str, Enum):
    """The wall that a move pushes the tiles toward. Each member equals its plain string.

    The letters R, D, L and U, in either case, name the directions too.
    """

    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"
    UP = "up"

    def __str__(self) -> str:
        return self.value

    def __repr__(self) -> str:
        return repr(self.value)

    @classmethod
    def _missing_(cls, value: object) -> "Direction | None":
        return INITIALS.get(value) if isinstance(value, str) else None


INITIALS = {letter: direction for direction in Direction for letter in (direction.name[0], direction.value[0])}
# Every name of a direction, with that direction's place in `Direction`.
CODES: dict[str, int] = {direction.value: code for code, direction in enumerate(Direction)}
CODES.update({letter: CODES[direction] for letter, direction in INITIALS.items()})


def check_direction(direction: object) -> Direction:
    expected = "direction must be 'right', 'down', 'left' or 'up' (or R, D, L or U)"
    if not isinstance(direction, str):
        reason = " (every engine numbers them differently)" if hasattr(direction, "__index__") else ""
        raise TypeError(f"{expected}, not {describe(direction)}{reason}")
    try:
        return Direction(direction)
    except ValueError:
        raise ValueError(f"{expected}, not {describe(direction)}") from None


def _push(line: bytes) -> tuple[bytes, list[int]]:
    """Push one line toward its start. Also return the places of the tiles made."""
    tiles: list[int] = []
    changed: list[int] = []
    for tile in filter(None, line):
        last = len(tiles) - 1
        if tiles and tiles[last] == tile and last not in changed:
            tiles[last] += 1
            changed.append(last)
        else:
            tiles.append(tile)
    return bytes(tiles).ljust(len(line), b"\0"), changed


def move(grid: Grid, direction: Direction) -> tuple[Grid, list[Cell]]:
    """Return the grid after a move, and the cells of the tiles made."""
    if direction is Direction.LEFT:
        pushed = [_push(row) for row in grid]
        merged = [(r, c) for r, (_, changed) in enumerate(pushed) for c in changed]
        return tuple(row for row, _ in pushed), merged
    if direction is Direction.RIGHT:
        after, merged = move(_mirror(grid), Direction.LEFT)
        return _mirror(after), [(r, len(grid[0]) - 1 - c) for r, c in merged]
    after, merged = move(_transpose(grid), Direction.LEFT if direction is Direction.UP else Direction.RIGHT)
    return _transpose(after), [(r, c) for c, r in merged]


def slides(grid: Grid, direction: Direction) -> list[tuple[Cell, Cell]]:
    """Return each tile's cell before and after a move. Two tiles that merge end in the same cell."""
    if direction is Direction.LEFT:
        pairs: list[tuple[Cell, Cell]] = []
        for r, row in enumerate(grid):
            after, merged = _push(row)
            starts = [(r, c) for c, tile in enumerate(row) if tile]
            ends = sorted([c for c, tile in enumerate(after) if tile] + merged)
            pairs += zip(starts, [(r, c) for c in ends], strict=True)
        return pairs
    if direction is Direction.RIGHT:
        last = len(grid[0]) - 1
        mirrored = slides(_mirror(grid), Direction.LEFT)
        return [((r, last - start), (r, last - end)) for (r, start), (_, end) in mirrored]
    transposed = slides(_transpose(grid), Direction.LEFT if direction is Direction.UP else Direction.RIGHT)
    return [((start, c), (end, c)) for (c, start), (_, end) in transposed]


def _mirror(grid: Grid) -> Grid:
    return tuple(row[::-1] for row in grid)


def _transpose(grid: Grid) -> Grid:
    return tuple(map(bytes, zip(*grid, strict=True)))
