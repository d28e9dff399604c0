"""What the package costs apart from solving: starting, and memory over many calls."""

import os
import subprocess
import sysconfig
import tempfile
import venv
from functools import cache
from pathlib import Path
from statistics import median

import fastpuzzles

from .baselines.slide_boards import boards
from .tools import duration, print_table, resident_memory, timed

DEEP = boards("judge", 9, 1)[0]
TASK = "4\n4 0 4 8\n0 16 0 2\n32 0 2 0\n2 8 0 16\n"
# Each with Python's arguments, and its input.
SCRIPT, COMMAND, CALL = "a learner's script, 4×4", "`fastpuzzles block`, 4×4", "import and one `max_block`"
PROCESSES = {
    "bare Python": (["-c", "pass"], ""),
    SCRIPT: ([Path(__file__).parent / "baselines" / "slide_script.py"], TASK),
    COMMAND: (["-m", "fastpuzzles", "block"], TASK),
    "`fastpuzzles combo`": (["-m", "fastpuzzles", "combo"], "2\nOR\nGR\n"),
    CALL: (["-c", "import fastpuzzles; fastpuzzles.max_block([[2, 2], [0, 4]])"], ""),
    "import and one `max_combo`": (["-c", "import fastpuzzles; fastpuzzles.max_combo(['ORR'])"], ""),
}
HARD = ["OR" + "#R" * 4, *["R#" * 5, "#R" * 5] * 4]


@cache  # the plot shows the same figures
def start_up():
    """Return the median seconds of each whole process.

    They run in an empty virtual environment, so that no other package's .pth file is timed.
    """
    times = {name: [] for name in PROCESSES}
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, symlinks=os.name == "posix")
        python = Path(sysconfig.get_path("scripts", vars={"base": folder}), "python")
        environment = {**os.environ, "PYTHONPATH": str(Path(fastpuzzles.__file__).parent.parent)}
        for _ in range(41):
            for name, (arguments, text) in PROCESSES.items():
                options = {"input": text.encode(), "env": environment, "capture_output": True, "check": True}
                times[name].append(timed(subprocess.run, [python, *arguments], **options)[0])
    return {name: median(seconds) for name, seconds in times.items()}


def mixed_calls(count):
    calls = [
        lambda: fastpuzzles.max_block([[2, 2], [4, 8]]),
        lambda: fastpuzzles.best_moves([[2, 2], [4, 8]], 20),
        lambda: fastpuzzles.slide([[2, 2], [4, 8]], "left"),
        lambda: fastpuzzles.max_combo(["ORR", "GRG"]),
        lambda: fastpuzzles.best_combo(["ORR", "GRG"], teleport=True, recolor=1),
        lambda: fastpuzzles.best_landings(["ORR", "GRG"]),
        lambda: fastpuzzles.solve_tour([[1, 0], [2, 0]], "zip", walls=[((0, 0), (1, 0))]),
        lambda: fastpuzzles.count_tours([[1, 0], [0, 0]], "hidato"),
        lambda: fastpuzzles.solve_tour([range(2), range(2, 4)], "numbrix"),
        lambda: fastpuzzles.max_block([[2, 3]]),
        lambda: fastpuzzles.slide([[2]] * 2, "left"),
        lambda: fastpuzzles.max_combo(["OO"]),
        lambda: fastpuzzles.best_combo(["OR"], recolor=None),
        lambda: fastpuzzles.solve_tour([[1, 1]], "zip"),
        lambda: fastpuzzles.count_tours([[1, 2]], "zip", walls=[None]),
    ]
    for index in range(count):
        if index % 1000 == 0:  # these reach the tables and solvers that allocate
            fastpuzzles.max_block(DEEP, 12)
            fastpuzzles.max_combo(HARD, recolor=1)
        try:
            calls[index % len(calls)]()
        except (TypeError, ValueError):
            continue


def figures():
    mixed_calls(10_000)
    # Not the peak, which would count a table that every deep search frees again.
    before = resident_memory()
    mixed_calls(1_000_000)
    growth = max(resident_memory() - before, 0)
    if growth > 1.5:  # the smallest allocation, leaked by one call in 15, would come to 2
        raise SystemExit(f"a million calls leaked {growth:.1f} MiB")
    yield "memory growth over a million calls, 4 in 10 failing", f"{growth * 1024:.0f} KiB"


def report(seed):
    times = start_up()
    rows = (
        (name, duration(seconds), f"{seconds / times['bare Python']:.2f}×") for name, seconds in times.items()
    )
    print_table("A whole process, median of 41", ["Process", "Time", "Beside bare Python"], rows)
    print_table("The package", ["Case", "Measured"], figures())
