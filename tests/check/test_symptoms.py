"""A failure without a hint is described, and the description is true."""

import itertools
import re

import pytest

import fastpuzzles
from fastpuzzles._check.blocks.experiments import with_one_row
from fastpuzzles._check.blocks.task import block_task
from fastpuzzles._check.combos.task import combo_task
from fastpuzzles._check.engine.runs import Function
from fastpuzzles._check.engine.squares import as_lists, orientations
from fastpuzzles._check.engine.symptoms import find_symptom
from fastpuzzles._check.slides.cases import facing
from fastpuzzles._check.slides.task import slide_task

from .programs import learners


def symptom_of(task, function):
    solution = Function(task.oracle, function)
    runs = solution.run_all((case,) for case, _ in task.cases())
    return find_symptom(task, solution, next(run for run in runs if run.verdict != "AC"), [])


def rows_only(board):
    return max(fastpuzzles.max_block([row]) for row in board)


def crashes_on_three_tiles(board):
    tiles = sum(tile > 0 for row in board for tile in row)
    return 1 // 0 if tiles >= 3 else fastpuzzles.max_block(board)


@pytest.mark.parametrize(
    ("solve", "pattern"),
    [
        (
            rows_only,
            r"^it passed the tests of a lone tile and unequal tiles, which can be passed without moving a "
            r"tile\. Then it failed on one pair, in a column but not in a row: "
            r"for \[2 0 / 2 0\] it gave 2, not 4\. .* each is too low$",
        ),
        (lambda board: 2 * fastpuzzles.max_block(board), r"^it failed on a lone tile: .* is too high$"),
        (lambda board: fastpuzzles.max_block(board, 4), r"a 4-move play\. Then it failed on a 5-move play"),
        (lambda board: 4, "One wrong answer is too high, and another is too low"),
        (lambda board: None, "gave None, not 8.* is not one plain integer"),
        (crashes_on_three_tiles, "on a full board but not with empty cells: .* it crashed$"),
    ],
)
def test_blocks(solve, pattern):
    assert re.search(pattern, symptom_of(block_task(5, 0), solve))


def test_a_move():
    def move(board, way):
        fastpuzzles.slide(board, way)
        if way == "up":
            board[0][-1] = 0

    symptom = symptom_of(slide_task(0), move)
    assert "a lone tile that slides, moving up but not moving right, moving down or moving left" in symptom
    assert symptom.endswith("adds up to too little")


@pytest.mark.parametrize(
    ("board", "finding"),
    [
        (((0, 0), (0, 2)), "a lone tile, on a 2x2 board but not"),
        (((16, 0), (0, 2)), "unequal tiles, with empty cells but not"),
        (((0, 8), (0, 8)), "one pair, in a column but not"),
        (((0, 0, 0), (8, 0, 8), (0, 0, 0)), "a pair across a gap, in a row but not"),
        (((0, 0, 0), (8, 8, 8), (0, 0, 0)), "three in a line, in a row but not"),
        (((512, 512), (0, 0)), "a pair of large tiles, in a row but not"),
    ],
)
def test_the_failing_boards_kind_is_never_said_to_pass(board, finding):
    task = block_task(5, 0)
    solution = Function(task.oracle, lambda rows: 0 if rows == as_lists(board) else fastpuzzles.max_block(rows))
    (failure,) = solution.run_all([(board,)])
    assert f"it failed on {finding}" in find_symptom(task, solution, failure, [])


@pytest.mark.parametrize("way", fastpuzzles.Direction)
@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ((0, 8, 0, 0), "a lone tile that slides"),
        ((8, 2, 4, 0), "unequal tiles"),
        ((0, 8, 8, 0), "one pair"),
        ((8, 0, 8, 16), "a pair before its double"),
    ],
)
def test_the_failing_moves_kind_is_never_said_to_pass(line, kind, way):
    task, wrong = slide_task(0), facing(with_one_row(line, 1), way)

    def move(board, direction):
        if (board, direction) == (as_lists(wrong.board), way):
            board[0][0] += 2
        fastpuzzles.slide(board, direction)

    solution = Function(task.oracle, move)
    (failure,) = solution.run_all([(wrong,)])
    assert f"it failed on {kind}, moving {way} but not" in find_symptom(task, solution, failure, [])


def test_a_kind_that_fails_at_another_size_is_said_to_pass_only_on_4x4():
    def move(board, direction):
        if len(board) == 4:
            fastpuzzles.slide(board, direction)

    task = slide_task(0)
    solution = Function(task.oracle, move)
    (failure,) = solution.run_all([(facing(with_one_row((2, 2), 0), fastpuzzles.Direction.LEFT),)])
    symptom = find_symptom(task, solution, failure, [])
    assert re.search(r"one pair on a 4x4 board, .* Then it failed on a 2x2 board", symptom)


@pytest.mark.parametrize("written", list(itertools.combinations(fastpuzzles.Direction, 2)))
def test_a_direction_that_does_nothing_is_never_said_to_work(written):
    def move(board, way):
        if way in written:  # which is right for only one of them
            fastpuzzles.slide(board, written[0])

    task = slide_task(0)
    solution = Function(task.oracle, move)
    for line in [(2, 0, 0, 0), (2, 4, 2, 0), (0, 2, 0, 2)]:
        moves = [(facing(with_one_row(line, 1), way),) for way in fastpuzzles.Direction]
        failure = next(run for run in solution.run_all(moves) if run.verdict != "AC")
        symptom = find_symptom(task, solution, failure, [])
        assert symptom.startswith("it failed on a lone tile that slides")
        assert f"but not moving {written[0]}:" in symptom
        assert set(re.findall(r"moved (\w+) it was right", symptom)) <= {written[0]}


LOPSIDED = ((2, 4, 2), (4, 2, 0), (0, 8, 2))


def symptom_on(task, board, solve):
    solution = Function(task.oracle, solve)
    (failure,) = solution.run_all([(board,)])
    return find_symptom(task, solution, failure, [])


def test_a_board_that_is_right_when_turned_is_quoted():
    def solve(board):
        return 0 if board == as_lists(LOPSIDED) else fastpuzzles.max_block(board)

    assert (
        "The answer depends on the direction: with the input shown turned and mirrored, "
        "it failed in 1 of 8 positions, and for [0 8 2 / 4 2 0 / 2 4 2] it was right"
    ) in symptom_on(block_task(5, 0), LOPSIDED, solve)


def test_wrong_answers_that_differ_by_direction():
    symptom = symptom_on(block_task(5, 0), LOPSIDED, lambda board: board[0][1] + 1)
    assert "it failed in 8 of 8 positions, and for [0 8 2 / 4 2 0 / 2 4 2] it gave 9" in symptom


def test_a_chain_that_depends_on_the_direction():
    def solve(board):
        return 0 if "O" in board[0] else fastpuzzles.max_combo(board)

    symptom = symptom_on(combo_task(False, 0, 0), (("O", "R"), ("G", "R")), solve)
    assert re.search("depends on the direction: .* 4 of 8 positions", symptom)


def test_the_direction_is_not_blamed_when_it_makes_no_difference():
    images = list(map(as_lists, orientations(LOPSIDED)))
    symptom = symptom_on(block_task(5, 0), LOPSIDED, lambda b: 0 if b in images else fastpuzzles.max_block(b))
    assert "direction" not in symptom


def test_the_direction_is_not_blamed_for_chance():
    calls = itertools.count(1, 2)
    assert "direction" not in symptom_on(block_task(5, 0), LOPSIDED, lambda board: next(calls))


def test_a_chain_test_is_named_for_the_lengths_that_it_tries():
    task = combo_task(False, 0, 0)
    for experiment in task.experiments.ladder(next(task.cases()).case):
        named = set(map(int, re.findall(r"\d+", experiment.name)))
        assert named == set(map(task.oracle.length, experiment.cases))


def test_a_chain():
    symptom = symptom_of(combo_task(False, 0, 0), lambda board: min(fastpuzzles.max_combo(board), 4))
    assert re.search(r"3 or 4 cells\. Then it failed on a chain of .* is too low$", symptom)


def test_the_report_has_a_symptom_whose_board_gives_that_answer():
    with pytest.raises(AssertionError) as failure:
        fastpuzzles.check_blocks(learners.greedy)
    rows, given, right = re.search(r"Symptom: .*\[(.*)\] it gave (\d+), not (\d+)", str(failure.value)).groups()
    board = [list(map(int, row.split())) for row in rows.split("/")]
    assert (learners.greedy(board), fastpuzzles.max_block(board)) == (int(given), int(right))
