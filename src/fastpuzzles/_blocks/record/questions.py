"""The main question about blocks: the largest tile."""

from ..._common.arguments import check_timeout, check_workers
from ..._record.options import Choices
from ..._record.question import Answer, Fields, Question, SizeLine
from ..board import check_moves
from ..solvers import max_block
from .notation import Tiles

QUICK_MOVES = 10  # up to here, no board keeps a person waiting


class Search(Question[Tiles, Answer]):
    def __init__(self, choices: Choices) -> None:
        self._moves = check_moves(choices["moves"])
        self._exponents = choices["exponents"]
        self._workers = choices["workers"]
        self._timeout = choices["timeout"]
        check_workers(self._workers)
        check_timeout(self._timeout)

    def is_quick(self, board: Tiles) -> bool:
        return self._moves <= QUICK_MOVES


class LargestTile(Search[int]):
    """The tile alone, which is quicker to find than the shortest way to it."""

    def solve(self, board: Tiles) -> int:
        return max_block(board, self._moves, exponents=self._exponents, workers=self._workers)

    def text(self, block: int, size_line: SizeLine) -> str:
        return str(block)

    def fields(self, block: int) -> Fields:
        return {"block": block}
