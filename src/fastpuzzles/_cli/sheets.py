"""The files of `make --svg`: a page of puzzles, a page of their answers, and more of each if need be."""

import math
import os
from collections.abc import Sequence
from itertools import count

from .._print.sheet import ANSWERS, capacity, draw_sheet, recognize_sheet
from .._record.maker import Posed
from . import output
from .status import warn

MAX_SHEET_BYTES = 1 << 20


def check_names(file: str, puzzles: int, rows: int, cols: int) -> None:
    """The user named only the first file, so each of the others may replace only its like."""
    output.check_picture_name(file)
    if os.path.exists(file) and not os.path.isfile(file):
        raise ValueError(f"--svg writes several files, which cannot be named after {file}")
    for page in range(1, math.ceil(puzzles / capacity(rows, cols)) + 1):
        for name, has_answers in _files_of(file, page):
            if name != file and os.path.lexists(name) and not _is_sheet(name, page, has_answers):
                raise ValueError(f"--svg {file} would overwrite {name}; remove that, or choose another name")


def write(file: str, kind: str, rules: Sequence[str], puzzles: Sequence[Posed]) -> None:
    """The title has the grade if all the puzzles share one. If not, each puzzle has its own."""
    is_mixed = len({puzzle.grade for puzzle in puzzles}) > 1
    title = kind.title() if is_mixed else f"{kind.title()}, {puzzles[0].grade}"
    per_page = capacity(*puzzles[0].scene(solution=False).sides)
    firsts = range(0, len(puzzles), per_page)
    for page, first in enumerate(firsts, 1):
        for name, has_answers in _files_of(file, page):
            scenes = []
            for number, puzzle in enumerate(puzzles[first : first + per_page], first + 1):
                label = f"{number}. {puzzle.grade.title()}" if is_mixed else f"{number}."
                scenes.append(puzzle.labelled(label, solution=has_answers))
            output.write_svg(name, draw_sheet(title + ANSWERS if has_answers else title, rules, scenes))
    _remove_pages_after(file, len(firsts))


def _files_of(file: str, page: int) -> list[tuple[str, bool]]:
    """Return the page's two names, each with whether it holds the answers."""
    stem, suffix = os.path.splitext(file)
    if page > 1:
        stem += f"-{page}"
    return [(f"{stem}{suffix}", False), (f"{stem}-answers{suffix}", True)]


def _remove_pages_after(file: str, last_page: int) -> None:
    """What is left of a longer set of the same name would look like part of this one."""
    for page in count(last_page + 1):
        left = [(name, has_answers) for name, has_answers in _files_of(file, page) if os.path.lexists(name)]
        if not left:
            return
        for name, has_answers in left:
            if _is_sheet(name, page, has_answers):
                os.remove(name)
                warn(f"removed {name}, which belonged to the last set of this name")
            else:
                warn(f"{name} is not part of this set")


def _is_sheet(name: str, page: int, has_answers: bool) -> bool:
    """Whether `make` wrote the file for such a place in a set."""
    if not os.path.isfile(name):
        return False
    with open(name, encoding="utf-8", errors="replace") as stream:
        sheet = recognize_sheet(stream.read(MAX_SHEET_BYTES))
    return sheet == {"is_first_page": page == 1, "has_answers": has_answers}
