import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fastpuzzles
from fastpuzzles import fallback, verify_tour

from .boards import DEDUCTIONS, plain_count, puzzles

KNOWN = list(map(json.loads, Path(__file__).with_name("known_answers.jsonl").read_text().splitlines()))
more_examples = settings(max_examples=4 * settings().max_examples)


def assert_status(solver, board, kind, walls, count):
    tour = solver.solve_tour(board, kind, walls=walls)
    found = {path for path in (tour.path, tour.other) if path}
    assert (tour.status, len(found)) == [("none", 0), ("unique", 1), ("several", 2)][min(count, 2)]
    for path in found:
        verify_tour(board, kind, path, walls=walls)
    return tour


def test_known_answers(core):
    for case in KNOWN:
        board, kind, walls = case["board"], case["kind"], case["walls"]
        assert core.count_tours(board, kind, walls=walls, limit=case["limit"]) == case["count"], case["name"]
        assert_status(core, board, kind, walls, case["count"])


@pytest.mark.parametrize("name", ["zip-daily-1", "zip-walls-1", "numbrix-daily-1", "hidato-holes-1"])
def test_the_fallback_finishes_everyday_puzzles(name):
    case = next(case for case in KNOWN if case["name"] == name)
    assert_status(fallback, case["board"], case["kind"], case["walls"], 1)


@more_examples
@given(puzzles())
def test_both_implementations_agree_with_plain_search(puzzle):
    board, kind, walls = puzzle
    count = plain_count(*puzzle)
    for solver in (fastpuzzles, fallback):
        assert solver.count_tours(board, kind, walls=walls) == count
        assert solver.count_tours(board, kind, walls=walls, limit=3) == min(count, 3)
    assert assert_status(fastpuzzles, *puzzle, count) == assert_status(fallback, *puzzle, count)


@pytest.mark.parametrize("deduction", [0, *DEDUCTIONS.values()], ids=["only the basic ones", *DEDUCTIONS])
@given(puzzle=puzzles())
def test_no_deduction_loses_a_tour(core, deduction, puzzle):
    from fastpuzzles._tours.core import count_with

    assert count_with(deduction, *puzzle, None, None) == plain_count(*puzzle)


@more_examples
@given(puzzle=puzzles(max_side=6))
def test_no_deduction_changes_a_count_on_larger_boards(core, puzzle):
    from fastpuzzles._tours.core import count_with

    expected = count_with(DEDUCTIONS["cut cells"], *puzzle, 300, None)
    assert count_with(sum(DEDUCTIONS.values()), *puzzle, 300, None) == expected


@given(puzzle=puzzles(max_side=8), corner=st.tuples(st.integers(0, 8), st.integers(0, 8)))
def test_the_symmetries_agree_anywhere_on_the_largest_board(core, puzzle, corner):
    board, kind, walls = puzzle
    count = core.count_tours(board, kind, walls=walls, limit=20)
    values = {(r, c): value for r, row in enumerate(board) for c, value in enumerate(row)}

    def image(cell, symmetry):
        r, c = (at + shift for at, shift in zip(cell, corner, strict=True))
        r, c = 15 - r if symmetry & 1 else r, 15 - c if symmetry & 2 else c
        return (c, r) if symmetry & 4 else (r, c)

    for symmetry in range(8):
        moved = {image(cell, symmetry): value for cell, value in values.items()}
        large = [[moved.get((r, c), -1) for c in range(16)] for r in range(16)]
        moved_walls = [[image(cell, symmetry) for cell in wall] for wall in walls]
        assert core.count_tours(large, kind, walls=moved_walls, limit=20) == count


@given(puzzles(), st.data())
def test_a_clue_never_adds_a_tour(puzzle, data):
    board, kind, walls = puzzle
    before = fastpuzzles.count_tours(board, kind, walls=walls)
    path = fastpuzzles.solve_tour(board, kind, walls=walls).path
    if path:
        added = data.draw(st.sampled_from(path))
        shown = [cell for cell in path if board[cell[0]][cell[1]] or cell == added]
        for r, c in shown:
            board[r][c] = (shown if kind == "zip" else path).index((r, c)) + 1
        assert 1 <= fastpuzzles.count_tours(board, kind, walls=walls) <= before


def test_numbers_that_would_make_the_tour_cross_itself(core):
    board = [[0] * 12 for _ in range(12)]
    board[0][5], board[11][11], board[7][0], board[2][0] = 3, 1, 4, 2
    assert core.solve_tour(board, "zip").status == "none"


def test_joined_numbers_keep_their_order_round_the_edge(core):
    board = [[0] * 12 for _ in range(12)]
    board[0][5], board[0][6], board[10][11], board[11][10] = 1, 4, 2, 3
    assert core.solve_tour(board, "zip").status == "none"


def test_two_rooms_and_a_doorway(core):
    """The doorway joins three pockets, and a tour has only two ends."""
    picture = [".....#..", ".....#..", "......##", ".....#..", ".....#.."]
    board = [[-(symbol == "#") for symbol in row] for row in picture]
    assert core.solve_tour(board, "hidato").status == "none"


def test_the_last_step_of_the_largest_board(twin):
    snake = [[16 * r + (16 - c if r % 2 else c + 1) for c in range(16)] for r in range(16)]
    for kind in ("zip", "numbrix", "hidato"):
        assert twin.solve_tour(snake, kind).status == "unique"


def test_running_out_of_time_proves_nothing(twin):
    with pytest.raises(TimeoutError):
        twin.count_tours([[0] * 12] * 12, "numbrix", timeout=0.02)
    with pytest.raises(TimeoutError):
        twin.make_tour("hidato", 16, 16, difficulty="hard", timeout=0)
    board = [[0] * 16 for _ in range(16)]
    board[5][5] = 100
    assert twin.solve_tour(board, "hidato", timeout=0).status == "unknown"
