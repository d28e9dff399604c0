"""Blocks puzzles that are made, or set in a book."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..._common.words import counted
from ..._record.maker import Maker, Posed
from ..._record.options import Choices
from ..._record.question import Fields
from ..._scene.scene import Scene
from ..make import GRADES, HORIZON, MAX_SIDE
from ..results import Play
from ..scenes import replay
from ..solvers import best_moves, make_block
from .notation import BlocksText, Tiles
from .options import BOOK_MOVES, EXPONENTS, MOVE_RULES
from .plays import play_fields
from .writer import Writer


@dataclass
class PosedPlay(Posed):
    play: Play

    @property
    def grade(self) -> str:
        reached = [name for name, grade in GRADES.items() if grade.moves <= len(self.play.moves)]
        return reached[-1] if reached else "easy"

    @property
    def goal(self) -> str:
        return f"Make {self.play.block} in {counted(len(self.play.moves), 'move')}"

    @property
    def answer(self) -> str:
        return ", ".join(self.play.moves)

    def text(self) -> str:
        board = [list(row) for row in self.play.board]
        rows, cols = len(board), len(board[0])
        # Without its size, an oblong board could be read as several square ones.
        return Writer(BlocksText(self.play.exponents)).format(board, () if rows == cols else (rows, cols))

    def fields(self) -> Fields:
        return play_fields(self.play)

    def scene(self, *, solution: bool) -> Scene:
        scenes = replay(self.play.board, self.play.moves if solution else (), self.play.exponents)
        return replace(scenes[-1], title="")


class BlocksMaker(Maker):
    book_options = (BOOK_MOVES, EXPONENTS)
    max_side = MAX_SIDE

    def example(self, kind: str) -> PosedPlay:
        return PosedPlay(make_block(3, 3, difficulty="easy"))

    def make(self, choices: Choices, rows: int, cols: int, seed: int) -> PosedPlay:
        return PosedPlay(
            make_block(rows, cols, difficulty=choices["difficulty"], seed=seed, timeout=choices["timeout"])
        )

    def pose(self, choices: Choices, board: Tiles, name: str) -> PosedPlay:
        moves = HORIZON if choices.get("moves") is None else choices["moves"]
        exponents = choices.get("exponents", False)
        play = best_moves(board, moves, exponents=exponents, timeout=choices["timeout"])
        if not play.optimal:
            raise TimeoutError(f"{name}: out of time")
        if not play.moves:
            raise ValueError(f"{name} has no goal: no larger tile can be made in {counted(moves, 'move')}")
        if exponents:  # a player adds tiles, not exponents
            tiles = tuple(tuple(cell and 1 << cell for cell in row) for row in play.board)
            play = replace(play, block=1 << play.block, bound=1 << play.bound, board=tiles, exponents=False)
        return PosedPlay(play)

    def rules(self, puzzles: Sequence[PosedPlay]) -> list[str]:
        return [
            *MOVE_RULES,
            "Each move goes left, right, up or down. Make the puzzle's tile in the moves that it gives you.",
        ]
