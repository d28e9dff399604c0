"""Playing combos: paint a board, choose the skills and rules, and see the best chain."""

from dataclasses import dataclass, replace
from typing import Any

from ..._common.dice import Dice
from ..._common.types import Cell
from ..._record.game import Game, python_call, read_board, resized
from ..._record.link import Link, write_groups, write_link
from ..._record.messages import Answer, Request
from ..._record.options import changed, read_choice
from ..._scene.scene import Scene
from ..board import BLOCKED, COLORS, MAX_SIDE, PLAYER, RAINBOW, letter_fault
from ..hints import check_position, hint_for
from ..options import END, FREE_START, NEIGHBORS, SKILLS, rules_in_words
from ..results import Combo, picture_of
from ..rules import Rules, check_board, check_rules
from ..scenes import scene_of
from ..solvers import best_combo
from .notation import CombosText

# The page has only the usual colours.
OPTIONS = {option.name: option for option in (*SKILLS, NEIGHBORS, FREE_START, END)}
RANDOM_LETTERS = COLORS * 5 + RAINBOW + BLOCKED


@dataclass
class CombosGame(Game):
    board: list[list[str]]
    chosen: Rules
    # The chain that the player has drawn. Any change to the board or the rules wipes it.
    start: Cell | None = None
    path: tuple[Cell, ...] = ()

    @classmethod
    def first(cls, seed: int) -> "CombosGame":
        game = cls([[BLOCKED] * 7] * 7, check_rules())
        game._fill_at_random(seed)
        return game

    @classmethod
    def of(cls, link: Link) -> "CombosGame":
        chosen = check_rules(**{name: link.choice(option) for name, option in OPTIONS.items()})
        rows, _ = read_board(link.text("board"), CombosText(COLORS, chosen.free_start))
        board = check_board(rows, chosen)
        landings = link.groups("start", 2)
        if len(landings) > 1:
            raise ValueError("the link's start must be one cell")
        start, path = check_position(board, chosen, landings[0] if landings else None, link.groups("path", 2))
        return cls(list(map(list, board)), chosen, start, path)

    def link(self) -> str:
        path = write_groups(self.path)
        return write_link(puzzle="combos", board=self.as_text(), **self._options(), start=self.start, path=path)

    def _options(self) -> dict[str, Any]:
        return changed(OPTIONS.values(), self.chosen._asdict())

    def _rows(self) -> list[str]:
        return list(map("".join, self.board))

    def tags(self) -> list[str]:
        return ["combos", "edit", "paint"]

    def settings(self) -> dict[str, Any]:
        sides = {"rows": len(self.board), "cols": len(self.board[0])}
        return {**self.chosen._asdict(), "color": self.chosen.color or "", **sides}

    def rules(self) -> list[str]:
        return rules_in_words(self.chosen)

    def as_text(self) -> str:
        return "\n".join([f"{len(self.board)} {len(self.board[0])}", *self._rows()])

    def as_python(self) -> str:
        return python_call("best_combo", self._rows(), **self._options())

    def scene(self) -> Scene:
        return replace(scene_of(self._rows(), self.chosen.end), caption="Looking for the longest chain…")

    def _best_combo(self, request: Request) -> Combo:
        return best_combo(self._rows(), timeout=request.seconds, **self._options())

    def on_judge(self, request: Request) -> Answer:
        combo = self._best_combo(request)
        title, (scene,), _ = picture_of(combo)
        scene.caption = f"{title}. None is longer." if combo.optimal and combo.length else f"{title}."
        if combo.recolored:
            scene.caption += " Dashed cells are recoloured."
        return Answer([scene], is_partial=not combo.optimal)

    def on_hint(self, request: Request) -> Answer:
        rows = self._rows()
        try:
            hint = hint_for(rows, self.chosen, self.start, self.path, request.seconds)
        except TimeoutError:
            return Answer([self.scene()], is_partial=True)
        scene = replace(scene_of(rows, self.chosen.end, hint.start, hint.path), caption=hint.text)
        if hint.kind == "done":
            return Answer([scene], "won" if hint.path else "plain")
        offer = replace(self, start=hint.start, path=hint.path).link()
        return Answer([scene], "bad" if hint.kind == "mistake" else "plain", offer=offer)

    def _wipe_chain(self) -> None:
        self.start, self.path = None, ()

    def on_picture(self, request: Request) -> Answer:
        return Answer(picture=self._best_combo(request).to_svg())

    def on_tap(self, request: Request) -> None:
        cell, tool = request.cell("cell", self.board), request.text("tool")
        if tool == "end":
            self._wipe_chain()
            self.chosen = self.chosen._replace(end=None if cell == self.chosen.end else cell)
        else:
            self._paint(cell, tool)

    def on_write(self, request: Request) -> None:
        self._paint(request.cell("cell", self.board), request.text("value").upper() or BLOCKED)

    def _paint(self, cell: Cell, letter: str) -> None:
        """The player is never painted over, but moves by changing places with a cell."""
        if fault := letter_fault(letter, COLORS):
            raise ValueError(fault)
        self._wipe_chain()
        r, c = cell
        if letter == PLAYER:
            self._replace_player(self.board[r][c])
            self.chosen = self.chosen._replace(free_start=False)
        if self.board[r][c] != PLAYER:
            self.board[r][c] = letter

    def _replace_player(self, letter: str) -> None:
        self.board = [[letter if old == PLAYER else old for old in row] for row in self.board]

    def on_set(self, request: Request) -> None:
        name, value = request.text("name"), request.text("value")
        if name in ("rows", "cols"):
            self.board = resized(self.board, request, BLOCKED, MAX_SIDE)
            self.chosen = self.chosen._replace(end=None)
        elif name in OPTIONS:
            self.chosen = check_rules(**{**self.chosen._asdict(), name: read_choice(OPTIONS[name], value)})
        self._settle_player()

    def _settle_player(self) -> None:
        self._wipe_chain()
        if self.chosen.free_start:
            self._replace_player(BLOCKED)
        elif not any(PLAYER in row for row in self.board):
            self.board[len(self.board) // 2][len(self.board[0]) // 2] = PLAYER

    def on_clear(self, request: Request) -> None:
        self.board = [[BLOCKED] * len(row) for row in self.board]
        self._settle_player()

    def on_random(self, request: Request) -> None:
        self._fill_at_random(request.seed)

    def _fill_at_random(self, seed: int) -> None:
        dice = Dice(seed)
        self.board = [[dice.pick(RANDOM_LETTERS) for _ in row] for row in self.board]
        self._settle_player()

    def on_paste(self, request: Request) -> Answer:
        rows, note = read_board(request.text("value"), CombosText(**self.chosen._asdict()))
        self.board, self.chosen = list(map(list, rows)), self.chosen._replace(end=None)
        self._wipe_chain()
        return Answer(note=note)
