"""The blocks task, put together."""

from collections.abc import Callable, Iterator
from typing import Any

from ..._blocks.results import picture_of
from ..._blocks.solvers import best_moves, max_block
from ..._common.arguments import as_integer, check_integer
from ..._common.dice import check_seed
from ..engine.formats import Format, choose_format
from ..engine.squares import Square, as_lists, spaced_rows
from ..engine.task import Task, distinct
from .boards import MAX_MOVES, cases
from .experiments import BlockExperiments
from .mistakes import BlockMistakes
from .reducer import BlockReducer

WITHOUT_HINT = "To test your move alone, use `fastpuzzles check slide` or check_slides."


def _write_case(board: Square) -> str:
    return f"{len(board)}\n{spaced_rows(board)}\n"


FORMATS = (Format("plain", _write_case), Format("swea", _write_case, " "))


class BlockOracle:
    def __init__(self, moves: int) -> None:
        self._moves = moves

    def answers(self, board: Square) -> list[str]:
        return [str(max_block(board, self._moves))]

    def accepts(self, board: Square, answer: str) -> bool:
        return answer.split() == self.answers(board)

    def ask(self, function: Callable[..., object], board: Square) -> str:
        result = function(as_lists(board))
        number = as_integer(result)
        return str(result if number is None else number)

    def contrast(self, board: Square, answer: str) -> tuple[str, str, str]:
        return "", self.answers(board)[0], answer

    def plans(self, console: Any, board: Square) -> Iterator[str]:
        from ..._scene.terminal import show

        play = best_moves(board, self._moves)
        picture = picture_of(play)
        with console.capture() as capture:
            show(console, picture)
        yield capture.get()
        yield f"{picture.title}: {','.join(play.moves)}" if play.moves else picture.title


def block_task(moves: object, seed: object, format: str = "plain") -> Task:
    depth, start = check_integer("moves", moves, 1, MAX_MOVES), check_seed(seed)
    return Task(
        cases=lambda: distinct(cases(depth, start)),
        oracle=BlockOracle(depth),
        reducer=BlockReducer(),
        catalogue=BlockMistakes(depth),
        experiments=BlockExperiments(depth),
        format=choose_format(FORMATS, format),
        formats=FORMATS,
        without_hint=WITHOUT_HINT,
    )
