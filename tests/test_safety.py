"""Nothing that a user can do may crash the compiled core or spoil a later answer."""

import ctypes
import gc
import os
import random
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from fastpuzzles import read_blocks

from . import probes
from .blocks import boards as blocks
from .combos import boards as combos
from .fuzz import blocks_boards, combos_boards, tours_boards
from .support import outcome, run_python, starts_process

ROOT = os.path.dirname(os.path.dirname(__file__))
PRELUDE = f"""
import sys; sys.path.insert(0, {ROOT!r})
import fastpuzzles as f
from tests.blocks import boards as blocks
from tests.combos import boards as combos
"""
limits_memory = pytest.mark.skipif(
    sys.platform != "linux" or "asan" in os.environ.get("LD_PRELOAD", ""),
    reason="needs a limit on address space, which AddressSanitizer cannot run under",
)


def run_script(code):
    done = run_python("-c", f"{PRELUDE}sys.path.append({probes.folder()!r})\n{code}")
    assert (done.returncode, done.stdout) == (0, "ok\n"), done.stderr


@pytest.mark.parametrize(
    "harness", [blocks_boards, combos_boards, tours_boards], ids=["blocks", "combos", "tours"]
)
def test_odd_boards_get_the_fallbacks_response(core, harness):
    for seed in range(1500):
        harness.check(random.Random(seed).randbytes(60))


def test_a_letter_that_only_claims_to_be_valid(twin):
    class Impostor(str):
        def __eq__(self, other):
            return other == "R"

    with pytest.raises(ValueError, match=r"cell \(0, 1\)"):
        twin.max_combo([["O", Impostor("not a letter")]])


def test_a_letter_that_only_claims_to_be_the_player(twin):
    class Impostor(str):
        def __eq__(self, other):
            return other == "O"

    with pytest.raises(ValueError, match="no player"):
        twin.max_combo([["R", Impostor("R")]])


def test_a_tour_in_a_ctypes_array(twin):
    assert twin.solve_tour((ctypes.c_int * 2 * 1)((1, 2)), "zip").status == "unique"


def test_boards_that_another_thread_changes(core):
    tiles, letters, stop = [[2] * 8 for _ in range(8)], ["ORRR", *["RRRR"] * 3], threading.Event()

    def meddle():
        while not stop.is_set():
            tiles[3].clear()
            tiles[3].extend([int("1024")] * 8)
            tiles.append(tiles.pop()[:])
            letters.append("".join(letters.pop()))

    def read(_):
        return [(outcome(core.max_block, tiles, 0), outcome(core.max_combo, letters)) for _ in range(300)]

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(5) as pool:
        meddling = pool.submit(meddle)
        try:
            answers = [answer for some in pool.map(read, range(4)) for answer in some]
        finally:
            stop.set()
            sys.setswitchinterval(interval)
        meddling.result()
    for block, length in answers:
        assert block in (2, 1024) or block[0] is core.BoardError
        assert length in (11, 15)


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs free-threaded Python")
@starts_process
def test_importing_leaves_the_gil_off():
    assert run_python("-c", "import sys, fastpuzzles; print(sys._is_gil_enabled())").stdout == "False\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@starts_process
def test_works_after_a_fork_in_the_middle_of_a_search(core):
    run_script("""
import os, threading, time
tiles, letters = blocks.draw_board(0, 8, 8, range(7)), combos.draw_board(0, 10, 10, "RRR##")
expected = f.best_moves(tiles, 10), f.best_combo(letters)
threading.Thread(target=lambda: f.best_moves(blocks.endless_board(), 24, timeout=0.5)).start()
time.sleep(0.1)
if os.fork() == 0:
    os._exit(expected != (f.best_moves(tiles, 10), f.best_combo(letters)))
assert os.wait()[1] == 0
print("ok")
""")


@starts_process
def test_the_deepest_searches_fit_a_small_stack(core):
    run_script("""
import threading
from concurrent.futures import ThreadPoolExecutor
import combos_probe as probe

def deepest():
    plays = (f.best_moves(blocks.endless_board(), 100, timeout=seconds) for seconds in (0.2, 2, 20, 200))
    assert any(len(play.moves) > 50 for play in plays)  # a slow machine needs longer to get that deep
    everywhere = [(r, c) for r in range(16) for c in range(16)][1:]
    for solver in ("backtracking", "branch and cut"):
        assert len(probe.solve(solver, everywhere, [(0, 1)], work=300_000)[0]) > 150
    for letters in ("RGBY", "RRRG##"):
        assert f.best_combo(combos.draw_board(0, 16, 16, letters), teleport=True, recolor=8, timeout=0.3).length
    for kind, clue in (("zip", 2), ("numbrix", 256), ("hidato", 100)):
        assert f.solve_tour([[1, clue, *[0] * 14], *[[0] * 16] * 15], kind).status == "several"

threading.stack_size(256 * 1024)
ThreadPoolExecutor(1).submit(deepest).result()
print("ok")
""")


@limits_memory
@starts_process
def test_running_out_of_memory(core):
    run_script("""
import resource
from contextlib import suppress
import combos_probe as probe
tiles = blocks.draw_board(1, 12, 12, range(1, 10))
hard = "RRRRRR#RRR RR#RRR#RRR R##RRRRR#R R##R####R# RR#RRR#ROR RR#RRR##RR R####R##R# RR#RRR#RRR".split()
hard += ["RRRRRR###R", "RRRRRRRRRR"]
max_block, max_combo = f.max_block, f.max_combo  # a name's first use loads its module
calls = [lambda: max_block(tiles, 17), lambda: max_combo(hard)]
calls.append(lambda: probe.solve("branch and cut", [(0, 0)], [(0, 0)]))
no_limit, responses, ballast = resource.getrlimit(resource.RLIMIT_AS), [], []
for spare in (0, 200_000, 1_000_000, 4_000_000, 100_000_000):
    in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    tight, eased = (in_use, no_limit[1]), (in_use + spare, no_limit[1])
    resource.setrlimit(resource.RLIMIT_AS, tight)
    with suppress(MemoryError):
        while True:
            ballast.append(bytearray(20_000))
    resource.setrlimit(resource.RLIMIT_AS, eased)
    for call in calls:
        try:
            responses.append(call())
        except MemoryError:
            responses.append(None)
    resource.setrlimit(resource.RLIMIT_AS, no_limit)
expected = [call() for call in calls] * 5
assert all(response in (None, answer) for response, answer in zip(responses, expected))
# With 1 MB to spare Python itself carries on, but branch and cut cannot have its 7 MB.
assert responses[8] is None and responses[-3:] == expected[-3:], responses
print("ok")
""")


@limits_memory
@starts_process
def test_running_out_of_memory_for_a_tour(core):
    """Only the first call allocates, since its solver is kept."""
    run_script("""
import resource
from contextlib import suppress
solve, count, board = f.solve_tour, f.count_tours, [[1, 0], [2, 0]]
no_limit, ballast, failures = resource.getrlimit(resource.RLIMIT_AS), [], 0
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use, no_limit[1]))
with suppress(MemoryError):
    while True:
        ballast.append(bytearray(20_000))
# With 1 MB to spare Python itself carries on, but the search cannot have its 2 MB stack.
resource.setrlimit(resource.RLIMIT_AS, (in_use + 1_000_000, no_limit[1]))
for call in (solve, count):
    try:
        call(board, "zip")
    except MemoryError:
        failures += 1
resource.setrlimit(resource.RLIMIT_AS, no_limit)
assert failures == 2 and solve(board, "zip").status == "unique" and count(board, "zip") == 1
print("ok")
""")


@limits_memory
@starts_process
def test_a_sweep_keeps_to_its_memory_and_survives_having_less(core):
    run_script("""
import math, resource
from fastpuzzles._tours.board import check_puzzle
from fastpuzzles._tours.counting.plan import plan_sweep
from fastpuzzles._tours.counting.sweep import count_by_sweep
def resident_peak():
    return 1024 * int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
plan, memory = plan_sweep(check_puzzle([[0] * 12] * 12, "hidato", ())), 2**24
before = resident_peak()
assert count_by_sweep(plan, math.inf, memory) is None
assert resident_peak() - before < 1.5 * memory  # the allocator keeps some of the smaller tables
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 2_000_000, resource.getrlimit(resource.RLIMIT_AS)[1]))
assert count_by_sweep(plan, math.inf, 2**40) is None
print("ok")
""")


def test_calls_leak_no_objects(core):
    tiles, letters = [[2, 2], [2**60, 0]], ["OR", "GR"]
    clues, wall = ((1, 0), (2, 0)), ((0, 0), (1, 0))
    watched = tiles, letters, tiles[0], clues, clues[0], wall, wall[0]

    def call_everything():
        for board in (tiles, [[3]], [[2], None]):
            outcome(core.best_moves, board)
            outcome(core.slide, board, "left")
        for board in (letters, ["R"], "OR\nRR"):
            outcome(core.best_combo, board, recolor=1)
            outcome(core.best_landings, board)
        for board in (clues, [range(2), clues[1]], [[1, 1]], [[1], None]):
            for walls in ([wall], {wall}, [wall[:1]]):
                outcome(core.solve_tour, board, "zip", walls=walls)
            outcome(core.count_tours, board, "hidato")

    for _ in range(100):
        call_everything()
    gc.collect()
    references = list(map(sys.getrefcount, watched))
    before = len(gc.get_objects()), sys.getallocatedblocks()
    for _ in range(1000):
        call_everything()
    gc.collect()
    assert len(gc.get_objects()) < before[0] + 500
    assert sys.getallocatedblocks() < before[1] + 500
    assert references == list(map(sys.getrefcount, watched))


def test_the_call_after_a_timeout_is_right(core):
    tiles, letters = blocks.draw_board(0, 8, 8, range(7)), combos.draw_board(3, 10, 10, "RRR#G")
    expected = core.best_moves(tiles, 12), vars(core.best_combo(letters, recolor=2))
    for timeout in (0, 0.003, 0.03):
        assert not core.best_moves(blocks.endless_board(), 24, timeout=timeout).optimal
        assert not core.best_combo(combos.endless_board(), teleport=True, recolor=8, timeout=timeout).optimal
        assert (core.best_moves(tiles, 12), vars(core.best_combo(letters, recolor=2))) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"walls": [((0, 0), (0, 1), (1, 1))]}, r"walls\[0\] must be a pair .*, but it has 3 items"),
        ({"walls": [[(0, 0)]]}, r"walls\[0\] must be a pair .*, but it has 1 item$"),
        ({"walls": [iter(range(9))]}, r"walls\[0\] must be a pair .*, but it has more than 2 items"),
        ({"walls": ["ab"]}, r"walls\[0\] must be a pair .*, not 'ab'"),
        ({"walls": [((0, 0), (0, 1, 1))]}, r"the second cell of walls\[0\] .*, but it has 3 items"),
        ({"walls": [((0, None), (0, 1))]}, r"the first cell of walls\[0\] .*, but its col is None"),
    ],
)
def test_a_bad_wall_is_told_its_true_fault(twin, options, message):
    with pytest.raises(TypeError, match=message):
        twin.solve_tour([[1, 0], [0, 0]], "numbrix", **options)


def test_a_shape_of_the_wrong_length_is_told_its_length():
    with pytest.raises(TypeError, match=r"shape must be a pair.* 3 items"):
        list(read_blocks("2 2", shape=(1, 2, 3)))
