"""Blocks: make the largest tile in a few moves, with no new tiles."""

import time
from dataclasses import dataclass, field, replace

from ...._common.arguments import check_choice, check_integer
from ...._common.errors import describe
from ...._common.words import counted
from ...._record.game import python_call
from ...._record.link import Link, whole_number, write_link
from ...._record.messages import Answer, Request, Setting, Tone, View
from ...._scene.scene import Scene
from ... import make
from ...board import MAX_MOVES, MAX_SIDE, Grid, check_grid, check_moves, grid_values, tile_value
from ...hints import hint
from ...results import Play
from ...rules import Direction, check_direction, move, slides
from ...scenes import replay
from ...solvers import best_moves, make_block
from ..options import MOVES, rules_in_words
from .draft import Draft
from .editor import HOW_TO_EDIT, HOW_TO_SLIDE, TileGame

LETTERS = {direction.value[0]: direction for direction in Direction}
USUAL_SIDE = 4
MIN_DEALT_SIDE = 3  # there is room for every grade


@dataclass
class BlocksGame(TileGame):
    min_side = 1
    max_side = MAX_SIDE

    draft: Draft
    """The board before the first move."""
    moves: int
    played: list[Direction] = field(default_factory=list)
    """There are more than `moves` if that was lowered afterwards."""
    goal: int = 0
    """The tile of a dealt puzzle. On any other board it is 0, and takes a search to know."""
    is_editing: bool = False

    @classmethod
    def first(cls, seed: int) -> "BlocksGame":
        game = cls(Draft.of([[0]]), 0)
        game._deal(make_block(USUAL_SIDE, USUAL_SIDE, difficulty="easy", seed=seed))
        return game

    @classmethod
    def of(cls, link: Link) -> "BlocksGame":
        moves = check_moves(link.choice(MOVES._replace(default=0)))  # a link leaves out 0, and not 5
        letters = link.text("played")
        if len(letters) > MAX_MOVES or not LETTERS.keys() >= set(letters):
            raise ValueError(f"the link's play must be at most {MAX_MOVES} moves, not {describe(letters)}")
        played = [LETTERS[letter] for letter in letters]
        goal = whole_number("the link's goal", link.text("goal", "0"))
        game = cls(Draft.in_link(link), moves, played, goal, link.flag("edit"))
        game.check()
        return game

    def link(self) -> str:
        return write_link(
            puzzle="blocks",
            **self.draft.link_fields(),
            moves=self.moves,
            goal=self.goal,
            played="".join(direction.value[0] for direction in self.played),
            edit=self.is_editing,
        )

    def view(self) -> View:
        caption, tone = self._status()
        moves = Setting("moves", "Moves", self.moves, "How many moves you may play.", high=MAX_MOVES)
        return View(
            tab="blocks",
            goal=self._goal_line(self.goal),
            scene=self._scene(caption),
            rules=rules_in_words(self.moves),
            tools=self.tools(),
            settings=[moves, *self.size_settings()],
            grades={grade: grade.capitalize() for grade in make.GRADES},
            text=self.draft.text(),
            python=python_call("max_block", self.draft.board, self.moves),
            tone=tone,
            typing="digits" if self.is_editing else "",
            is_judged=tone == "plain",
        )

    def forget_moves(self) -> None:
        self.played, self.goal = [], 0

    def on_new(self, request: Request) -> None:
        grade = check_choice("the grade", request.text("grade") or "easy", list(make.GRADES))
        rows, cols = self.draft.rows, self.draft.cols
        if min(rows, cols) < MIN_DEALT_SIDE or max(rows, cols) > make.MAX_SIDE:
            rows = cols = USUAL_SIDE
        self._deal(make_block(rows, cols, difficulty=grade, seed=request.seed, timeout=request.seconds))

    def on_set(self, request: Request) -> None:
        before = self.link()
        if request.text("name") == "moves":
            called = "the number of moves"
            self.moves = check_integer(called, request.integer("value", called), 0, MAX_MOVES)
        else:
            self.resize(request)
        if self.link() != before:
            self.goal = 0

    def on_restart(self, request: Request) -> None:
        if self.is_editing:
            self.clear()
        else:
            self.played = []

    def on_slide(self, request: Request) -> Answer | None:
        direction = check_direction(request.text("value"))
        if self.is_editing:
            return None
        if self._moves_left <= 0:
            return Answer(note="no move is left; undo or restart")
        grid = self._grids()[-1]
        if move(grid, direction)[0] == grid:
            return Answer(note=f"no tile can slide {direction}")
        self.played.append(direction)
        return Answer(slides=slides(grid, direction))

    def on_judge(self, request: Request) -> Answer | None:
        if self._status()[1] == "bad":
            return None
        deadline = time.monotonic() + request.seconds
        best = best_moves(self.draft.board, self.moves, timeout=request.seconds)
        is_proven = best.block == best.bound
        if is_proven and not best.moves:
            return self._without_goal()
        tone: Tone = "plain"
        if not is_proven:
            caption = f"The largest tile is at least {best.block} and at most {best.bound}."
            caption += "" if self.is_editing else f" {self._progress()}"
        elif self.is_editing:
            caption = f"The largest tile in {counted(self.moves, 'move')} is {best.block}. {HOW_TO_EDIT}"
        else:
            caption, tone = self._standing(best.block)
        is_partial = not is_proven
        if self.played and not self.is_editing and tone == "plain":
            present = grid_values(self._grids()[-1], exponents=False)
            rest = best_moves(present, self._moves_left, timeout=max(deadline - time.monotonic(), 0))
            if rest.bound < best.block:
                caption, tone = f"{best.block} can no longer be made. Undo, or ask for a hint.", "bad"
            elif rest.block < best.block:
                is_partial = True
        goal = self._goal_line(best.block if is_proven else 0)
        return Answer([self._scene(caption)], tone, goal, is_partial)

    def on_hint(self, request: Request) -> Answer:
        self.check_tiles()
        played = [] if self.is_editing else self.played
        if len(played) > self.moves:
            return Answer([self._scene(self._status()[0])], "bad", offer=self._link_after(played[: self.moves]))
        told = hint(self.draft.board, self.moves, played, timeout=request.seconds)
        scenes = [self._scene(told.sentence)]
        if told.mistake is not None:
            return Answer(scenes, "bad", offer=self._link_after(played[: told.mistake]))
        if told.move is not None:
            return Answer(scenes, offer=self._link_after([*played, told.move]))
        has_gained = not self.is_editing and max(self._largest_tiles()) > self._largest_tiles()[0]
        return Answer(scenes, "won" if has_gained else "plain")

    def on_answer(self, request: Request) -> Answer:
        self.check_tiles()
        best = best_moves(self.draft.board, self.moves, timeout=request.seconds)
        if best.optimal and not best.moves:
            return self._without_goal()
        name = "The best play" if best.optimal else "The best play found so far"
        summary = f"{name} makes {best.block} in {counted(len(best.moves), 'move')}."
        if not best.moves:
            summary = "No larger tile has been found so far."
        steps = ["This is the start.", *(f"Move {n} goes {way}." for n, way in enumerate(best.moves, 1))]
        scenes = [
            replace(scene, title="", caption=f"{summary} {step}")
            for scene, step in zip(replay(best.board, best.moves, exponents=False), steps, strict=True)
        ]
        goal = self._goal_line(best.block if best.moves and best.block == best.bound else 0)
        return Answer(scenes, goal=goal, is_partial=not best.optimal)

    @property
    def _moves_left(self) -> int:
        return self.moves - len(self.played)

    def _deal(self, puzzle: Play) -> None:
        self.draft = Draft.of([list(row) for row in puzzle.board])
        self.moves, self.goal = len(puzzle.moves), puzzle.block
        self.played, self.is_editing = [], False

    def _link_after(self, played: list[Direction]) -> str:
        return replace(self, played=played, is_editing=False).link()

    def _grids(self) -> list[Grid]:
        """Return the board at the start, and after each move played."""
        grids = [check_grid(self.draft.board, exponents=False)]
        for direction in self.played:
            grids.append(move(grids[-1], direction)[0])
        return grids

    def _largest_tiles(self) -> list[int]:
        return [tile_value(max(map(max, grid))) for grid in self._grids()]

    def _scene(self, caption: str) -> Scene:
        if self.is_editing:
            return self.draft.scene(caption)
        return replace(replay(self.draft.board, self.played, exponents=False)[-1], title="", caption=caption)

    def _goal_line(self, goal: int) -> str:
        return f"Make {goal or 'the largest tile'} in {counted(self.moves, 'move')}"

    def _status(self) -> tuple[str, Tone]:
        """Say how things stand, as far as that takes no search."""
        if self.is_editing:
            fault = self.draft.first_fault()
            return (fault, "bad") if fault else (HOW_TO_EDIT, "plain")
        if self._moves_left < 0:
            played = counted(len(self.played), "move")
            return f"You have played {played}, but the limit is {self.moves}. Restart, or allow more.", "bad"
        return self._standing(self.goal) if self.goal else (self._progress(), "plain")

    def _standing(self, goal: int) -> tuple[str, Tone]:
        largest = self._largest_tiles()
        if largest[0] < goal == largest[-1]:
            return f"You made {goal} in {counted(largest.index(goal), 'move')}. Nobody can make more!", "won"
        if not self._moves_left:
            return f"No move is left, and {goal} was not made. Undo, or ask for a hint.", "bad"
        return self._progress(), "plain"

    def _progress(self) -> str:
        if not self.played:
            return HOW_TO_SLIDE
        return f"You have {self._largest_tiles()[-1]}, with {counted(self._moves_left, 'move')} left."

    def _without_goal(self) -> Answer:
        advice = HOW_TO_EDIT if self.is_editing else "Allow more moves, or take a new puzzle."
        caption = f"No larger tile can be made in {counted(self.moves, 'move')}. {advice}"
        return Answer([self._scene(caption)], goal="No larger tile can be made")
