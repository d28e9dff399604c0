"""The experiments that find the simplest thing that a blocks solution gets wrong."""

from collections.abc import Iterator

from ..._blocks.solvers import max_block
from ..._common.dice import Dice
from ..engine.squares import Square, orientations, spaced_rows, square, transposed
from ..engine.symptoms import on_one_line
from ..engine.task import Experiment
from .boards import MAX_TILE, bred_boards, random_board, tiles_of
from .reducer import BlockReducer

LINES: dict[str, list[tuple[int, ...]]] = {
    "one pair": [(2, 2), (4, 4, 0), (0, 4, 4)],
    "a pair across a gap": [(2, 0, 2), (4, 0, 0, 4)],
    "three in a line": [(2, 2, 2)],
    "four in a line": [(2, 2, 2, 2)],
    "a pair of large tiles": [(MAX_TILE, MAX_TILE)],
}
LARGE_TILE = 64
RANDOM_BOARDS = 300


class BlockExperiments:
    def __init__(self, moves: int) -> None:
        self._moves = moves

    def ladder(self, failure: Square) -> Iterator[Experiment]:
        # The failure joins its own kind, so that the kind is never said to pass.
        yield _lone_tile(failure)
        yield _unequal_tiles(failure)
        for name in LINES:
            yield _in_rows_and_columns(name, failure)
        yield from self._plays(failure)

    def images(self, board: Square) -> list[Square]:
        return orientations(board)

    def quote(self, board: Square) -> str:
        return f"[{on_one_line(spaced_rows(board))}]"

    def compare(self, board: Square, answer: str) -> str:
        try:
            difference = int(answer) - max_block(board, self._moves)
        except ValueError:
            difference = 0
        if difference == 0:
            return "is not one plain integer"
        return "is too high" if difference > 0 else "is too low"

    def _plays(self, failure: Square) -> Iterator[Experiment]:
        dice = Dice("experiments")
        pool = [random_board(dice.pick((2, 3, 3, 4)), dice) for _ in range(RANDOM_BOARDS)]
        pool += [bred.board for bred in bred_boards(self._moves)]
        simplest: dict[int, Square] = {}
        for board in sorted(pool, key=BlockReducer().size):
            simplest.setdefault(self._moves_needed(board), board)

        failures_need = self._moves_needed(failure)
        for need in range(self._moves + 1):
            boards = orientations(simplest[need]) if need in simplest and need > 1 else []
            if need == failures_need:
                boards.append(failure)
            if boards:
                yield Experiment(_play_name(need), dict.fromkeys(boards, ""))

    def _moves_needed(self, board: Square) -> int:
        best = max_block(board, self._moves)
        return next(moves for moves in range(self._moves + 1) if max_block(board, moves) == best)


def _play_name(moves: int) -> str:
    if moves == 0:
        return "a board whose largest tile no play beats"
    return f"a {moves}-move play"


def _lone_tile(failure: Square) -> Experiment:
    in_a_corner = ((8, 0, 0), (0, 0, 0), (0, 0, 0))
    in_the_middle = ((0, 0, 0), (0, 8, 0), (0, 0, 0))
    boards: list[Square] = [((8,),), *orientations(in_a_corner), in_the_middle]
    if len(tiles_of(failure)) == 1:
        boards = sorted([*boards, failure], key=len)
    cases = {board: f"on a {len(board)}x{len(board)} board" for board in boards}
    return Experiment("a lone tile", cases, needs_no_move=True)


def _unequal_tiles(failure: Square) -> Experiment:
    boards = orientations(((2, 8), (0, 0)))[:4] + orientations(((2, 16), (8, 4)))[:4]
    tiles = tiles_of(failure)
    if len(set(tiles)) == len(tiles) > 1:
        boards.append(failure)
    cases = {board: "on a full board" if all(map(all, board)) else "with empty cells" for board in boards}
    return Experiment("unequal tiles", cases, needs_no_move=True)


def _in_rows_and_columns(name: str, failure: Square) -> Experiment:
    in_rows = [with_one_row(line, row) for line in LINES[name] for row in (0, len(line) - 1)]
    in_rows += [board for board in (failure, transposed(failure)) if _name_of_only_row(board) == name]
    in_columns = map(transposed, in_rows)
    return Experiment(name, dict.fromkeys(in_rows, "in a row") | dict.fromkeys(in_columns, "in a column"))


def _name_of_only_row(board: Square) -> str | None:
    """Return its kind in `LINES`, if all the tiles are equal and in one row."""
    rows, tiles = list(filter(any, board)), tiles_of(board)
    if len(rows) > 1 or len(set(tiles)) > 1:
        return None
    if len(tiles) != 2:
        return {3: "three in a line", 4: "four in a line"}.get(len(tiles))
    if has_gap(rows[0]):
        return "a pair across a gap"
    return "a pair of large tiles" if tiles[0] >= LARGE_TILE else "one pair"


def has_gap(line: tuple[int, ...]) -> bool:
    """Whether an empty cell lies between two tiles."""
    filled = [at for at, tile in enumerate(line) if tile]
    return filled[-1] - filled[0] >= len(filled)


def with_one_row(line: tuple[int, ...], row: int) -> Square:
    return square(len(line), lambda r, c: line[c] if r == row else 0)
