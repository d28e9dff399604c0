"""The kernels' shortcuts that hold a board in each lane: five moves, the sieve, batches, and 4x4 games."""

import threading
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fastpuzzles import fallback

from ..support import stopped_by_ctrl_c
from .boards import DIRECTIONS, as_exponents, boards, draw_board, plain_search, replay, symmetries

INTEGER_TYPES = ["u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8"]


@cache
def five_move_cases(side):
    shapes = [(side, side), (side, 1 + side // 2), (1 + side // 3, side)]
    mixes = [range(1, side + 3), [0, 0, *range(40, 47)]]
    cases = [draw_board(side, *shape, exponents) for shape in shapes for exponents in mixes]
    return [(board, plain_search(board, 5)[0]) for board in cases]


@pytest.mark.parametrize("side", [*range(1, 14), 16, 17, 20, 21, 32])
def test_five_moves_agree_with_plain_search(compiled, side):
    for board, block in five_move_cases(side):
        assert compiled.max_block(board) == block, board


@given(st.integers(1, 24), st.integers(1, 24), st.integers(0, 1), st.integers(2, 14))
def test_five_moves_agree_with_the_search_for_a_play(compiled, rows, cols, lowest, highest):
    for seed in range(20):
        board = draw_board(seed, rows, cols, range(lowest, highest))
        assert compiled.max_block(board) == compiled.best_moves(board).block, board


@given(boards(max_side=7))
def test_the_four_move_filter_agrees_with_plain_search(compiled, board):
    assert compiled.max_block(board) == plain_search(board, 5)[0]


@given(st.integers(5, 32), st.integers(1, 32), st.integers(1, 7), st.sampled_from([1, 4, 19]))
def test_a_dive_claims_only_what_a_play_makes(compiled, rows, cols, moves, twos):
    """These boards have mass to spare, which is when a dive is tried."""
    for seed in range(5):
        board = draw_board(seed, rows, cols, [1] * twos + [2])
        play = compiled.best_moves(board, moves)
        assert compiled.max_block(board, moves) == play.block == replay(board, play.moves)


@settings(max_examples=settings().max_examples // 3)
@given(st.lists(boards(max_side=4), min_size=8, max_size=8), st.integers(2, 10))
def test_a_batch_agrees_with_plain_search(compiled, narrow, moves):
    """Empty cells make the boards wide enough for the sieve."""
    some = [[[*row, 0, 0, 0][:4] for row in [*board, *[[0]] * 3][:4]] for board in narrow]
    expected = [block for board in some for block in [plain_search(board, moves)[0]] * 8]
    images = [image for board in some for image in symmetries(board)]
    assert compiled.max_blocks(images, moves, workers=1).tolist() == expected


@pytest.mark.parametrize("cols", [5, 6, 7])
@pytest.mark.parametrize("rows", [5, 6, 7])
def test_a_batch_sees_nothing_of_the_larger_boards_before_it(compiled, rows, cols):
    """These sizes end part of the way through the last patches of the incoming boards."""
    larger = [draw_board(seed, 8, 8, range(20, 25)) for seed in range(64)]
    some = [draw_board(seed, rows, cols, range(1, 6)) for seed in range(64)]
    expected = [compiled.max_block(board, 3) for board in some]
    compiled.max_blocks(larger, 3, workers=1)
    assert compiled.max_blocks(some, 3, workers=1).tolist() == expected


@pytest.mark.parametrize("moves", [2, 3, 5, 7, 9, 10])
@pytest.mark.parametrize("side", [4, 5, 8, 11, 16, 20, 23, 32])
def test_a_batch_agrees_with_one_board_at_a_time(compiled, side, moves):
    """The small ones outnumber the queries that the sieve takes. Shapes and mixes differ from lane to lane."""
    mixes = [
        range(11),
        range(4),
        range(1, 6),
        [0] * 12 + [1, 2, 3, 4],
        [1] * 19 + [2],
        [0, *range(47, 53)],
        [0],
    ]
    count = 1200 if side <= 8 else 70 if moves <= 7 else 17
    some = [
        draw_board(seed, side - seed % 3, side if seed % 5 else 1 + seed % side, mixes[seed % len(mixes)])
        for seed in range(count)
    ]
    some += [draw_board(seed, side, side, mixes[seed % 2]) for seed in range(count // 2 if moves <= 7 else 8)]
    expected = [compiled.max_block(board, moves) for board in some]
    assert compiled.max_blocks(some, moves, workers=1).tolist() == expected


def test_a_batch_makes_the_largest_tile_there_is(compiled):
    board = [[60, 59, 59, 0], [61, 0, 0, 0], [0] * 4, [0] * 4]
    assert set(compiled.max_blocks([board] * 64, 10, exponents=True, workers=1).tolist()) == {62}


def slow_batch():
    return np.random.default_rng(0).integers(0, 11, (2000, 32, 32), np.uint8)


@pytest.mark.parametrize("workers", [1, 2])
def test_a_batch_stops_in_the_sieve_and_leaves_it_empty(compiled, workers):
    some = [draw_board(seed, 6, 6, range(6)) for seed in range(64)]
    with pytest.raises(TimeoutError):
        compiled.max_blocks(slow_batch(), 10, exponents=True, workers=workers, timeout=0.03)
    with stopped_by_ctrl_c(after=0.05):
        compiled.max_blocks(slow_batch(), 10, exponents=True, workers=workers)
    assert compiled.max_blocks(some, 10, workers=1).tolist() == [compiled.max_block(one, 10) for one in some]


def test_one_worker_needs_no_thread(twin, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda thread: pytest.fail("a thread was started"))
    assert twin.max_blocks([[[2, 2]]] * 100, workers=1).tolist() == [4] * 100


@cache
def sieve_cases(probe, kernel, side):
    """The first board that reaches the sieve, for each count of moves."""
    candidates = [draw_board(seed, side, side, range(1, 10)) for seed in range(200)]
    return [
        (next(board for board in candidates if probe.uses_sieve(kernel, as_exponents(board), moves)), moves)
        for moves in ([9] if side < 10 else [8])
    ]


@cache
def fallback_play(board, moves):
    return fallback.best_moves(board, moves)


@pytest.mark.parametrize("side", [8, 9, 12])
def test_the_sieve_agrees_with_the_fallback(sieving, blocks_probe, side):
    package, kernel = sieving
    for board, moves in sieve_cases(blocks_probe, kernel, side):
        expected = fallback_play(tuple(map(tuple, board)), moves)
        assert package.best_moves(board, moves) == expected
        assert package.max_block(board, moves) == expected.block


@pytest.mark.parametrize("side", [7, 8, 9, 10, 11, 12, 16, 19, 23, 32])
def test_the_sieve_agrees_with_the_kernel_that_has_none(sieving, blocks_probe, side):
    from fastpuzzles._blocks.core import use_kernel

    package, kernel = sieving
    depths = 5 if side <= 12 else 3
    cases = [
        (draw_board(seed, side, side - seed % 2, range(seed % 4 // 2, 5 + seed % 7)), 7 + seed % depths)
        for seed in range(6000 // side**2 + 6)
    ]
    assert any(blocks_probe.uses_sieve(kernel, as_exponents(board), moves) for board, moves in cases)

    def answers(name):
        use_kernel(name)
        return [(package.max_block(*case), package.best_moves(*case)) for case in cases]

    assert answers(kernel) == answers("portable")


@cache
def game_cases(top, exponents):
    """Boards whose tiles are near 2**top or near 2, their directions, and what `slide` makes of them."""
    rng = np.random.default_rng(top)
    start = rng.choice([0, 0, 0, 1, 1, 2, top - 1, top], (129, 4, 4))
    start[::9], start[5] = 0, [[1, 2, 1, 2], [2, 1, 2, 1]] * 2
    if not exponents:
        start = np.where(start, np.int64(1) << start, 0)
    numbers, after = rng.integers(4, size=len(start)), start.tolist()
    slides = [
        fallback.slide(b, DIRECTIONS[n], exponents=exponents) for b, n in zip(after, numbers, strict=True)
    ]
    return start, numbers, after, slides


@pytest.mark.parametrize("exponents", [False, True])
@pytest.mark.parametrize("dtype", INTEGER_TYPES)
def test_games_agree_with_slide(compiled, dtype, exponents):
    # The lanes take exponents up to 28, and leave larger ones to `slide`.
    room = 62 if exponents else np.iinfo(dtype).max.bit_length() - 1
    for top in (top for top in (3, 5, 6, 8, 13, 14, 16, 24, 28, 29, 30, 40) if top < room):
        start, numbers, after, slides = game_cases(top, exponents)
        for count in (1, 2, 15, 17, 31, 33, 63, 64, 65, 128):
            array = start.astype(dtype)
            result = compiled.slide_all(array[:count], numbers[:count], exponents=exponents, order=DIRECTIONS)
            assert array.tolist() == after[:count] + start[count:].tolist()
            assert result.moved.tolist() == [slide.moved for slide in slides[:count]]
            assert result.score.tolist() == [slide.score for slide in slides[:count]]


@pytest.mark.parametrize("dtype", INTEGER_TYPES)
def test_games_notice_one_bad_cell(compiled, dtype):
    bits = 8 * np.dtype(dtype).itemsize
    # Each wide one is a tile if some of its bytes are overlooked.
    for turn, bad in enumerate([1, 3, 6, 2**bits - 2, *(2 + 2**bit for bit in range(7, bits, 4))]):
        for index in (0, 31, 63, 64):
            array = np.full((65, 4, 4), 2, f"u{bits // 8}")
            array[index].flat[(5 * turn + index) % 16] = bad
            before = array.copy()
            with pytest.raises(ValueError, match=f"board {index}: "):
                compiled.slide_all(array.view(dtype), "left")
            assert np.array_equal(array, before)
