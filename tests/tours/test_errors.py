import pickle

import numpy
import pytest

import fastpuzzles
from fastpuzzles import BoardError, fallback, verify_tour

from ..support import outcome

BOARD = [[1, 0, 0], [0, 2, -1], [0, 0, 3]]


@pytest.mark.parametrize(
    ("board", "kind", "options", "error", "message"),
    [
        ([[1, 1]], "numbrix", {}, BoardError, r"\(0, 0\) and \(0, 1\) both hold the clue 1"),
        ([[1, -1, 3]], "hidato", {}, BoardError, "clue 3 is above the 2 open cells"),
        ([[1, 0, 3]], "zip", {}, BoardError, "there is no 2"),
        ([[1, 0]], "zip", {}, BoardError, "there is no 2"),
        ([[0, -2]], "numbrix", {}, BoardError, r"cell \(0, 1\): -2"),
        ([[0, 2**70]], "numbrix", {}, BoardError, "above"),
        ([[0, True]], "numbrix", {}, TypeError, "must be an integer"),
        ([[-1]], "numbrix", {}, BoardError, "no open cell"),
        ([], "numbrix", {}, BoardError, "empty"),
        ([[0], [0, 0]], "numbrix", {}, BoardError, "row 1 has length 2"),
        ([[0] * 17], "numbrix", {}, BoardError, "limit is 16x16"),
        ("1 2", "zip", {}, TypeError, "read_tours"),
        (BOARD, "Zip", {}, ValueError, "kind must be"),
        (BOARD, [], {}, TypeError, "kind must be"),
        (BOARD, "zip", {"walls": [((0, 0), (1, 1))]}, ValueError, "not neighbours"),
        (BOARD, "zip", {"walls": [((0, 0), (0, -1))]}, ValueError, "outside"),
        (BOARD, "zip", {"walls": ((0, 0), (0, 1))}, TypeError, r"walls\[0\]"),
        (BOARD, "zip", {"walls": None}, TypeError, "walls must be"),
        (BOARD, "zip", {"timeout": -1}, ValueError, "timeout"),
        (BOARD, "zip", {"limit": -1}, ValueError, "limit"),
    ],
)
def test_both_implementations_raise_the_same_error(board, kind, options, error, message):
    with pytest.raises(error, match=message):
        fastpuzzles.count_tours(board, kind, **options)
    assert outcome(fastpuzzles.count_tours, board, kind, **options) == outcome(
        fallback.count_tours, board, kind, **options
    )


def test_arrays_and_pickles(twin):
    tour = twin.solve_tour(numpy.array(BOARD, ">i2"), "hidato", walls=numpy.array([[[1, 1], [0, 0]]]))
    assert tour == fallback.solve_tour(BOARD, "hidato", walls=[((0, 0), (1, 1))])
    assert pickle.loads(pickle.dumps(tour)).path == tour.path
    assert hash(tour) == hash(pickle.loads(pickle.dumps(tour)))


@pytest.mark.parametrize(
    ("board", "kind", "path", "message"),
    [
        ([[0, -1]], "numbrix", [(0, 1)], "is a hole"),
        ([[0, 0]], "numbrix", [(0, 0), (0, 0)], "already in the path"),
        ([[0, 0]], "numbrix", [(0, 0)], r"misses \(0, 1\)"),
        ([[2, 0]], "numbrix", [(0, 0), (0, 1)], "holds 2, but 1 is due"),
        ([[0, 1, 2]], "zip", [(0, 0), (0, 1), (0, 2)], "must start on 1"),
        ([[1, 2, 0]], "zip", [(0, 0), (0, 1), (0, 2)], "must end on 2"),
        ([[1, 3, 2]], "zip", [(0, 0), (0, 1), (0, 2)], "holds 3, but 2 is due"),
        ([[1, 0], [0, 0]], "numbrix", [(0, 0), (1, 0)], "wall between"),
    ],
)
def test_verify_names_the_broken_rule(board, kind, path, message):
    with pytest.raises(ValueError, match=message):
        verify_tour(board, kind, path, walls=[((1, 0), (0, 0))] * (len(board) - 1))
