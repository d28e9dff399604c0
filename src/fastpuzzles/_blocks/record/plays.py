"""The questions about blocks whose answers have moves in them."""

from typing import NamedTuple

from ..._common.types import Cell
from ..._record.options import Choices
from ..._record.question import Fields, Question, Remark, SizeLine
from ..._scene.scene import Picture
from ..hints import Hint, hint
from ..results import Play, picture_of
from ..rules import Direction
from ..scenes import replay
from ..solvers import best_moves, slide
from .notation import BlocksText, Tiles
from .questions import Search
from .writer import Writer


def play_fields(play: Play) -> Fields:
    return {
        "block": play.block,
        "moves": play.moves,
        "optimal": play.optimal,
        "bound": play.bound,
        "board": play.board,
        "exponents": play.exponents,
    }


class BestPlay(Search[Play]):
    """Without `wants_moves`, a proven tile is a whole answer, even if fewer moves might make it."""

    def __init__(self, choices: Choices, wants_moves: bool) -> None:
        super().__init__(choices)
        self._wants_moves = wants_moves

    def solve(self, board: Tiles) -> Play:
        return best_moves(
            board, self._moves, exponents=self._exponents, workers=self._workers, timeout=self._timeout
        )

    def text(self, play: Play, size_line: SizeLine) -> str:
        return str(play.block)

    def fields(self, play: Play) -> Fields:
        return play_fields(play)

    def remark(self, play: Play, number: int) -> Remark | None:
        if play.bound > play.block:
            known = f"the largest tile is at least {play.block} and at most {play.bound}"
        elif self._wants_moves and not play.optimal:
            known = f"the largest tile is {play.block}, but fewer moves may make it"
        else:
            return None
        return Remark(f"out of time: {known}", is_out_of_time=True)

    def picture(self, play: Play) -> Picture:
        return picture_of(play)


class FirstMove(Search[tuple[Tiles, Hint]]):
    def solve(self, board: Tiles) -> tuple[Tiles, Hint]:
        return board, hint(
            board, self._moves, (), exponents=self._exponents, workers=self._workers, timeout=self._timeout
        )

    def text(self, answer: tuple[Tiles, Hint], size_line: SizeLine) -> str:
        _, told = answer
        return str(told.move or "none")

    def fields(self, answer: tuple[Tiles, Hint]) -> Fields:
        _, told = answer
        return {"move": told.move, "hint": told.sentence}

    def picture(self, answer: tuple[Tiles, Hint]) -> Picture:
        board, told = answer
        return Picture(told.sentence, replay(board, [told.move] if told.move else [], self._exponents))


class Outcome(NamedTuple):
    before: Tiles
    after: Tiles
    moved: bool  # by any of the moves
    score: int  # of all the moves
    merged: tuple[Cell, ...]  # by the last move


class AfterMoves(Question[Tiles, Outcome]):
    """The board after one move or more."""

    def __init__(self, choices: Choices) -> None:
        self._directions = list(map(Direction, choices["direction"].split(",")))
        self._exponents = choices["exponents"]
        self._writer = Writer(BlocksText(self._exponents))

    def solve(self, board: Tiles) -> Outcome:
        after = [row[:] for row in board]
        slides = [slide(after, direction, exponents=self._exponents) for direction in self._directions]
        moved = any(result.moved for result in slides)
        score = sum(result.score for result in slides)
        return Outcome(board, after, moved, score, slides[-1].merged)

    def is_quick(self, board: Tiles) -> bool:
        return True

    def text(self, outcome: Outcome, size_line: SizeLine) -> str:
        return self._writer.format(outcome.after, size_line)

    def fields(self, outcome: Outcome) -> Fields:
        return {
            "moved": outcome.moved,
            "score": outcome.score,
            "merged": outcome.merged,
            "board": outcome.after,
            "exponents": self._exponents,
        }

    def picture(self, outcome: Outcome) -> Picture:
        return Picture(f"Score {outcome.score}", replay(outcome.before, self._directions, self._exponents))
