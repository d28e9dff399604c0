"""The random skill: draws the cells and adds up the answers of whichever solver it is given."""

import math
import struct
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations

from .._common.arguments import check_choice, check_integer, check_timeout
from .._common.batch import Engine, solve_in_chunks
from .._common.dice import Dice, check_seed
from .._common.types import Cell
from .board import MAX_SIDE, Board, Rows
from .results import Combo, Odds
from .rules import Rules, check_board

MAX_SAMPLES = 10**9
# For the board as it is. That chain only gives each draw a head start, so it need not be the best.
HEAD_START_SECONDS = 1.0


def tally_odds(
    best_combo: Callable[..., Combo],
    make_engine: Callable[[Rules, tuple[Cell, ...]], Engine],
    board: Board,
    rules: Rules,
    tiles: object,
    samples: object,
    seed: object,
    timeout: object,
) -> Odds:
    color = check_choice("color", rules.color, list(rules.colors))
    tiles = check_integer("tiles", tiles, 0, MAX_SIDE**2)
    samples = check_integer("samples", samples, 1, MAX_SAMPLES)
    dice = Dice(check_seed(seed))
    seconds = check_timeout(timeout)
    deadline = time.monotonic() + seconds
    rows = check_board(board, rules)

    others = [at for at, letter in enumerate("".join(rows)) if letter in rules.colors and letter != color]
    tiles = min(tiles, len(others))
    possible = math.comb(len(others), tiles)
    draws: Iterable[Sequence[int]] = (
        combinations(others, tiles)
        if possible <= samples
        else (dice.sample(others, tiles) for _ in range(samples))
    )
    # Painting takes no cell from a chain, so this one is legal after every draw.
    known = best_combo(rows, timeout=min(seconds / 2, HEAD_START_SECONDS), **rules._asdict()).path
    lengths: Counter[int] = Counter()
    boards, seconds = _paint(rows, color, draws), max(deadline - time.monotonic(), 0)
    for codes in solve_in_chunks(make_engine(rules, known), boards, min(possible, samples), seconds):
        lengths.update(length for (length,) in struct.iter_unpack("<H", codes))
    return _summarize(lengths, possible <= samples)


def _paint(rows: Rows, color: str, draws: Iterable[Sequence[int]]) -> Iterator[Board]:
    letters = "".join(rows).encode()
    painted = bytearray(letters)
    view = memoryview(painted).cast("B", (len(rows), len(rows[0])))
    for draw in draws:
        painted[:] = letters
        for at in draw:
            painted[at] = ord(color)
        yield view


def _summarize(lengths: Counter[int], exact: bool) -> Odds:
    # The sums are integers, so that every platform rounds the same way.
    count = lengths.total()
    total = sum(length * times for length, times in lengths.items())
    spread = count * sum(length**2 * times for length, times in lengths.items()) - total**2
    sampling_error = math.sqrt(spread / (count**2 * (count - 1))) if count > 1 else math.inf
    chances = tuple(lengths[length] / count for length in range(max(lengths) + 1))
    return Odds(chances, total / count, 0.0 if exact else sampling_error, exact)
