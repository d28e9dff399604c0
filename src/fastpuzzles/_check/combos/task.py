"""The combos task, put together."""

import re
from collections.abc import Hashable, Iterator
from itertools import chain

from ..._combos.board import COLORS, PLAYER, find_player
from ..._combos.rules import check_recolor
from ..._common.arguments import check_flag
from ..._common.dice import check_seed
from ..._common.shape import cells
from ..._common.types import Cell
from ..engine.formats import Format, choose_format
from ..engine.squares import Square, changed, crops, orientations, smaller_sides, without_a_row_and_column
from ..engine.task import Mistake, Task, distinct
from .boards import ComboBoards, extremes, filler, repainted
from .experiments import ComboExperiments
from .mistakes import Search, known_mistakes
from .oracle import ComboOracle, as_strings


def _write_case(board: Square) -> str:
    return "\n".join([str(len(board)), *as_strings(board), ""])


FORMATS = (Format("plain", _write_case), Format("swea", _write_case, " "))


class ComboReducer:
    def __init__(self, oracle: ComboOracle, boards: ComboBoards) -> None:
        self._oracle, self._boards = oracle, boards

    def cells(self, board: Square) -> int:
        return len(board) ** 2

    def size(self, board: Square) -> tuple[int, ...]:
        """A board is simpler for fewer cells of the winning colour, and then for plainer surroundings."""
        own, others = self._cells_to_plain(board)
        return self.cells(board), len(own), len(others)

    def reductions(self, board: Square) -> Iterator[Square]:
        own, others = self._cells_to_plain(board)
        one_cell = ({cell: letter} for cell, letter in (own | others).items())
        plainer = (changed(board, letters) for letters in chain([others], one_cell))
        return filter(self._boards.allows, chain(self._smaller(board), plainer))

    def _cells_to_plain(self, board: Square) -> tuple[dict[Cell, str], dict[Cell, str]]:
        """Return the filler for the winning colour's cells, and for the other cells that lack it."""
        color = self._oracle.answers(board)[0][0]
        plain = {(r, c): filler(r, c, color) for (r, c), letter in cells(board) if letter != PLAYER}
        own = {(r, c): letter for (r, c), letter in plain.items() if board[r][c] == color}
        return own, {(r, c): letter for (r, c), letter in plain.items() if board[r][c] not in (color, letter)}

    def _smaller(self, board: Square) -> Iterator[Square]:
        r, c = find_player(board)
        for side in smaller_sides(board, 2):
            reaches = (0, side // 2, side - 1)
            yield from crops(board, side, [(r - up, c - left) for up in reaches for left in reaches])
            yield from extremes(side)
        yield from without_a_row_and_column(board)


class ComboMistakes:
    max_cells = 16

    def __init__(self, right: Search, boards: ComboBoards) -> None:
        self._right, self._boards = right, boards

    def mistakes(self) -> Iterator[list[Mistake]]:
        yield known_mistakes(self._right)

    def observe(self, answer: str) -> Hashable:
        """The models give only the length."""
        length = re.fullmatch(r"[A-Z]?\s*(-?[0-9]{1,9})", answer)
        return int(length[1]) if length else answer

    def witnesses(self, failure: Square) -> Iterator[Square]:
        yield from orientations(failure)
        for turn in (1, 2, 3):
            yield repainted(failure, [*COLORS[turn:], *COLORS[:turn]])
        # A wrong search may never end on a board that is larger than one it has been through.
        yield from (board for board in self._boards.pool if len(board) <= max(len(failure), 3))


def combo_task(
    teleport: object, recolor: object, seed: object, format: str = "plain", *, with_ties: bool = True
) -> Task:
    right = Search(check_flag("teleport", teleport), check_recolor(recolor))
    oracle = ComboOracle(right.teleport, right.recolor)
    boards = ComboBoards(right, oracle, check_seed(seed), with_ties)
    return Task(
        cases=lambda: distinct(boards.cases()),
        oracle=oracle,
        reducer=ComboReducer(oracle, boards),
        catalogue=ComboMistakes(right, boards),
        experiments=ComboExperiments(oracle, boards),
        format=choose_format(FORMATS, format),
        formats=FORMATS,
    )
