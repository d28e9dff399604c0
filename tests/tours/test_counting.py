"""The sweep, and the choice between it and the search."""

import math
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fastpuzzles import fallback
from fastpuzzles._backend import KERNELS
from fastpuzzles._cli import main
from fastpuzzles._common.adjacency import around
from fastpuzzles._tours.board import check_puzzle
from fastpuzzles._tours.counting.plan import plan_sweep
from fastpuzzles._tours.enumeration import enumerate_tours

from ..support import stopped_by_ctrl_c
from .boards import NEIGHBORS

more_examples = settings(max_examples=4 * settings().max_examples)
AMPLE_MEMORY = 2**26


def blank(rows, cols, clues=None):
    return [[(clues or {}).get((r, c), 0) for c in range(cols)] for r in range(rows)]


def swept(board, kind, walls=(), seconds=math.inf, memory=AMPLE_MEMORY):
    from fastpuzzles._tours.counting.sweep import count_by_sweep

    return count_by_sweep(plan_sweep(check_puzzle(board, kind, walls)), seconds, memory)


@st.composite
def sparse_puzzles(draw, most_cells, most_cells_with_diagonals):
    """Return (board, kind, walls), with only the clues that a sweep can take."""
    kind = draw(st.sampled_from(list(NEIGHBORS)))
    area = most_cells_with_diagonals if kind == "hidato" else most_cells
    short_side = math.isqrt(area) - draw(st.integers(0, math.isqrt(area) - 1))
    long_side = min(area // short_side, 16) - draw(st.integers(0, 1))
    rows, cols = draw(st.permutations([short_side, long_side]))
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    shuffled = draw(st.permutations(cells))
    clues = {shuffled.pop(): -1 for _ in range(draw(st.integers(0, 2)))}
    if kind == "zip":
        numbers = range(1, draw(st.integers(2, 5)) + 1)
    else:
        numbers = draw(st.sampled_from([[], [1], [len(shuffled)], [1, len(shuffled)]]))
    clues.update(zip(shuffled, numbers, strict=False))
    links = [(a, b) for a in cells for b in around(a, NEIGHBORS[kind]) if b in cells]
    return blank(rows, cols, clues), kind, draw(st.lists(st.sampled_from(links), max_size=3))


@more_examples
@given(puzzle=sparse_puzzles(20, 9))
def test_the_sweep_agrees_with_the_fallback(core, puzzle):
    board, kind, walls = puzzle
    assert swept(*puzzle) == fallback.count_tours(board, kind, walls=walls)


@more_examples
@given(puzzle=sparse_puzzles(30, 14))
def test_the_sweep_agrees_with_the_search_on_larger_boards(core, puzzle):
    board, kind, walls = puzzle
    with patch("fastpuzzles._tours.counting.methods.plan_sweep", return_value=None):
        enumerated = core.count_tours(board, kind, walls=walls, limit=20_000)
    assert min(swept(*puzzle), 20_000) == enumerated


# Graphillion gives each of these.
@pytest.mark.parametrize(
    ("board", "kind", "count"),
    [
        (blank(7, 7), "numbrix", 27_070_560),
        (blank(8, 8), "numbrix", 6_046_626_568),
        (blank(10, 10), "numbrix", 1_460_089_659_025_264),
        (blank(16, 8), "numbrix", 11_312_196_875_408_188_280),
        (blank(9, 9, {(0, 0): 1, (8, 8): 2}), "zip", 2_688_307_514),
        (blank(8, 8, {(3, 4): 1}), "numbrix", 96_925_086),
        (blank(8, 8, {(2, 2): -1, (5, 4): -1, (0, 0): 62}), "numbrix", 865_199),
        (blank(5, 5), "hidato", 729_237_344),
        (blank(16, 7), "hidato", 7_345_838_503_632_430_794_429_888_212_459_695_353_639_940),
        (blank(6, 6, {(0, 0): 1, (3, 3): 36}), "hidato", 20_081_354_266),
    ],
)
def test_known_counts(core, board, kind, count):
    assert core.count_tours(board, kind) == count


@pytest.mark.parametrize("limit", [0, 1, 31, 32, 33, 8_647, 8_648, 8_649, 2**63, 2**64, 10**400])
def test_any_limit(core, limit):
    assert core.count_tours(blank(5, 5), "numbrix", limit=limit) == min(limit, 8_648)


def test_a_limit_may_be_huge(twin):
    assert twin.count_tours(blank(2, 2), "numbrix", limit=10**400) == 8


def test_a_small_limit_needs_no_sweep(core, monkeypatch):
    monkeypatch.delattr("fastpuzzles._tours.counting.methods.plan_sweep")
    assert core.count_tours(blank(10, 10), "numbrix", limit=20) == 20


def test_the_search_has_a_head_start_before_a_long_sweep(core, monkeypatch):
    monkeypatch.delattr("fastpuzzles._tours.counting.methods.count_by_sweep")
    assert core.count_tours(blank(14, 14), "numbrix", limit=100) == 100


@pytest.mark.parametrize(
    ("board", "kind"),
    [(blank(1, 1), "numbrix"), (blank(4, 4, {(1, 1): 7}), "numbrix"), (blank(16, 16), "hidato")],
    ids=["one cell", "a clue between the ends", "too wide"],
)
def test_what_a_sweep_cannot_take(board, kind):
    assert plan_sweep(check_puzzle(board, kind, ())) is None


def test_a_clue_between_the_ends_is_left_to_the_search(core):
    board = blank(4, 5, {(1, 1): 7})
    assert core.count_tours(board, "numbrix") == fallback.count_tours(board, "numbrix") > 32


def test_the_sweep_crosses_the_narrow_way(core):
    assert swept(blank(3, 16), "hidato", memory=2**16) == swept(blank(16, 3), "hidato", memory=2**16) > 0


def test_a_sweep_that_lacks_memory_gives_no_wrong_count(core):
    counts = [swept(blank(5, 5), "numbrix", memory=memory) for memory in range(0, 30_000, 100)]
    assert set(counts) == {None, 8_648}


def test_the_search_takes_over_when_memory_runs_out(core, monkeypatch):
    monkeypatch.setattr("fastpuzzles._tours.counting.methods.SWEEP_MEMORY", 1000)
    assert core.count_tours(blank(5, 5), "numbrix") == 8_648


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("fastpuzzles._tours.enumeration.GIVE_UP_SECONDS", 0)
    if KERNELS:  # only the compiled core has the sweep
        monkeypatch.setattr("fastpuzzles._tours.counting.methods.GIVE_UP_SECONDS", 0)
    monkeypatch.setattr("fastpuzzles._tours.enumeration.MIN_TRIAL_SECONDS", 0.5)
    monkeypatch.setattr("fastpuzzles._tours.enumeration.FEW_TOURS", 0)  # however slow the machine is


@pytest.mark.parametrize("limit", [None, 10**30])
def test_a_count_that_is_too_large_stops(twin, impatient, limit):
    with pytest.raises(TimeoutError, match=r"too large.*limit=N"):
        twin.count_tours(blank(16, 16), "hidato", limit=limit)


def test_the_command_says_that_a_limit_helps(impatient, tmp_path, capsys):
    (tmp_path / "blank.json").write_text(str(blank(16, 16)))
    assert main(["tour", "hidato", "--count", str(tmp_path / "blank.json")]) == 3
    assert "--limit N stops at N" in capsys.readouterr().err


def test_a_sweep_that_fills_its_tables_is_given_up(core, impatient, monkeypatch):
    board = blank(6, 6)
    enough = next(2**power for power in range(30) if swept(board, "hidato", memory=2**power))
    monkeypatch.setattr("fastpuzzles._tours.counting.methods.SWEEP_MEMORY", enough)
    with pytest.raises(TimeoutError, match="too large"):
        core.count_tours(board, "hidato")
    assert core.count_tours(board, "hidato", timeout=600) == swept(board, "hidato")


class SlowSearch:
    """It needs longer than any patience, by when it has met so many tours."""

    def __init__(self, met):
        self.found = lambda: met

    def count_within(self, limit, seconds):
        return 7 if seconds > 60 else None


@pytest.mark.parametrize(
    ("met", "limit", "seconds"),
    [(3, 10**30, math.inf), (10**6, 10**7, math.inf), (10**6, 10**30, 600)],
    ids=["few tours", "a limit within reach", "a timeout"],
)
def test_a_count_that_may_end_goes_on(met, limit, seconds):
    assert enumerate_tours(SlowSearch(met), limit, seconds) == 7


def test_a_sweep_runs_out_of_time(core):
    with pytest.raises(TimeoutError):
        swept(blank(10, 10), "numbrix", seconds=0)


def test_ctrl_c_stops_a_sweep(core):
    with stopped_by_ctrl_c(after=0.2):
        swept(blank(16, 13), "numbrix")
