"""What playing and editing a tour have in common."""

from dataclasses import dataclass
from typing import Any

from ..._common.types import Cell
from ..._record.game import Game, python_call, read_board
from ..._record.link import Link, write_groups, write_link
from ..._record.messages import Answer, Request
from ..._scene.scene import Scene
from ..board import (
    Mark,
    Puzzle,
    check_cell_pairs,
    check_kind,
    check_marks,
    check_puzzle,
    check_rows,
    links_among,
    numbers_among,
)
from ..explain.explainer import explain
from ..explanations import Explanation
from ..kinds import Kind
from ..results import puzzle_of
from ..scenes import marked_scene
from ..solvers import make_tour, solve_tour
from ..words import rules_of
from .notation import ToursText, Written
from .writer import format_puzzle


@dataclass
class ToursGame(Game):
    """While it is edited, a Zip may lack the two numbers that would make it a puzzle."""

    puzzle: Puzzle
    marks: tuple[Mark, ...] = ()
    is_editing: bool = False

    @classmethod
    def first(cls, seed: int) -> "ToursGame":
        return cls(puzzle_of(make_tour("zip", 6, 6, difficulty="easy", walls=6, seed=seed)))

    @classmethod
    def of(cls, link: Link) -> "ToursGame":
        kind = check_kind(link.text("puzzle"))
        written, _ = read_board(link.text("board"), ToursText(kind.name))
        puzzle = _puzzle_of(written, kind)
        links = [(group[:2], group[2:]) for group in link.groups("links", 4)]
        numbers = [(group[:2], group[2]) for group in link.groups("numbers", 3)]
        return cls(puzzle, check_marks(puzzle, links, numbers), link.flag("edit"))

    def link(self) -> str:
        return write_link(
            puzzle=self.puzzle.kind.name,
            board="\n".join(" ".join(line.split()) for line in self.as_text().splitlines()),
            links=write_groups((*a, *b) for a, b in links_among(self.marks)),
            numbers=write_groups((*cell, step) for cell, step in numbers_among(self.marks)),
            edit=self.is_editing,
        )

    def tags(self) -> list[str]:
        draws_links = self.puzzle.kind.draws_links
        gesture = "line" if draws_links and not self.is_editing else "cells"
        return ["tours", "edit" if self.is_editing else "play", "zip" if draws_links else "numbered", gesture]

    def settings(self) -> dict[str, Any]:
        board, kind, _ = self.puzzle
        return {
            "mode": "edit" if self.is_editing else "play",
            "kind": kind.name,
            "rows": len(board),
            "cols": len(board[0]),
        }

    def rules(self) -> list[str]:
        return rules_of(self.puzzle)

    def as_text(self) -> str:
        return format_puzzle(self.puzzle.board, self.puzzle.walls)

    def as_python(self) -> str:
        board, kind, walls = self.puzzle.plain()
        return python_call("solve_tour", board, kind, walls=list(walls) or None)

    def marked_scene(self, caption: str) -> Scene:
        return marked_scene(self.puzzle, caption, {"written": () if self.is_editing else self.marks})

    def hint(self, seconds: float) -> Explanation:
        links, numbers = links_among(self.marks), numbers_among(self.marks)
        return explain(solve_tour, *self.puzzle.plain(), links, numbers, seconds, is_hint=True)

    def cell(self, request: Request, name: str = "cell") -> Cell:
        return request.cell(name, self.puzzle.board)

    def on_set(self, request: Request) -> None:
        self.is_editing = request.text("value") == "edit"
        if not self.is_editing:
            check_puzzle(*self.puzzle.plain())

    def on_paste(self, request: Request) -> Answer:
        kind = check_kind(request.text("kind") or self.puzzle.kind.name)
        written, note = read_board(request.text("value"), ToursText(kind.name))
        self.puzzle = _puzzle_of(written, kind)
        if not self.is_editing:
            check_puzzle(*self.puzzle.plain())
        self.marks = check_marks(self.puzzle, written.links, written.numbers)
        return Answer(note=note)

    def on_make(self, request: Request) -> Answer:
        side = request.integer("size")
        try:
            tour = make_tour(
                request.text("kind"),
                side,
                side,
                difficulty=request.text("grade"),
                walls=request.integer("walls"),
                seed=request.seed,
                timeout=request.seconds,
            )
        except TimeoutError:
            return Answer([self.marked_scene("The new puzzle is not made yet.")], is_partial=True)
        self.puzzle, self.marks, self.is_editing = puzzle_of(tour), (), False
        message = f"Here is a new {tour.kind.title()}. Its grade is {tour.difficulty}."
        if tour.difficulty != request.text("grade"):
            message += f" No {request.text('grade')} one turned up for this size and number of walls."
        return Answer([self.marked_scene(message)])


def _puzzle_of(written: Written, kind: Kind) -> Puzzle:
    rows = check_rows(written.board)
    walls = check_cell_pairs("walls", written.walls, len(rows), len(rows[0]), kind.neighbors)
    return Puzzle.from_plain(rows, kind.name, walls)


def next_number(number: int, taken: set[int], size: int, is_down: bool) -> int | None:
    """Return the number to write beside this one. If one side is taken, the count goes the other way."""
    choices = (number - 1, number + 1) if is_down else (number + 1, number - 1)
    return next((choice for choice in choices if 1 <= choice <= size and choice not in taken), None)
