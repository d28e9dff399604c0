"""What is shown of a board, and of a play."""

from collections.abc import Sequence

from .._common.types import Cell
from .._scene.scene import Scene, Square
from .board import Board, Grid, check_grid, tile_value
from .rules import Direction, move

# From the tile 2 upward, and round again. Dark text reads on all of them.
TILE_COLORS = (
    "#f0e4cc",
    "#fde3a7",
    "#fbc98a",
    "#f9ae8b",
    "#f5a3b5",
    "#d9b3ec",
    "#b3c1f5",
    "#9fdbe8",
    "#a9e2b0",
    "#d9ea8e",
    "#f5e13f",
)


MAX_WRITTEN_EXPONENT = 16  # a larger tile is written as a power, to fit its square


def replay(board: Board, moves: Sequence[Direction], exponents: bool) -> list[Scene]:
    """Return the board at the start, and after each move."""
    grid = check_grid(board, exponents)
    scenes = [_scene_of(grid, [], exponents, "start")]
    for number, direction in enumerate(moves, 1):
        grid, merged = move(grid, Direction(direction))
        scenes.append(_scene_of(grid, merged, exponents, f"{number}. {direction}"))
    return scenes


def tile_square(tile: int) -> Square:
    return _square_of(max(tile.bit_length() - 1, 0), exponents=False)


def _scene_of(grid: Grid, merged: list[Cell], exponents: bool, title: str) -> Scene:
    squares = [[_square_of(exponent, exponents) for exponent in row] for row in grid]
    for row, col in merged:
        squares[row][col].styles.append("merged")
        squares[row][col].spoken.append("just merged")
    return Scene(squares, title=title, key={"merged": "a tile made by that move"})


def _square_of(exponent: int, exponents: bool) -> Square:
    if not exponent:
        return Square("", ["tile"], ["empty"])
    is_short = exponents or exponent <= MAX_WRITTEN_EXPONENT
    text = str(tile_value(exponent, exponents)) if is_short else f"2^{exponent}"
    return Square(text, ["tile"], [text], TILE_COLORS[(exponent - 1) % len(TILE_COLORS)])
