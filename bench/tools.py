"""What the suites share: building a baseline, timing, and printing Markdown tables."""

import ctypes
import os
import signal
import subprocess
import tempfile
import threading
import time
from functools import cache
from pathlib import Path


@cache
def build_baseline(source):
    """Compile one of the C baselines for this very processor, and load it."""
    with tempfile.TemporaryDirectory() as folder:
        library = f"{folder}/baseline.so"
        path = Path(__file__).parent / "baselines" / source
        subprocess.run(["cc", "-O3", "-march=native", "-shared", "-fPIC", path, "-o", library], check=True)
        return ctypes.CDLL(library)


def timed(function, *arguments, **options):
    """Return the seconds that one call takes, and its result."""
    start = time.perf_counter()
    result = function(*arguments, **options)
    return time.perf_counter() - start, result


def mean_time(solve, boards):
    """Return the mean seconds for a board, and the answers."""
    seconds, answers = timed(lambda: [solve(board) for board in boards])
    return seconds / len(boards), answers


def interrupt_delay(endless_call, after):
    """Return the seconds from a SIGINT to the KeyboardInterrupt."""
    sent = []
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it

    def interrupt():
        sent.append(time.perf_counter())
        os.kill(os.getpid(), signal.SIGINT)

    threading.Timer(after, interrupt).start()
    try:
        endless_call()
    except KeyboardInterrupt:
        return time.perf_counter() - sent[0]
    raise RuntimeError("the call ended before it was interrupted")


def resident_memory(field="VmRSS"):
    """In MiB. Linux only."""
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def peak_memory_growth(call):
    """Return the MiB by which `call` raises the resident set at its peak."""
    Path("/proc/self/clear_refs").write_text("5")
    before = resident_memory("VmHWM")
    call()
    return resident_memory("VmHWM") - before


def duration(seconds):
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def ratio(value):
    return f"{value:,.0f}×" if value >= 100 else f"{value:.1f}×" if value >= 1 else f"{value:.2g}×"


def print_table(title, header, rows):
    print(f"\n{title}\n")
    for row in (header, ["---"] * len(header)):
        print("|", " | ".join(row), "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
