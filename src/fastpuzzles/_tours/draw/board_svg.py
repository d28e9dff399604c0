"""Draws a board in SVG, with a tour or a hint's notes on it. Its top left corner is at the origin."""

from collections.abc import Iterator

from ..._common import svg
from ..._common.shape import cells
from ..._common.types import Cell
from ..board import HOLE, CellPair, Wall, links_among, numbers_among
from .scene import Notes, Scene

CELL = 44
STROKE, DETOUR, GRID, CLUE, HOLE_FILL = "#8ec5f0", "#d9480f", "#b9b4a8", "#e4dfd2", "#55514a"
PENCIL, FOCUS, ADDED, CROSSED = "#1c4f7c", "#ffe98a", "#1a7f37", "#c4161c"


def draw_board(scene: Scene) -> str:
    _, kind, walls = scene.puzzle
    notes = scene.notes or Notes("")
    parts = list(_draw_grid(scene, notes))
    if scene.path:
        points = " ".join("{:g},{:g}".format(*_middle(cell)) for cell in scene.path)
        style = {"stroke": STROKE, "stroke_width": 16 if kind.draws_links else 7, "stroke_linejoin": "round"}
        parts.append(svg.element("polyline", "", points=points, fill="none", stroke_linecap="round", **style))
    parts += [_draw_link(link, DETOUR, 3, stroke_dasharray="5 4") for link in scene.detour()]
    parts += _draw_noted_links(notes)
    parts += [_draw_wall(wall, FOCUS, 17) for wall in walls if wall in notes.focus]
    parts += [_draw_wall(wall, svg.INK, 5) for wall in walls]
    parts += [_draw_disc(cell, 18, fill="none", stroke=DETOUR, stroke_width=2.5) for cell in scene.parting()]
    parts += _draw_numbers(scene, notes)
    parts += _draw_noted_numbers(notes)
    return svg.element("g", "".join(parts), text_anchor="middle")


def draw_rulers(rows: int, cols: int) -> str:
    """They count as a hint's sentence does."""
    labels = [svg.text(r + 1, -11, (r + 0.5) * CELL, 11) for r in range(rows)]
    labels += [svg.text(c + 1, (c + 0.5) * CELL, -10, 11) for c in range(cols)]
    return svg.element("g", "".join(labels), text_anchor="middle", fill=HOLE_FILL)


def _draw_grid(scene: Scene, notes: Notes) -> Iterator[str]:
    board, kind, _ = scene.puzzle
    width, height = len(board[0]) * CELL, len(board) * CELL
    yield svg.element("rect", width=width, height=height, fill="#ffffff")
    for cell, value in cells(board):
        if cell in notes.focus:
            yield _draw_cell(cell, FOCUS)
            if value == HOLE:  # it must still look like one
                yield _draw_disc(cell, 12, fill=HOLE_FILL)
        elif value == HOLE or (value and not kind.draws_links):
            yield _draw_cell(cell, HOLE_FILL if value == HOLE else CLUE)
    lines = [f"M0 {y}H{width}" for y in range(CELL, height, CELL)]
    lines += [f"M{x} 0V{height}" for x in range(CELL, width, CELL)]
    yield svg.element("path", d="".join(lines), stroke=GRID)
    yield svg.element("rect", width=width, height=height, fill="none", stroke=svg.INK, stroke_width=2)


def _draw_numbers(scene: Scene, notes: Notes) -> Iterator[str]:
    board, kind, _ = scene.puzzle
    written = {cell: step for step, cell in enumerate(scene.path, 1)} | dict(numbers_among(notes.marks))
    for cell, value in cells(board):
        if value > 0 and kind.draws_links:
            yield _draw_disc(cell, 14, fill=svg.INK)
            yield _draw_number(cell, value, fill="#ffffff", font_weight="bold")
        elif value > 0:
            yield _draw_number(cell, value, font_weight="bold")
        elif cell in written and not kind.draws_links:
            yield _draw_number(cell, written[cell], fill=PENCIL)


def _draw_noted_links(notes: Notes) -> Iterator[str]:
    for link in links_among(notes.marks):
        yield _draw_link(link, STROKE, 12, stroke_linecap="round")
    for link in links_among(notes.added):
        yield _draw_link(link, ADDED, 7, stroke_linecap="round")
    for link in links_among(notes.supposed):
        yield _draw_link(link, DETOUR, 3, stroke_dasharray="5 4")
    for a, b in links_among(notes.crossed):
        x, y = (a[1] + b[1] + 1) * CELL / 2, (a[0] + b[0] + 1) * CELL / 2
        yield _draw_link((a, b), CROSSED, 3)
        yield svg.element("path", d=f"M{x - 7:g} {y - 7:g}l14 14m0 -14l-14 14", stroke=CROSSED, stroke_width=3)


def _draw_noted_numbers(notes: Notes) -> Iterator[str]:
    for cell, step in numbers_among(notes.added):
        yield _draw_disc(cell, 17, fill="none", stroke=ADDED, stroke_width=2.5)
        yield _draw_number(cell, step, fill=ADDED, font_weight="bold")
    # Two that would need the same cell are written side by side.
    supposed: dict[Cell, list[int]] = {}
    for cell, step in numbers_among(notes.supposed):
        supposed.setdefault(cell, []).append(step)
    for cell, steps in supposed.items():
        yield _draw_disc(cell, 19, fill="none", stroke=DETOUR, stroke_dasharray="4 3")
        yield svg.text("/".join(map(str, steps)), *_middle(cell), 14 if len(steps) == 1 else 11, fill=DETOUR)
    for cell, step in numbers_among(notes.crossed):
        x, y = _middle(cell)
        yield _draw_number(cell, step, fill=CROSSED, font_weight="bold")
        yield _draw_line(x - 15, y + 15, x + 15, y - 15, stroke=CROSSED, stroke_width=1.5)


def _draw_link(link: CellPair, color: str, width: int, **style: object) -> str:
    (x1, y1), (x2, y2) = map(_middle, link)
    return _draw_line(x1, y1, x2, y2, stroke=color, stroke_width=width, **style)


def _middle(cell: Cell) -> tuple[float, float]:
    return (cell[1] + 0.5) * CELL, (cell[0] + 0.5) * CELL


def _draw_cell(cell: Cell, fill: str) -> str:
    return svg.element("rect", x=cell[1] * CELL, y=cell[0] * CELL, width=CELL, height=CELL, fill=fill)


def _draw_line(x1: float, y1: float, x2: float, y2: float, **style: object) -> str:
    return svg.element("line", "", x1=x1, y1=y1, x2=x2, y2=y2, **style)


def _draw_wall(wall: Wall, color: str, width: int) -> str:
    """It lies across the step that it forbids. A diagonal one is short, to stay clear of the numbers."""
    (x1, y1), (x2, y2) = map(_middle, wall)
    x, y, reach = (x1 + x2) / 2, (y1 + y2) / 2, 0.5 if x1 == x2 or y1 == y2 else 0.18
    across, down = (y2 - y1) * reach, (x1 - x2) * reach
    return _draw_line(
        x - across, y - down, x + across, y + down, stroke=color, stroke_width=width, stroke_linecap="round"
    )


def _draw_disc(cell: Cell, radius: int, **style: object) -> str:
    x, y = _middle(cell)
    return svg.element("circle", "", cx=x, cy=y, r=radius, **style)


def _draw_number(cell: Cell, number: int, **style: object) -> str:
    x, y = _middle(cell)
    return svg.text(number, x, y, 16 if number < 100 else 13, **style)
