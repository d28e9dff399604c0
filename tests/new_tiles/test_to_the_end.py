"""The compiled search to the end of the game, held to plain expectimax and to published values."""

import math
import random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from fastpuzzles import BoardError, fallback
from fastpuzzles._blocks.new_tiles import reference
from fastpuzzles._blocks.new_tiles.dense.bounds import Bounds
from fastpuzzles._blocks.new_tiles.question import check_question
from tests.support import stopped_by_ctrl_c

SHAPES = [(rows, cols) for rows in range(1, 5) for cols in range(1, 5)]
NEW_3X3 = [[0, 0, 2], [0, 0, 0], [0, 2, 0]]
CORNER_LOCKED = [[32768, 16384, 8192, 0], [1024, 2048, 4096, 0], [512, 256, 4, 2], [2, 2, 2, 2]]
CORNER = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (2, 0), (2, 1)]


@pytest.fixture(scope="module")
def tables():
    return pytest.importorskip("fastpuzzles._blocks.new_tiles.core", exc_type=ImportError)


def values(ratings):
    return ratings.right, ratings.down, ratings.left, ratings.up


def close_to(expected, part=1e-9):
    if isinstance(expected, tuple):
        return tuple(close_to(value, part) for value in expected)
    return None if expected is None else pytest.approx(expected, rel=part, abs=0)


def both_tables(tables, question):
    """The public functions choose one, and for games this small it would seldom be the dense one."""
    dense = tables.DenseTable(question, tables.Allowance(math.inf), True)
    dense.solve()
    sparse = tables.SparseTable(question, tables.Allowance(math.inf))
    assert sparse.solve(10**6)
    return dense, sparse


def check_every_position(tables, question):
    plain = reference._Expectimax(question, math.inf)
    bounds = Bounds(question)
    positions = [grid for grid, _ in plain._values]
    assert all(bounds.hold(bounds.open_tiles(grid)) for grid in positions)
    sample = positions[:: len(positions) // 40 + 1]
    for table in both_tables(tables, question):
        assert table.value == close_to(plain.value)
        for grid in sample:
            assert table.rate(grid) == close_to(plain.rate(grid), 1e-6)


@st.composite
def questions(draw, rows, cols):
    """So few cells are open that plain search is quick. Locked tiles are mostly small, so they could merge."""
    cells = draw(st.permutations([(row, col) for row in range(rows) for col in range(cols)]))
    open_count = draw(st.sampled_from([5, 5, 4, 4, 3, 1, 0]))
    if draw(st.booleans()):
        cells = sorted(cells)  # open cells that lie together allow more moves
    locked = cells[open_count:]
    board = [[0] * cols for _ in range(rows)]
    for row, col in cells:
        choices = [1, 2, 3, 4, 5, 9, 15] if (row, col) in locked else [0, 0, 0, 0, 1, 1, 2, 2, 3, 4, 14, 15]
        board[row][col] = draw(st.sampled_from(choices))
    tile = draw(st.sampled_from([None, None, None, 2, 3, 4, 5, 15, 16]))
    return check_question(board, None, tile, draw(st.sampled_from([0, 0.1, 0.5, 1])), locked, True)


@pytest.mark.parametrize(("rows", "cols"), SHAPES)
@settings(max_examples=25, deadline=None)
@given(data=st.data())
def test_both_tables_agree_with_plain_search(tables, rows, cols, data):
    check_every_position(tables, data.draw(questions(rows, cols)))


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ([[0]], {}),
        ([[0, 0]], {"four": 1}),
        ([[0], [0], [0], [0]], {"four": 0}),
        ([[0, 0], [0, 0]], {}),
        ([[0, 0], [0, 0]], {"tile": 4}),
        ([[0, 0, 0], [0, 0, 0]], {"tile": 16}),
        ([[2, 0], [0, 0], [0, 4], [0, 0]], {"tile": 8}),
        ([[2, 0, 0], [0, 0, 0], [0, 4, 0]], {"tile": 8, "four": 0}),
        ([[32768, 32768], [2, 0]], {}),
        ([[32768, 32768], [32768, 32768]], {}),
        ([[32768, 2, 16384], [4, 0, 16384]], {"tile": 65536}),
        ([[16, 0, 2], [0, 4, 16]], {"tile": 16}),
        ([[2, 2, 4, 4]], {"locked": [(0, 2)]}),
        ([[2, 2, 4, 4], [0, 8, 0, 8]], {"locked": [(0, 2), (1, 1), (1, 3)]}),
    ],
)
def test_games_that_need_care(tables, board, options):
    options = {"tile": None, "four": 0.1, "locked": (), **options}
    check_every_position(tables, check_question(board, None, exponents=False, **options))


@settings(max_examples=60, deadline=None)
@given(questions(2, 2), st.lists(st.sampled_from([0, 0, 1, 2, 3, 4, 5, 14, 15]), min_size=4, max_size=4))
def test_any_other_position_gets_its_right_values_or_none(tables, question, tiles):
    grid = bytes(tiles[:2]), bytes(tiles[2:])
    assume(any(tiles))
    question = question._replace(locked=())
    expected = reference._values_of_start(question._replace(grid=grid), math.inf)
    for table in both_tables(tables, question):
        found = table.rate(grid)
        assert found is None or found == close_to(expected, 1e-6)


def test_the_tables_agree_on_boards_too_large_for_plain_search(tables):
    for board, tile in [([[2, 0, 0, 0], [0] * 4, [0, 0, 4, 0]], 8), ([[0] * 4] * 4, 8), (NEW_3X3, 32)]:
        dense, sparse = both_tables(tables, check_question(board, None, tile, 0.5, (), False))
        assert dense.value == close_to(sparse.value)


@pytest.mark.parametrize(
    "board",
    [
        [[32768, 16384, 8192], [512, 1024, 4096], [2, 2, 0]],
        [[32768, 16384, 8192, 4096], [256, 512, 1024, 2048], [128, 8, 512, 64], [4, 4, 2048, 16]],
    ],
)
def test_large_tiles_in_a_short_game_take_little_memory(core, board):
    locked = [(0, col) for col in range(4)] if len(board) == 4 else []
    options = {"locked": locked, "four": 1}
    table = core.solve_game(board, **options)
    assert table.nbytes < 64 << 20
    assert values(table.rate(board)) == close_to(values(core.rate_moves(board, None, **options)))
    assert table.value >= core.rate_moves(board, 3, **options).value > 0


def test_published_values(core):
    assert core.solve_game([[0] * 2] * 2, tile=32).value == pytest.approx(0.08, abs=0.005)
    assert core.solve_game([[0] * 3] * 3, tile=256).value == pytest.approx(0.995709643, abs=1e-9)
    assert core.solve_game([[0] * 3] * 3, tile=512).value == pytest.approx(0.736774177, abs=1e-9)
    for tile, chance in ((128, 0.811834), (256, 0.172561)):
        assert core.rate_moves(CORNER_LOCKED, None, tile=tile, locked=CORNER).up == pytest.approx(
            chance, abs=1e-6
        )


@pytest.mark.parametrize(
    ("start", "options"),
    [
        ([[2, 0, 0], [0, 2, 0]], {}),
        (NEW_3X3, {"tile": 64}),
        ([[4096, 2, 0], [0, 1024, 0], [0, 4, 2048]], {"four": 0.5}),
        (CORNER_LOCKED, {"tile": 32, "locked": CORNER}),
    ],
)
def test_a_tablebase_rates_each_position_of_a_game(core, start, options):
    table = core.solve_game(start, **options)
    rng = random.Random(0)
    board = [list(line) for line in start]
    for turn in range(200):
        ratings = table.rate(board)
        if turn % 8 == 0:
            assert values(ratings) == close_to(values(core.rate_moves(board, None, **options)), 1e-6)
        if ratings.best is None:
            break
        fallback.slide(board, ratings.best)
        if any(options.get("tile") in line for line in board):
            break
        row, col = rng.choice([(r, c) for r, line in enumerate(board) for c, t in enumerate(line) if not t])
        board[row][col] = rng.choice([2, 2, 4])
    assert turn > 3


def test_a_position_before_the_start_is_refused(core):
    table = core.solve_game([[16, 0, 0], [0, 2, 0]])
    with pytest.raises(BoardError, match="cannot reach"):
        table.rate([[2, 0, 0], [0, 2, 0]])


@pytest.mark.parametrize("tile", [None, 4096])
def test_a_question_that_is_too_large_is_refused(core, tile):
    with pytest.raises(MemoryError, match="lock more"):
        core.rate_moves([[2, 0, 0, 0], [0] * 4, [0, 0, 2, 0]], None, tile=tile, timeout=20)


def test_a_table_that_is_too_large_to_keep_is_refused(core):
    with pytest.raises(MemoryError, match="a lower tile"):
        core.solve_game([[0] * 4] * 3, tile=256, timeout=20)


@pytest.mark.parametrize("board", [NEW_3X3, [[4096, 2048, 1024, 512], [0, 0, 2, 0], [0, 0, 2, 0]]])
def test_a_timeout_or_ctrl_c_stops_the_search(core, board):
    """The timer needs the GIL, so Ctrl-C comes in time only if the search releases it."""
    with pytest.raises(TimeoutError):
        core.rate_moves(board, None, timeout=0.1)
    with stopped_by_ctrl_c(after=0.2):
        core.rate_moves(board, None)
    assert core.solve_game([[0] * 3] * 2).value == close_to(480.258271776)
