"""Legal moves and new tiles, for one board and for many."""

import ctypes
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastpuzzles import BoardError, Direction, fallback
from fastpuzzles._blocks.steps import batch
from fastpuzzles._blocks.steps.draws import Draws

from ..blocks.boards import boards, copy
from ..support import outcome, read_only

LAYOUTS = {
    "plain": lambda array: array.copy(),
    "fortran": lambda array: array.copy("F"),
    "reversed": lambda array: array[::-1, ::-1, ::-1].copy()[::-1, ::-1, ::-1],
    "strided": lambda array: np.repeat(array, 2, axis=2)[:, :, ::2],
    "unaligned": lambda array: np.ndarray(array.shape, array.dtype, bytearray(b"\0" + array.tobytes()), 1),
}


def draw_boards(count, rows=4, cols=4, dtype="u1", exponents=True):
    """They range from empty to full."""
    rng = np.random.default_rng(rows * cols)
    cells = rng.integers(1, 7, (count, rows, cols))
    is_tile = rng.random(cells.shape) < rng.uniform(-0.1, 1.5, (count, 1, 1))
    return ((cells if exponents else 1 << cells) * is_tile).astype(dtype)


def assert_twins_agree(compiled, start, exponents, layout="plain"):
    ours, theirs = LAYOUTS[layout](start), start.copy()
    options = {"exponents": exponents, "order": ["up", "right", "left", "down"]}
    assert np.array_equal(
        compiled.legal_moves_all(ours, **options), fallback.legal_moves_all(theirs, **options)
    )
    options = {"exponents": exponents, "four": 0.5, "where": np.arange(len(start)) % 5 != 3}
    compiled.spawn_all(ours, rng=random.Random(1), **options)
    fallback.spawn_all(theirs, rng=random.Random(1), **options)
    assert np.array_equal(ours, theirs)
    assert not np.array_equal(ours, start)
    for index in range(3):
        cell = compiled.spawn(ours[index], rng=random.Random(index), exponents=exponents)
        assert cell == fallback.spawn(theirs[index], rng=random.Random(index), exponents=exponents)
    assert np.array_equal(ours, theirs)


@given(boards())
def test_a_move_is_legal_if_it_changes_the_board(twin, board):
    assert twin.legal_moves(board) == tuple(way for way in Direction if twin.slide(copy(board), way).moved)


@given(boards(), st.integers(), st.sampled_from([0, 0.1, 1]))
def test_the_twins_fill_the_same_empty_cell(core, board, seed, four):
    ours, theirs = copy(board), copy(board)
    cell = core.spawn(ours, rng=random.Random(seed), four=four)
    assert cell == fallback.spawn(theirs, rng=random.Random(seed), four=four)
    assert ours == theirs
    assert (cell is None) == all(map(all, board))
    if cell:
        assert ours[cell[0]][cell[1]] in {0: [2], 0.1: [2, 4], 1: [4]}[four]
        ours[cell[0]][cell[1]] = 0
    assert ours == copy(board)


@pytest.mark.parametrize("exponents", [False, True])
@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", ">u2", ">i8"])
def test_every_integer_type(compiled, dtype, exponents):
    assert_twins_agree(compiled, draw_boards(101, dtype=dtype, exponents=exponents), exponents)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout(compiled, layout):
    assert_twins_agree(compiled, draw_boards(70, dtype="i2"), True, layout)


@pytest.mark.parametrize("rows", [1, 2, 3, 4, 5, 32])
@pytest.mark.parametrize("cols", [1, 2, 4, 7, 32])
def test_every_shape(core, rows, cols):
    assert_twins_agree(core, draw_boards(20, rows, cols), True)


@pytest.mark.parametrize("exponents", [False, True])
@pytest.mark.parametrize("exponent", [28, 29, 53, 62])
def test_tiles_too_large_for_the_fast_paths(compiled, exponent, exponents):
    start = draw_boards(80, dtype="i8", exponents=exponents)
    start[[1, 40], 2, 2] = exponent if exponents else 2**exponent
    assert_twins_agree(compiled, start, exponents)


@pytest.mark.parametrize("shape", [(4, 4), (1, 3), (5, 7)])
def test_spawns_are_fair(compiled, shape):
    """Each outcome of two neighboring boards must come within five standard deviations of its mean."""
    board = np.full(shape, 8, np.uint8)
    board.flat[[0, 1, -1]] = 0
    pairs = 100_000
    many = np.tile(board, (2 * pairs, 1, 1))
    compiled.spawn_all(many, rng=random.Random(1), four=0.25)
    counts = Counter(map(bytes, many.reshape(2 * pairs, -1)[:, [0, 1, -1]].reshape(pairs, 6)))
    assert len(counts) == 36
    for tiles, count in counts.items():
        mean = pairs / 9 * 0.25 ** tiles.count(4) * 0.75 ** tiles.count(2)
        assert abs(count - mean) < 5 * mean**0.5


def test_the_draws_are_splitmix64():
    """Its first output from the seed 0 is 0xE220A8397B1DCDAF."""
    assert Draws(0, 0x7B1DCDAF).new_tile(0, 2**32) == (0xE220A839, 1)
    assert Draws(0, 0x7B1DCDB0).new_tile(0, 2**32) == (0xE220A839, 2)


@pytest.mark.parametrize("new_rng", [random.Random, np.random.default_rng])
def test_each_call_draws_once(twin, new_rng):
    rng, expected = new_rng(5), new_rng(5)
    twin.spawn([[2]], rng=rng)
    twin.spawn_all(draw_boards(9), rng=rng, exponents=True)
    assert rng.random() == [expected.random() for _ in range(3)][-1]


def test_the_default_generator_is_the_random_modules(twin, monkeypatch):
    monkeypatch.setattr(random, "random", random.Random(3).random)
    ours, expected = np.zeros((2, 20, 4, 4), int)
    twin.spawn_all(ours)
    twin.spawn_all(expected, rng=random.Random(3))
    assert np.array_equal(ours, expected)


@pytest.mark.parametrize("form", [list, np.array, lambda flags: np.repeat(flags, 2)[::2]])
def test_where_only_leaves_boards_out(solver, form):
    flags = [index % 3 == 0 for index in range(70)]
    some, every = np.zeros((2, 70, 4, 4), np.uint8)
    solver.spawn_all(some, rng=random.Random(2), where=form(flags))
    solver.spawn_all(every, rng=random.Random(2))
    assert some.any(axis=(1, 2)).tolist() == flags
    assert np.array_equal(some[flags], every[flags])


@pytest.mark.parametrize("workers", [1, 3, None])
def test_chunks_and_workers_change_nothing(solver, workers, monkeypatch):
    ours, expected = draw_boards(300), draw_boards(300)
    solver.spawn_all(expected, rng=random.Random(4), exponents=True, workers=1)
    legal = solver.legal_moves_all(expected, exponents=True, workers=1)
    monkeypatch.setattr(batch, "CELLS_PER_CHUNK", 16 * 70)
    solver.spawn_all(ours, rng=random.Random(4), exponents=True, workers=workers)
    assert np.array_equal(ours, expected)
    assert np.array_equal(solver.legal_moves_all(read_only(ours), exponents=True, workers=workers), legal)


def test_no_boards(twin):
    none = np.zeros((0, 4, 4), int)
    assert twin.spawn_all(none, where=[]) is None
    assert twin.legal_moves_all(none).shape == (0, 4)


@pytest.mark.parametrize(("dtype", "value"), [("u1", 3), ("i1", -128), ("i2", 1), ("u8", 2**63)])
def test_a_bad_board_changes_nothing(solver, dtype, value, monkeypatch):
    monkeypatch.setattr(batch, "CELLS_PER_CHUNK", 16 * 70)
    many, rng = np.zeros((150, 4, 4), dtype), random.Random(0)
    many[145, 1, 2] = value
    with pytest.raises(BoardError, match=r"board 145: cell \(1, 2\)"):
        solver.spawn_all(many, rng=rng, where=np.arange(150) < 100, workers=2)
    with pytest.raises(BoardError, match=r"board 145: cell \(1, 2\)"):
        solver.legal_moves_all(many)
    assert np.count_nonzero(many) == 1
    assert rng.getstate() == random.Random(0).getstate()


@pytest.mark.parametrize(
    ("name", "board", "options", "message"),
    [
        ("legal_moves", [[3]], {}, "3 is not a tile"),
        ("legal_moves", [[2]], {"exponents": "yes"}, "exponents must be"),
        ("legal_moves_all", [[[2]]], {}, "takes a 3-D array"),
        ("legal_moves_all", np.zeros((1, 2, 2)), {}, "board 0: the array must hold integers"),
        ("legal_moves_all", np.zeros((1, 2, 2), int), {"order": ["up"] * 4}, "repeats 'up'"),
        ("spawn", ((0, 2),), {}, "spawn changes the board in place, so row 0 must be a list"),
        ("spawn", [[0, 2]] * 2, {}, "rows 0 and 1 are the same list"),
        ("spawn", read_only(np.zeros((2, 2), int)), {}, "read-only"),
        ("spawn", memoryview((ctypes.c_int * 2 * 4)())[::2], {}, "strided memoryview"),
        ("spawn", [[0]], {"four": 1.5}, "four must be a chance"),
        ("spawn", [[0]], {"rng": 7}, "rng must be a random.Random"),
        ("spawn_all", [[[0]]], {}, "spawn_all changes a 3-D array"),
        ("spawn_all", read_only(np.zeros((1, 2, 2), int)), {}, "read-only"),
        ("spawn_all", np.zeros((1, 33, 2), int), {}, "the limit is 32x32"),
        ("spawn_all", np.zeros((1, 0, 2), int), {}, "the board is empty"),
        ("spawn_all", np.zeros((2, 1, 1), int), {"workers": 0}, "workers must be"),
        ("spawn_all", np.zeros((2, 1, 1), int), {"where": [True]}, "2 boards, but where has length 1"),
        ("spawn_all", np.zeros((2, 1, 1), int), {"where": [0, 1]}, "not items of type int"),
        ("spawn_all", np.zeros((2, 1, 1), int), {"where": True}, "where must hold"),
        ("spawn_all", np.zeros((2, 1, 1), int), {"where": [True, [True]]}, "where must hold"),
        ("spawn_all", np.zeros((2, 1, 1), int), {"where": np.ma.array([True] * 2, mask=[0, 1])}, "[1] is mask"),
    ],
)
def test_errors(core, name, board, options, message):
    rng, before = random.Random(0), np.array(board)
    if name.startswith("spawn"):
        options = {"rng": rng, **options}
    error = outcome(getattr(core, name), board, **options)
    assert error == outcome(getattr(fallback, name), board, **options)
    assert message in error[1]
    assert np.array_equal(board, before)
    assert rng.getstate() == random.Random(0).getstate()
