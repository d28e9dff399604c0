"""What playing and editing a tour have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..._common.errors import describe
from ..._record.game import Game, python_call, read_board
from ..._record.link import Link as PageLink
from ..._record.link import write_groups, write_link
from ..._record.messages import Answer, Request, Setting, Tool, View
from ..._scene.scene import Scene, Square
from ..board import (
    DIFFICULTIES,
    OPEN,
    Link,
    Mark,
    Number,
    Puzzle,
    check_kind,
    check_marks,
    check_puzzle,
    links_among,
    numbers_among,
)
from ..explanations import Explanation, scenes_of
from ..results import NONE, SEVERAL, UNKNOWN, Tour, puzzle_of
from ..scenes import marked_scene, tour_scene
from ..solvers import make_tour, solve_tour
from ..words import FROM_ONE, rules_of
from .dealing import WISHES, Order, check_wish
from .draft import Draft, DraftText, check_clue, pairs_of, place_of
from .writer import format_puzzle

ERASE = Tool("erase", "Erase", sample=Square("\N{MULTIPLICATION SIGN}"))


@dataclass
class ToursGame(Game):
    """In Play the draft is a valid puzzle. In Edit the marks are put aside, and need not fit it."""

    draft: Draft
    marks: tuple[Mark, ...] = ()
    is_editing: bool = False
    wishes: dict[str, str] = field(default_factory=dict)
    """How the next new puzzle is to differ from this one."""
    other_marks: tuple[Mark, ...] = ()
    """Those of another kind, such as a line on what is now a Hidato. They return with that kind."""

    @classmethod
    def first(cls, seed: int) -> "ToursGame":
        return cls(Draft.of_puzzle(puzzle_of(make_tour("zip", 6, 6, difficulty="easy", walls=6, seed=seed))))

    @classmethod
    def of(cls, link: PageLink) -> "ToursGame":
        draft, is_editing = Draft.of_link(link), link.flag("edit")
        links = [Link(*pair) for pair in pairs_of(link, "links")]
        numbers = {Number(place_of(group[:2]), check_clue(group[2])) for group in link.groups("numbers", 3)}
        wishes = {name: check_wish(name, link.text(name)) for name in WISHES if link.text(name)}
        drawn, written = tuple(links), tuple(sorted(numbers))
        marks, other_marks = (drawn, written) if draft.kind.draws_links else (written, drawn)
        if not is_editing:
            check_marks(check_puzzle(*draft.puzzle().plain()), links_among(marks), numbers_among(marks))
        return cls(draft, marks, is_editing, wishes, other_marks)

    def link(self) -> str:
        marks = self.marks + self.other_marks
        return write_link(
            **self.draft.link_fields(),
            links=write_groups((*a, *b) for a, b in sorted(links_among(marks))),
            numbers=write_groups((*cell, step) for cell, step in sorted(numbers_among(marks))),
            edit=self.is_editing,
            **{name: self.wishes.get(name) for name in WISHES},
        )

    @property
    def puzzle(self) -> Puzzle:
        return self.draft.puzzle()

    def order(self) -> Order:
        return Order.following(self.puzzle, self.wishes)

    def view_with(self, goal: str, scene: Scene, tools: list[Tool], settings: list[Setting]) -> View:
        board, kind, walls = self.puzzle.plain()
        return View(
            tab="tours",
            goal=goal,
            scene=scene,
            rules=rules_of(self.puzzle),
            tools=tools,
            settings=[*settings, self.order().walls_setting()],
            grades={grade: grade.title() for grade in DIFFICULTIES},
            text=format_puzzle(board, walls),
            python=python_call("solve_tour", board, kind, walls=list(walls) or None),
        )

    def solve(self, seconds: float) -> Tour:
        board, kind, walls = self.puzzle.plain()
        return solve_tour(board, kind, walls=walls, timeout=seconds)

    def refuse_faults(self) -> None:
        if faults := self.draft.faults():
            raise ValueError(f"This is not a puzzle yet. {faults[0].sentence}")

    def on_new(self, request: Request) -> Answer | None:
        grade = request.text("grade") or DIFFICULTIES[0]
        tour = self.order().make(grade, request.seed, request.seconds)
        self.draft, self.marks = Draft.of_puzzle(puzzle_of(tour)), ()
        self.is_editing, self.wishes, self.other_marks = False, {}, ()
        if tour.difficulty == grade:
            return None
        return Answer(note=f"Its grade is {tour.difficulty}. No {grade} one turned up for this size and walls.")

    def on_mode(self, request: Request) -> Answer | None:
        wants_edit, count = request.text("value") == "edit", len(self.marks)
        if self.is_editing and not wants_edit:
            self.refuse_faults()
            self.marks = _those_that_fit(self.marks, self.puzzle)
        self.is_editing = wants_edit
        if len(self.marks) < count:
            return Answer(note="some of your marks no longer fit, and were removed; Undo brings them back")
        return None

    def on_set(self, request: Request) -> None:
        name = request.text("name")
        if name not in WISHES:
            raise ValueError(f"this board has no setting {describe(name)}")
        self.wishes[name] = check_wish(name, request.text("value"))

    def on_paste(self, request: Request) -> Answer:
        """Text does not say its kind, so the board is taken as of the kind that the settings show."""
        kind = self.order().kind
        written, note = read_board(request.text("value"), DraftText(kind))
        self.draft = Draft.of_written(written, check_kind(kind))
        self.marks = check_marks(self.puzzle, written.links, written.numbers)
        self.is_editing = self.is_editing or bool(self.draft.faults())
        self.wishes, self.other_marks = {}, ()
        return Answer(note=note)

    def on_answer(self, request: Request) -> Answer:
        self.refuse_faults()
        tour = self.solve(request.seconds)
        if tour.status == NONE:
            return Answer([marked_scene(self.puzzle, "There is no tour. Hint looks for the cause.", {})], "bad")
        captions = {
            SEVERAL: "This is one of several tours. A second is dashed.",
            UNKNOWN: "This is a tour, but it may not be the only one."
            if tour.path
            else "No tour was found in time.",
        }
        caption = captions.get(tour.status, "This is the only tour.")
        scene = replace(tour_scene(self.puzzle, tour.path, tour.other), caption=caption, has_rulers=True)
        return Answer([scene], is_partial=tour.status == UNKNOWN)


def answer_from(told: Explanation) -> Answer:
    """The page's board has rulers, so a caption need not say how it counts."""
    scenes = [replace(scene, caption=scene.caption.replace(FROM_ONE, "")) for scene in scenes_of(told)]
    is_partial = told.status == UNKNOWN or not told.has_all_suspects
    return Answer(scenes, "bad" if told.status == NONE else "plain", is_partial=is_partial)


def _those_that_fit(marks: Sequence[Mark], puzzle: Puzzle) -> tuple[Mark, ...]:
    if puzzle.kind.draws_links:
        neighbors = puzzle.neighbors()
        return tuple(link for link in links_among(marks) if link.second in neighbors.get(link.first, ()))
    clues = puzzle.clues()
    return tuple(
        number
        for number in numbers_among(marks)
        if clues.get(number.cell) == OPEN and number.step <= len(clues)
    )
