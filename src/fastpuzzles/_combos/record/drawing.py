"""The chain that a player draws, and what a tap or a stroke does to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..._common.adjacency import around
from ..._common.shape import cells
from ..._common.types import Cell
from ..._scene.scene import Scene
from ..board import Rows
from ..continuations import recolorings
from ..hints import broken_rule
from ..rules import Rules
from ..scenes import scene_of


@dataclass(frozen=True)
class Drawing:
    """Its path keeps to the rules, though it may not have reached the End yet."""

    board: Rows
    rules: Rules
    start: Cell | None
    """The player's cell or the landing, or None with a free start."""
    path: tuple[Cell, ...] = ()

    @property
    def walk(self) -> tuple[Cell, ...]:
        return (self.start, *self.path) if self.start else self.path

    @property
    def is_complete(self) -> bool:
        return bool(self.path) and self.rules.end in (None, self.path[-1])

    @property
    def is_stuck(self) -> bool:
        on_board = {cell for cell, _ in cells(self.board)}
        ways = on_board.intersection(around(self.walk[-1], self.rules.neighbors)) if self.walk else on_board
        return all(map(self.fault_of, ways))

    def fault_of(self, cell: Cell) -> str:
        """Say why the chain cannot go on to that cell, or return "" if it can."""
        if self.path and self.path[-1] == self.rules.end:
            return "the chain has reached its end"
        return broken_rule(self.board, self.rules, self.start, self.path, cell)

    def extended(self, steps: Sequence[Cell]) -> tuple["Drawing", str]:
        """Take the steps up to the first that is not allowed, and say what is wrong with that one."""
        drawing = self
        for cell in steps:
            if fault := drawing.fault_of(cell):
                return drawing, fault
            drawing = replace(drawing, path=(*drawing.path, cell))
        return drawing, ""

    def after(self, points: Sequence[Cell]) -> tuple["Drawing", str]:
        """Follow a stroke, or a tap as a stroke of one point. Also say what stopped it."""
        first, *steps = _without_retracing(points)
        if first not in self.walk:
            # With a free start, a lone first cell could not otherwise be moved.
            is_new_start = len(self.walk) == 1 and not self.start and self.fault_of(first)
            drawing, fault = (replace(self, path=()) if is_new_start else self).extended([first, *steps])
            return (drawing if drawing.path else self), fault
        if len(points) == 1:
            return self._cut_after(first), ""

        at = self.walk.index(first)
        if back := _shared_length(steps, self.walk[:at][::-1]):
            return self._cut_after(steps[back - 1]), ""
        # Tracing what is drawn loses nothing. Only a branch off it replaces the rest.
        along = _shared_length(steps, self.walk[at + 1 :])
        trunk = self._cut_after(self.walk[at + along])
        drawing, fault = trunk.extended(steps[along:])
        return (self if drawing == trunk else drawing), fault

    def _cut_after(self, cell: Cell) -> "Drawing":
        return replace(self, path=() if cell == self.start else self.path[: self.path.index(cell) + 1])

    def scene(self, caption: str) -> Scene:
        # The colour needs the fewest recolourings. In a tie, it is the one that the chain met first.
        met = [self.board[row][col] for row, col in self.path]
        colors = [color for color in (*met, *self.rules.allowed_colors) if color in self.rules.allowed_colors]
        color = min(colors, key=lambda color: recolorings(self.board, self.path, color))
        scene = scene_of(self.board, self.rules.end, self.start, self.path, color)
        return replace(scene, caption=caption, has_rulers=True)


def _without_retracing(points: Sequence[Cell]) -> list[Cell]:
    """Going back along a stroke takes that part of it back."""
    kept: list[Cell] = []
    for point in points:
        if kept[-2:-1] == [point]:
            kept.pop()
        elif kept[-1:] != [point]:
            kept.append(point)
    return kept


def _shared_length(ours: Sequence[Cell], theirs: Sequence[Cell]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b)
    return next(differences, min(len(ours), len(theirs)))
