"""The experiments that find the shortest chain that a combos solution gets wrong."""

import re
from collections.abc import Iterator

from ..._common.words import listed
from ..engine.squares import Square, orientations
from ..engine.task import Experiment
from .boards import ComboBoards
from .oracle import ComboOracle, as_strings

BOARDS_OF_A_LENGTH = 3
LENGTHS = (range(1, 3), range(3, 5), range(5, 7), range(7, 9), range(9, 100))


class ComboExperiments:
    def __init__(self, oracle: ComboOracle, boards: ComboBoards) -> None:
        self._oracle, self._boards = oracle, boards

    def ladder(self, failure: Square) -> Iterator[Experiment]:
        # A wrong search may never end on a board that is larger than one it has been through.
        pool = sorted((board for board in self._boards.pool if len(board) <= min(len(failure), 4)), key=len)
        by_length: dict[int, list[Square]] = {}
        for board in pool:
            by_length.setdefault(self._oracle.length(board), []).append(board)
        for lengths in LENGTHS:
            boards = [board for length in lengths for board in by_length.get(length, [])[:BOARDS_OF_A_LENGTH]]
            if self._oracle.length(failure) in lengths:
                boards.append(failure)
            if boards:
                # The name holds only the lengths that are tried.
                tried = sorted(set(map(self._oracle.length, boards)))
                cells = "1 cell" if tried == [1] else f"{listed(tried, 'or')} cells"
                yield Experiment(f"a chain of {cells}", dict.fromkeys(boards, ""))

    def images(self, board: Square) -> list[Square]:
        return orientations(board)

    def quote(self, board: Square) -> str:
        return f"[{' / '.join(as_strings(board))}]"

    def compare(self, board: Square, answer: str) -> str:
        found = re.fullmatch(r"[A-Z]?\s*(0|-?[1-9][0-9]{0,8})", answer)
        if not found:
            return "is not written like Y 8"
        difference = int(found[1]) - self._oracle.length(board)
        if difference == 0:
            return "has the right length, but not a colour that reaches it"
        return "is too high" if difference > 0 else "is too low"
