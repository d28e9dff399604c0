"""The combos view: paint a board, choose the skills and rules, and see the best chain."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from .._combos.board import BLOCKED, COLORS, MAX_SIDE, PLAYER, RAINBOW, letter_fault
from .._combos.draw.scene import NAMES, Scene
from .._combos.results import Combo, scene_of
from .._combos.rules import Rules, check_board, check_rules
from .._common.dice import Dice
from .._common.shape import cells
from .._common.types import Cell
from .._descriptions.combos import LongestChain
from .._text.combos import CombosText
from .link import Link, write_groups, write_link
from .messages import Answer, Frame, Line, Request, Square
from .view import View, python_call, read_board, resized

SPOKEN = {**NAMES, PLAYER: "the player", RAINBOW: "rainbow", BLOCKED: "blocked"}
RANDOM_LETTERS = COLORS * 5 + RAINBOW + BLOCKED


@dataclass
class CombosView(View):
    board: list[list[str]]
    chosen: Rules

    @classmethod
    def first(cls, seed: int) -> "CombosView":
        view = cls([[BLOCKED] * 7] * 7, check_rules())
        view._fill_at_random(seed)
        return view

    @classmethod
    def of(cls, link: Link) -> "CombosView":
        chosen = check_rules(
            color=link.text("color") or None,
            teleport=link.flag("teleport"),
            recolor=link.integer("recolor", 0),
            neighbors=link.integer("neighbors", 8),
            free_start=link.flag("free_start"),
            end=next(iter(link.groups("end", 2)), None),
        )
        rows, _ = read_board(link.text("board"), CombosText(COLORS, chosen.free_start))
        return cls(list(map(list, check_board(rows, chosen))), chosen)

    def link(self) -> str:
        options = self._options()
        options["end"] = write_groups([self.chosen.end] if self.chosen.end else [])
        return write_link(puzzle="combos", board=self.as_text(), **options)

    def _options(self) -> dict[str, Any]:
        defaults = check_rules()._asdict()
        return {name: value for name, value in self.chosen._asdict().items() if value != defaults[name]}

    def _rows(self) -> list[str]:
        return list(map("".join, self.board))

    def tags(self) -> list[str]:
        return ["combos", "edit", "paint"]

    def settings(self) -> dict[str, Any]:
        sides = {"rows": len(self.board), "cols": len(self.board[0])}
        return {**self.chosen._asdict(), "color": self.chosen.color or "", **sides}

    def rules(self) -> list[str]:
        start = "anywhere" if self.chosen.free_start else "next to the player, O"
        steps = "sideways, up or down" if self.chosen.neighbors == 4 else "to any of the 8 neighbours"
        return [
            f"A chain starts {start}, steps {steps}, and uses no cell twice.",
            "It keeps to one colour. A rainbow, *, counts as any colour, and # is blocked.",
        ]

    def as_text(self) -> str:
        return "\n".join([f"{len(self.board)} {len(self.board[0])}", *self._rows()])

    def as_python(self) -> str:
        return python_call("best_combo", self._rows(), **self._options())

    def frame(self) -> Frame:
        return _frame_of(Scene("Looking for the longest chain…", tuple(self._rows()), end=self.chosen.end))

    def _best_combo(self, request: Request) -> Combo:
        return LongestChain(self.chosen, timeout=request.seconds).solve(self._rows())

    def on_judge(self, request: Request) -> Answer:
        combo = self._best_combo(request)
        frame = _frame_of(scene_of(combo))
        frame.message += ". None is longer." if combo.optimal and combo.length else "."
        if combo.recolored:
            frame.message += " Dashed cells are recoloured."
        return Answer([frame], is_partial=not combo.optimal)

    def on_picture(self, request: Request) -> Answer:
        return Answer(picture=self._best_combo(request).to_svg())

    def on_tap(self, request: Request) -> None:
        cell, tool = request.cell("cell", self.board), request.text("tool")
        if tool == "end":
            self.chosen = self.chosen._replace(end=None if cell == self.chosen.end else cell)
        else:
            self._paint(cell, tool)

    def on_write(self, request: Request) -> None:
        self._paint(request.cell("cell", self.board), request.text("value").upper() or BLOCKED)

    def _paint(self, cell: Cell, letter: str) -> None:
        """The player is never painted over, but moves by changing places with a cell."""
        if fault := letter_fault(letter, COLORS):
            raise ValueError(fault)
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
        elif name in ("recolor", "neighbors"):
            self._choose(name, request.integer("value", name))
        else:
            self._choose(name, value or None if name == "color" else value == "true")
        self._settle_player()

    def _choose(self, name: str, value: object) -> None:
        self.chosen = check_rules(**{**self.chosen._asdict(), name: value})

    def _settle_player(self) -> None:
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
        return Answer(note=note)


def _frame_of(scene: Scene) -> Frame:
    fills, steps = scene.fills(), {cell: step for step, cell in enumerate(scene.path, 1)}
    squares = [[Square() for _ in row] for row in scene.board]
    for (r, c), letter in cells(scene.board):
        square = squares[r][c] = Square(letter, ["tile"], [f"{letter} for {SPOKEN[letter]}"], fills[letter])
        marks = {
            "blocked": letter == BLOCKED,
            "start": (r, c) == scene.start or (letter == PLAYER and not scene.start),
            "recoloured": (r, c) in scene.recolored,
            "end": (r, c) == scene.end,
        }
        square.styles += [name for name, holds in marks.items() if holds]
        square.spoken += [name for name, holds in marks.items() if holds and name != "blocked"]
        if (r, c) in steps:
            square.styles.append("chained")
            square.badge = str(steps[r, c])
            square.spoken.append(f"step {square.badge}")
    walk = [scene.start, *scene.path] if scene.start else scene.path
    return Frame(squares, scene.title, lines=[Line(link, "chain") for link in pairwise(walk)])
