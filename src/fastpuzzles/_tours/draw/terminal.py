"""Draws a tour or a hint in the terminal.

Cells stand on the even rows and columns of a canvas, and what is between two on the odd ones.
"""

from collections.abc import Iterable
from itertools import pairwise

from rich.console import Console
from rich.text import Text

from ..._common.shape import cells
from ..._common.types import Cell
from ..board import HOLE, CellPair, Link, Mark, links_among, numbers_among
from .scene import Notes, Scene

# By the step from a link's first cell to its second: how it is drawn, and how a wall across it is.
LINES = {(0, 1): "-", (1, 0): "|", (1, 1): "\\", (1, -1): "/"}
WALLS = {(0, 1): "┃", (1, 0): "━", (1, 1): "•", (1, -1): "•"}
PLAIN_WALLS = str.maketrans("┃━•", "!=*")
MEANINGS = {"?": "what would follow", "x": "what is ruled out", "+": "what to add"}

Canvas = dict[Cell, tuple[str, str]]
"""For each place, a label and its style."""


def show(console: Console, *scenes: Scene) -> None:
    for index, scene in enumerate(scenes):
        if index:
            console.print()
        _show_one(console, scene)


def _show_one(console: Console, scene: Scene) -> None:
    board, _, walls = scene.puzzle
    canvas = _cells_of(scene)
    for wall in walls:
        canvas[_place_of(wall)] = WALLS[_step_of(wall)], "bold"
    _draw_lines(canvas, [Link.between(a, b) for a, b in pairwise(scene.path)])
    if scene.notes:
        _draw_notes(canvas, scene.notes)
        canvas |= {_place_of(wall): ("?", "bold reverse") for wall in walls if wall in scene.notes.focus}
        canvas |= {(2 * r, -2): (str(r + 1), "dim") for r in range(len(board))}
        canvas |= {(-1, 2 * c): (str(c + 1), "dim") for c in range(len(board[0]))}
    console.print(Text(scene.title, "bold"), Text(), sep="\n", soft_wrap=True)
    _print_canvas(console, canvas)
    console.print(Text(f"\n{_legend(scene)}"), soft_wrap=True)


def _cells_of(scene: Scene) -> Canvas:
    steps = {cell: step for step, cell in enumerate(scene.path, 1)}
    canvas = {}
    for (r, c), value in cells(scene.puzzle.board):
        if value:
            label = "#" if value == HOLE else f"[{value}]"
        else:
            label = "o" if scene.path and scene.puzzle.kind.draws_links else str(steps.get((r, c), "."))
        if (r, c) in scene.parting():
            canvas[2 * r, 2 * c] = f"{label}?", "bold red"
        else:
            canvas[2 * r, 2 * c] = label, "bold" if value else ""
    return canvas


def _place_of(link: CellPair) -> Cell:
    return link[0][0] + link[1][0], link[0][1] + link[1][1]


def _step_of(link: CellPair) -> Cell:
    return link[1][0] - link[0][0], link[1][1] - link[0][1]


def _draw_lines(canvas: Canvas, links: Iterable[Link]) -> None:
    for link in links:
        is_crossing = canvas.get(_place_of(link), ("", ""))[1] == "cyan"
        canvas[_place_of(link)] = "X" if is_crossing else LINES[_step_of(link)], "cyan"


def _draw_notes(canvas: Canvas, notes: Notes) -> None:
    _draw_lines(canvas, links_among(notes.marks))
    for (r, c), step in numbers_among(notes.marks):
        if canvas[2 * r, 2 * c][0] == ".":
            canvas[2 * r, 2 * c] = str(step), "cyan"
    for marks, sign, style in _signed(notes):
        canvas |= {_place_of(link): (sign, style) for link in links_among(marks)}
        canvas |= {(2 * r, 2 * c): (f"{sign}{step}", style) for (r, c), step in numbers_among(marks)}
    for focus in notes.focus:
        match focus:
            case (int(r), int(c)):
                label, style = canvas[2 * r, 2 * c]
                canvas[2 * r, 2 * c] = f"({label.strip('[]')})", f"{style} reverse"


def _signed(notes: Notes) -> list[tuple[tuple[Mark, ...], str, str]]:
    return [(notes.supposed, "?", "yellow"), (notes.crossed, "x", "bold red"), (notes.added, "+", "bold green")]


def _legend(scene: Scene) -> str:
    keys = ["[ ] marks a clue"]
    if scene.other:
        keys.append("? marks where a second tour parts from this one")
    if not scene.notes:
        return f"{'; '.join(keys)}."
    focus, walls = set(scene.notes.focus), set(scene.puzzle.walls)
    if focus - walls:
        keys.append("( ) where to look")
    if focus & walls:
        keys.append("? a wall to check")
    keys += [f"{sign} {MEANINGS[sign]}" for marks, sign, _ in _signed(scene.notes) if marks]
    return f"{scene.notes.caption}\n{'; '.join(keys)}."


def _print_canvas(console: Console, canvas: Canvas) -> None:
    width = max(len(label) for label, _ in canvas.values()) | 1
    rows, cols = zip(*canvas, strict=True)
    for r in range(min(rows), max(rows) + 1):
        line = Text()
        for c in range(min(cols), max(cols) + 1):
            label, style = canvas.get((r, c), ("", ""))
            if label == "━":
                label *= width
            if console.options.ascii_only:
                label = label.translate(PLAIN_WALLS)
            line.append(label.center(1 if c % 2 else width), style)
        line.rstrip()
        console.print(line, soft_wrap=True)
