"""The compiled search within so many moves, held to the plain expectimax of the fallback."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fastpuzzles import fallback

from ..support import stopped_by_ctrl_c

core = pytest.importorskip("fastpuzzles._blocks.new_tiles.core")

SHAPES = list(product(range(1, 5), repeat=2))
FOURS = st.sampled_from([0, 0.1, 0.5, 1])
# Few kinds of tile, so that merges are common.
PALETTES = st.sampled_from([(0, 1, 2), (0, 1, 1, 2, 2, 3, 4), (0, 1, 2, 5, 5, 6, 7), (0, 1, 13, 14, 15, 15)])
OPEN_BOARD = [[2, 4, 8, 16], [0, 0, 32, 64], [0, 0, 0, 128], [0, 2, 0, 0]]


def values(ratings):
    every = ratings.right, ratings.down, ratings.left, ratings.up
    return {direction: value for direction, value in enumerate(every) if value is not None}


def check(board, moves, **options):
    """Hold the twins to each other on a board of exponents, and return the best value."""
    found = core.rate_moves(board, moves, exponents=True, **options)
    expected = fallback.rate_moves(board, moves, exponents=True, **options)
    assert values(found) == pytest.approx(values(expected), rel=1e-11, abs=0), (board, moves, options)
    assert found.best == expected.best
    return found.value


@pytest.mark.parametrize(("rows", "cols"), SHAPES)
@settings(max_examples=25, deadline=None)
@given(data=st.data(), palette=PALETTES, four=FOURS)
def test_twins_agree(rows, cols, data, palette, four):
    board = [[data.draw(st.sampled_from(palette)) for _ in range(cols)] for _ in range(rows)]
    tiles = [(row, col) for row in range(rows) for col in range(cols) if board[row][col]]
    locked = data.draw(st.lists(st.sampled_from(tiles), max_size=2)) if tiles else []
    tile = data.draw(st.none() | st.sampled_from([max(2, exponent + 1) for exponent in palette]))
    moves = data.draw(st.integers(1, 5 if rows * cols <= 6 else 3 if rows * cols <= 9 else 2))
    check(board, moves, tile=tile, four=four, locked=locked)


@pytest.mark.parametrize("palette", [(1, 2, 3), (1, 2, 3, 4, 5, 6), (1, 2, 11, 12), (1, 2, 3, 14, 15)])
def test_closed_form_and_its_limit(palette):
    rng = random.Random(1)
    for four in (0, 0.1, 0.3, 1):
        cells = rng.choices(palette, k=13) + [0] * 3
        rng.shuffle(cells)
        check([cells[at : at + 4] for at in range(0, 16, 4)], 3, four=four)


def test_closed_form_with_the_highest_scores():
    check([[14, 1, 3, 4], [5, 14, 4, 3], [13, 0, 13, 0], [12, 3, 12, 5]], 3)


@pytest.mark.parametrize(
    ("board", "moves"),
    [
        ([[15] * 4] * 4, 4),
        ([[15, 15, 15, 15], [15, 15, 15, 15]], 4),
        ([[15, 15], [15, 15]], 8),
        ([[15, 15, 14, 13], [9, 10, 11, 12], [8, 7, 6, 5], [1, 2, 3, 4]], 3),
    ],
)
def test_merges_past_32768(board, moves):
    assert check(board, moves, four=0) >= 65536
    assert check(board, moves, tile=16) == 1


def test_a_locked_32768_may_not_become_65536():
    assert core.rate_moves([[32768, 32768]], 1, locked=[(0, 0)]).best is None


def test_a_locked_tile_may_merge_if_an_equal_one_takes_its_place():
    assert core.rate_moves([[2, 4, 4, 4]], 1, locked=[(0, 2)]).right == 8
    check([[1, 2, 2, 2], [0, 1, 0, 3]], 4, locked=[(0, 2)])


def test_a_target_on_the_board_does_not_count():
    assert check([[5, 1], [0, 0]], 4, tile=5) == 0
    assert 0 < check([[4, 3, 0], [2, 1, 0]], 4, tile=4) <= 1


@pytest.mark.parametrize("board", [[[1, 0], [0, 0]], [[1, 0, 0, 0]], [[1], [0], [0]], [[9, 8, 7], [0, 1, 6]]])
@pytest.mark.parametrize("tile", [None, 4])
def test_a_hundred_moves(board, tile):
    locked = [(0, 0), (0, 1)] if board[0][0] == 9 else []
    check(board, 100, tile=tile, locked=locked)


def test_mass_bound_against_plain_search():
    """On boards this small, many a target needs every tile that the bound counts."""
    chances = [
        check([list(cells[:2]), list(cells[2:])], moves, tile=tile, four=0.5)
        for cells in product(range(4), repeat=4)
        if cells[0] == max(cells)
        for moves, tile in [(2, 2), (2, 3), (3, 3), (3, 4), (4, 4), (5, 5)]
    ]
    assert sum(0 < chance < 1 for chance in chances) > 50


def test_mass_bound_counts_a_tile_that_doubles_in_every_move():
    assert check([[6, 6, 7, 8]], 3, tile=9) == 1


def test_a_tile_out_of_reach_needs_no_search():
    assert core.rate_moves(OPEN_BOARD, 100, tile=2048).value == 0


def test_a_plainly_large_question_is_refused_at_once():
    with pytest.raises(MemoryError, match="fewer than 20 moves"):
        core.rate_moves(OPEN_BOARD, 20, timeout=0.001)


def test_the_search_stops_at_the_memory_limit(monkeypatch):
    monkeypatch.setattr(core, "MAX_BYTES", 1 << 16)
    assert core.rate_moves(OPEN_BOARD, 3).value > 0
    with pytest.raises(MemoryError, match="fewer than 7 moves"):
        core.rate_moves(OPEN_BOARD, 7)


@pytest.mark.parametrize("tile", [None, 256])
def test_timeout(tile):
    with pytest.raises(TimeoutError):
        core.rate_moves(OPEN_BOARD, 19, tile=tile, timeout=0.02)


def test_ctrl_c():
    with stopped_by_ctrl_c(after=0.05):
        core.rate_moves(OPEN_BOARD, 19)


def test_threads_get_the_answers_of_one():
    def rate(four):
        return core.rate_moves(OPEN_BOARD, 5, four=four)

    fours = [step / 15 for step in range(16)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(rate, fours)) == list(map(rate, fours))
