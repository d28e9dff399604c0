"""Sets puzzles in rows and columns on a page. Lengths are in millimetres."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from .._scene import markup
from .._scene.scene import Scene
from .._scene.svg import CELL, draw_board

GAP, LABEL, BORDER = 8, 6, 1
CAPTION, CAPTION_FONT = 5, 3.6
WRITABLE_CELL, READABLE_CELL, MAX_CELL = 9, 5, 16
ANSWER_CELL = 6.5  # which gives digits of nearly 9 points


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
    """Each has its title above it, and any caption below. The area's top left corner is at the origin."""
    across = area.best_across(slots, *largest_sides(scenes))
    slot, parts = area.slot(slots, across), []
    has_captions = any(scene.caption for scene in scenes)
    room = Area(slot.width, slot.height - CAPTION) if has_captions else slot
    for index, scene in enumerate(scenes):
        rows, cols = scene.sides
        size = room.cell_size(rows, cols)
        middle = BORDER + index % across * (slot.width + GAP) + slot.width / 2
        left = middle - cols * size / 2
        top = index // across * (slot.height + LABEL + GAP) + LABEL
        placing = f"translate({left:g} {top:g}) scale({size / CELL:g})"
        parts.append(markup.text(scene.title, left, top - LABEL + 2, 4))
        parts.append(markup.element("g", draw_board(scene), transform=placing))
        if scene.caption:
            font = min(CAPTION_FONT, (slot.width + GAP) / markup.text_width(scene.caption, 1))
            parts.append(
                markup.text(scene.caption, middle, top + rows * size + 3.2, font, text_anchor="middle")
            )
    return "".join(parts)
