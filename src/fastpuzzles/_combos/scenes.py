"""What is shown of a board, and of a chain on it."""

from collections.abc import Sequence
from itertools import pairwise

from .._common.shape import cells
from .._common.types import Cell
from .._scene.scene import Line, Scene, Square
from .board import BLOCKED, PLAYER, RAINBOW
from .options import COLOR_NAMES

LANDING = "@"
SPOKEN = {**COLOR_NAMES, PLAYER: "the player", RAINBOW: "rainbow", BLOCKED: "blocked"}
KEY = {"recoloured": "a recoloured cell", "end": "where the chain must end"}
# Dark text reads on all the fills but the blocked cell's.
FILLS = {
    "R": "#f4a09a",
    "G": "#9bd8a0",
    "B": "#9cc3f5",
    "Y": "#f7e07c",
    "*": "#e3c8f5",
    "O": "#ffffff",
    "#": "#6b675f",
}
# For other letters, which get the fill that they suggest, or else one that is left.
OTHER_FILLS = {
    "P": "#a98be0",
    "C": "#8fe0e0",
    "M": "#f2a6dd",
    "W": "#eee9df",
    "K": "#aeb2b8",
    "N": "#d2ae88",
    "A": "#f9bd74",
    "L": "#cfe57a",
}


def scene_of(
    board: Sequence[str],
    end: Cell | None = None,
    start: Cell | None = None,
    path: Sequence[Cell] = (),
    color: str | None = None,
) -> Scene:
    """The cells of the path that lack its colour are recoloured."""
    fills = _fills("".join(board) + (color or ""))
    squares = [[_square_of(letter, fills[letter]) for letter in row] for row in board]
    scene = Scene(squares, key=KEY)
    if start and board[start[0]][start[1]] != PLAYER:
        mark_landing(scene, start)
    for step, (row, col) in enumerate(path, 1):
        square = squares[row][col]
        square.badge, square.text = square.text, str(step)
        square.styles.append("chained")
        square.spoken.append(f"step {step}")
        if color and square.badge not in (color, RAINBOW):
            square.fill = fills[color]
            square.styles.append("recoloured")
            square.spoken.append("recoloured")
    if end:
        squares[end[0]][end[1]].styles.append("end")
        squares[end[0]][end[1]].spoken.append("end")
    scene.lines = [Line(step, "chain") for step in pairwise([start, *path] if start else path)]
    return scene


def mark_landing(scene: Scene, cell: Cell) -> None:
    square = scene.squares[cell[0]][cell[1]]
    square.badge, square.text = square.text, LANDING
    square.styles.append("start")
    square.spoken.append("landing")


def legend_of(scene: Scene) -> tuple[str, ...]:
    """Explain the signs that the scene has."""
    texts = {text for _, square in cells(scene.squares) for text in (square.text, square.badge)}
    meanings = {PLAYER: "O is the player.", LANDING: "@ is a landing.", "1": "Numbers give the chain's order."}
    return tuple(sentence for sign, sentence in meanings.items() if sign in texts)


def _square_of(letter: str, fill: str) -> Square:
    styles = {BLOCKED: ["tile", "blocked"], PLAYER: ["tile", "start"]}.get(letter, ["tile"])
    return Square(letter, styles, [f"{letter} for {SPOKEN[letter]}" if letter in SPOKEN else letter], fill)


def _fills(letters: str) -> dict[str, str]:
    spare = [fill for letter, fill in OTHER_FILLS.items() if letter not in letters]
    unusual = sorted(set(letters) - FILLS.keys() - OTHER_FILLS.keys())
    return FILLS | OTHER_FILLS | dict(zip(unusual, spare, strict=False))
