"""The questions about blocks: the largest tile, the play that makes it, and the board after some moves."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from .._blocks.board import check_moves
from .._blocks.draw.scene import Scene, replay
from .._blocks.results import Play, scene_of
from .._blocks.rules import Direction
from .._common.arguments import check_timeout, check_workers
from .._common.types import Cell
from .._solvers import best_moves, max_block, slide
from .._text.blocks import BlocksText, Tiles
from .blocks_writer import Writer
from .description import Answer, Description, Fields, Remark, SizeLine

if TYPE_CHECKING:
    from rich.console import Console

QUICK_MOVES = 10  # up to here, no board keeps a person waiting


class _Search(Description[Tiles, Answer]):
    """`exponents_option` is what an error tells the user to choose if the cells seem to hold exponents."""

    def __init__(self, moves: int, *, exponents: bool, exponents_option: str, workers: int | None) -> None:
        self._moves = check_moves(moves)
        check_workers(workers)
        self.notation = BlocksText(exponents, exponents_option, moves=moves, workers=workers, timeout=None)
        self._exponents = exponents
        self._workers = workers

    def is_quick(self, board: Tiles) -> bool:
        return self._moves <= QUICK_MOVES


class LargestTile(_Search[int]):
    """The tile alone, which is quicker to find than the shortest way to it."""

    def solve(self, board: Tiles) -> int:
        return max_block(board, self._moves, exponents=self._exponents, workers=self._workers)

    def text(self, block: int, size_line: SizeLine = ()) -> str:
        return str(block)

    def fields(self, block: int) -> Fields:
        return {"block": block}


class BestPlay(_Search[Play]):
    """Without `wants_moves`, a proven tile is a whole answer, even if fewer moves might make it."""

    def __init__(
        self,
        moves: int,
        *,
        exponents: bool,
        exponents_option: str,
        workers: int | None,
        timeout: float | None,
        wants_moves: bool = True,
    ) -> None:
        super().__init__(moves, exponents=exponents, exponents_option=exponents_option, workers=workers)
        check_timeout(timeout)
        self.notation.options["timeout"] = self._timeout = timeout
        self._wants_moves = wants_moves

    def solve(self, board: Tiles) -> Play:
        return best_moves(
            board, self._moves, exponents=self._exponents, workers=self._workers, timeout=self._timeout
        )

    def text(self, play: Play, size_line: SizeLine = ()) -> str:
        return str(play.block)

    def fields(self, play: Play) -> Fields:
        return {
            "block": play.block,
            "moves": play.moves,
            "optimal": play.optimal,
            "bound": play.bound,
            "board": play.board,
            "exponents": play.exponents,
        }

    def remark(self, play: Play, number: int) -> Remark | None:
        if play.bound > play.block:
            known = f"the largest tile is at least {play.block} and at most {play.bound}"
        elif self._wants_moves and not play.optimal:
            known = f"the largest tile is {play.block}, but fewer moves may make it"
        else:
            return None
        return Remark(f"out of time: {known}", is_out_of_time=True)

    def show(self, console: "Console", play: Play) -> None:
        from .._blocks.draw.terminal import show

        show(console, scene_of(play))

    def svg(self, play: Play) -> str:
        return play.to_svg()


class Outcome(NamedTuple):
    before: Tiles
    after: Tiles
    moved: bool  # by any of the moves
    score: int  # of all the moves
    merged: tuple[Cell, ...]  # by the last move


class AfterMoves(Description[Tiles, Outcome]):
    """The board after one move or more."""

    def __init__(self, directions: Sequence[Direction], *, exponents: bool, exponents_option: str) -> None:
        names = ",".join(directions)
        self.notation = notation = BlocksText(exponents, exponents_option, direction=names, directions=names)
        self._writer = Writer(notation)
        self._directions = directions
        self._exponents = exponents

    def solve(self, board: Tiles) -> Outcome:
        after = [row[:] for row in board]
        slides = [slide(after, direction, exponents=self._exponents) for direction in self._directions]
        moved = any(result.moved for result in slides)
        score = sum(result.score for result in slides)
        return Outcome(board, after, moved, score, slides[-1].merged)

    def is_quick(self, board: Tiles) -> bool:
        return True

    def text(self, outcome: Outcome, size_line: SizeLine = ()) -> str:
        return self._writer.format(outcome.after, size_line)

    def fields(self, outcome: Outcome) -> Fields:
        return {
            "moved": outcome.moved,
            "score": outcome.score,
            "merged": outcome.merged,
            "board": outcome.after,
            "exponents": self._exponents,
        }

    def show(self, console: "Console", outcome: Outcome) -> None:
        from .._blocks.draw.terminal import show

        show(console, self._scene(outcome))

    def svg(self, outcome: Outcome) -> str:
        from .._blocks.draw.svg import draw

        return draw(self._scene(outcome))

    def _scene(self, outcome: Outcome) -> Scene:
        return replay(f"Score {outcome.score}", outcome.before, self._directions, self._exponents)
