import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastpuzzles import Play, fallback
from fastpuzzles._blocks import positions

from .boards import (
    SIDES,
    as_exponents,
    boards,
    copy,
    draw_board,
    endless_board,
    largest,
    plain_search,
    replay,
    symmetries,
)

KNOWN = [json.loads(line) for line in Path(__file__).with_name("known_answers.jsonl").read_text().splitlines()]


def test_known_answers(compiled):
    for case in KNOWN:
        play = compiled.best_moves(case["board"], case["moves"])
        assert compiled.max_block(case["board"], case["moves"]) == play.block == case["block"], case["name"]
        assert replay(case["board"], play.moves) == case["block"], case["name"]
        if "shortest" in case:
            assert list(play.moves) == case["shortest"], case["name"]


@given(boards(), st.integers(0, 4))
def test_agrees_with_the_fallback(compiled, board, moves):
    before = copy(board)
    expected = fallback.best_moves(board, moves)
    assert compiled.best_moves(board, moves) == expected
    assert compiled.max_block(board, moves) == expected.block
    assert board == before


@given(boards(max_side=5), st.integers(5, 11))
def test_pruning_agrees_with_plain_search(solver, board, moves):
    """Deep enough for the mass bound, the same-axis rules and the table all to act."""
    play = solver.best_moves(board, moves)
    assert (play.block, play.moves) == plain_search(board, moves)
    assert solver.max_block(board, moves) == play.block


@cache
def deep_cases(side):
    shapes = [(3, side), (side, 4)] + [(side, side)] * (side in (4, 5, 8, 9, 17))
    cases = [draw_board(side + seed, *shape, range(seed, 4 + 2 * seed)) for seed in (0, 1) for shape in shapes]
    return [(board, plain_search(board, 6)) for board in cases]


@pytest.mark.parametrize("side", SIDES[3:])
def test_every_side_agrees_with_plain_search(compiled, side):
    for board, expected in deep_cases(side):
        play = compiled.best_moves(board, 6)
        assert (play.block, play.moves) == expected


@given(boards(max_side=3))
def test_a_hundred_moves(compiled, board):
    assert compiled.best_moves(board, 100) == fallback.best_moves(board, 100)


@given(boards(max_side=12), st.integers(0, 9))
def test_laws(compiled, board, moves):
    play = compiled.best_moves(board, moves)
    assert play.optimal
    assert len(play.moves) <= moves
    assert replay(board, play.moves) == play.block == play.bound
    assert {compiled.max_block(image, moves) for image in symmetries(board)} == {play.block}
    assert compiled.max_block([[2 * tile for tile in row] for row in board], moves) == 2 * play.block
    assert play.block <= compiled.max_block(board, moves + 1) <= 2 * play.block


@given(boards(max_side=5))
def test_exponents(solver, board):
    exponents = as_exponents(board)
    play, expected = solver.best_moves(exponents, exponents=True), solver.best_moves(board)
    assert play.block == play.bound == max(expected.block.bit_length() - 1, 0)
    assert (play.moves, copy(play.board), play.exponents) == (expected.moves, exponents, True)
    assert solver.max_block(exponents, exponents=True) == play.block


def test_extremes(solver):
    assert solver.best_moves([[0, 0]]) == Play(0, (), True, 0, ((0, 0),), False)
    assert solver.max_block([[2, 2]], 0) == 2
    ladder = [2**exponent for exponent in (62, *range(61, 31, -1))]
    assert solver.max_block([ladder], 100) == 2**62
    assert solver.best_moves([[2, *(2**exponent for exponent in range(1, 32))]], 100).moves == ("right",) * 31


@pytest.mark.parametrize("timeout", [0, 0.05])
def test_timeout_gives_a_real_play_and_a_bound(solver, timeout):
    board = endless_board()
    play = solver.best_moves(board, 24, timeout=timeout)
    assert not play.optimal
    assert largest(board) <= replay(board, play.moves) == play.block <= play.bound <= sum(map(sum, board))
    assert solver.max_block([[2, 2], [2, 2]]) == 8


def test_the_bound_after_a_timeout_is_true(compiled):
    for seed in range(10):
        board = draw_board(seed, 10, 10, range(1, 8))
        rushed = compiled.best_moves(board, 11, timeout=0)
        assert replay(board, rushed.moves) == rushed.block <= compiled.max_block(board, 11) <= rushed.bound


@given(boards(max_side=4), st.integers(1, 30))
def test_the_fallback_is_right_once_its_memory_is_full(monkeypatch, board, capacity):
    monkeypatch.setattr(positions, "MAX_REMEMBERED", capacity)
    play = fallback.best_moves(board, 5)
    assert (play.block, play.moves) == plain_search(board, 5)


@pytest.mark.parametrize("max_bytes", [0, 1 << 16])
def test_answers_do_not_change_once_the_table_is_full(core, blocks_probe, max_bytes):
    for seed in range(3):
        board = as_exponents(draw_board(seed, 9, 9, range(1, 9)))
        assert blocks_probe.largest_exponent(board, 14, max_bytes) == core.max_block(board, 14, exponents=True)


def test_a_rushed_play_has_no_idle_moves(compiled):
    board = draw_board(1, 12, 12, range(1, 11))
    play = compiled.best_moves(board, 100, timeout=0)
    assert all(compiled.slide(board, direction).moved for direction in play.moves)
    assert largest(board) == play.block


@pytest.mark.parametrize("seed", range(3))
def test_the_beam_finds_the_play_on_a_large_board(compiled, seed):
    """No tile can exceed the sum of them all, so this block needs no proof, only a play."""
    board = draw_board(seed, 20, 20, range(11))
    block = 1 << sum(map(sum, board)).bit_length() - 1
    assert compiled.max_block(board, 100, timeout=100) == block
    # The shortest play is out of reach, so this always takes all its time. A slow machine gets more.
    for timeout in (0.05, 0.5, 5, 50):
        play = compiled.best_moves(board, 100, timeout=timeout)
        if play.block == block:
            break
    assert len(play.moves) <= 100
    assert replay(board, play.moves) == play.block == play.bound == block
