import ctypes

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastpuzzles import Direction, Slide, fallback

from ..support import run_cli, starts_process
from .boards import DIRECTIONS, boards, copy, moved


@pytest.mark.parametrize(
    ("before", "after", "result"),
    [
        ([2, 2, 2, 0], [4, 2, 0, 0], Slide(True, 4, ((0, 0),))),
        ([2, 2, 2, 2], [4, 4, 0, 0], Slide(True, 8, ((0, 0), (0, 1)))),
        ([4, 2, 0, 2], [4, 4, 0, 0], Slide(True, 4, ((0, 1),))),
        ([2, 2, 4, 0], [4, 4, 0, 0], Slide(True, 4, ((0, 0),))),
        ([0, 0, 0, 2], [2, 0, 0, 0], Slide(True, 0, ())),
        ([2, 4, 0, 0], [2, 4, 0, 0], Slide(False, 0, ())),
        ([2**61, 2**61], [2**62, 0], Slide(True, 2**62, ((0, 0),))),
    ],
)
def test_rules(solver, before, after, result):
    row = list(before)
    assert solver.slide([row], Direction.LEFT) == result
    assert row == after


@given(boards(), st.sampled_from(DIRECTIONS))
def test_agrees_with_the_fallback_and_keeps_the_tile_sum(compiled, board, direction):
    ours, theirs = copy(board), copy(board)
    assert compiled.slide(ours, direction) == fallback.slide(theirs, direction)
    assert ours == theirs == copy(moved(board, direction))
    assert sum(map(sum, ours)) == sum(map(sum, board))


def test_exponents_leave_the_score_in_tile_values(solver):
    board = [[1, 1], [3, 3]]
    assert solver.slide(board, "right", exponents=True) == Slide(True, 20, ((0, 1), (1, 1)))
    assert board == [[0, 2], [0, 4]]


LAYOUTS = {
    "plain": lambda array: array,
    "fortran": np.asfortranarray,
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "strided": lambda array: np.repeat(array, 3, axis=1)[:, ::3],
    "unaligned": lambda array: np.ndarray(array.shape, array.dtype, bytearray(b"\0" + array.tobytes()), 1),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", ["i1", "u1", "<i2", ">i2", ">u2", "<u4", ">i4", "<i8", ">i8", "<u8", "q"])
def test_arrays_of_every_type_and_layout(solver, dtype, layout):
    array = LAYOUTS[layout](np.array([[2, 2, 4], [0, 32, 32]], dtype))
    assert solver.max_block(array) == 64
    assert solver.slide(array, "left") == Slide(True, 68, ((0, 0), (1, 0)))
    assert array.tolist() == [[4, 4, 0], [64, 0, 0]]


def test_buffers_from_the_standard_library(solver):
    view = memoryview(bytearray([2, 2, 0, 4])).cast("B", (2, 2))
    solver.slide(view, "left")
    assert view.tolist() == [[4, 0], [4, 0]]
    array = (ctypes.c_int16 * 2 * 2)((2, 2), (0, 4))
    solver.slide(array, "right")
    assert copy(array) == [[0, 4], [0, 4]]


@pytest.mark.parametrize("letter", "RDLUrdlu")
def test_a_letter_names_its_direction(twin, letter):
    direction = {"r": "right", "d": "down", "l": "left", "u": "up"}[letter.lower()]
    start = [[2, 2], [2, 4]]
    expected = copy(moved(start, direction))
    board = copy(start)
    twin.slide(board, letter)
    assert board == expected
    order = [letter, *(name[0] for name in DIRECTIONS if name != direction)]
    for count in (1, 3):
        for directions in (letter, [letter] * count, np.array([letter] * count), np.zeros(count, int)):
            array = np.array([start] * count)
            twin.slide_all(array, directions, order=order)
            assert array.tolist() == [expected] * count


@starts_process
def test_the_command_takes_letters():
    done = run_cli("slide", "L,u", stdin="0 2 2\n0 0 4\n")
    assert done.stdout.split() == ["8", "0", "0", "0", "0", "0"]
