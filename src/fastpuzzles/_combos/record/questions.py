"""The main question about combos: the longest chain."""

from typing import TYPE_CHECKING, NamedTuple

from ..._common.arguments import check_timeout
from ..._record.question import Fields, Question, Remark, SizeLine
from ..plan import Plan
from ..rules import Rules
from ..solvers import find_chain

if TYPE_CHECKING:
    from ..._scene.scene import Picture

Letters = list[str]
QUICK_CELLS = 100  # up to here, and without recolouring, no board keeps a person waiting


class Chain(NamedTuple):
    board: Letters
    plan: Plan


class LongestChain(Question[Letters, Chain]):
    def __init__(self, rules: Rules, timeout: float | None) -> None:
        check_timeout(timeout)
        self._rules = rules
        self._timeout = timeout

    def solve(self, board: Letters) -> Chain:
        return Chain(board, find_chain(tuple(board), self._rules, self._timeout))

    def is_quick(self, board: Letters) -> bool:
        return not self._rules.recolor and len(board) * len(board[0]) <= QUICK_CELLS

    def text(self, chain: Chain, size_line: SizeLine) -> str:
        return f"{chain.plan.color or '-'} {chain.plan.length}"

    def fields(self, chain: Chain) -> Fields:
        end = {} if self._rules.end is None else {"end": self._rules.end}
        return {**chain.plan._asdict(), "board": chain.board, **end}

    def remark(self, chain: Chain, number: int) -> Remark | None:
        if chain.plan.optimal:
            return None
        known = f"the longest chain is at least {chain.plan.length} and at most {chain.plan.bound}"
        return Remark(f"out of time: {known}", is_out_of_time=True)

    def picture(self, chain: Chain) -> "Picture":
        from ..results import Combo, picture_of

        return picture_of(Combo(*chain.plan, tuple(chain.board), self._rules.end, self._rules))
