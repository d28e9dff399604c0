"""Sets puzzles as a book: one HTML file with a title page, the puzzles, and their answers at the back."""

from collections.abc import Iterator, Sequence
from html import escape

from .._common.words import counted
from .._record.maker import Posed
from .._scene import markup
from .._scene.scene import Scene
from .layout import ANSWER_CELL, READABLE_CELL, WRITABLE_CELL, Area, largest_sides, lay_out

# In millimetres.
PAPERS = {"a4": Area(210, 297), "letter": Area(215.9, 279.4)}
MARGIN, HEADER, FOOTER = 14, 10, 8
EXAMPLE_AREA = Area(150, 64)
MOST_PUZZLES_BY_DEFAULT, MOST_ANSWERS = 6, 12

STYLE = """
@page {{ size: {paper}; margin: 0 }}
body {{ margin: 0; color: {ink}; font: 12pt/1.5 Helvetica, Arial, sans-serif }}
section {{
  box-sizing: border-box; width: {width}mm; height: {height}mm; padding: {margin}mm;
  display: flex; flex-direction: column; overflow: hidden; background: white;
}}
section + section {{ break-before: page }}
header {{ height: {header}mm; display: flex; gap: 8mm; justify-content: space-between; font-size: 10pt }}
header span {{ overflow: hidden; white-space: nowrap; text-overflow: ellipsis }}
header b {{ flex: none }}
footer {{ margin-top: auto; text-align: center; font-size: 10pt }}
svg {{ flex: none; fill: {ink} }}
.cover {{ justify-content: center; padding: 15mm 30mm }}
h1 {{ margin: 0; font-size: 32pt; line-height: 1.15; overflow-wrap: anywhere }}
h2 {{ margin: 10mm 0 3mm; font-size: 14pt }}
@media screen {{ body {{ background: #777 }} section {{ margin: 8mm auto }} }}
"""


class Book:
    """The puzzles are all of one kind."""

    def __init__(self, title: str, puzzles: Sequence[Posed], paper: str, per_page: int | None) -> None:
        self._title, self._paper = title, paper
        self._puzzles, self._answers = list[Scene](), list[Scene]()
        for number, puzzle in enumerate(puzzles, 1):
            self._puzzles.append(puzzle.labelled(f"{number}. {puzzle.grade.title()}", solution=False))
            self._answers.append(puzzle.labelled(f"{number}.", solution=True))
        width, height = PAPERS[paper]
        self._area = Area(width - 2 * MARGIN, height - 2 * MARGIN - HEADER - FOOTER)
        sides = largest_sides(self._puzzles)
        self.roomy_per_page = self._area.capacity(*sides, WRITABLE_CELL)
        self.most_per_page = self._area.capacity(*sides, READABLE_CELL)
        self._answers_per_page = min(self._area.capacity(*sides, ANSWER_CELL), MOST_ANSWERS)
        self._per_page = per_page or min(self.roomy_per_page, MOST_PUZZLES_BY_DEFAULT)

    def to_html(self, kind: str, rules: Sequence[str], example: Posed) -> str:
        pages = list(self._pages("Puzzles", self._puzzles, self._per_page))
        answers_page = len(pages) + 2
        pages += self._pages("Answers", self._answers, self._answers_per_page)
        sections = [
            f"<section>{page}<footer>{number}</footer></section>" for number, page in enumerate(pages, 2)
        ]
        head = f'<meta charset="utf-8">\n<title>{escape(self._title)}</title>\n<style>{self._style()}</style>'
        return "\n".join(
            [
                '<!doctype html>\n<html lang="en">',
                head,
                self._cover(kind, rules, example, answers_page),
                *sections,
                "</html>\n",
            ]
        )

    def _style(self) -> str:
        width, height = PAPERS[self._paper]
        # A page that is the paper's full height can spill over by rounding.
        sizes = {"width": width, "height": height - 1, "margin": MARGIN, "header": HEADER}
        return STYLE.format(paper=self._paper, ink=markup.INK, **sizes)

    def _cover(self, kind: str, rules: Sequence[str], example: Posed, answers_page: int) -> str:
        count = counted(len(self._puzzles), f"{kind.title()} puzzle")
        worked = [example.labelled("The puzzle", solution=False), example.labelled("Its answer", solution=True)]
        return (
            f'<section class="cover"><h1>{escape(self._title)}</h1>'
            f"<p>{count}. The answers start on page {answers_page}.</p>"
            f"<h2>Rules</h2><ul>{''.join(f'<li>{escape(rule)}</li>' for rule in rules)}</ul>"
            f"<h2>An example</h2>{_drawn(worked, 2, EXAMPLE_AREA)}</section>"
        )

    def _pages(self, heading: str, scenes: Sequence[Scene], per_page: int) -> Iterator[str]:
        for first in range(0, len(scenes), per_page):
            picture = _drawn(scenes[first : first + per_page], per_page, self._area)
            yield f"<header><span>{escape(self._title)}</span><b>{heading}</b></header>{picture}"


def _drawn(scenes: Sequence[Scene], slots: int, area: Area) -> str:
    width, height = area
    frame = {"viewBox": f"0 0 {width:g} {height:g}", "width": f"{width:g}mm", "height": f"{height:g}mm"}
    return markup.element("svg", lay_out(scenes, slots, area), **frame)
