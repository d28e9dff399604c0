"""The one-move task, put together."""

from collections.abc import Callable, Iterator
from typing import Any

from ..._common.dice import check_seed
from ..._common.shape import is_sequence
from ..blocks.pushes import DOWN, LEFT, RIGHT, UP
from ..engine.formats import Format, choose_format
from ..engine.squares import as_lists, spaced_rows
from ..engine.task import Task, distinct
from .cases import Move, MoveReducer, cases
from .experiments import MoveExperiments
from .mistakes import MoveMistakes

KATTIS_DIRECTIONS = (LEFT, UP, RIGHT, DOWN)


def _write_case(move: Move) -> str:
    return f"{len(move.board)} {move.direction}\n{spaced_rows(move.board)}\n"


def _write_for_kattis(move: Move) -> str:
    return f"{spaced_rows(move.board)}\n{KATTIS_DIRECTIONS.index(move.direction)}\n"


def _write_for_codetree(move: Move) -> str:
    return f"{spaced_rows(move.board)}\n{move.direction[0].upper()}\n"


def _is_4x4(move: Move) -> bool:
    return len(move.board) == 4


FORMATS = (
    Format("plain", _write_case),
    Format("swea", _write_case, "\n"),
    Format("kattis", _write_for_kattis, fits=_is_4x4),
    Format("codetree", _write_for_codetree, fits=_is_4x4),
)


class MoveOracle:
    def answers(self, move: Move) -> list[str]:
        return [spaced_rows(move.result())]

    def accepts(self, move: Move, answer: str) -> bool:
        return answer.split() == self.answers(move)[0].split()

    def ask(self, function: Callable[..., object], move: Move) -> str:
        board = as_lists(move.board)
        result: Any = function(board, move.direction.value)
        rows = board if result is None else result
        return spaced_rows(rows) if is_sequence(rows) and all(map(is_sequence, rows)) else repr(rows)

    def contrast(self, move: Move, answer: str) -> tuple[str, str, str]:
        """Show the first row or column that is wrong."""
        side, right = len(move.board), self.answers(move)[0]
        boards = [text.split() for text in (spaced_rows(move.board), right, answer)]
        is_across = move.direction in (LEFT, RIGHT)
        if len(answer.split()) != side * side:
            return "", right, answer
        for at in range(side):
            line = slice(at * side, (at + 1) * side) if is_across else slice(at, None, side)
            before, expected, actual = (" ".join(cells[line]) for cells in boards)
            if actual != expected:
                name = f"Row {at + 1}" if is_across else f"Column {at + 1}, from the top"
                return f"{name}, moved {move.direction}:\nbefore:   {before}", expected, actual
        return "", right, answer

    def plans(self, console: Any, move: Move) -> Iterator[str]:
        return iter(())


def slide_task(seed: object, format: str = "plain") -> Task:
    start, chosen = check_seed(seed), choose_format(FORMATS, format)
    return Task(
        cases=lambda: distinct(found for found in cases(start) if chosen.fits(found.case)),
        oracle=MoveOracle(),
        reducer=MoveReducer(chosen),
        catalogue=MoveMistakes(),
        experiments=MoveExperiments(),
        format=chosen,
        formats=FORMATS,
    )
