"""Lays puzzles out on a page that prints on A4 or Letter paper."""

import re
import textwrap
from collections.abc import Sequence

from .._scene import markup
from .._scene.scene import Scene
from .layout import WRITABLE_CELL, Area, lay_out

# In millimetres: what both sizes of paper can print.
WIDTH, HEIGHT, TOP = 190, 250, 18
AREA = Area(WIDTH, HEIGHT - TOP)
LINE_LENGTH = 115  # letters
ANSWERS = ": answers"  # after a title


def capacity(rows: int, cols: int) -> int:
    return AREA.capacity(rows, cols, WRITABLE_CELL)


def recognize_sheet(picture: str) -> dict[str, bool] | None:
    """Say which of a set's sheets the picture is, or return None if it is none."""
    start = rf'<svg [^>]*viewBox="0 0 {WIDTH} {HEIGHT}"[^>]*><title>(?P<title>[^<]*)'
    match = re.match(rf"{start}.*?>(?P<first_number>[0-9]+)\.( \w+)?</text>", picture, re.DOTALL)
    if match is None:
        return None
    return {"is_first_page": match["first_number"] == "1", "has_answers": match["title"].endswith(ANSWERS)}


def draw_sheet(title: str, rules: Sequence[str], scenes: Sequence[Scene]) -> str:
    """The puzzles are of one kind and size. Each has its scene's title above it."""
    parts = [markup.text(title, 1, 4, 6, font_weight="bold")]
    lines = textwrap.wrap(" ".join(rules), LINE_LENGTH)
    parts += [markup.text(line, 1, 9 + 3.4 * at, 3) for at, line in enumerate(lines)]
    parts.append(markup.element("g", lay_out(scenes, len(scenes), AREA), transform=f"translate(0 {TOP})"))
    return markup.document(WIDTH, HEIGHT, title, parts, unit="mm", paper="#ffffff")
