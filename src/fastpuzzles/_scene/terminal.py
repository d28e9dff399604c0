"""Draws any picture in a terminal. It reads without colour too."""

from rich.console import Console
from rich.text import Text

from .._common.shape import cells
from .._common.types import Cell
from .scene import WALLS, Line, Picture, Scene, Square

GAP = 3
# For each style, how it writes a square's text, and in what colour.
LOOKS = {
    "clue": ("[{}]", "bold"),
    "disc": ("[{}]", "bold"),
    "hole": ("#", "bold"),
    "blocked": ("{}", "white"),
    "merged": ("[{}]", ""),
    "chained": ("{}", "bold underline"),
    "recoloured": ("{}!", ""),
    "end": ("<{}>", ""),
    "written": ("{}", "cyan"),
    "supposed": ("?{}", "yellow"),
    "crossed": ("x{}", "bold red"),
    "added": ("+{}", "bold green"),
    "parting": ("{}*", "bold red"),
    "focus": ("({})", "reverse"),
    "suspect": ("?", "bold reverse"),
}
# By the step from a line's upper or left cell to its other: how it is drawn, and how a wall across it is.
STROKES = {(0, 1): "-", (1, 0): "|", (1, 1): "\\", (1, -1): "/"}
WALL_STROKES = {(0, 1): "┃", (1, 0): "━", (1, 1): "•", (1, -1): "•"}
PLAIN_WALLS = str.maketrans("┃━•", "!=*")

Label = tuple[str, str]
"""A text and its colour."""


def show(console: Console, picture: Picture) -> None:
    """Boards stand side by side while they fit, unless they have captions. None is ever wrapped or cut."""
    paragraphs = [[Text(picture.title, "bold")]] if picture.title else []
    panels = [_draw_panel(scene, picture, console.options.ascii_only) for scene in picture.scenes]
    width = max((len(line) for panel in panels for line in panel), default=0) + GAP
    has_captions = any(scene.caption for scene in picture.scenes)
    across = 1 if has_captions else max((console.width + GAP) // width, 1)
    paragraphs += [_side_by_side(panels[at : at + across], width) for at in range(0, len(panels), across)]
    if notes := [*picture.notes, *_key(picture)]:
        paragraphs.append(list(map(Text, notes)))
    console.print(Text("\n\n").join(map(Text("\n").join, paragraphs)), soft_wrap=True)


def _side_by_side(panels: list[list[Text]], width: int) -> list[Text]:
    rows = []
    for lines in zip(*panels, strict=True):
        for line in lines[:-1]:
            line.pad_right(width - len(line))
        rows.append(Text().join(lines))
    return rows


def _key(picture: Picture) -> list[str]:
    entries = [(_sign(style), meaning) for style, meaning in picture.key().items()]
    if not entries:
        return []
    (first_sign, first_meaning), *others = entries
    return ["; ".join([f"{first_sign} marks {first_meaning}", *map(" ".join, others)]) + "."]


def _sign(style: str) -> str:
    return LOOKS[style][0].format(" ").strip()


def _draw_panel(scene: Scene, picture: Picture, is_ascii: bool) -> list[Text]:
    lines = [Text(scene.title)] if scene.title else []
    lines += _draw_tiles(scene, picture) if "tile" in scene.styles() else _draw_grid(scene, is_ascii)
    if scene.labels:
        lines = _with_labels(lines, scene.labels)
    return [*lines, Text(), Text(scene.caption)] if scene.caption else lines


def _with_labels(board: list[Text], labels: dict[str, str]) -> list[Text]:
    indent = Text(" " * (len(labels["left"]) + 1))
    middle = (len(board) - 1) // 2
    lines = [indent + line for line in board]
    lines[middle] = Text.assemble(labels["left"], " ", board[middle], " ", labels["right"])
    above, below = (indent + Text(labels[side].center(len(board[0]))) for side in ("up", "down"))
    return [above, *lines, below]


def _label(square: Square) -> Label:
    text = square.badge + square.text or "."
    colours = [f"black on {square.fill}"] if square.fill else []
    for style in square.styles:
        form, colour = LOOKS.get(style, ("{}", ""))
        text = form.format(text.strip("[]") if style == "focus" else text)
        colours.append(colour)
    return text, " ".join(colours)


def _draw_tiles(scene: Scene, picture: Picture) -> list[Text]:
    """Tiles touch, so there is no room for lines. They are as wide in every scene."""
    texts = (_label(square)[0] for each in picture.scenes for _, square in cells(each.squares))
    width = max(len(text.strip("[]")) for text in texts) + 2
    lines = []
    for row in scene.squares:
        lines.append(Text("|"))
        for text, colour in map(_label, row):
            padded = text if text.endswith("]") else f"{text} "  # so that the digits line up
            lines[-1].append(padded.rjust(width), colour)
        lines[-1].append("|")
    return lines


def _draw_grid(scene: Scene, is_ascii: bool) -> list[Text]:
    """Squares stand on the even rows and columns of a canvas, and lines between them on the odd ones."""
    canvas = {(2 * row, 2 * col): _label(square) for (row, col), square in cells(scene.squares)}
    for line in scene.lines:
        _draw_line(canvas, line)
    if scene.has_rulers:
        rows, cols = scene.sides
        canvas |= {(2 * row, -2): (str(row + 1), "dim") for row in range(rows)}
        canvas |= {(-1, 2 * col): (str(col + 1), "dim") for col in range(cols)}

    width = max(len(text) for text, _ in canvas.values()) | 1  # odd, so that it has a middle
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*canvas, strict=True))
    lines = []
    for y in range(top, bottom + 1):
        lines.append(Text())
        for x in range(left, right + 1):
            text, colour = canvas.get((y, x), ("", ""))
            if text == "━":
                text *= width
            if is_ascii and x % 2 + y % 2:
                text = text.translate(PLAIN_WALLS)
            lines[-1].append(text.center(1 if x % 2 else width), colour)
        lines[-1].rstrip()
    return lines


def _draw_line(canvas: dict[Cell, Label], line: Line) -> None:
    (row, col), (other_row, other_col) = sorted(line.cells)
    place, step = (row + other_row, col + other_col), (other_row - row, other_col - col)
    if line.style in ("supposed", "crossed", "added", "suspect"):
        canvas[place] = _sign(line.style), LOOKS[line.style][1]
    elif line.style in WALLS:
        canvas[place] = WALL_STROKES[step], "bold"
    else:
        is_crossing = canvas.get(place, ("", ""))[1] == "cyan"
        canvas[place] = "X" if is_crossing else STROKES[step], "cyan"
