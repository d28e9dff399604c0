"""2048: the real game, in which a new tile appears after each move."""

import time
from dataclasses import dataclass, field, replace

from ...._common.arguments import check_choice
from ...._common.dice import Dice
from ...._common.shape import cells
from ...._record.game import python_call
from ...._record.link import Link, whole_number, write_link
from ...._record.messages import Answer, Request, Setting, Tone, View
from ...._scene.scene import Scene
from ...board import check_grid, grid_values
from ...new_tiles.question import MAX_SIDE
from ...new_tiles.solvers import rate_moves
from ...rules import Direction, check_direction, move, slides
from ..notation import Tiles
from ..options import MOVE_RULES
from . import advice
from .draft import Draft, read_tiles, write_tiles
from .editor import HOW_TO_EDIT, HOW_TO_SLIDE, TileGame

# The largest comes first, as the usual game.
SIZES = {f"{rows}x{cols}": (rows, cols) for rows, cols in ((4, 4), (3, 4), (3, 3), (2, 4), (2, 3), (2, 2))}
NEW_TILES = (2,) * 9 + (4,)
RULES = [
    MOVE_RULES[0],
    "A tile merges only once in a move, and each tile that is made adds its number to the score.",
    "After each move a new tile appears: a 2, or one time in ten a 4. The game ends when no tile can move.",
]
RATINGS_HELP = "Show the points that each move is worth on average if you play your best from there on."


@dataclass
class TwentyFortyEight(TileGame):
    min_side = 2
    max_side = MAX_SIDE

    draft: Draft
    """The board as it is now."""
    score: int = 0
    start: Tiles = field(default_factory=list)
    """The board before the first move. Like `before`, it has no rows until a move is played."""
    before: Tiles = field(default_factory=list)
    """The board before the `last` move."""
    last: Direction | None = None
    shows_ratings: bool = False
    is_editing: bool = False

    @classmethod
    def first(cls, seed: int) -> "TwentyFortyEight":
        return cls(_deal(MAX_SIDE, MAX_SIDE, seed))

    @classmethod
    def of(cls, link: Link) -> "TwentyFortyEight":
        game = cls(
            Draft.in_link(link),
            whole_number("the link's score", link.text("score", "0")),
            read_tiles(link, "start"),
            read_tiles(link, "before"),
            check_direction(link.text("last")) if link.text("last") else None,
            link.flag("ratings"),
            link.flag("edit"),
        )
        game.check()
        if game.last and not (game.before and _can_slide(game.before, game.last)):
            raise ValueError("the link's last move cannot have been played")
        return game

    def link(self) -> str:
        return write_link(
            puzzle="2048",
            **self.draft.link_fields(),
            score=self.score,
            start=write_tiles(self.start),
            before=write_tiles(self.before),
            last=self.last,
            ratings=self.shows_ratings,
            edit=self.is_editing,
        )

    def shared_link(self) -> str:
        return replace(self, shows_ratings=False, is_editing=bool(self.draft.first_fault())).link()

    def view(self) -> View:
        caption, tone = self._status()
        board = self.draft.board
        can_be_rated = tone == "plain" and 0 < self._largest_tile <= advice.MAX_RATED_TILE
        ahead = advice.moves_ahead(board)
        # The call would leave out an option that is None.
        python = python_call("rate_moves", board).replace("(board)", f"(board, moves={ahead})")
        return View(
            tab="2048",
            goal="Find the best move" if self.is_editing else f"Score: {self.score}",
            scene=self._scene(caption),
            rules=RULES,
            tools=self.tools(),
            settings=[
                Setting("ratings", "Show ratings", self.shows_ratings, RATINGS_HELP),
                *self.size_settings(),
            ],
            grades={size: size.replace("x", "\N{MULTIPLICATION SIGN}") for size in SIZES},
            text=self.draft.text(),
            python=python,
            tone=tone,
            typing="digits" if self.is_editing else "",
            is_judged=can_be_rated and (self.is_editing or self.shows_ratings),
            revealed_by="ratings" if self.shows_ratings and not self.is_editing else "",
        )

    def forget_moves(self) -> None:
        self.score, self.start, self.before, self.last = 0, [], [], None

    def on_new(self, request: Request) -> None:
        size = check_choice("the size", request.text("grade") or "4x4", list(SIZES))
        self.draft, self.is_editing = _deal(*SIZES[size], request.seed), False
        self.forget_moves()

    def on_mode(self, request: Request) -> None:
        super().on_mode(request)
        is_resized = self.start and (len(self.start), len(self.start[0])) != (self.draft.rows, self.draft.cols)
        if is_resized and not self.is_editing:
            self.forget_moves()

    def on_set(self, request: Request) -> None:
        if request.text("name") == "ratings":
            self.shows_ratings = request.text("value").lower() in ("true", "1")
        else:
            self.resize(request)

    def on_restart(self, request: Request) -> None:
        if self.is_editing:
            self.clear()
        elif self.start:
            self.draft.put(dict(cells(self.start)))
            self.forget_moves()

    def on_slide(self, request: Request) -> Answer | None:
        direction, board = check_direction(request.text("value")), self.draft.board
        if self.is_editing or not _can_slide(board, direction):
            return None
        grid = check_grid(board, exponents=False)
        moved, merged = move(grid, direction)
        after = [list(row) for row in grid_values(moved, exponents=False)]
        self.score += sum(after[row][col] for row, col in merged)
        _add_tile(after, Dice(request.seed))
        self.draft.put(dict(cells(after)))
        self.start, self.before, self.last = self.start or board, board, direction
        return Answer(slides=slides(grid, direction))

    def on_judge(self, request: Request) -> Answer | None:
        return self._rate(request, tells_cost=True) if self.view().is_judged else None

    def on_hint(self, request: Request) -> Answer | None:
        return self._rate(request, tells_cost=self.shows_ratings)

    def on_answer(self, request: Request) -> Answer | None:
        if not self.is_editing:
            self.shows_ratings = True
        return self._rate(request, tells_cost=True)

    @property
    def _largest_tile(self) -> int:
        return max(map(max, self.draft.board))

    def _rate(self, request: Request, tells_cost: bool) -> Answer | None:
        self.check_tiles()
        if self._largest_tile > advice.MAX_RATED_TILE:
            raise ValueError(f"a board with a tile above {advice.MAX_RATED_TILE} cannot be rated")
        deadline = time.monotonic() + request.seconds
        board = self.draft.board
        ahead = advice.moves_ahead(board)
        ratings = rate_moves(board, moves=ahead, timeout=request.seconds)
        if ratings.best is None:
            return None  # the view says why
        sentences = [advice.best_move(ratings), advice.meaning(ratings)]
        if tells_cost and self.last and not self.is_editing:
            before = rate_moves(self.before, moves=ahead, timeout=max(deadline - time.monotonic(), 0))
            sentences.insert(0, advice.cost(before, self.last))
        scene = self._scene(" ".join(sentences))
        scene.labels = advice.labels(ratings)
        return Answer([scene])

    def _scene(self, caption: str) -> Scene:
        scene = self.draft.scene(caption)
        if self.last and not self.is_editing:
            _, merged = move(check_grid(self.before, exponents=False), self.last)
            for cell, square in cells(scene.squares):
                if cell in merged:
                    square.styles.append("merged")
                    square.spoken.append("just merged")
        return scene

    def _status(self) -> tuple[str, Tone]:
        if fault := self.draft.first_fault():
            return fault, "bad"
        largest = self._largest_tile
        if not largest:
            advised = HOW_TO_EDIT if self.is_editing else "Take a new puzzle, or add tiles in Edit."
            return f"The board is empty. {advised}", "plain"
        if not any(_can_slide(self.draft.board, direction) for direction in Direction):
            if self.is_editing:
                return "No tile can move on this board, so its game is over.", "bad"
            return (
                f"Game over: no tile can move. You scored {self.score}, with {largest} as your best tile.",
                "bad",
            )
        if self.is_editing:
            return f"Copy in your board to get the best move. {HOW_TO_EDIT}", "plain"
        if not self.last:
            return HOW_TO_SLIDE, "plain"
        if largest >= 2048 > max(map(max, self.start), default=largest):
            return f"You made {largest}! Play on for a higher score.", "plain"
        return f"Your largest tile is {largest}.", "plain"


def _can_slide(board: Tiles, direction: Direction) -> bool:
    grid = check_grid(board, exponents=False)
    return move(grid, direction)[0] != grid


def _deal(rows: int, cols: int, seed: int) -> Draft:
    board, dice = [[0] * cols for _ in range(rows)], Dice(seed)
    _add_tile(board, dice)
    _add_tile(board, dice)
    return Draft.of(board)


def _add_tile(board: Tiles, dice: Dice) -> None:
    row, col = dice.pick([cell for cell, tile in cells(board) if not tile])
    board[row][col] = dice.pick(NEW_TILES)
