"""Playing blocks: set the tiles, then try for the largest tile, or watch the best play."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..._common.dice import Dice
from ..._common.errors import describe
from ..._common.types import Cell
from ..._common.words import counted
from ..._record.game import Game, python_call, read_board, resized
from ..._record.link import Link, write_link
from ..._record.messages import Answer, Request
from ..._scene.scene import Scene
from ..board import MAX_SIDE, check_grid, check_moves
from ..hints import hint
from ..results import Play, picture_of
from ..rules import Direction, check_direction
from ..scenes import replay
from ..solvers import best_moves, slide
from .notation import BlocksText, Tiles
from .options import MOVES, rules_in_words
from .writer import Writer

EXPONENTS_ADVICE = "exponents=True in Python"
NOTATION = BlocksText(False, EXPONENTS_ADVICE)
RANDOM_TILES = (0, 0, 2, 2, 2, 4, 4, 4, 8, 8, 16, 32)
LETTERS = {direction.value[0]: direction for direction in Direction}


@dataclass
class BlocksGame(Game):
    board: Tiles
    moves: int = 5
    played: list[Direction] = field(default_factory=list)
    is_editing: bool = False

    @classmethod
    def first(cls, seed: int) -> "BlocksGame":
        return cls(_random_board(4, 4, seed))

    @classmethod
    def of(cls, link: Link) -> "BlocksGame":
        board, _ = read_board(link.text("board"), NOTATION)
        moves = check_moves(link.choice(MOVES._replace(default=0)))  # a link leaves out 0, and not 5
        played = link.text("played")
        if len(played) > moves or not LETTERS.keys() >= set(played):
            raise ValueError(
                f"the link's play must be at most {moves} of u, d, l and r, not {describe(played)}"
            )
        return cls(board, moves, [LETTERS[letter] for letter in played], link.flag("edit"))

    def link(self) -> str:
        played = "".join(direction.value[0] for direction in self.played)
        return write_link(
            puzzle="blocks", board=self.as_text(), moves=self.moves, played=played, edit=self.is_editing
        )

    def tags(self) -> list[str]:
        return ["blocks", "edit", "cells"] if self.is_editing else ["blocks", "play", "slide"]

    def settings(self) -> dict[str, Any]:
        mode = "edit" if self.is_editing else "play"
        return {"mode": mode, "moves": self.moves, "rows": len(self.board), "cols": len(self.board[0])}

    def rules(self) -> list[str]:
        return rules_in_words(self.moves)

    def as_text(self) -> str:
        return Writer(NOTATION).format(self.board, ())

    def as_python(self) -> str:
        return python_call("max_block", self.board, self.moves)

    def scene(self) -> Scene:
        caption = (
            f"Move {len(self.played)} of {self.moves}." if self.played else "Looking for the largest tile…"
        )
        return replace(replay(self.board, self.played, exponents=False)[-1], caption=caption)

    def _present_board(self) -> Tiles:
        board = [row[:] for row in self.board]
        for direction in self.played:
            slide(board, direction)
        return board

    def _best_play(self, request: Request) -> Play:
        return best_moves(self.board, self.moves, timeout=request.seconds)

    def on_judge(self, request: Request) -> Answer:
        play, scene = self._best_play(request), self.scene()
        reached = max(map(max, self._present_board()))
        if self.played and reached == play.bound:
            scene.caption = f"You made {reached} in {counted(len(self.played), 'move')}. Nobody can make more!"
            return Answer([scene], "won")
        is_proven = play.bound == play.block
        tile = str(play.block) if is_proven else f"at least {play.block} and at most {play.bound}"
        scene.caption = f"The largest tile in {counted(self.moves, 'move')} is {tile}."
        if self.played:
            scene.caption += f" You have {reached}, with {counted(self.moves - len(self.played), 'move')} left."
        return Answer([scene], is_partial=not is_proven)

    def on_hint(self, request: Request) -> Answer:
        scene = self.scene()
        try:
            told = hint(self.board, self.moves, self.played, timeout=request.seconds)
        except TimeoutError:
            scene.caption = "No hint was found in time."
            return Answer([scene], is_partial=True)
        scene.caption = told.sentence
        if told.mistake is not None:
            return Answer([scene], "bad", offer=replace(self, played=self.played[: told.mistake]).link())
        if told.move is not None:
            return Answer([scene], offer=replace(self, played=[*self.played, told.move]).link())
        return Answer([scene], "won" if self.played else "plain")

    def on_best(self, request: Request) -> Answer:
        play = self._best_play(request)
        picture = picture_of(play)
        steps = ["This is the start", *(f"Move {n} went {way.value}" for n, way in enumerate(play.moves, 1))]
        for scene, step in zip(picture.scenes, steps, strict=True):
            scene.caption = f"{picture.title}. {step}."
        return Answer(picture.scenes, is_partial=not play.optimal)

    def on_picture(self, request: Request) -> Answer:
        return Answer(picture=self._best_play(request).to_svg())

    def on_slide(self, request: Request) -> Answer | None:
        if len(self.played) == self.moves:
            return Answer(note="no move is left; undo, or start again")
        direction = check_direction(request.text("value"))
        if slide(self._present_board(), direction).moved:
            self.played.append(direction)
        return None

    def on_tap(self, request: Request) -> None:
        r, c = request.cell("cell", self.board)
        tile = self.board[r][c]
        changed = {"double": 2 * tile or 2, "halve": tile // 2 if tile > 2 else 0}
        self._put((r, c), changed.get(request.text("tool"), 0))

    def on_drag(self, request: Request) -> None:
        """It copies a tile to the next cell."""
        r, c = request.cell("previous", self.board)
        self._put(request.cell("cell", self.board), 0 if request.text("tool") == "erase" else self.board[r][c])

    def on_write(self, request: Request) -> None:
        self._put(request.cell("cell", self.board), NOTATION.cell(request.text("value").strip()))

    def _put(self, cell: Cell, tile: int) -> None:
        self.board[cell[0]][cell[1]] = tile
        check_grid(self.board, exponents=False)

    def on_set(self, request: Request) -> None:
        name, self.played = request.text("name"), []
        if name == "mode":
            self.is_editing = request.text("value") == "edit"
        elif name == "moves":
            self.moves = check_moves(request.integer("value", "moves"))
        else:
            self.board = resized(self.board, request, 0, MAX_SIDE)

    def on_clear(self, request: Request) -> None:
        self.played = []
        if self.is_editing:
            self.board = [[0] * len(row) for row in self.board]

    def on_random(self, request: Request) -> None:
        self.board, self.played = _random_board(len(self.board), len(self.board[0]), request.seed), []

    def on_paste(self, request: Request) -> Answer:
        self.board, note = read_board(
            request.text("value"), BlocksText(False, EXPONENTS_ADVICE, moves=self.moves)
        )
        self.played = []
        return Answer(note=note)


def _random_board(rows: int, cols: int, seed: int) -> Tiles:
    dice = Dice(seed)
    return [[dice.pick(RANDOM_TILES) for _ in range(cols)] for _ in range(rows)]
