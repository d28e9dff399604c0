"""Sets puzzles in rows and columns on a page. Lengths are in millimetres."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from .._scene import markup
from .._scene.scene import Scene
from .._scene.svg import CELL, draw_board

GAP, LABEL, BORDER = 8, 6, 1
WRITABLE_CELL, READABLE_CELL, MAX_CELL = 9, 5, 16


class Area(NamedTuple):
    width: float
    height: float

    def capacity(self, rows: int, cols: int, cell: float) -> int:
        """Return how many boards fit with cells of this size. One always does."""
        across = (self.width - 2 * BORDER + GAP) // (cols * cell + GAP)
        down = (self.height - BORDER + GAP) // (rows * cell + LABEL + GAP)
        return max(int(across * down), 1)

    def slot(self, count: int, across: int) -> "Area":
        """Return the room for each board, without its label."""
        down = math.ceil(count / across)
        width = (self.width - 2 * BORDER + GAP) / across - GAP
        return Area(width, (self.height - BORDER + GAP) / down - GAP - LABEL)

    def cell_size(self, rows: int, cols: int) -> float:
        """Return it for one board that fills the area."""
        return min(self.width / cols, self.height / rows, MAX_CELL)

    def best_across(self, count: int, rows: int, cols: int) -> int:
        return max(range(1, count + 1), key=lambda across: self.slot(count, across).cell_size(rows, cols))


def largest_sides(scenes: Sequence[Scene]) -> tuple[int, int]:
    return max(scene.sides[0] for scene in scenes), max(scene.sides[1] for scene in scenes)


def lay_out(scenes: Sequence[Scene], slots: int, area: Area) -> str:
    """Each has its title above it. The area's top left corner is at the origin."""
    across = area.best_across(slots, *largest_sides(scenes))
    slot, parts = area.slot(slots, across), []
    for index, scene in enumerate(scenes):
        rows, cols = scene.sides
        size = slot.cell_size(rows, cols)
        x = BORDER + index % across * (slot.width + GAP) + (slot.width - cols * size) / 2
        y = index // across * (slot.height + LABEL + GAP)
        placing = f"translate({x:g} {y + LABEL:g}) scale({size / CELL:g})"
        parts += [
            markup.text(scene.title, x, y + 2, 4),
            markup.element("g", draw_board(scene), transform=placing),
        ]
    return "".join(parts)
