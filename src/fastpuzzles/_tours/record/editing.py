"""Editing a tour: setting clues, walls and holes, and hearing what they make."""

from dataclasses import replace

from ..._common.arguments import check_integer
from ..._common.types import Cell
from ..._record.messages import Answer, Request, Setting, Tool, View
from ..._scene.scene import Scene, Square
from ..board import HOLE, MAX_SIDE, OPEN, check_kind
from ..deadline import Deadline
from ..explain.suspects import explain_no_tour
from ..human.grading import difficulty_of
from ..results import NONE, SEVERAL, UNKNOWN
from ..scenes import marked_scene
from ..solvers import solve_tour
from ..words import parting_of
from .dealing import KIND_HELP, KIND_LABELS, Order
from .draft import Draft, check_clue
from .game import ERASE, ToursGame, answer_from
from .strokes import allowed_steps, counted_on, trail_of, walls_along

TYPE = Tool("type", "Type", sample=Square("12"))
WALL = Tool("wall", "Wall", "corners", Square("\N{BOX DRAWINGS HEAVY VERTICAL}"))
HOLE_TOOL = Tool("hole", "Hole", sample=Square(styles=["hole"]))


class Editing(ToursGame):
    def view(self) -> View:
        draft, kind = self.draft, self.draft.kind
        clue = Tool("clue", "Number", sample=Square("1", ["disc" if kind.draws_links else "clue"]))
        settings = [
            Setting("kind", "Kind", kind.name, KIND_HELP, KIND_LABELS),
            Setting("rows", "Rows", draft.rows, low=1, high=MAX_SIDE),
            Setting("cols", "Columns", draft.cols, low=1, high=MAX_SIDE),
        ]
        goal = f"Make a {kind.title} with exactly one tour"
        # In a Zip, Number writes at a tap, so another tool must select.
        tools = [TYPE, clue] if kind.clues_give_order else [clue]
        view = self.view_with(goal, self._scene(), [*tools, WALL, HOLE_TOOL, ERASE], settings)
        faults = draft.faults()
        is_wrong = any(fault.cells for fault in faults)
        return replace(view, tone="bad" if is_wrong else "plain", typing="digits", is_judged=not faults)

    def order(self) -> Order:
        """Here the settings show the draft's own kind and size, so a new puzzle has those."""
        wishes = {name: wish for name, wish in self.wishes.items() if name == "next_walls"}
        return Order.following(self.puzzle, wishes)

    def _scene(self) -> Scene:
        faults = self.draft.faults()
        wrong = {cell for fault in faults for cell in fault.cells}
        sentences = [fault.sentence for fault in faults]
        if not wrong and self.draft.kind.clues_give_order:
            sentences.append("Tap a cell and type its number, or pick Number and tap cells in order.")
        elif not wrong:
            sentences.append("Tap a cell and type its number, or drag from a number to count on.")
        scene = marked_scene(self.puzzle, " ".join(sentences), {})
        for row, col in wrong:
            scene.squares[row][col].styles.append("wrong")
            scene.squares[row][col].spoken.append("wrong")
        return scene

    def on_judge(self, request: Request) -> Answer | None:
        if self.draft.faults():
            return None
        puzzle, deadline = self.puzzle, Deadline(request.seconds)
        tour = self.solve(request.seconds)
        if tour.status == NONE:
            return answer_from(explain_no_tour(solve_tour, puzzle, (), deadline.seconds_to_spare()))
        if tour.status == UNKNOWN:
            doubt = "There is a tour, but it may not be the only one."
            scene = marked_scene(puzzle, doubt if tour.path else "No tour was found in time.", {})
            return Answer([scene], is_partial=True)
        if tour.status == SEVERAL:
            caption = "There are several tours. Two of them part at the marked cells."
            return Answer([marked_scene(puzzle, caption, {}, parting_of(tour.path, tour.other))])
        caption = f"There is exactly one tour. The grade is {difficulty_of(puzzle)}."
        return Answer([marked_scene(puzzle, caption, {})], "good")

    def on_hint(self, request: Request) -> Answer | None:
        """What helps a setter is the verdict, which points at what to change."""
        return self.on_judge(request)

    def on_tap(self, request: Request) -> None:
        cell, tool = request.cell("cell", self.puzzle.board), request.text("tool")
        if tool == "erase":
            self._erase([cell])
        elif tool == "hole":
            self._toggle_holes([cell])
        elif tool == "clue" and self.draft.kind.clues_give_order and cell not in self.draft.values:
            self.draft = self.draft.with_values({cell: self.draft.lowest_missing()})

    def on_stroke(self, request: Request) -> None:
        draft, tool = self.draft, request.text("tool")
        if tool == "wall":
            self._trace_walls(trail_of(request.points(draft.rows + 1, draft.cols + 1)))
            return
        trail = trail_of(request.points(draft.rows, draft.cols))
        if tool == "erase":
            self._erase(trail)
        elif tool == "hole":
            self._toggle_holes(trail)
        elif tool == "clue" and not draft.kind.clues_give_order:
            steps = allowed_steps(self.puzzle, trail)
            self.draft = draft.with_values(counted_on(draft.clues(), steps, len(self.puzzle.clues())))

    def _trace_walls(self, corners: list[Cell]) -> None:
        """The first grid line decides whether the stroke builds or removes."""
        draft = self.draft
        if traced := walls_along(corners, draft.rows, draft.cols):
            walls = draft.walls.difference(traced) if traced[0] in draft.walls else draft.walls.union(traced)
            self.draft = replace(draft, walls=walls, has_exact_walls=False)

    def _toggle_holes(self, trail: list[Cell]) -> None:
        """The first cell decides whether the stroke makes holes or fills them."""
        holes = [cell for cell in trail if self.draft.values.get(cell) == HOLE]
        changes = dict.fromkeys(holes, OPEN) if trail[0] in holes else dict.fromkeys(trail, HOLE)
        self.draft = self.draft.with_values(changes)

    def _erase(self, trail: list[Cell]) -> None:
        """A diagonal wall lies on no grid line, so it is erased with either of its cells."""
        diagonals = {(a, b) for a, b in self.draft.walls if a[0] != b[0] and a[1] != b[1]}
        erased = {wall for wall in diagonals if self.draft.shows(wall) and set(wall) & set(trail)}
        self.draft = replace(
            self.draft.with_values(dict.fromkeys(trail, OPEN)), walls=self.draft.walls - erased
        )

    def on_write(self, request: Request) -> None:
        number = check_clue(request.integer("value", "a clue")) if request.text("value") else OPEN
        self.draft = self.draft.with_values({request.cell("cell", self.puzzle.board): number})

    def on_set(self, request: Request) -> None:
        name = request.text("name")
        if name == "kind":
            self.draft = replace(self.draft, kind=check_kind(request.text("value")))
        elif name == "rows":
            self.draft = replace(self.draft, rows=_side(request, "the number of rows"))
        elif name == "cols":
            self.draft = replace(self.draft, cols=_side(request, "the number of columns"))
        else:
            super().on_set(request)
            return
        self.wishes.pop(f"next_{name}", None)

    def on_restart(self, request: Request) -> None:
        self.draft, self.marks = Draft(self.draft.kind, self.draft.rows, self.draft.cols), ()
        self.other_marks = ()


def _side(request: Request, called: str) -> int:
    return check_integer(called, request.integer("value", called), 1, MAX_SIDE)
