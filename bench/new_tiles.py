"""The game with new tiles: beside a plain expectimax in C, and how well its ratings play."""

import ctypes
import json
import math
import os
import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy

import fastpuzzles

from .tools import build_baseline, duration, peak_memory_growth, print_table, ratio, timed

POSITIONS = list(map(json.loads, Path(__file__).with_name("game_positions.jsonl").read_text().splitlines()))
GAMES = 100


def baseline_values(library, board, moves=5, tile=None, four=0.1, locked=()):
    exponents = {
        4 * r + c: max(tile, 1).bit_length() - 1 for r, row in enumerate(board) for c, tile in enumerate(row)
    }
    packed = ctypes.c_uint64(sum(exponent << 4 * place for place, exponent in exponents.items()))
    mask = ctypes.c_uint64(sum(15 << 4 * (4 * row + col) for row, col in locked))
    library.ask(
        len(board), len(board[0]), tile.bit_length() - 1 if tile else 0, ctypes.c_double(four), mask, packed
    )
    values = (ctypes.c_double * 4)()
    library.answer(packed, moves or -1, values)
    return values


@cache  # the plot shows the same figures
def comparisons():
    """List each kind of work, with our mean seconds and the baseline's."""
    library, rows = build_baseline("odds_baseline.c"), []
    for group, cases in groupby(sorted(POSITIONS, key=lambda case: case["group"]), lambda case: case["group"]):
        ours, theirs = [], []
        for case in cases:
            seconds, ratings = timed(fastpuzzles.rate_moves, case["board"], **case["options"])
            ours.append(seconds)
            seconds, values = timed(baseline_values, library, case["board"], **case["options"])
            theirs.append(seconds)
            if not math.isclose(ratings.value, max(values), rel_tol=1e-8, abs_tol=1e-12):
                raise SystemExit(f"the baseline disagrees on {case}")
        rows.append((group, sum(ours) / len(ours), sum(theirs) / len(theirs)))
    return rows


def step_times(seed):
    """Return the mean seconds of a slide of 65,536 games, and of a whole step."""
    rng, boards = numpy.random.default_rng(seed), numpy.zeros((65_536, 4, 4), numpy.uint8)
    options, order = {"exponents": True, "workers": 1}, list(fastpuzzles.Direction)
    fastpuzzles.spawn_all(boards, rng=rng, **options)
    sliding = rest = 0
    for _ in range(100):
        directions = rng.integers(4, size=len(boards), dtype=numpy.uint8)
        seconds, slides = timed(fastpuzzles.slide_all, boards, directions, order=order, **options)
        sliding += seconds
        rest += timed(fastpuzzles.spawn_all, boards, rng=rng, where=slides.moved, **options)[0]
        rest += timed(fastpuzzles.legal_moves_all, boards, order=order, **options)[0]
    return sliding / 100, (sliding + rest) / 100


def reaches_2048(seed):
    """Play one game by the best move of each default rating, until it is won or lost."""
    rng, board = random.Random(seed), [[0] * 4 for _ in range(4)]
    fastpuzzles.spawn(board, rng=rng)
    fastpuzzles.spawn(board, rng=rng)
    while max(map(max, board)) < 2048 and (best := fastpuzzles.rate_moves(board).best):
        fastpuzzles.slide(board, best)
        fastpuzzles.spawn(board, rng=rng)
    return max(map(max, board)) >= 2048


def other_figures(seed):
    sliding, stepping = step_times(seed)
    yield "a whole step of 65,536 games", f"{duration(stepping)}, or {stepping / sliding:.1f} slides"
    growth = peak_memory_growth(lambda: fastpuzzles.rate_moves([[2, 0, 0], [0, 2, 0], [0, 0, 0]], None))
    yield "memory of `rate_moves` to the end of a 3×3 game", f"{growth:.0f} MiB"
    seconds, game = timed(fastpuzzles.solve_game, [[0] * 3] * 3)
    yield "`solve_game` on 3×3", f"{duration(seconds)}, {game.nbytes / 2**20:.0f} MiB, score {game.value:.2f}"
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        won = sum(pool.map(reaches_2048, range(seed * GAMES, (seed + 1) * GAMES)))
    yield "games in which `rate_moves(board).best` reaches 2048", f"{won} of {GAMES}"


def report(seed):
    rows = (
        (name, duration(ours), duration(theirs), ratio(theirs / ours)) for name, ours, theirs in comparisons()
    )
    print_table("The real game, on one thread", ["Work", "fastpuzzles", "Plain C", "Gain"], rows)
    print_table("The real game, other figures", ["Case", "Measured"], other_figures(seed))
