import json
import os
import signal
import subprocess
import sys
import threading
from collections import deque
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pytest

import fastpuzzles
from fastpuzzles import BoardError
from fastpuzzles._blocks import batch
from fastpuzzles._common import batch as _batch

from .blocks import boards as blocks
from .combos import boards as combos
from .support import starts_process, stopped_by_ctrl_c

TILES = [blocks.draw_board(seed, 3, 4, range(5)) for seed in range(70)]
LETTERS = [combos.draw_board(seed, 3, 4, "RGB*#") for seed in range(70)]
BLOCKS = [fastpuzzles.max_block(board, 3) for board in TILES]
ORDER = ["up", "left", "right", "down"]


@pytest.mark.parametrize("workers", [None, 1, 3])
@pytest.mark.parametrize("form", [list, iter, np.array, lambda boards: np.array(boards, ">i2", order="F")])
def test_max_blocks(twin, form, workers):
    answers = twin.max_blocks(form(TILES), 3, workers=workers)
    assert answers.dtype == np.int64
    assert answers.tolist() == BLOCKS


def test_boards_of_any_size_and_value(twin):
    assert twin.max_blocks([[[2**61, 2**61]], [[0]], np.full((32, 32), 2)], 1).tolist() == [2**62, 0, 4]
    assert twin.max_blocks(np.array([[[1, 1]], [[61, 61]]], np.uint8), exponents=True).tolist() == [2, 62]
    assert twin.max_blocks([]).shape == twin.max_combos(np.zeros((0, 3, 3), np.uint8)).shape == (0,)


def test_a_generator_may_reuse_one_board(twin):
    def boards(board):
        for exponent in range(1, 60):
            board[0][0] = 2**exponent
            yield board

    assert twin.max_blocks(boards([[0]])).tolist() == [2**exponent for exponent in range(1, 60)]


@pytest.mark.parametrize("padding", [None, 0, 1, 3])
@pytest.mark.parametrize(
    "options",
    [{}, {"color": "G", "teleport": True, "recolor": 1}, {"neighbors": 4, "end": (1, 2), "colors": "BAGR"}],
)
def test_max_combos(twin, padding, options):
    array = np.array([[list(row.encode()) for row in board] for board in LETTERS], np.uint8)
    boards = LETTERS if padding is None else np.pad(array, ((0, 0), (padding, padding), (padding, padding)))
    assert twin.max_combos(boards, **options).tolist() == [twin.max_combo(b, **options) for b in LETTERS]


@pytest.mark.parametrize("form", [list, np.array])
def test_max_combos_without_a_player(twin, form):
    boards = [combos.without_player(board) for board in LETTERS]
    expected = [twin.max_combo(board, free_start=True) for board in boards]
    letters = [[list(row.encode()) for row in board] for board in boards]
    assert (
        twin.max_combos(boards if form is list else form(letters, np.uint8), free_start=True).tolist()
        == expected
    )
    with pytest.raises(BoardError, match=r"board 70: .*no cell may be 'O'"):
        twin.max_combos(form([*boards, LETTERS[0]]), free_start=True)


@pytest.mark.parametrize("form", [list, np.array])
def test_a_bad_board_is_named_by_its_index(twin, form):
    bad = [[3] * 4] * 3
    with pytest.raises(BoardError, match=r"board 50: cell \(0, 0\): 3 is not a tile"):
        twin.max_blocks(form([*TILES[:50], bad, *TILES, bad]))
    with pytest.raises(BoardError, match="board 70: the board has no player"):
        twin.max_combos(form([*LETTERS, ["RRRR"] * 3]))


@pytest.mark.parametrize("options", [{"boards": None}, {"workers": 0}, {"executor": 2}, {"progress": "yes"}])
def test_bad_options(twin, options):
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        twin.max_blocks(**{"boards": TILES, **options})


def test_missing_numpy_is_explained(twin, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    for call in (twin.max_blocks, twin.max_combos, lambda boards: twin.slide_all(boards, "up")):
        with pytest.raises(ImportError, match="pip install numpy"):
            call([])


def test_progress(twin, capsys):
    twin.max_blocks(TILES, 1)
    assert capsys.readouterr() == ("", "")
    twin.max_blocks(TILES, 1, progress=True)
    assert "70/70" in capsys.readouterr().err


def test_ctrl_c_stops_every_worker(twin):
    for call in (
        lambda: twin.max_blocks([blocks.endless_board()] * 9, 24),
        lambda: twin.max_combos([combos.endless_board()] * 9, teleport=True, recolor=8),
    ):
        threads = threading.active_count()
        with stopped_by_ctrl_c(after=0.3):
            call()
        assert threading.active_count() <= threads
    assert twin.max_blocks(TILES, 3).tolist() == BLOCKS


def test_an_executor_gets_bounded_chunks_a_few_at_a_time(twin, monkeypatch):
    monkeypatch.setattr(_batch, "MAX_CHUNK", 2)
    sizes, unread = [], set()

    class Spy(ThreadPoolExecutor):
        def submit(self, *job):
            future = super().submit(*job)
            sizes.append(len(future.result()))
            unread.add(future)
            assert len(unread) <= _batch.JOBS_PER_WORKER
            result = future.result
            future.result = lambda: unread.remove(future) or result()
            return future

    with Spy(1) as spy:
        assert twin.max_blocks(np.array(TILES), 3, executor=spy, workers=1).tolist() == BLOCKS
    assert sizes == [2] * 35


@starts_process
def test_a_process_pool(twin):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert twin.max_blocks(TILES, 3, executor=pool).tolist() == BLOCKS
        assert twin.max_combos(LETTERS, executor=pool).tolist() == list(map(twin.max_combo, LETTERS))


def run_endless_batch(puzzle, implementation, ending):
    """Run it in a process group of its own, which is what a terminal interrupts."""
    boards = {"blocks": blocks, "combos": combos}[puzzle]
    arguments = [puzzle, json.dumps(boards.endless_board()), implementation, ending]
    command = [sys.executable, "-m", "tests.endless_batch", *arguments]
    root = Path(__file__).parent.parent
    with subprocess.Popen(
        command, cwd=root, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as child:
        try:
            return child.communicate(timeout=60)[0].strip()
        finally:
            if child.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(child.pid, signal.SIGKILL)


@starts_process
@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("ending", ["KeyboardInterrupt", "TimeoutError"])
@pytest.mark.parametrize("puzzle", ["blocks", "combos"])
def test_stopping_reaches_the_workers_of_a_process_pool(twin, puzzle, ending):
    assert run_endless_batch(puzzle, twin.__name__, ending) == ending


def test_a_pool_of_interpreters_is_refused(twin):
    class InterpreterPoolExecutor(ThreadPoolExecutor):
        pass

    for call, boards in ((twin.max_blocks, TILES), (twin.max_combos, LETTERS)):
        with InterpreterPoolExecutor(1) as pool, pytest.raises(TypeError, match="only one interpreter"):
            call(boards, executor=pool)


@pytest.mark.parametrize(
    ("dtype", "shape", "values", "exponents"),
    [
        ("u1", (4, 4), [0, 0, 1, 1, 2, 13, 14, 14], True),
        ("i1", (4, 4), [0, 1, 1, 2, 15, 15, 15, 16, 55], True),
        ("u1", (3, 5), [0, 2, 2, 4, 64], False),
        (">i8", (4, 4), [0, 2, 2, 4, 2**55], False),
    ],
)
@pytest.mark.parametrize("layout", [np.copy, np.asfortranarray, lambda array: np.repeat(array, 2, 0)[::2]])
def test_slide_all_agrees_with_slide(twin, monkeypatch, dtype, shape, values, exponents, layout):
    monkeypatch.setattr(batch, "CELLS_PER_CHUNK", 500)
    rng = np.random.default_rng(0)
    start, numbers = rng.choice(values, (200, *shape)).astype(dtype), rng.integers(4, size=200)
    start[::9] = 0
    names = [ORDER[number] for number in numbers]
    expected = start.tolist()
    slides = [
        fastpuzzles.fallback.slide(*pair, exponents=exponents) for pair in zip(expected, names, strict=True)
    ]
    # So few boards go in chunks only if their directions are not an array.
    for directions, options in (
        (numbers, {"order": ORDER}),
        (names, {"workers": 1}),
        (deque(names), {"workers": 3}),
        (deque(numbers.tolist()), {"order": ORDER}),
    ):
        boards = layout(start)
        result = twin.slide_all(boards, directions, exponents=exponents, **options)
        assert boards.tolist() == expected
        assert (result.moved.dtype, result.score.dtype) == (bool, np.int64)
        assert result.moved.tolist() == [slide.moved for slide in slides]
        assert result.score.tolist() == [slide.score for slide in slides]


@pytest.mark.parametrize(
    ("last", "directions", "options", "error", "message"),
    [
        (3, "left", {}, BoardError, r"board 99: cell \(0, 0\): 3 is not a tile"),
        (64, "left", {}, BoardError, r"board 99: cell \(0, 0\) would become 128"),
        (63, "left", {"exponents": True}, BoardError, "board 99: .*not an exponent"),
        (2, ["left"] * 99, {}, ValueError, "100 boards, but 99 directions"),
        (2, ["left"] * 99 + ["west"], {}, ValueError, r"directions\[99\]: .*'west'"),
        (2, np.zeros(100, int), {}, TypeError, "give order"),
        (2, np.arange(100), {"order": ORDER}, ValueError, r"directions\[4\] must be from 0 to 3"),
        (2, 0, {"order": ["up"] * 4}, ValueError, "each of the four directions once"),
        (2, 0, {"order": ["L", "left", "U", "D"]}, ValueError, "repeats 'left' and leaves out 'right'"),
        (2, 0, {"order": ["L", "R", "U"]}, ValueError, "but it has 3 items"),
        (2, 0, {"order": ["L", "R", "X", "D"]}, ValueError, r"order\[2\]: .*not 'X'"),
    ],
)
def test_slide_all_changes_nothing_on_an_error(twin, monkeypatch, last, directions, options, error, message):
    monkeypatch.setattr(batch, "CELLS_PER_CHUNK", 100)
    boards = np.full((100, 4, 4), 2, np.int8)
    boards[-1] = last
    before = boards.copy()
    with pytest.raises(error, match=message):
        twin.slide_all(boards, directions, **options)
    assert np.array_equal(boards, before)


def test_slide_all_refuses_what_it_cannot_move(twin):
    one = np.full((1, 2, 2), 2)
    with pytest.raises(BoardError, match="read-only"):
        twin.slide_all(np.broadcast_to(one, (3, 2, 2)), "up")
    with pytest.raises(BoardError, match="share memory"):
        twin.slide_all(np.lib.stride_tricks.as_strided(one, (3, 2, 2), (0, *one.strides[1:])), "up")
    with pytest.raises(TypeError, match="3-D array"):
        twin.slide_all(one.tolist(), "up")
    assert twin.slide_all(one[:0], "up").moved.shape == (0,)


def test_progress_carries_on_when_threads_are_refused(twin, capsys, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    expected = twin.max_blocks(TILES, 1).tolist()
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert twin.max_blocks(TILES, 1, progress=True).tolist() == expected
    assert "70/70" in capsys.readouterr().err


def test_a_masked_cell_is_refused(twin):
    tiles = np.ma.masked_equal([[[2, 2], [4, 4]], [[2, 8], [4, 4]]], 8)
    letters = np.ma.masked_equal(np.frombuffer(b"ORRROGRR", "u1").reshape(2, 2, 2), ord("G"))
    for call in (
        lambda: twin.max_block(tiles[1]),
        lambda: twin.best_moves(tiles[1]),
        lambda: twin.slide(tiles[1], "up"),
        lambda: twin.max_combo(letters[1]),
        lambda: twin.solve_tour(tiles[1], "numbrix"),
    ):
        with pytest.raises(BoardError, match=r"^cell \(0, 1\) is masked"):
            call()
    for call in (
        lambda: twin.max_blocks(tiles),
        lambda: twin.max_blocks(list(tiles)),
        lambda: twin.slide_all(tiles, "left"),
        lambda: twin.max_combos(letters),
    ):
        with pytest.raises(BoardError, match=r"^board 1: cell \(0, 1\) is masked"):
            call()
    assert tiles.data.tolist() == [[[2, 2], [4, 4]], [[2, 8], [4, 4]]]
    assert (twin.max_block(tiles[0]), twin.max_blocks(tiles[:1]).tolist()) == (8, [8])
