"""Playing a tour: drawing a line or writing numbers, with hints and a check."""

from dataclasses import replace

from ..._common.arguments import check_integer
from ..._common.types import Cell
from ..._record.link import Link as PageLink
from ..._record.messages import Answer, Request
from ..._scene.scene import Picture, Scene
from ..._scene.svg import draw
from ..board import OPEN, Link, Number, links_among, marks_from_plain, numbers_among
from ..explanations import Explanation, scenes_of
from ..results import NONE, UNIQUE, UNKNOWN
from ..scenes import tour_scene
from ..verify import verify_tour
from .editing import Editing
from .game import ToursGame, next_number


class Playing(ToursGame):
    @classmethod
    def of(cls, link: PageLink) -> ToursGame:
        return Editing.of(link) if link.flag("edit") else super().of(link)

    def is_judged(self) -> bool:
        return False

    def scene(self) -> Scene:
        if self.tone() == "won":
            return self.marked_scene("Solved! One stroke through every cell.")
        if self.tone() == "bad":
            return self.marked_scene("The board is full, but something is wrong. Check will show what.")
        if self.marks:
            return self.marked_scene(f"{self._marks_left()} to go.")
        if self.puzzle.kind.draws_links:
            return self.marked_scene("Drag a line from 1 through every cell.")
        return self.marked_scene("Drag from a number to count on, or type in a cell.")

    def tone(self) -> str:
        if self._marks_left() > 0:
            return "plain"
        try:
            verify_tour(self.puzzle.board, self.puzzle.kind.name, self._path(), walls=self.puzzle.walls)
        except ValueError:
            return "bad"
        return "won"

    def _marks_left(self) -> int:
        size = len(self.puzzle.clues())
        return size - 1 - len(self.marks) if self.puzzle.kind.draws_links else size - len(self._numbers())

    def _numbers(self) -> dict[Cell, int]:
        return dict(numbers_among(self.marks)) | {
            cell: clue for cell, clue in self.puzzle.clues().items() if clue
        }

    def _joined_to(self, cell: Cell) -> list[Cell]:
        return [b if a == cell else a for a, b in links_among(self.marks) if cell in (a, b)]

    def _piece_from(self, start: Cell) -> list[Cell]:
        path = [start]
        while ahead := [cell for cell in self._joined_to(path[-1]) if cell not in path]:
            path.append(ahead[0])
        return path

    def _path(self) -> list[Cell]:
        numbers = self._numbers()
        in_order = sorted(numbers, key=numbers.__getitem__)
        if self.puzzle.kind.draws_links:
            return self._piece_from(in_order[0]) if in_order else []
        return in_order if len(set(numbers.values())) == len(numbers) else []

    def on_tap(self, request: Request) -> None:
        """A tap beside the last one does what a drag would."""
        if request.text("tool") == "erase":
            self._write(self.cell(request), OPEN)
        elif request.has("previous"):
            self.on_drag(request)

    def on_drag(self, request: Request) -> None:
        a, b = self.cell(request, "previous"), self.cell(request)
        if request.text("tool") == "erase":
            self._write(a, OPEN)
            self._write(b, OPEN)
        elif b not in self.puzzle.neighbors().get(a, ()):
            return
        elif self.puzzle.kind.draws_links:
            self._draw(a, b)
        else:
            self._count_on(a, b, is_down=request.text("tool") == "down")

    def _draw(self, a: Cell, b: Cell) -> None:
        """Going over a line erases it. A line never forks or closes a loop."""
        link = Link.between(a, b)
        if link in self.marks:
            self.marks = tuple(mark for mark in self.marks if mark != link)
        elif len(self._joined_to(a)) < 2 and len(self._joined_to(b)) < 2 and b not in self._piece_from(a):
            self.marks += (link,)

    def _count_on(self, a: Cell, b: Cell, is_down: bool) -> None:
        numbers = self._numbers()
        if a in numbers and b not in numbers:
            self._write(
                b, next_number(numbers[a], set(numbers.values()), len(self.puzzle.clues()), is_down) or OPEN
            )

    def on_write(self, request: Request) -> None:
        number, size = OPEN, len(self.puzzle.clues())
        if request.text("value"):
            number = check_integer("a number", request.integer("value", "a number"), 1, size)
        self._write(self.cell(request), number)

    def _write(self, cell: Cell, number: int) -> None:
        """OPEN erases the marks at the cell."""
        self.marks = tuple(mark for mark in self.marks if cell not in mark)
        if number and self.puzzle.clues().get(cell) == OPEN:
            self.marks += (Number(cell, number),)

    def on_clear(self, request: Request) -> None:
        self.marks = ()

    def on_hint(self, request: Request) -> Answer:
        told = self.hint(request.seconds)
        answer = _answer_from(told)
        if told.steps:
            added = marks_from_plain((*told.steps[-1].links, *told.steps[-1].numbers))
            answer.offer = replace(self, marks=self.marks + added).link()
        return answer

    def on_check(self, request: Request) -> Answer:
        told = self.hint(request.seconds)
        if told.status == UNIQUE and told.steps:
            return Answer([self.marked_scene("No mistake so far.")], "good")
        return _answer_from(told)

    def on_picture(self, request: Request) -> Answer:
        return Answer(
            picture=draw(Picture(self.puzzle.kind.title, [tour_scene(self.puzzle)], tuple(self.rules())))
        )


def _answer_from(told: Explanation) -> Answer:
    tone = "bad" if told.mistakes or told.status == NONE else "plain"
    return Answer(scenes_of(told), tone, is_partial=told.status == UNKNOWN or not told.has_all_suspects)
