"""Pairs each cell with its image."""

from ..._common.dice import Dice
from ..._common.types import Cell
from ..board import Puzzle, Symmetry

Images = dict[Cell, Cell]


def choose_images(shape: Puzzle, symmetry: Symmetry, dice: Dice) -> Images:
    cells = shape.clues()
    bottom, right = len(shape.board) - 1, len(shape.board[0]) - 1
    half_turn = {(r, c): (bottom - r, right - c) for r, c in cells}
    left_to_right = {(r, c): (r, right - c) for r, c in cells}
    top_to_bottom = {(r, c): (bottom - r, c) for r, c in cells}
    # Of the published Zips that are symmetric, five in six have a half-turn.
    choices = {
        "auto": [half_turn] * 10 + [left_to_right, top_to_bottom],
        "half-turn": [half_turn],
        "mirror": [left_to_right, top_to_bottom],
        "none": [],
    }
    allowed = [images for images in choices[symmetry] if cells.keys() == set(images.values())]
    if allowed:
        return dice.pick(allowed)
    if symmetry in ("auto", "none"):
        return {cell: cell for cell in cells}
    raise ValueError(f"the holes have no {symmetry} symmetry, so the clues cannot have it")
