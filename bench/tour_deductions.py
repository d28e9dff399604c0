"""What each deduction of the tour search is worth: python -m bench.tour_deductions [BOARDS.jsonl...]

Each cell is the processor time without those deductions, as a multiple of the time with all of them: for the
whole family, and for the board that loses most. A "+" means that some board ran out of time.
"""

import json
import random
import sys
import time
from collections import defaultdict
from pathlib import Path

import fastpuzzles
from fastpuzzles._tours.core import count_with
from tests.tours.boards import DEDUCTIONS

from .tools import duration, print_table
from .tours import BRED, KINDS, everyday_cases

SWITCHES = {**DEDUCTIONS, "quick try": 64}
EVERYTHING = sum(SWITCHES.values())
# These may cover for each other, so they are also left out together.
OVERLAPS = [("cut cells", "balance"), ("support", "taken links"), ("taken links", "Hall sets")]
PATIENCE = 1  # seconds for one board
LEAST_TIME = 0.003  # a quicker search is repeated until it has taken this long


def read_cases(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def made_cases():
    for kind in KINDS:
        for seed in range(6):
            board = fastpuzzles.make_tour(kind, 10, 10, difficulty="hard", seed=seed).board
            yield {"kind": kind, "board": board}


def cases_without_clues():
    """With holes and no clue, the search has only the links to reason about."""
    rng = random.Random(0)
    for kind, share_of_holes in [("numbrix", 0.06), ("hidato", 0.35)] * 15:
        board = [[-1 if rng.random() < share_of_holes else 0 for _ in range(10)] for _ in range(10)]
        yield {"kind": kind, "board": board}


def seconds_to_solve(case, switches):
    """Return None if time ran out."""
    start, runs = time.process_time(), 0
    while time.process_time() - start < LEAST_TIME:
        try:
            count_with(switches, case["board"], case["kind"], case.get("walls", ()), 2, PATIENCE)
        except TimeoutError:
            return None
        runs += 1
    return (time.process_time() - start) / runs


def slowdown(timed_cases, switches):
    before, after, mark = [], [], ""
    for case, usual_seconds in timed_cases:
        seconds = seconds_to_solve(case, switches)
        if seconds is None:
            seconds, mark = PATIENCE, "+"
        before.append(usual_seconds)
        after.append(seconds)
    worst = max(new / old for old, new in zip(before, after, strict=True))
    return f"{sum(after) / sum(before):.2f}, {worst:.1f}{mark}"


def compare(sources, left_out):
    families = defaultdict(list)
    for source, cases in sources.items():
        for case in cases:
            # A board that is too slow with every deduction cannot show a loss.
            if (seconds := seconds_to_solve(case, EVERYTHING)) is not None:
                families[f"{source} {case['kind']}"].append((case, seconds))
    for family, timed_cases in families.items():
        total = duration(sum(seconds for _, seconds in timed_cases))
        choices = [EVERYTHING - sum(SWITCHES[name] for name in names) for names in left_out]
        yield family, len(timed_cases), total, *(slowdown(timed_cases, switches) for switches in choices)


def main(paths):
    sources = {
        "everyday": everyday_cases(),
        "made hard": made_cases(),
        "clueless": cases_without_clues(),
        "bred": read_cases(BRED),
        **{Path(path).stem: read_cases(path) for path in paths},
    }
    left_out = [(), *((name,) for name in SWITCHES), *OVERLAPS]
    header = ["Family", "Boards", "Time", *(" and ".join(names) or "nothing (noise)" for names in left_out)]
    print_table("Tours, with deductions left out", header, compare(sources, left_out))


if __name__ == "__main__":
    main(sys.argv[1:])
