"""Playing a tour: drawing a line or writing numbers, with hints."""

from collections.abc import Collection
from dataclasses import replace

from ..._common.arguments import check_integer
from ..._common.types import Cell
from ..._common.words import counted
from ..._record.link import Link as PageLink
from ..._record.messages import Answer, Request, Tone, Tool, View
from ..._scene.scene import Square
from ..board import Link, Mark, Number, links_among, marks_from_plain, numbers_among
from ..explain.explainer import explain
from ..results import NONE, SEVERAL
from ..scenes import marked_scene
from ..solvers import solve_tour
from ..verify import verify_tour
from ..words import name_mark
from .editing import Editing
from .game import ERASE, ToursGame, answer_from
from .strokes import allowed_steps, counted_on, line_from, redrawn, trail_of

LINE_TOOLS = [
    Tool("line", "Line", sample=Square("\N{BOX DRAWINGS HEAVY HORIZONTAL}", ["written"]), has_diagonals=False),
    ERASE,
]
NUMBER_TOOLS = [
    Tool("up", "Count up", sample=Square("+1", ["written"])),
    Tool("down", "Down", sample=Square("\N{MINUS SIGN}1", ["written"])),
    ERASE,
]


class Playing(ToursGame):
    @classmethod
    def of(cls, link: PageLink) -> ToursGame:
        return Editing.of(link) if link.flag("edit") else super().of(link)

    def view(self) -> View:
        kind, tone = self.draft.kind, self._tone()
        scene = marked_scene(self.puzzle, self._caption(tone), {"written": self.marks})
        settings = self.order().shape_settings()
        if kind.draws_links:
            goal = f"Zip: join 1 to {len(self.draft.clues())} through every cell"
            return replace(self.view_with(goal, scene, LINE_TOOLS, settings), tone=tone)
        goal = f"{kind.title}: make a path from 1 to {len(self.puzzle.clues())}"
        tools = [replace(tool, has_diagonals=kind.neighbors == 8) for tool in NUMBER_TOOLS]
        return replace(self.view_with(goal, scene, tools, settings), tone=tone, typing="digits")

    def _caption(self, tone: Tone) -> str:
        if tone == "won":
            return "Solved! One path through every cell."
        if tone == "bad":
            return "The board is full, but something is wrong. Hint will show what."
        if self.marks:
            return f"{self._marks_left()} to go."
        if self.draft.kind.draws_links:
            return "Drag a line from 1 through every cell, and meet the numbers in order."
        return "Drag from a number to count on, or tap a cell and type."

    def _tone(self) -> Tone:
        if self._marks_left() > 0:
            return "plain"
        board, kind, walls = self.puzzle.plain()
        try:
            verify_tour(board, kind, self._path(), walls=walls)
        except ValueError:
            return "bad"
        return "won"

    def _marks_left(self) -> int:
        size = len(self.puzzle.clues())
        return size - 1 - len(self.marks) if self.draft.kind.draws_links else size - len(self._numbers())

    def _numbers(self) -> dict[Cell, int]:
        return dict(numbers_among(self.marks)) | self.draft.clues()

    def _path(self) -> list[Cell]:
        numbers = self._numbers()
        in_order = sorted(numbers, key=numbers.__getitem__)
        if self.draft.kind.draws_links:
            return line_from(in_order[0], links_among(self.marks))
        return in_order if len(set(numbers.values())) == len(numbers) else []

    def on_tap(self, request: Request) -> None:
        cell = request.cell("cell", self.puzzle.board)
        if request.text("tool") == "erase":
            self._erase([cell])

    def on_stroke(self, request: Request) -> Answer | None:
        puzzle, tool = self.puzzle, request.text("tool")
        trail = trail_of(request.points(self.draft.rows, self.draft.cols))
        steps = allowed_steps(puzzle, trail)
        if tool == "erase":
            self._erase(trail)
        elif puzzle.kind.draws_links:
            before = set(links_among(self.marks))
            after = redrawn(before, steps, first_clue=self._path()[0])
            self.marks = tuple(after)
            if after == before and any(Link.between(*step) not in before for step in steps):
                return Answer(note="the line cannot branch or loop; drag back from its end, or use Erase")
        else:
            added = counted_on(self._numbers(), steps, len(puzzle.clues()), prefers_down=tool == "down")
            self.marks += tuple(Number(cell, step) for cell, step in added.items())
        return None

    def on_write(self, request: Request) -> None:
        cell, size = request.cell("cell", self.puzzle.board), len(self.puzzle.clues())
        self._erase([cell])
        if not request.text("value"):
            return
        if self.draft.kind.draws_links:
            raise ValueError("a Zip is played by drawing a line; its numbers are changed in Edit")
        if cell in self.draft.values:
            raise ValueError("that cell is part of the puzzle, and is changed in Edit")
        self.marks += (Number(cell, check_integer("a number", request.integer("value", "a number"), 1, size)),)

    def _erase(self, cells: Collection[Cell]) -> None:
        self.marks = tuple(mark for mark in self.marks if not any(part in cells for part in mark))

    def on_restart(self, request: Request) -> None:
        self.marks = ()

    def on_judge(self, request: Request) -> None:
        """The view already says whether the puzzle is solved."""

    def on_hint(self, request: Request) -> Answer | None:
        if self._tone() == "won":
            return None
        links, numbers = links_among(self.marks), numbers_among(self.marks)
        told = explain(solve_tour, *self.puzzle.plain(), links, numbers, request.seconds, is_hint=True)
        if told.mistakes and told.status != NONE:
            return self._point_out(marks_from_plain(told.mistakes))
        answer = answer_from(told)
        if told.steps:
            added = marks_from_plain((*told.steps[-1].links, *told.steps[-1].numbers))
            answer.offer = replace(self, marks=self.marks + added).link()
        elif told.status == SEVERAL and self.marks:
            answer.scenes[0].caption = f"Each of your marks is in some tour. {answer.scenes[0].caption}"
        return answer

    def _point_out(self, mistakes: tuple[Mark, ...]) -> Answer:
        """Name the first along the player's path, and offer to take them all away."""
        places = {cell: place for place, cell in enumerate(self._path())}

        def place_of(mark: Mark) -> int:
            if isinstance(mark, Number):
                return mark.step
            return min(places.get(cell, len(places)) for cell in mark)

        first = min(mistakes, key=place_of)
        caption = f"{name_mark(first).capitalize()} is wrong."
        if len(mistakes) > 1:
            caption += f" Also crossed out: {counted(len(mistakes) - 1, 'other mistake')}."
        right = tuple(mark for mark in self.marks if mark not in mistakes)
        focus = [first.cell] if isinstance(first, Number) else list(first)
        scene = marked_scene(self.puzzle, caption, {"written": right, "crossed": mistakes}, focus)
        return Answer([scene], "bad", offer=replace(self, marks=right).link())
