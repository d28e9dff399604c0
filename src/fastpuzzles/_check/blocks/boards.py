"""The boards of the blocks task: n from 1 to 20, tiles from 2 to 1024, and at least one tile."""

from collections.abc import Iterator
from importlib import resources
from itertools import count, zip_longest
from typing import NamedTuple

from ..._blocks.rules import Direction
from ..._blocks.solvers import max_block
from ..._common.dice import Dice
from ..engine.squares import Square, changed, mapped, orientations, square, turned_clockwise
from ..engine.task import Purposeful
from .pushes import DOWN, UP, board_of, tile_of, turned_direction

MAX_SIDE = 20
MAX_TILE = 1024
MAX_MOVES = 10
JUDGES_MOVES = (5, 10)
# Few values make many merges, and a ladder of values makes a long fight.
PALETTES = (
    (0, 1, 1, 2),
    (0, 1, 2, 3),
    (1, 1, 2, 3),
    (0, 1, 1, 2, 3, 4),
    (1, 2, 3, 4, 5),
    (0, 0, 0, 1, 2, 3, 4, 5),
)
SIMPLE = (
    Purposeful(((2,),), "the smallest board, on which no move changes anything"),
    Purposeful(((MAX_TILE, MAX_TILE), (MAX_TILE, MAX_TILE)), "the largest tiles, merged twice"),
    Purposeful(((8, 2, 8), (4, 64, 4), (8, 2, 8)), "a full board on which nothing moves, and max(max(board))"),
    Purposeful(((2, 2, 0), (0, 0, 0), (0, 0, MAX_TILE)), "a largest tile that never merges"),
)


class Bred(NamedTuple):
    """A board from bred.txt."""

    board: Square
    lines: list[tuple[str, Direction]]
    """The patterns whose push decides the answer, as digits of exponents from the wall outward."""

    def turned(self) -> "Bred":
        lines = [(line, turned_direction(way, 1)) for line, way in self.lines]
        return Bred(turned_clockwise(self.board), lines)

    def flipped(self) -> "Bred":
        return Bred(self.board[::-1], [(line, {UP: DOWN, DOWN: UP}.get(way, way)) for line, way in self.lines])

    def purpose(self) -> str:
        if not self.lines:
            return "a search that is too shallow or prunes too much: it needs every move, and has few wins"
        pushes = []
        for line, way in self.lines[:3]:
            tiles = [str(tile_of(int(digit))) for digit in line]
            pushes.append(f"{' '.join(tiles if way in ('left', 'up') else tiles[::-1])} {way}")
        return f"a wrong push of a line like {', or '.join(pushes)}"


def bred_boards(moves: int) -> list[Bred]:
    boards = []
    for line in resources.files(__package__).joinpath("bred.txt").read_text("ascii").splitlines():
        if line.startswith(f"{moves} "):
            _, cells, *decisive = line.split()
            lines = [(word[:4], Direction(word[5:])) for word in decisive]
            boards.append(Bred(board_of(bytes(map(int, cells))), lines))
    return boards


def cases(moves: int, seed: int) -> Iterator[Purposeful]:
    """The first 50 hold every kind of board, since that is how many `generate` writes."""
    dice = Dice(seed)
    yield from SIMPLE
    bred = [board.flipped() if dice.below(2) else board for board in bred_boards(moves)]
    for turn in range(4):
        for at in range(len(bred)):
            # Each board starts at a random angle, and every later round turns it by a quarter.
            quarters = dice.below(4) if turn == 0 else 1
            for _ in range(quarters):
                bred[at] = bred[at].turned()
            yield Purposeful(_scaled(bred[at].board, dice), bred[at].purpose())
        if turn == 0:
            yield from extremes(MAX_SIDE)
        for side in (3, 3, 5, 6) if turn == 0 else (3, 5, 5, 5 + 2 * turn, 8 + 4 * turn):
            yield _tight(side, moves, dice)
        for side in (MAX_SIDE, 6 + turn):
            yield Purposeful(stretched(dice.pick(bred).board, side), "tiles that must cross many empty cells")
    for turn in count():
        yield _tight(dice.pick(range(2, MAX_SIDE + 1) if turn % 8 == 0 else (3, 4, 4, 5)), moves, dice)


def extremes(side: int) -> Iterator[Purposeful]:
    last = side - 1
    yield Purposeful(square(side, lambda r, c: MAX_TILE), "the largest board and the largest answer")
    corners = square(side, lambda r, c: 2 * (r in (0, last) and c in (0, last)))
    yield Purposeful(corners, "a loop that stops short of the last row or column")
    hidden = square(side, lambda r, c: MAX_TILE if r == c == last else 2 << (r + 2 * c) % 5)
    yield Purposeful(hidden, "a largest tile in the last cell")


def telling_boards(moves: int) -> Iterator[Square]:
    """Yield small boards of many kinds, in turn. Those bred for other depths tell depths apart."""
    dice = Dice("witnesses")
    own = [orientations(bred.board) for bred in bred_boards(moves)]
    others = [bred_boards(depth) for depth in range(MAX_MOVES, 0, -1) if depth != moves]
    kinds = (
        [images[(at + turn) % len(images)] for turn in range(8) for at, images in enumerate(own)],
        [bred.board for same_rank in zip_longest(*others) for bred in same_rank if bred][:150],
        [random_board(dice.pick((2, 3, 3, 4, 5)), dice) for _ in range(120)],
        [_without_merges(dice.pick((1, 2, 3)), dice) for _ in range(40)],
    )
    return (board for boards in zip_longest(*kinds) for board in boards if board)


def tiles_of(board: Square) -> list[int]:
    return [tile for row in board for tile in row if tile]


def largest(board: Square) -> int:
    return int(max(map(max, board)))


def is_allowed(board: Square) -> bool:
    return 0 < largest(board) <= MAX_TILE


def random_board(side: int, dice: Dice) -> Square:
    tiles = list(map(tile_of, dice.pick(PALETTES)))
    board = square(side, lambda r, c: dice.pick(tiles))
    return board if largest(board) else changed(board, {(0, 0): 2})


def stretched(board: Square, side: int) -> Square:
    """Spread a board out to the edges of a larger one. Empty lines change no answer."""
    lines = {at * (side - 1) // max(len(board) - 1, 1): at for at in range(len(board))}
    return square(side, lambda r, c: board[lines[r]][lines[c]] if r in lines and c in lines else 0)


def _without_merges(side: int, dice: Dice) -> Square:
    tiles = dice.sample([2 << exponent for exponent in range(10)], side * side)
    if side > 1 and dice.below(2):  # or else nothing can even move
        tiles[dice.below(len(tiles))] = 0
    return square(side, lambda r, c: tiles[r * side + c])


def _tight(side: int, moves: int, dice: Dice) -> Purposeful:
    """Return a board that needs its last move, if one turns up soon."""
    for _ in range(30 if side < 8 else 3):
        board = random_board(side, dice)
        if max_block(board, moves - 1) < max_block(board, moves):
            return Purposeful(
                _scaled(board, dice), f"a search that is too shallow, on a random {side}x{side} board"
            )
    return Purposeful(board, f"anything else, on a random {side}x{side} board")


def _scaled(board: Square, dice: Dice) -> Square:
    """Now and then, raise the tiles as far as the task allows. The moves that win stay the same."""
    factor = MAX_TILE // largest(board) if dice.below(4) == 0 else 1
    return mapped(board, lambda tile: tile * factor)
