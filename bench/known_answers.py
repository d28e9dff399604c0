"""Checks the known answers, and prints the seconds that each puzzle took: python bench/known_answers.py

It needs only the standard library, so that it also runs in Pyodide.
"""

import json
import math
import time
from pathlib import Path

import fastpuzzles

TESTS = Path(__file__).resolve().parent.parent / "tests"


def is_right_on_blocks(case):
    return fastpuzzles.max_block(case["board"], case["moves"]) == case["block"]


def is_right_on_combos(case):
    lengths = {"0": case["length"], **case.get("recolor", {})}
    return all(fastpuzzles.max_combo(case["rows"], recolor=int(k)) == lengths[k] for k in lengths)


def is_right_on_tours(case):
    count = fastpuzzles.count_tours(case["board"], case["kind"], walls=case["walls"], limit=case["limit"])
    return count == case["count"]


def is_right_on_new_tiles(case):
    ratings = fastpuzzles.rate_moves(case["board"], **case["options"])
    pairs = zip((ratings.right, ratings.down, ratings.left, ratings.up), case["values"], strict=True)
    return all(ours == known or math.isclose(ours, known, rel_tol=1e-9) for ours, known in pairs)


def seconds_for(puzzle, is_right):
    cases = list(map(json.loads, (TESTS / puzzle / "known_answers.jsonl").read_text().splitlines()))
    times = []
    for _ in range(5):
        start = time.perf_counter()
        if wrong := [case["name"] for case in cases if not is_right(case)]:
            raise SystemExit(f"wrong answers: {wrong}")
        times.append(time.perf_counter() - start)
    return min(times)


if fastpuzzles.backend() == "python":
    raise SystemExit("the compiled core is not in use")
checks = {
    "blocks": is_right_on_blocks,
    "new_tiles": is_right_on_new_tiles,
    "combos": is_right_on_combos,
    "tours": is_right_on_tours,
}
print(fastpuzzles.backend(), *(f"{name} {seconds_for(name, check):.4f} s" for name, check in checks.items()))
