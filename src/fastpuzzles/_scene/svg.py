"""Draws any picture in SVG."""

import math
import textwrap
from collections.abc import Iterator
from itertools import groupby

from .._common.shape import cells
from . import markup
from .markup import INK, element
from .scene import Picture, Scene, Square

CELL, MARGIN, LINE, RULER, TITLE = 44, 14, 18, 16, 24
STRIP_WIDTH, LABEL_WIDTH = 1000, 96
NARROWEST_SCENE, NARROWEST_CAPTION = 70, 260
WHITE, GRID, DARK, YELLOW = "#ffffff", "#b9b4a8", "#55514a", "#ffe98a"
BLUE, PENCIL, ORANGE, GREEN, RED = "#8ec5f0", "#1c4f7c", "#d9480f", "#1a7f37", "#c4161c"

Look = dict[str, object]
# A square is drawn as boxes below the lines, and as discs and text above them. A box comes with its inset,
# and a disc with its radius.
BOXES: dict[str, tuple[int, Look]] = {
    "tile": (2, {"rx": 4}),
    "clue": (0, {"fill": "#e4dfd2"}),
    "hole": (0, {"fill": DARK}),
    "focus": (0, {"fill": YELLOW, "fill_opacity": 0.8}),
    "wrong": (2, {"rx": 4, "fill": "none", "stroke": RED, "stroke_width": 3}),
    "merged": (2, {"rx": 4, "fill": "none", "stroke": INK, "stroke_width": 2.5}),
    "recoloured": (2, {"rx": 4, "fill": "none", "stroke": INK, "stroke_width": 1.5, "stroke_dasharray": "5 3"}),
    "end": (1, {"rx": 4, "fill": "none", "stroke": INK, "stroke_width": 3}),
}
DISCS: dict[str, tuple[int, Look]] = {
    "disc": (14, {"fill": INK}),
    "ringed": (19, {"fill": "none", "stroke": INK, "stroke_width": 1.5}),
    "start": (12, {"fill": INK}),
    "chained": (12, {"fill": WHITE, "stroke": INK, "stroke_width": 1.5}),
    "added": (17, {"fill": "none", "stroke": GREEN, "stroke_width": 2.5}),
    "supposed": (19, {"fill": "none", "stroke": ORANGE, "stroke_dasharray": "4 3"}),
    "parting": (18, {"fill": "none", "stroke": ORANGE, "stroke_width": 2.5}),
}
TEXTS: dict[str, Look] = {
    "clue": {"font_weight": "bold"},
    "disc": {"fill": WHITE, "font_weight": "bold"},
    "start": {"fill": WHITE},
    "blocked": {"fill": WHITE},
    "written": {"fill": PENCIL},
    "answer": {"fill": PENCIL},
    "added": {"fill": GREEN, "font_weight": "bold"},
    "supposed": {"fill": ORANGE},
    "crossed": {"fill": RED, "font_weight": "bold", "text_decoration": "line-through"},
}
# Their widths are in cells.
LINES: dict[str, Look] = {
    "solution": {"stroke": BLUE, "stroke_width": 0.36},
    "answer": {"stroke": BLUE, "stroke_width": 0.11},
    "chain": {"stroke": INK, "stroke_width": 0.06},
    "written": {"stroke": BLUE, "stroke_width": 0.27},
    "added": {"stroke": GREEN, "stroke_width": 0.16},
    "supposed": {"stroke": ORANGE, "stroke_width": 0.07, "stroke_dasharray": "0.08 0.13"},
    "crossed": {"stroke": RED, "stroke_width": 0.07},
    "wall": {"stroke": INK, "stroke_width": 0.11},
    "suspect": {"stroke": RED, "stroke_width": 0.22},
}
# For the key. The other styles explain themselves.
NAMES = {
    "merged": "An outline",
    "recoloured": "A dashed outline",
    "end": "A frame",
    "supposed": "Orange",
    "parting": "A ring",
}


def draw(picture: Picture) -> str:
    panels = [_draw_panel(scene) for scene in picture.scenes]
    step_x = max((width for _, width, _ in panels), default=0) + MARGIN
    step_y = max((height for _, _, height in panels), default=0) + MARGIN
    across = max(min(len(panels), STRIP_WIDTH // step_x), 1)
    top = MARGIN + TITLE if picture.title else MARGIN

    parts = [markup.text(picture.title, MARGIN, 22, 15, font_weight="bold")] if picture.title else []
    for index, (panel, _, _) in enumerate(panels):
        down, right = divmod(index, across)
        parts.append(
            element("g", panel, transform=f"translate({MARGIN + right * step_x} {top + down * step_y})")
        )
    bottom = top + math.ceil(len(panels) / across) * step_y
    key = [f"{NAMES[style]} marks {meaning}." for style, meaning in picture.key().items() if style in NAMES]
    notes = [*picture.notes, *key]
    # Notes without a board are a chart, whose columns must line up.
    font = {} if panels else {"font_family": "monospace", "style": "white-space: pre"}
    parts += [markup.text(note, MARGIN, bottom + LINE * at, 12, **font) for at, note in enumerate(notes)]

    widths = [across * step_x - MARGIN, markup.text_width(picture.title, 15)]
    widths += [markup.text_width(note, 13 if font else 11) for note in notes]
    name = picture.title or picture.scenes[0].title
    return markup.document(round(max(widths)) + 2 * MARGIN, bottom + LINE * len(notes), name, parts)


def _draw_panel(scene: Scene) -> tuple[str, int, int]:
    """Return a board with its title and caption, and their width and height."""
    rows, cols = scene.sides
    ruler = RULER if scene.has_rulers else 0
    beside, above = (LABEL_WIDTH, TITLE) if scene.labels else (0, 0)
    left = ruler + beside
    top = ruler + above + (TITLE if scene.title else 0)
    narrowest = NARROWEST_CAPTION if scene.caption else NARROWEST_SCENE
    width = max(left + cols * CELL + beside, narrowest, round(markup.text_width(scene.title, 13)))
    bottom = top + rows * CELL + above
    caption = textwrap.wrap(scene.caption, int(width / markup.text_width("n", 11)))

    parts = [markup.text(scene.title, 0, 8, 13)] if scene.title else []
    parts.append(element("g", draw_board(scene), transform=f"translate({left} {top})"))
    parts += [markup.text(words, 0, bottom + LINE * at, 12) for at, words in enumerate(caption, 1)]
    return "".join(parts), width, bottom + LINE * len(caption)


def draw_board(scene: Scene) -> str:
    """Its top left corner is at the origin."""
    rows, cols = scene.sides
    width, height = cols * CELL, rows * CELL
    grid = [f"M0 {y}H{width}" for y in range(CELL, height, CELL)]
    grid += [f"M{x} 0V{height}" for x in range(CELL, width, CELL)]

    parts = [element("rect", width=width, height=height, fill=WHITE)]
    for (row, col), square in cells(scene.squares):
        parts += _draw_boxes(square, col * CELL, row * CELL)
    parts.append(element("path", d="".join(grid), stroke=GRID))
    parts.append(element("rect", width=width, height=height, fill="none", stroke=INK, stroke_width=2))
    for style, lines in groupby(scene.lines, lambda line: line.style):
        path = "".join(line.path() for line in lines)
        look = {"class": style, "stroke_linecap": "round", **LINES[style]}
        parts.append(element("path", "", d=path, transform=f"scale({CELL})", **look))
    for (row, col), square in cells(scene.squares):
        parts += _draw_writing(square, (col + 0.5) * CELL, (row + 0.5) * CELL)
    if scene.has_rulers:
        parts += [markup.text(row + 1, -11, (row + 0.5) * CELL, 11, fill=DARK) for row in range(rows)]
        parts += [markup.text(col + 1, (col + 0.5) * CELL, -10, 11, fill=DARK) for col in range(cols)]
    parts += _draw_labels(scene.labels, width, height)
    return element("g", "".join(parts), text_anchor="middle")


def _draw_labels(labels: dict[str, str], width: int, height: int) -> Iterator[str]:
    places = {
        "up": (width / 2, -TITLE / 2),
        "down": (width / 2, height + TITLE / 2),
        "left": (-LABEL_WIDTH / 2, height / 2),
        "right": (width + LABEL_WIDTH / 2, height / 2),
    }
    for side, label in labels.items():
        yield markup.text(label, *places[side], 14, font_weight="bold")


def _draw_boxes(square: Square, left: int, top: int) -> Iterator[str]:
    for style in square.styles:
        if style in BOXES:
            inset, look = BOXES[style]
            side = CELL - 2 * inset
            look = {"fill": square.fill or "none", **look}
            yield element("rect", "", x=left + inset, y=top + inset, width=side, height=side, **look)


def _draw_writing(square: Square, x: float, y: float) -> Iterator[str]:
    look: Look = {}
    largest = 21
    room = 1.35 * CELL  # the font's size times the count of letters
    for style in square.styles:
        look |= TEXTS.get(style, {})
        if style in DISCS:
            radius, disc = DISCS[style]
            yield element("circle", "", cx=x, cy=y, r=radius, **disc)
            largest, room = min(largest, round(1.15 * radius)), min(room, 2.7 * radius)
    if square.badge:  # halfway between two directions, where no line passes
        yield markup.text(square.badge, x - 8, y - 14, 9)
    if square.text:
        yield markup.text(square.text, x, y, round(min(largest, room / len(square.text)), 1), **look)
