"""Tours against CaDiCaL, the time to make and to explain a puzzle, and the slowest boards bred."""

import json
from collections import defaultdict
from pathlib import Path
from statistics import median

import fastpuzzles
from fastpuzzles._tours.record.hints import ExplainedTour
from fastpuzzles._tours.record.notation import Written

from .baselines import tour_sat
from .tools import duration, interrupt_delay, print_table, ratio, timed

KNOWN = Path(__file__).parent.parent / "tests" / "tours" / "known_answers.jsonl"
BRED = Path(__file__).with_name("bred_tours.jsonl")
KINDS = ("zip", "numbrix", "hidato")
DIFFICULTIES = ("easy", "medium", "tricky", "hard")


def race(case, patience=60):
    count, theirs = tour_sat.count_tours(case["board"], case["kind"], case["walls"], patience=patience)
    ours, tour = timed(
        fastpuzzles.solve_tour, case["board"], case["kind"], walls=case["walls"], timeout=patience
    )
    if count is not None and tour.status not in ("unknown", ("none", "unique", "several")[count]):
        raise SystemExit(f"CaDiCaL counts {count} tours of {case}")
    return ours, theirs


def everyday_cases():
    return [case for case in map(json.loads, KNOWN.read_text().splitlines()) if case["name"].startswith(KINDS)]


def solving():
    families = defaultdict(list)
    for case in everyday_cases():
        families[case["name"].rpartition("-")[0]].append(race(case))
    for name, times in families.items():
        ratios = [theirs / ours for ours, theirs in times]
        ours, theirs = (duration(median(side)) for side in zip(*times, strict=True))
        yield name, ours, theirs, ratio(median(ratios)), ratio(min(ratios))


def making(seed):
    for kind in KINDS:
        for side in (9, 16):
            cells = []
            for difficulty in DIFFICULTIES:
                runs = [
                    timed(fastpuzzles.make_tour, kind, side, side, difficulty=difficulty, seed=seed + at)
                    for at in range(5)
                ]
                clues = median(sum(value > 0 for row in made.board for value in row) for _, made in runs)
                cells.append(f"{duration(median(seconds for seconds, _ in runs))}, {clues} clues")
            yield f"{kind} {side}×{side}", *cells


def bred():
    for case in map(json.loads, BRED.read_text().splitlines()):
        times = [duration(seconds) if seconds < 9.9 else "over 10 s" for seconds in race(case, 10)]
        yield f"{case['kind']} {len(case['board'])}×{len(case['board'])}", *times


def extremes():
    hard = [
        (fastpuzzles.make_tour(kind, 9, 9, difficulty="hard", seed=seed).board, kind)
        for kind in KINDS
        for seed in range(10)
    ]
    hints = [timed(ExplainedTour(kind, True, None, print).solve, Written(board, ()))[0] for board, kind in hard]
    yield "The first hint on a hard 9×9, worst of 30", duration(max(hints))
    wholes = [timed(fastpuzzles.explain_tour, board, kind)[0] for board, kind in hard]
    yield "All its steps, median and worst", f"{duration(median(wholes))}, {duration(max(wholes))}"
    board = [[100 * (r == c == 5) for c in range(16)] for r in range(16)]
    delays = (interrupt_delay(lambda: fastpuzzles.count_tours(board, "hidato"), 0.1) for _ in range(10))
    yield "Ctrl-C to KeyboardInterrupt, worst of 10", duration(max(delays))


def report(seed):
    print_table(
        "Tours, solved and proven unique", ["Family", "Median", "CaDiCaL", "Median ratio", "Lowest"], solving()
    )
    print_table("Tours, made", ["Puzzle", "Easy", "Medium", "Tricky", "Hard"], making(seed))
    print_table("Tours, bred boards", ["Board", "fastpuzzles", "CaDiCaL"], bred())
    print_table("Tours, extremes", ["Case", "Measured"], extremes())
