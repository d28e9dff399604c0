"""What playing and editing a tour have in common."""

from dataclasses import dataclass
from typing import Any, TypeVar

from ..._common.types import Cell
from ..._descriptions.hints import ExplainedTour
from ..._descriptions.tours_writer import format_puzzle
from ..._solvers import make_tour
from ..._text.tours import ToursText, Written
from ..._tours.board import (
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
from ..._tours.draw.scene import Notes, Scene, rules_of
from ..._tours.explanations import Explanation
from ..._tours.kinds import Kind
from ..._tours.results import puzzle_of
from ..link import Link, write_groups, write_link
from ..messages import Answer, Frame, Request
from ..view import View, python_call, read_board
from .frames import frame_of

Same = TypeVar("Same", bound="ToursView")


@dataclass
class ToursView(View):
    """While it is edited, a Zip may lack the two numbers that would make it a puzzle."""

    puzzle: Puzzle
    marks: tuple[Mark, ...] = ()
    is_editing: bool = False

    @classmethod
    def of(cls: type[Same], link: Link) -> Same:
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

    def marked_frame(self, message: str, tone: str = "plain") -> Frame:
        notes = Notes("", () if self.is_editing else self.marks)
        return frame_of(Scene("", self.puzzle, notes=notes), message, tone)

    def written(self, marks: tuple[Mark, ...] = ()) -> Written:
        board, _, walls = self.puzzle.plain()
        return Written(list(map(list, board)), walls, links_among(marks), numbers_among(marks))

    def hint(self, marks: tuple[Mark, ...], seconds: float) -> Explanation:
        return ExplainedTour(self.puzzle.kind.name, is_hint=True, timeout=seconds).solve(self.written(marks))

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
            return Answer([self.marked_frame("The new puzzle is not made yet.")], is_partial=True)
        self.puzzle, self.marks, self.is_editing = puzzle_of(tour), (), False
        message = f"Here is a new {tour.kind.title()}. Its grade is {tour.difficulty}."
        if tour.difficulty != request.text("grade"):
            message += f" No {request.text('grade')} one turned up for this size and number of walls."
        return Answer([self.marked_frame(message)])


def _puzzle_of(written: Written, kind: Kind) -> Puzzle:
    rows = check_rows(written.board)
    walls = check_cell_pairs("walls", written.walls, len(rows), len(rows[0]), kind.neighbors)
    return Puzzle.from_plain(rows, kind.name, walls)


def next_number(number: int, taken: set[int], size: int, is_down: bool) -> int | None:
    """Return the number to write beside this one. If one side is taken, the count goes the other way."""
    choices = (number - 1, number + 1) if is_down else (number + 1, number - 1)
    return next((choice for choice in choices if 1 <= choice <= size and choice not in taken), None)
