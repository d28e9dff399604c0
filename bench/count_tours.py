"""Counting the tours of blank boards, beside Graphillion."""

from functools import cache

from graphillion import GraphSet

import fastpuzzles

from .tools import duration, print_table, ratio, timed

SIDES = range(7, 11)
LARGER = (("numbrix", 12), ("numbrix", 13), ("hidato", 8))


def graphillion_count(side):
    links = []
    for row in range(side):
        for col in range(side):
            if col + 1 < side:
                links.append(((row, col), (row, col + 1)))
            if row + 1 < side:
                links.append(((row, col), (row + 1, col)))
    GraphSet.set_universe(links, traversal="as-is")
    return 2 * GraphSet.paths(is_hamilton=True).len()  # its paths have no direction


@cache  # the plot shows the same figures
def race(side):
    """Return the count, our seconds and Graphillion's."""
    GraphSet.omp_set_num_threads(1)
    theirs, expected = timed(graphillion_count, side)
    ours, count = timed(fastpuzzles.count_tours, [[0] * side] * side, "numbrix")
    if count != expected:
        raise SystemExit(f"a blank {side}×{side} board has {expected} tours, not {count}")
    return count, ours, theirs


def rows():
    for side in SIDES:
        count, ours, theirs = race(side)
        yield f"{side}×{side}", f"{count:,}", duration(ours), duration(theirs), ratio(theirs / ours)


def larger_rows():
    for kind, side in LARGER:
        seconds, _ = timed(fastpuzzles.count_tours, [[0] * side] * side, kind, timeout=600)
        yield f"{kind} {side}×{side}", duration(seconds)


def report(seed):
    print_table("Tours, counted", ["Blank Numbrix", "Tours", "fastpuzzles", "Graphillion", "Ratio"], rows())
    print_table("Tours, larger counts", ["Blank board", "fastpuzzles"], larger_rows())
