"""`max_block` on each kernel, beside a contest solution in C and the fallback."""

from functools import cache, partial
from math import inf
from statistics import geometric_mean, median, median_low

import fastpuzzles
from fastpuzzles import fallback
from fastpuzzles._backend import KERNELS
from fastpuzzles._blocks.core import use_kernel

from .baselines.slide_boards import FAMILIES, boards
from .tools import (
    build_baseline,
    duration,
    interrupt_delay,
    mean_time,
    peak_memory_growth,
    print_table,
    ratio,
    timed,
)

BOARD_COUNTS = {5: {4: 400, 8: 200, 20: 100}, 10: {4: 60, 8: 16, 20: 4}}
ROUNDS = 5
# (sides, moves, boards of each family and side)
DEEP_CASES = (((2, 3, 4, 5, 6), 100, 2000), ((8,), 20, 500), ((20,), 15, 10))
SURVEY_SIDES = (8, 10, 12, 16, 20, 32)
SURVEY_MOVES = (10, 15, 20, 30, 50, 100)
SURVEY_SECONDS = 1


@cache  # the plot shows the same figures
def race(family, side, moves, seed):
    """Return each solver's seconds for a board: the median of rounds that draw new boards."""
    contest = build_baseline("slide_baseline.c").contest_max_block
    seconds = {name: [] for name in ("contest C", *KERNELS)}
    for turn in range(ROUNDS):
        lists = boards(family, side, BOARD_COUNTS[moves][side], seed * ROUNDS + turn)
        packed = [bytes(max(tile.bit_length() - 1, 0) for row in board for tile in row) for board in lists]
        theirs, exponents = mean_time(lambda board: contest(board, side, side, moves), packed)
        seconds["contest C"].append(theirs)
        for kernel in KERNELS:
            use_kernel(kernel)
            fastpuzzles.max_block([[2]])  # switching kernels discarded the solver
            ours, blocks = mean_time(lambda board: fastpuzzles.max_block(board, moves), lists)
            if blocks != [1 << exponent if exponent else 0 for exponent in exponents]:
                raise SystemExit(f"wrong answers from {kernel} on {family} {side}x{side}")
            seconds[kernel].append(ours)
    times = {name: median(rounds) for name, rounds in seconds.items()}
    # The fallback would need many minutes for one 20x20 board at 10 moves.
    if moves == 5 or side < 20:
        times["fallback"] = mean_time(partial(fallback.max_block, moves=moves), lists[:3])[0]
    return times


def against_contest(moves, seed):
    ratios = {kernel: [] for kernel in KERNELS}
    for side in BOARD_COUNTS[moves]:
        for family in FAMILIES:
            times = race(family, side, moves, seed)
            for kernel in KERNELS:
                ratios[kernel].append(times["contest C"] / times[kernel])
            yield (
                f"{side}×{side} {family}",
                duration(times["contest C"]),
                *(f"{duration(times[kernel])}, {ratio(ratios[kernel][-1])}" for kernel in KERNELS),
                duration(times["fallback"]) if "fallback" in times else "not run",
            )
    for name, summary in (("geometric mean", geometric_mean), ("lowest", min)):
        yield name, "", *(ratio(summary(ratios[kernel])) for kernel in KERNELS), ""


def slowest_deep_searches(seed):
    for sides, moves, count in DEEP_CASES:
        some = [board for side in sides for family in FAMILIES for board in boards(family, side, count, seed)]
        slowest = []
        for kernel in KERNELS:
            use_kernel(kernel)
            slowest.append(max(timed(fastpuzzles.max_block, board, moves)[0] for board in some))
        size = f"{'up to ' if len(sides) > 1 else ''}{sides[-1]}×{sides[-1]}"
        yield f"{size}, {moves} moves", f"{len(some):,}", *map(duration, slowest)


def survey(seed):
    """For each size and depth: the median time, and how many boards are unproven after SURVEY_SECONDS."""
    for side in SURVEY_SIDES:
        some = [board for family in FAMILIES for board in boards(family, side, 2, seed)]
        cells = []
        for moves in SURVEY_MOVES:
            times = [seconds_to_prove(board, moves) for board in some]
            middle, unproven = median_low(times), times.count(inf)
            cells.append(("over" if middle == inf else duration(middle)) + f" ({unproven})" * bool(unproven))
        yield f"{side}×{side}", *cells


def seconds_to_prove(board, moves):
    try:
        return timed(fastpuzzles.max_block, board, moves, timeout=SURVEY_SECONDS)[0]
    except TimeoutError:
        return inf


def two_workers(seed):
    some = boards("judge", 20, 6, seed)
    times = [[timed(fastpuzzles.max_block, board, 17, workers=count)[0] for count in (1, 2)] for board in some]
    one, two = map(sum, zip(*times, strict=True))
    yield duration(one), duration(two), f"{one / two:.2f}×"


def limits(seed):
    board = boards("judge", 32, 1, seed)[0]
    endless = partial(fastpuzzles.max_block, board, 26)
    yield (
        "Ctrl-C to KeyboardInterrupt, worst of 10",
        duration(max(interrupt_delay(endless, 0.3) for _ in range(10))),
    )
    growth = peak_memory_growth(lambda: interrupt_delay(endless, 10))
    yield "peak memory in 10 s of search", f"{growth:.0f} MiB"
    growth = peak_memory_growth(lambda: interrupt_delay(partial(endless, workers=8), 10))
    yield "the same with 8 workers", f"{growth:.0f} MiB"


def report(seed):
    for moves in BOARD_COUNTS:
        header = ["Boards", "contest C", *KERNELS, "fallback"]
        print_table(f"Blocks, {moves} moves", header, against_contest(moves, seed))
    print_table("Blocks, the slowest deep search", ["Case", "Boards", *KERNELS], slowest_deep_searches(seed))
    use_kernel(fastpuzzles.backend())
    print_table("Blocks, what is quick", ["Moves", *map(str, SURVEY_MOVES)], survey(seed))
    print_table("Blocks, six 20×20 boards at 17 moves", ["1 worker", "2 workers", "Ratio"], two_workers(seed))
    print_table("Blocks, 32×32 at 26 moves", ["Limit", "Measured"], limits(seed))
