"""Combos that are made, or set in a book."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..._record.maker import Maker, Posed
from ..._record.options import Choices
from ..._record.question import Fields
from ..._scene.scene import Scene
from ..board import MAX_SIDE, Rows
from ..continuations import Solver
from ..hints import place_of
from ..make.grading import find_parting, grade_of
from ..options import COLOR_NAMES, rules_in_words
from ..plan import Plan
from ..results import Combo
from ..rules import Rules
from ..scenes import scene_of
from ..solvers import find_chain, make_combo


@dataclass
class PosedCombo(Posed):
    board: Rows
    plan: Plan

    @classmethod
    def of(cls, combo: Combo) -> "PosedCombo":
        return cls(combo.board, Plan._make(getattr(combo, name) for name in Plan._fields))

    @property
    def grade(self) -> str:
        return grade_of(self.board, self.plan)

    @property
    def goal(self) -> str:
        return f"Draw a chain of {self.plan.length}"

    @property
    def answer(self) -> str:
        return COLOR_NAMES[str(self.plan.color)].title()

    def text(self) -> str:
        return "\n".join([f"{len(self.board)} {len(self.board[0])}", *self.board])

    def fields(self) -> Fields:
        return {**self.plan._asdict(), "board": self.board}

    def scene(self, *, solution: bool) -> Scene:
        if not solution:
            return scene_of(self.board)
        return scene_of(self.board, None, self.plan.start, self.plan.path, self.plan.color)


class ComboMaker(Maker):
    max_side = MAX_SIDE

    def example(self, kind: str) -> PosedCombo:
        return PosedCombo.of(make_combo(4, 4, difficulty="easy"))

    def make(self, choices: Choices, rows: int, cols: int, seed: int) -> PosedCombo:
        combo = make_combo(rows, cols, difficulty=choices["difficulty"], seed=seed, timeout=choices["timeout"])
        return PosedCombo.of(combo)

    def pose(self, choices: Choices, board: list[str], name: str) -> PosedCombo:
        rows, solver = tuple(board), Solver(find_chain, choices["timeout"])
        try:
            plan = solver.longest(rows, Rules())
            parting = find_parting(solver, rows, Rules(), plan)
        except TimeoutError:
            raise TimeoutError(f"{name}: out of time") from None
        if not plan.length:
            raise ValueError(f"{name} has no chain")
        if parting:
            step = plan.path.index(parting[0]) + 1
            places = " or to ".join(map(place_of, sorted(parting)))
            raise ValueError(f"{name} has several longest chains: step {step} can go to {places}")
        return PosedCombo(rows, plan)

    def rules(self, puzzles: Sequence[PosedCombo]) -> list[str]:
        return ["Draw the longest chain. Each board has just one.", *rules_in_words(Rules())]
