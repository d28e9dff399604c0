"""Combos on the page: in Play, draw the longest chain; in Edit, paint a board and choose its rules."""

from dataclasses import dataclass, replace

from ..._common.shape import check_cell
from ..._common.types import Cell
from ..._record.game import Game, python_call
from ..._record.link import Link, whole_number, write_groups, write_link
from ..._record.messages import Answer, Request, Tool, View
from ..._scene.scene import Scene, Square
from ..board import BLOCKED, MAX_SIDE, PLAYER, RAINBOW
from ..hints import hint_for
from ..options import COLOR_NAMES, rules_in_words
from ..results import Combo, picture_of
from ..scenes import LANDING, scene_of
from ..solvers import best_combo, make_combo
from .draft import PAINTS, Draft, read_rows, text_of
from .drawing import Drawing

SIDES = {"easy": 5, "medium": 6, "tricky": 6, "hard": 7}
"""Of the boards that are dealt, by grade."""
LABELS = {
    **{letter: name.title() for letter, name in COLOR_NAMES.items()},
    RAINBOW: "Rainbow",
    BLOCKED: "Blocked",
    PLAYER: "Player",
}
NO_CHAIN = "This board has no chain."


@dataclass
class CombosGame(Game):
    draft: Draft
    is_editing: bool = False
    goal: int = 0
    """The longest chain of a dealt board, under the usual rules. It is 0 for any other board."""
    landing: Cell | None = None
    path: tuple[Cell, ...] = ()
    """As it was drawn. A setting may hide the part that it forbids, but does not wipe it."""

    @classmethod
    def first(cls, seed: int) -> "CombosGame":
        game = cls(Draft.of_rows((PLAYER,)))
        game._deal("easy", seed, None)
        return game

    @classmethod
    def of(cls, link: Link) -> "CombosGame":
        draft = Draft.of(link)
        landings, path = _cells(link, "start"), _cells(link, "path")
        if len(landings) > 1:
            raise ValueError("the link's start must be one cell")
        goal = whole_number("the link's goal", link.text("goal", "0"))
        if goal > MAX_SIDE**2:
            raise ValueError("the link's goal is longer than any chain")
        return cls(draft, link.flag("edit") or bool(draft.fault), goal, next(iter(landings), None), path)

    def link(self) -> str:
        chain = {"start": self.landing, "path": write_groups(self.path)}
        return write_link(puzzle="combos", **self.draft.fields(), goal=self.goal, **chain, edit=self.is_editing)

    def view(self) -> View:
        draft = self.draft
        if self.is_editing:
            caption = draft.fault or "Pick a tool, and tap or drag to paint. Play lets you draw on your board."
            goal, scene = "Paint a board of your own", self._bare_scene(caption)
        else:
            drawing = self._drawing()
            goal = f"Draw a chain of {self._goal()}" if self._goal() else "Draw the longest chain"
            scene = drawing.scene(_progress(drawing))
        return View(
            tab="combos",
            goal=goal,
            scene=scene,
            rules=rules_in_words(draft.rules),
            tools=_paint_tools() if self.is_editing else _play_tools(draft.rules.teleport),
            settings=draft.settings(),
            grades={grade: grade.title() for grade in SIDES},
            text=text_of(draft.board),
            python=python_call("best_combo", draft.board, **draft.keywords),
            tone="bad" if draft.fault else "plain",
            typing="letters" if self.is_editing else "",
            is_judged=self._needs_verdict(),
        )

    def _goal(self) -> int:
        return self.goal if self.draft.is_plain else 0

    def _needs_verdict(self) -> bool:
        if self.is_editing:
            return not self.draft.fault
        return len(self._drawing().path) >= self._goal()

    def _bare_scene(self, caption: str) -> Scene:
        return replace(scene_of(self.draft.board, self.draft.rules.end), caption=caption, has_rulers=True)

    def _drawing(self) -> Drawing:
        """Return as much of the player's chain as the board and the rules now allow."""
        draft = self.draft
        empty = Drawing(draft.board, draft.rules, draft.shown_player)
        if self.landing and self.landing != empty.start:
            if not self._may_land(self.landing):
                return empty
            empty = replace(empty, start=self.landing)
        shown = next((step for step, cell in enumerate(self.path) if not draft.shows(cell)), None)
        return empty.extended(self.path[:shown])[0]

    def _may_land(self, cell: Cell) -> bool:
        draft = self.draft
        return draft.rules.teleport and draft.shows(cell) and draft.board[cell[0]][cell[1]] != BLOCKED

    def _keep(self, start: Cell | None, path: tuple[Cell, ...]) -> None:
        self.landing = None if start == self.draft.shown_player else start
        self.path = path

    def _check_draft(self) -> None:
        if self.draft.fault:
            raise ValueError(self.draft.fault)

    def on_new(self, request: Request) -> None:
        grade = request.text("grade") or "easy"
        if grade not in SIDES:
            raise ValueError("there is no such grade")
        self._deal(grade, request.seed, request.seconds)

    def _deal(self, grade: str, seed: int, seconds: float | None) -> None:
        made = make_combo(SIDES[grade], SIDES[grade], difficulty=grade, seed=seed, timeout=seconds)
        self.draft, self.goal, self.is_editing = Draft.of_rows(made.board), made.length, False
        self._keep(None, ())

    def on_mode(self, request: Request) -> None:
        self.is_editing = request.text("value") == "edit"
        if not self.is_editing:
            self._check_draft()

    def on_set(self, request: Request) -> None:
        self.draft.set(request.text("name"), request.text("value"))

    def on_paste(self, request: Request) -> Answer:
        rows, note = read_rows(request.text("value"))
        pasted = Draft.of_rows(rows)
        pasted.chosen = self.draft.chosen._replace(end=None, free_start=pasted.player is None)
        self.draft, self.goal = pasted, 0
        self._keep(None, ())
        return Answer(note=note)

    def on_restart(self, request: Request) -> None:
        self._keep(None, ())
        if self.is_editing:
            self.draft.clear()
            self.goal = 0

    def on_tap(self, request: Request) -> Answer | None:
        return self._use(request.text("tool"), [request.cell("cell", self.draft.board)])

    def on_stroke(self, request: Request) -> Answer | None:
        return self._use(request.text("tool"), request.points(self.draft.rows, self.draft.cols))

    def on_write(self, request: Request) -> None:
        if not self.is_editing:
            raise ValueError("letters can be typed only in Edit")
        letter = request.text("value")[-1:].upper() or BLOCKED
        if letter not in LABELS:
            raise ValueError("type R, G, B or Y for a colour, * for a rainbow, # to block, or O for the player")
        self._edit(letter, [request.cell("cell", self.draft.board)])

    def _use(self, tool: str, points: list[Cell]) -> Answer | None:
        if self.is_editing:
            self._edit(tool, points)
            return None
        if tool == "teleport":
            self._teleport(points[-1])
            return None
        before = self._drawing()
        drawing, fault = before.after(points)
        if drawing != before:
            self._keep(drawing.start, drawing.path)
        return Answer(note=f"the chain cannot go there: {fault}" if fault else "")

    def _teleport(self, cell: Cell) -> None:
        if not self._may_land(cell):
            raise ValueError("the player cannot teleport there")
        if cell != self._drawing().start:
            self._keep(cell, ())

    def _edit(self, tool: str, points: list[Cell]) -> None:
        board = self.draft.board
        if tool == "end":
            self.draft.place_end(points[-1])
        elif tool == PLAYER or points[0] == self.draft.shown_player:
            self.draft.place_player(points[-1])
        elif tool in PAINTS:
            for cell in points:
                self.draft.paint(cell, tool)
        else:
            raise ValueError("this board has no such tool")
        if self.draft.board != board:
            self.goal = 0
            self._keep(None, ())

    def _best(self, request: Request) -> Combo:
        self._check_draft()
        return best_combo(self.draft.board, timeout=request.seconds, **self.draft.keywords)

    def on_judge(self, request: Request) -> Answer | None:
        if self.draft.fault:
            return None
        best = self._best(request)
        if self.is_editing:
            return Answer(
                [self._bare_scene(f"{_verdict(best)} Pick a tool, and tap or drag to paint.")],
                is_partial=not best.optimal,
            )
        drawing = self._drawing()
        # A chain that meets the bound is proven longest, even if the search ran out of time.
        if drawing.is_complete and len(drawing.path) == best.bound:
            return Answer([drawing.scene(f"You did it! No chain is longer than your {best.bound}.")], "won")
        caption = f"{_progress(drawing)} {_verdict(best)}" if best.bound else NO_CHAIN
        return Answer([drawing.scene(caption)], is_partial=not best.optimal)

    def on_hint(self, request: Request) -> Answer:
        self._check_draft()
        drawing = self._drawing()
        if self.is_editing:
            drawing = replace(drawing, start=self.draft.shown_player, path=())
        landing = None if drawing.start == self.draft.shown_player else drawing.start
        hint = hint_for(drawing.board, drawing.rules, landing, drawing.path, request.seconds)
        scene = drawing.scene(hint.text)
        if hint.cell is None:
            return Answer([scene], "won" if hint.path else "plain")
        square = scene.squares[hint.cell[0]][hint.cell[1]]
        square.styles.append("focus")
        square.spoken.append("hint")
        followed = replace(self, is_editing=False)
        followed._keep(hint.start, hint.path)
        return Answer([scene], "bad" if hint.kind == "mistake" else "plain", offer=followed.link())

    def on_answer(self, request: Request) -> Answer:
        best = self._best(request)
        title, (scene,), _ = picture_of(best)
        scene.has_rulers = True
        scene.caption = f"{title}. None is longer." if best.optimal and best.length else f"{title}."
        if best.recolored:
            scene.caption += " Dashed cells are recoloured."
        return Answer([scene], is_partial=not best.optimal)


def _cells(link: Link, name: str) -> tuple[Cell, ...]:
    return tuple(check_cell(f"the link's {name}", cell, MAX_SIDE, MAX_SIDE) for cell in link.groups(name, 2))


def _progress(drawing: Drawing) -> str:
    if not drawing.path:
        if not drawing.start:
            return "Drag or tap through cells of one colour. Start anywhere."
        row, col = drawing.start
        if drawing.board[row][col] != PLAYER:
            return f"Drag from the landing, {LANDING}, through cells of one colour."
        if drawing.rules.teleport:
            return "Teleport if you like, then drag from O through cells of one colour."
        return "Drag from the player, O, through cells of one colour, or tap them in turn."
    length = f"Your chain has {len(drawing.path)}"
    if drawing.is_stuck:
        return f"{length}, and cannot go on. Tap a cell of it to go back."
    return f"{length}." if drawing.is_complete else f"{length}, and must end in the framed cell."


def _verdict(best: Combo) -> str:
    if not best.optimal:
        return f"The longest has between {best.length} and {best.bound}."
    return f"The longest chain has {best.length}." if best.length else NO_CHAIN


def _paint_tools() -> list[Tool]:
    (samples,) = scene_of(["".join(LABELS)]).squares
    paints = [Tool(sample.text, LABELS[sample.text], sample=sample) for sample in samples]
    return [*paints, Tool("end", "End", sample=Square(styles=["end"]))]


def _play_tools(may_teleport: bool) -> list[Tool]:
    ((landing, step),) = scene_of(["RR"], start=(0, 0), path=[(0, 1)]).squares
    chain = Tool("chain", "Chain", sample=replace(step, badge=""))
    return [chain, Tool("teleport", "Teleport", sample=replace(landing, badge=""))] if may_teleport else [chain]
