"""A combos board and its rules as they were entered, with whatever a setting now hides."""

from dataclasses import dataclass, field
from typing import Any

from ..._common.errors import BoardError
from ..._common.shape import cells
from ..._common.types import Cell
from ..._record.game import read_board, window
from ..._record.link import Link, whole_number
from ..._record.messages import Setting
from ..._record.options import changed, read_choice
from ..board import BLOCKED, COLORS, MAX_SIDE, PLAYER, RAINBOW, Rows
from ..options import COLOR_NAMES, END, FREE_START, NEIGHBORS, SKILLS
from ..rules import MAX_RECOLOR, Rules, check_rules
from .notation import CombosText

# The page has only the usual colours.
OPTIONS = {option.name: option for option in (*SKILLS, NEIGHBORS, FREE_START, END)}
PAINTS = (*COLORS, RAINBOW, BLOCKED)


@dataclass
class Draft:
    letters: list[list[str]]
    """The player stands on one of them. They may reach beyond `rows` and `cols`, or fall short."""
    rows: int
    cols: int
    player: Cell | None
    chosen: Rules = field(default_factory=Rules)
    """Unlike `rules`, it may have both a teleport and a free start."""
    unused_end: Cell | None = None
    """Where the End was when its box was unticked."""

    @classmethod
    def of_rows(cls, board: Rows, beneath: str = BLOCKED) -> "Draft":
        player = next((cell for cell, letter in cells(board) if letter == PLAYER), None)
        letters = [list(row.replace(PLAYER, beneath)) for row in board]
        return cls(letters, len(board), len(board[0]), player)

    @classmethod
    def of(cls, link: Link) -> "Draft":
        beneath = link.text("beneath", BLOCKED)
        if beneath not in PAINTS:
            raise ValueError("the link has an unknown cell beneath the player")
        draft = cls.of_rows(read_rows(link.text("board"))[0], beneath)
        for name in ("rows", "cols"):
            if link.text(name):
                draft.set(name, link.text(name))
        for name, option in OPTIONS.items():
            draft._choose(name, link.choice(option))
        draft.unused_end = check_rules(end=link.choice(END._replace(name="unused_end"))).end
        return draft

    def fields(self) -> dict[str, Any]:
        """Return its part of a link."""
        whole = [row[:] for row in self.letters]
        beneath = BLOCKED
        if self.player:
            row, col = self.player
            beneath, whole[row][col] = whole[row][col], PLAYER
        return {
            "board": text_of(tuple(map("".join, whole))),
            "beneath": None if beneath == BLOCKED else beneath,
            "rows": None if self.rows == len(whole) else self.rows,
            "cols": None if self.cols == len(whole[0]) else self.cols,
            **changed(OPTIONS.values(), self.chosen._asdict()),
            "unused_end": self.unused_end,
        }

    @property
    def board(self) -> Rows:
        """The part that is shown."""
        shown = window(self.letters, self.rows, self.cols, BLOCKED)
        if player := self.shown_player:
            shown[player[0]][player[1]] = PLAYER
        return tuple(map("".join, shown))

    @property
    def rules(self) -> Rules:
        return self.chosen._replace(
            teleport=self.chosen.teleport and not self.chosen.free_start,
            end=self.chosen.end if self.shows(self.chosen.end) else None,
        )

    @property
    def keywords(self) -> dict[str, Any]:
        return changed(OPTIONS.values(), self.rules._asdict())

    @property
    def shown_player(self) -> Cell | None:
        return self.player if self.shows(self.player) and not self.chosen.free_start else None

    @property
    def is_plain(self) -> bool:
        """Whether it has the usual rules, and just the rows and columns that were entered."""
        return self.chosen == Rules() and (self.rows, self.cols) == (len(self.letters), len(self.letters[0]))

    @property
    def fault(self) -> str:
        """Why it is no puzzle, or "" if it is one."""
        if not self.chosen.free_start and not self.shown_player:
            return "The board needs a player. Place one with the Player tool, or tick Start anywhere."
        if self.chosen.end and not self.shows(self.chosen.end):
            return "The End is off the board. Place it again with the End tool, or untick Fixed end."
        return ""

    def shows(self, cell: Cell | None) -> bool:
        return cell is not None and cell[0] < self.rows and cell[1] < self.cols

    def paint(self, cell: Cell, letter: str) -> None:
        """The player is never painted over."""
        if cell != self.shown_player:
            self._reach(cell)
            self.letters[cell[0]][cell[1]] = letter

    def place_player(self, cell: Cell) -> None:
        self._reach(cell)
        self.player = cell
        self._choose("free_start", False)

    def place_end(self, cell: Cell) -> None:
        self._choose("end", cell)
        self.unused_end = None

    def clear(self) -> None:
        self.letters = window([], self.rows, self.cols, BLOCKED)
        if not self.shows(self.player):
            self.player = None
        self._choose("end", None)
        self.unused_end = None

    def _reach(self, cell: Cell) -> None:
        if cell[0] >= len(self.letters) or cell[1] >= len(self.letters[0]):
            rows, cols = max(self.rows, len(self.letters)), max(self.cols, len(self.letters[0]))
            self.letters = window(self.letters, rows, cols, BLOCKED)

    def set(self, name: str, value: str) -> None:
        if name == "rows":
            self.rows = _number("the number of rows", value, 1, MAX_SIDE)
        elif name == "cols":
            self.cols = _number("the number of columns", value, 1, MAX_SIDE)
        elif name == "recolor":
            self._choose(name, _number("the number of cells to recolour", value, 0, MAX_RECOLOR))
        elif name == "end":
            self._use_end(value in ("1", "true"))
        elif name in OPTIONS:
            self._choose(name, read_choice(OPTIONS[name], value))
        else:
            raise ValueError("this board has no such setting")

    def _use_end(self, is_used: bool) -> None:
        end = self.chosen.end or self.unused_end
        if is_used:
            self.place_end(end or (self.rows - 1, self.cols - 1))
        else:
            self._choose("end", None)
            self.unused_end = end

    def _choose(self, name: str, value: Any) -> None:
        """Each choice is checked alone, so that none can refuse or undo another."""
        check_rules(**{name: value})
        self.chosen = self.chosen._replace(**{name: value})

    def settings(self) -> list[Setting]:
        chosen = self.chosen
        colors = {"": "Any", **{letter: name.title() for letter, name in COLOR_NAMES.items()}}
        steps = {"8": "All 8 neighbours", "4": "No diagonals"}
        return [
            Setting("rows", "Rows", self.rows, low=1, high=MAX_SIDE),
            Setting("cols", "Columns", self.cols, low=1, high=MAX_SIDE),
            Setting("color", "Colour", chosen.color or "", "Only chains of this colour count.", colors),
            Setting(
                "teleport",
                "Teleport",
                chosen.teleport,
                "The player may first jump to any cell that is not blocked, and the chain starts next to it.",
            ),
            Setting(
                "recolor",
                "Recolour",
                chosen.recolor,
                "The chain may take in this many cells of other colours, which turn to its own.",
                high=MAX_RECOLOR,
            ),
            Setting("neighbors", "Steps", str(chosen.neighbors), "The cells to which a step may go.", steps),
            Setting(
                "free_start",
                "Start anywhere",
                chosen.free_start,
                "The chain may start on any cell. The player leaves the board, so Teleport does nothing.",
            ),
            Setting(
                "end",
                "Fixed end",
                chosen.end is not None,
                "The chain must finish in the framed cell. In Edit, the End tool moves the frame.",
            ),
        ]


def read_rows(text: str) -> tuple[Rows, str]:
    """Return a board with or without a player, and what the reader had to say."""
    try:
        rows, note = read_board(text, CombosText(COLORS, free_start=False))
    except BoardError as error:
        try:
            rows, note = read_board(text, CombosText(COLORS, free_start=True))
        except BoardError:
            raise error from None
    return tuple(rows), note


def text_of(board: Rows) -> str:
    return "\n".join([f"{len(board)} {len(board[0])}", *board])


def _number(called: str, text: str, low: int, high: int) -> int:
    number = whole_number(called, text.strip())
    if not low <= number <= high:
        raise ValueError(f"{called} must be from {low} to {high}")
    return number
