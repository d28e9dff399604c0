"""Editing a tour: setting clues, walls and holes, and hearing at once what they make."""

from collections.abc import Mapping
from time import monotonic

from ..._common.adjacency import around
from ..._common.shape import cells
from ..._common.types import Cell
from ..._record.game import resized
from ..._record.messages import Answer, Request
from ..._scene.scene import Scene
from ..board import (
    HOLE,
    MAX_SIDE,
    OPEN,
    Puzzle,
    Wall,
    check_kind,
    check_rows,
)
from ..explain.suspects import explain_no_tour
from ..explanations import scenes_of
from ..human.grading import difficulty_of
from ..results import NONE, SEVERAL, UNKNOWN, Tour, picture_of
from ..solvers import solve_tour
from ..words import name_parting
from .game import ToursGame, next_number


class Editing(ToursGame):
    def scene(self) -> Scene:
        return self.marked_scene(
            "Counting the tours…" if self.is_judged() else "Tap the numbers in order, from 1."
        )

    def is_judged(self) -> bool:
        return not self.puzzle.kind.clues_give_order or len(self._clues()) >= 2

    def _clues(self) -> dict[Cell, int]:
        return {cell: clue for cell, clue in self.puzzle.clues().items() if clue}

    def _solve(self, request: Request) -> Tour:
        board, kind, walls = self.puzzle.plain()
        return solve_tour(board, kind, walls=walls, timeout=request.seconds)

    def on_judge(self, request: Request) -> Answer:
        started = monotonic()
        tour = self._solve(request)
        if tour.status == NONE:
            told = explain_no_tour(
                solve_tour, self.puzzle, (), max(request.seconds - (monotonic() - started), 0)
            )
            return Answer(scenes_of(told), "bad", is_partial=not told.has_all_suspects)
        (scene,) = picture_of(tour).scenes
        if tour.status == UNKNOWN:
            doubt = "There is a tour, but it may not be the only one."
            scene.caption = doubt if tour.path else "No tour has turned up yet."
            return Answer([scene], is_partial=True)
        if tour.status == SEVERAL:
            scene.caption = (
                f"There are several tours: {name_parting(tour.path, tour.other)}. The second is dashed."
            )
            return Answer([scene])
        scene.caption = f"There is exactly one tour. The grade is {difficulty_of(self.puzzle)}."
        return Answer([scene], "good")

    def on_picture(self, request: Request) -> Answer:
        return Answer(picture=self._solve(request).to_svg())

    def on_tap(self, request: Request) -> None:
        cell, tool = self.cell(request), request.text("tool")
        value = self.puzzle.board[cell[0]][cell[1]]
        if tool == "wall" and request.has("beside"):
            self._toggle_wall(cell, self.cell(request, "beside"))
        elif tool == "hole":
            self._put({cell: OPEN if value == HOLE else HOLE})
        elif tool == "clue" and self.puzzle.kind.clues_give_order:
            self._put({cell: OPEN if value > 0 else len(self._clues()) + 1})

    def on_drag(self, request: Request) -> None:
        a, b, tool = self.cell(request, "previous"), self.cell(request), request.text("tool")
        clues = self._clues()
        if tool == "wall":
            self._toggle_wall(a, b)
        elif tool == "hole":
            self._put({a: HOLE, b: HOLE})
        elif not self.puzzle.kind.clues_give_order and a in clues and b not in clues:
            self._put({b: next_number(clues[a], set(clues.values()), len(self.puzzle.clues()), False) or OPEN})

    def on_write(self, request: Request) -> None:
        cell = self.cell(request)
        number = request.integer("value", "a clue") if request.text("value") else OPEN
        later = {}
        if self.puzzle.kind.clues_give_order and number:  # it goes in before the one that has that number
            later = {at: clue + 1 for at, clue in self._clues().items() if clue >= number}
        self._put({**later, cell: number})

    def _toggle_wall(self, a: Cell, b: Cell) -> None:
        if b in around(a, 4):
            self._change(self.puzzle._replace(walls=tuple(sorted({*self.puzzle.walls} ^ {Wall.between(a, b)}))))

    def _put(self, values: Mapping[Cell, int]) -> None:
        self._change(self.puzzle.with_values(values))

    def _change(self, puzzle: Puzzle) -> None:
        """Zip's numbers close up, and walls that no longer stand between neighbours go."""
        values = dict(cells(puzzle.board))
        if puzzle.kind.clues_give_order:
            in_order = sorted((cell for cell in values if values[cell] > 0), key=values.__getitem__)
            puzzle = puzzle.with_values({cell: rank for rank, cell in enumerate(in_order, 1)})
        walls = tuple(
            Wall(a, b)
            for a, b in puzzle.walls
            if a in values and b in values and b in around(a, puzzle.kind.neighbors)
        )
        self.puzzle, self.marks = Puzzle(check_rows(puzzle.board), puzzle.kind, walls), ()

    def on_set(self, request: Request) -> None:
        name = request.text("name")
        if name == "mode":
            super().on_set(request)
        elif name == "kind":
            self._change(self.puzzle._replace(kind=check_kind(request.text("value"))))
        else:
            rows = resized(self.puzzle.board, request, OPEN, MAX_SIDE)
            self._change(self.puzzle._replace(board=tuple(map(tuple, rows))))

    def on_clear(self, request: Request) -> None:
        self._change(Puzzle(tuple((OPEN,) * len(row) for row in self.puzzle.board), self.puzzle.kind, ()))
