"""The experiments that find the simplest thing that a move gets wrong."""

from collections.abc import Iterator

from ..._blocks.rules import Direction
from ..blocks.experiments import has_gap, with_one_row
from ..engine.squares import Square, as_lists, spaced_rows, transposed
from ..engine.symptoms import on_one_line
from ..engine.task import Experiment
from .cases import Move, facing

# Each reads from the wall. They have four cells, since every format allows 4x4.
# A direction that does nothing passes a line that stays still, so each must first make a tile slide.
LINES = {
    "a lone tile that slides": [(0, 0, 0, 2)],
    "a lone tile at the wall": [(2, 0, 0, 0)],
    "unequal tiles": [(0, 2, 0, 4)],
    "one pair": [(2, 2, 0, 0)],
    "a pair across a gap": [(0, 2, 0, 2), (2, 0, 0, 2)],
    "three in a line": [(2, 2, 2, 0)],
    "four in a line": [(2, 2, 2, 2)],
    "a pair before its double": [(2, 2, 4, 0)],
    "a pair after its double": [(4, 2, 2, 0)],
    "equal tiles with another between": [(2, 4, 2, 0), (0, 2, 4, 2)],
}
SEVERAL_LINES = ((2, 2, 0, 4), (4, 0, 4, 8), (8, 4, 2, 2), (0, 2, 0, 0))


class MoveExperiments:
    def ladder(self, failure: Move) -> Iterator[Experiment]:
        side, failing_board = len(failure.board), _facing_left(failure)
        failing_kind = _name_of_only_row(failing_board)
        for name, lines in LINES.items():
            boards = [with_one_row(line, row) for line in lines for row in (0, len(line) - 1)]
            # The failure's own kind must not be said to pass, unless it is said at what size.
            if name == failing_kind and side == 4:
                boards.append(failing_board)
            elif name == failing_kind:
                name += " on a 4x4 board"
            yield _by_direction(name, [facing(board, way) for way in Direction for board in boards])
        yield _by_direction("several lines at once", [facing(SEVERAL_LINES, way) for way in Direction])
        yield _by_direction(
            f"another {side}x{side} board" if side == 4 else f"a {side}x{side} board", [failure]
        )

    def images(self, move: Move) -> list[Move]:
        # If no tile has to move, a right answer shows nothing about a direction.
        if move.result() == as_lists(move.board):
            return [move]
        board = _facing_left(move)
        images = [facing(rows, way) for rows in (board, board[::-1]) for way in Direction]
        return list(dict.fromkeys([move, *images]))

    def quote(self, move: Move) -> str:
        return f"[{on_one_line(spaced_rows(move.board))}] moved {move.direction}"

    def compare(self, move: Move, answer: str) -> str:
        expected = [tile for row in move.result() for tile in row]
        try:
            given = list(map(int, answer.split()))
        except ValueError:
            return "holds something other than integers"
        if len(given) != len(expected):
            return "has too many cells" if len(given) > len(expected) else "has too few cells"
        if sum(given) != sum(expected):
            return "adds up to too much" if sum(given) > sum(expected) else "adds up to too little"
        if given == expected:
            return "writes its numbers in another way"
        if sorted(given) == sorted(expected):
            return "has the right tiles in the wrong places"
        return "has the right sum but other tiles"


def _by_direction(name: str, moves: list[Move]) -> Experiment:
    return Experiment(name, {move: f"moving {move.direction}" for move in moves})


def _facing_left(move: Move) -> Square:
    """The inverse of `facing`."""
    board = transposed(move.board) if move.direction in (Direction.UP, Direction.DOWN) else move.board
    return tuple(row[::-1] for row in board) if move.direction in (Direction.RIGHT, Direction.DOWN) else board


def _name_of_only_row(board: Square) -> str | None:
    """Return its kind in `LINES`, if all the tiles are in one row."""
    row, *others = filter(any, board)
    if others:
        return None
    tiles = list(filter(None, row))
    if len(tiles) == 1:
        return "a lone tile at the wall" if row[0] else "a lone tile that slides"
    if len(set(tiles)) == len(tiles):
        return "unequal tiles"
    if len(tiles) == 2:
        return "a pair across a gap" if has_gap(row) else "one pair"
    scaled = [2 * tile // min(tiles) for tile in tiles]
    return next((name for name, lines in LINES.items() if list(filter(None, lines[0])) == scaled), None)
