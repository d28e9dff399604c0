"""The blocks view: set the tiles, then try for the largest tile, or watch the best play."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from .._blocks.board import MAX_SIDE, check_grid, check_moves
from .._blocks.draw.scene import tile_color
from .._blocks.results import Play, scene_of
from .._blocks.rules import Direction, check_direction
from .._common.dice import Dice
from .._common.errors import describe
from .._common.types import Cell
from .._descriptions.blocks import AfterMoves, BestPlay
from .._descriptions.blocks_writer import Writer
from .._text.blocks import BlocksText, Tiles
from .._tours.words import counted
from .link import Link, write_link
from .messages import Answer, Frame, Request, Square
from .view import View, python_call, read_board, resized

AS_TILES: dict[str, Any] = {"exponents": False, "exponents_option": "exponents=True in Python"}
NOTATION = BlocksText(*AS_TILES.values())
RANDOM_TILES = (0, 0, 2, 2, 2, 4, 4, 4, 8, 8, 16, 32)
LETTERS = {direction.value[0]: direction for direction in Direction}


@dataclass
class BlocksView(View):
    board: Tiles
    moves: int = 5
    played: list[Direction] = field(default_factory=list)
    is_editing: bool = False

    @classmethod
    def first(cls, seed: int) -> "BlocksView":
        return cls(_random_board(4, 4, seed))

    @classmethod
    def of(cls, link: Link) -> "BlocksView":
        board, _ = read_board(link.text("board"), NOTATION)
        moves, played = check_moves(link.integer("moves", 0)), link.text("played")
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
        return [
            "A move slides every tile as far as it goes. Two equal tiles that meet merge into their sum.",
            "A tile merges only once in a move, and no new tile appears.",
        ]

    def as_text(self) -> str:
        return Writer(NOTATION).format(self.board, ())

    def as_python(self) -> str:
        return python_call("max_block", self.board, self.moves)

    def frame(self) -> Frame:
        if not self.played:
            return _frame_of(self.board, (), "Looking for the largest tile…")
        outcome = AfterMoves(self.played, **AS_TILES).solve(self.board)
        return _frame_of(outcome.after, outcome.merged, f"Move {len(self.played)} of {self.moves}.")

    def _best_play(self, request: Request) -> Play:
        return BestPlay(self.moves, workers=1, timeout=request.seconds, **AS_TILES).solve(self.board)

    def on_judge(self, request: Request) -> Answer:
        play, frame = self._best_play(request), self.frame()
        is_proven = play.bound == play.block
        tile = str(play.block) if is_proven else f"at least {play.block} and at most {play.bound}"
        frame.message = f"The largest tile in {counted(self.moves, 'move')} is {tile}."
        if self.played:
            reached = max(map(max, AfterMoves(self.played, **AS_TILES).solve(self.board).after))
            if reached == play.bound:
                frame.tone = "won"
                frame.message = (
                    f"You made {reached} in {counted(len(self.played), 'move')}. Nobody can make more!"
                )
            else:
                frame.message += (
                    f" You have {reached}, with {counted(self.moves - len(self.played), 'move')} left."
                )
        return Answer([frame], is_partial=not is_proven)

    def on_best(self, request: Request) -> Answer:
        play = self._best_play(request)
        title, frames, _ = scene_of(play)
        captions = ["This is the start", *(f"Move {n} went {way.value}" for n, way in enumerate(play.moves, 1))]
        shown = [
            _frame_of(board, merged, f"{title}. {caption}.")
            for caption, (_, board, merged) in zip(captions, frames, strict=True)
        ]
        return Answer(shown, is_partial=not play.optimal)

    def on_picture(self, request: Request) -> Answer:
        return Answer(picture=self._best_play(request).to_svg())

    def on_slide(self, request: Request) -> Answer | None:
        if len(self.played) == self.moves:
            return Answer(note="no move is left; undo, or start again")
        direction = check_direction(request.text("value"))
        before = AfterMoves(self.played, **AS_TILES).solve(self.board).after if self.played else self.board
        if AfterMoves([direction], **AS_TILES).solve(before).moved:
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
        self.board, note = read_board(request.text("value"), BlocksText(*AS_TILES.values(), moves=self.moves))
        self.played = []
        return Answer(note=note)


def _random_board(rows: int, cols: int, seed: int) -> Tiles:
    dice = Dice(seed)
    return [[dice.pick(RANDOM_TILES) for _ in range(cols)] for _ in range(rows)]


def _frame_of(board: Sequence[Sequence[int]], merged: Sequence[Cell], message: str) -> Frame:
    squares = [[_square_of(tile) for tile in row] for row in board]
    for r, c in merged:
        squares[r][c].styles.append("merged")
        squares[r][c].spoken.append("just merged")
    return Frame(squares, message)


def _square_of(tile: int) -> Square:
    if not tile:
        return Square(spoken=["empty"])
    return Square(str(tile), ["tile"], [str(tile)], tile_color(tile, exponents=False))
