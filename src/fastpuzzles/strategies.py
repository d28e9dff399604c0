"""Hypothesis strategies for boards on which something happens. They shrink toward small, plain boards."""

from collections.abc import Sequence
from typing import TypeVar

try:
    from hypothesis import strategies as st
except ImportError as error:
    raise ImportError(
        "fastpuzzles.strategies needs Hypothesis; install it with: pip install hypothesis"
    ) from error

from ._blocks.board import MAX_SIDE as _MAX_BLOCKS_SIDE
from ._blocks.new_tiles.question import MAX_SIDE as _MAX_GAME_SIDE
from ._blocks.rules import Direction as _Direction
from ._blocks.solvers import slide as _slide
from ._check.blocks.boards import JUDGES_MOVES as _JUDGES_MOVES
from ._check.blocks.boards import bred_boards as _bred_boards
from ._check.engine.squares import Square as _Square
from ._check.engine.squares import orientations as _orientations
from ._combos import board as _combos
from ._combos.rules import Rules as _Rules
from ._combos.rules import check_rules as _check_rules
from ._common.adjacency import around as _around
from ._common.arguments import check_integer as _check_integer
from ._common.types import Cell as _Cell
from ._tours import board as _tours
from ._tours import kinds as _kinds

__all__ = ["block_boards", "combo_boards", "game_positions", "tour_boards"]

_Item = TypeVar("_Item")


def __dir__() -> list[str]:
    return __all__


def block_boards(*, max_side: int = 5) -> st.SearchStrategy[list[list[int]]]:
    """Draw blocks boards of a few neighbouring tiles, up to 1024, so that they merge again and again.

    If 4×4 is allowed, about half are boards that were bred to expose a wrong move.
    """
    side = _check_integer("max_side", max_side, 1, _MAX_BLOCKS_SIDE)
    bred = [case.board for case in _bred_boards(_JUDGES_MOVES[0]) if len(case.board) <= side]
    return _block_boards(side) | _telling_boards(bred) if bred else _block_boards(side)


def game_positions(*, max_side: int = 4) -> st.SearchStrategy[list[list[int]]]:
    """Draw positions that a real game of 2048 reaches, from its first two tiles to its end."""
    return _game_positions(_check_integer("max_side", max_side, 2, _MAX_GAME_SIDE))


def combo_boards(
    *,
    max_side: int = 4,
    colors: str = _combos.COLORS,
    neighbors: int = 8,
    free_start: bool = False,
    end: _Cell | None = None,
) -> st.SearchStrategy[list[str]]:
    """Draw combos boards in which one colour is common, so that its chains are long and branch.

    The boards suit the rules that you give, which are those of `max_combo`. They use your `colors`, have no
    player with `free_start`, and hold the cell `end`. With 4 `neighbors`, the common colour is commoner still.
    """
    side = _check_integer("max_side", max_side, 1, _combos.MAX_SIDE)
    rules = _check_rules(neighbors=neighbors, free_start=free_start, end=end, colors=colors)
    if rules.end is not None and max(rules.end) >= side:
        raise ValueError(f"end {rules.end} needs a max_side of at least {max(rules.end) + 1}, not {side}")
    return _combo_boards(side, rules)


def tour_boards(
    *, max_side: int = 4, kind: _kinds.KindName | str | None = None
) -> st.SearchStrategy[list[list[int]]]:
    """Draw tour boards whose clues come from a real stroke. One is sometimes moved, which may leave no tour.

    Without a `kind`, a board is valid for all three, and its clues are those of Numbrix or of Zip.
    """
    side = _check_integer("max_side", max_side, 2, _tours.MAX_SIDE)
    return _tour_boards(side, None if kind is None else _tours.check_kind(kind))


def _sides(max_side: int, least: int = 1) -> st.SearchStrategy[int]:
    """The larger of two draws, since little happens on a narrow board."""
    return st.builds(max, st.integers(least, max_side), st.integers(least, max_side))


def _rows(draw: st.DrawFn, max_side: int, palette: Sequence[_Item], least: _Cell = (1, 1)) -> list[list[_Item]]:
    """One draw for a whole row keeps large boards quick, and spreads the cells more evenly."""
    height, width = (draw(_sides(max_side, max(side, 1))) for side in least)
    row = st.binary(min_size=width, max_size=width)
    return [[palette[byte % len(palette)] for byte in draw(row)] for _ in range(height)]


@st.composite
def _block_boards(draw: st.DrawFn, max_side: int) -> list[list[int]]:
    lowest = 2 << draw(st.integers(0, 5))
    ladder = [lowest << step for step in range(draw(st.integers(1, 5)))]
    gaps = [0] * draw(st.sampled_from([1, 0, 3]))
    return _rows(draw, max_side, [*gaps, lowest, *ladder])


@st.composite
def _telling_boards(draw: st.DrawFn, bred: list[_Square]) -> list[list[int]]:
    """On a random board, another play nearly always makes up for a wrong move. These were bred to have none.

    The bytes are there for shrinking. Only a very small one lowers the tiles, and only 0 removes one.
    """
    board = draw(st.sampled_from(_orientations(draw(st.sampled_from(bred)))))
    marks = iter(draw(st.binary(min_size=len(board) ** 2, max_size=len(board) ** 2)))
    ceiling = 2 << draw(st.binary(min_size=1, max_size=1))[0]
    tiles = [[min(tile, ceiling) if next(marks) else 0 for tile in row] for row in board]
    columns = _kept_lines(draw, len(board)) or [0]
    return [[tiles[r][c] for c in columns] for r in _kept_lines(draw, len(board)) or [0]]


@st.composite
def _game_positions(draw: st.DrawFn, max_side: int) -> list[list[int]]:
    """Each byte chooses a move and a new tile, so a shorter game is a simpler one."""
    height, width = draw(_sides(max_side, 2)), draw(_sides(max_side, 2))
    length = draw(st.integers(2, height * height * width * width))
    board = [[0] * width for _ in range(height)]
    directions = list(_Direction)
    for turn, byte in enumerate(draw(st.binary(min_size=length, max_size=length))):
        rest, first = divmod(byte, len(directions))
        preferred = directions[first:] + directions[:first]
        if turn >= 2 and not any(_slide(board, direction).moved for direction in preferred):
            break
        empty = [(r, c) for r in range(height) for c in range(width) if not board[r][c]]
        row, col = empty[rest % len(empty)]
        board[row][col] = 4 if byte % 10 == 9 else 2
    return board


@st.composite
def _combo_boards(draw: st.DrawFn, max_side: int, rules: _Rules) -> list[str]:
    common, *others = draw(st.permutations(rules.colors))
    extras = draw(
        st.sampled_from(["", _combos.BLOCKED * 2, _combos.RAINBOW, _combos.BLOCKED + _combos.RAINBOW])
    )
    rare = others[: draw(st.integers(1, max(len(others), 1)))]
    weight = 5 if rules.neighbors == 8 else 9
    end_row, end_column = rules.end or (-1, -1)
    rows = _rows(draw, max_side, [*rare, *common * weight, *extras], (end_row + 1, end_column + 1))
    height, width = len(rows), len(rows[0])
    row, column = draw(st.integers(0, height - 1)), draw(st.integers(0, width - 1))
    if not rules.free_start:
        rows[row][column] = _combos.PLAYER
    columns = _kept_lines(draw, width, [column, *range(end_column + 1)])
    kept_rows = _kept_lines(draw, height, [row, *range(end_row + 1)])
    return ["".join(rows[r][c] for c in columns) for r in kept_rows]


def _kept_lines(draw: st.DrawFn, count: int, needed: Sequence[int] = ()) -> list[int]:
    """A line goes if its byte is 0, unless it is needed. That is rare, until shrinking tries it on each."""
    marks = draw(st.binary(min_size=count, max_size=count))
    return [line for line, mark in enumerate(marks) if mark or line in needed]


@st.composite
def _tour_boards(draw: st.DrawFn, max_side: int, kind: _kinds.Kind | None) -> list[list[int]]:
    height, width = draw(_sides(max_side)), draw(_sides(max_side, 2))
    cells = [(r, c) for r in range(height) for c in range(width)]
    path = _stroke(draw, cells, (kind or _kinds.NUMBRIX).neighbors)
    shown = draw(st.sets(st.integers(0, len(path) - 1), max_size=len(path) // 3 + 1))
    values = dict.fromkeys(path, _tours.OPEN)
    if kind.clues_give_order if kind else draw(st.booleans()):
        values |= {path[step]: rank for rank, step in enumerate(sorted(shown | {0, len(path) - 1}), 1)}
    elif kind is None:  # Zip allows no gap in the numbers
        values |= {path[step]: step + 1 for step in range(max(len(shown), 2))}
    else:
        values |= {path[step]: step + 1 for step in shown}
    if draw(st.integers(0, 3)) == 3:
        a, b = draw(st.sampled_from(path)), draw(st.sampled_from(cells))
        values[a], values[b] = values.get(b, _tours.OPEN), values[a]
    return [[values.get((r, c), _tours.HOLE) for c in range(width)] for r in range(height)]


def _stroke(draw: st.DrawFn, cells: list[_Cell], neighbors: int) -> list[_Cell]:
    """Walk until stuck, keeping mostly to the cells with the fewest ways on, which leaves few holes."""
    path = [draw(st.sampled_from(cells))]
    free = set(cells) - set(path)
    while steps := [cell for cell in _around(path[-1], neighbors) if cell in free]:
        steps.sort(key=lambda cell: len(free.intersection(_around(cell, neighbors))))
        path.append(draw(st.sampled_from([steps[0], steps[0], *steps])))
        free.remove(path[-1])
    return path
