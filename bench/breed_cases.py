"""Breeds the boards that `check block` starts from: python -m bench.breed_cases MOVES... >> bred.txt

It is a greedy set cover. Each board is the best of a hill climb, scored by the slips (see `patterns.py`)
and the traits that no earlier board shows.
"""

import random
import sys
from functools import lru_cache

from fastpuzzles import Direction, max_block
from fastpuzzles._check.blocks.model import Model
from fastpuzzles._check.blocks.patterns import LENGTH, patterns
from fastpuzzles._check.blocks.pushes import LEFT, board_of, by_the_rules, lines_of, moved
from tests.check.slips import pattern_of, slips

from .traits import traits

MAX_BOARDS = 38  # in four directions each, they leave a quarter of 200 cases to other kinds
CLIMB, RESTARTS = 120, 400
PALETTES = ((0, 1, 1, 2), (0, 0, 1, 1, 2, 3), (0, 1, 1, 2, 3, 4), (1, 2, 3, 4, 5), (0, 0, 0, 1, 2, 3, 4, 5))


@lru_cache(1 << 18)
def best(grid, moves):
    return max_block([list(row) for row in lines_of(grid, LEFT)], moves, exponents=True)


def is_tense(grid, moves):
    """Whether a move lost, or two gained, would change the answer."""
    return best(grid, moves - 1) < best(grid, moves + 2)


def suspected_slips(grid, moves, wanted):
    """Return the slips that change the answer if they happen once. That is quick, and nearly exact."""
    answer, level, found = best(grid, moves), {grid}, {}
    needs_every_move = best(grid, moves - 1) < answer
    for left in reversed(range(moves)):
        steps = [(old, way, moved(old, way, by_the_rules)) for old in sorted(level) for way in Direction]
        winning = [step for step in steps if best(step[2], left) == answer]
        for step in steps:
            old, way, _ = step
            is_forced = needs_every_move and winning == [step]
            for pattern in filter(None, map(pattern_of, lines_of(old, way))):
                for slip in slips(pattern):
                    if slip in wanted and slip not in found:
                        result = best(moved(old, way, slip), left)
                        if result > answer or (result < answer and is_forced):
                            found[slip] = way
        # A slip gains about one move, so only boards that are close to a larger tile matter.
        close = {new for _, _, new in steps if best(new, left + 1) > answer}
        level = set(sorted(close)[:12]) | {new for _, _, new in winning if needs_every_move}
    return found


def candidate(rng, moves, wanted, parent):
    """Return a tense board: a small change of `parent`, or a new one that holds a wanted line."""
    for _ in range(RESTARTS * moves):
        if parent:
            cells = bytearray(parent)
            for _ in range(rng.randint(1, 3)):
                cells[rng.randrange(len(cells))] = rng.randint(0, min(max(parent) + 1, 8))
        else:
            cells = bytearray(rng.choices(rng.choice(PALETTES), k=LENGTH**2))
            start, shift = LENGTH * rng.randrange(LENGTH), rng.randrange(4)
            line = rng.choice(list(wanted.values()) or [bytes(LENGTH)])
            cells[start : start + LENGTH] = [tile and tile + shift for tile in line]
        if any(cells) and is_tense(bytes(cells), moves):
            return bytes(cells)
    return parent


def climb(rng, moves, wanted, known_traits):
    """Return the best board found, the slips that it is proven to show, and its new traits."""
    top, top_score, top_slips, top_traits = None, 0, {}, set()
    for step in range(CLIMB):
        grid = candidate(rng, moves, wanted, top if step > CLIMB // 4 else None)
        if grid is None:
            continue
        board = board_of(grid)
        suspected, new_traits = suspected_slips(grid, moves, wanted), traits(board, moves) - known_traits
        if len(suspected) + len(new_traits) / 2 < top_score:
            continue
        right = max_block(board, moves)
        shown = {slip: way for slip, way in suspected.items() if Model(moves, {way: slip})(board) != right}
        if (score := len(shown) + len(new_traits) / 2) >= top_score and score:
            top, top_score, top_slips, top_traits = grid, score, shown, new_traits
    return top, top_slips, top_traits


def breed(moves):
    rng, known_traits, count = random.Random(moves), set(), 0
    wanted = {slip: pattern for pattern in patterns().values() for slip in slips(pattern)}
    total = len(wanted)
    for _ in range(MAX_BOARDS + 6):
        grid, shown, new_traits = climb(rng, moves, wanted, known_traits)
        if grid is None:
            continue
        lines = sorted({f"{''.join(map(str, wanted[slip]))}:{way}" for slip, way in shown.items()})
        print(moves, "".join(map(str, grid)), *lines, flush=True)
        wanted = {slip: pattern for slip, pattern in wanted.items() if slip not in shown}
        known_traits |= new_traits
        count += 1
        if count == MAX_BOARDS:
            break
    print(f"{moves} moves: {count} boards show {total - len(wanted)} of {total} slips", file=sys.stderr)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        breed(int(argument))
