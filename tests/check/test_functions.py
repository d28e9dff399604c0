import re
from functools import cache, partial
from itertools import chain, islice

import pytest

import fastpuzzles
from fastpuzzles import check_blocks, check_combos, check_slides
from fastpuzzles._check.blocks.task import block_task
from fastpuzzles._check.combos.task import combo_task
from fastpuzzles._check.engine.checker import check
from fastpuzzles._check.engine.runs import Function
from fastpuzzles._check.engine.shrink import shrink

from .programs import blocks, combos, learners


@cache
def task_for(program):
    return combo_task(False, 0, 0, with_ties=False) if program is combos else block_task(5, 0)


@pytest.mark.parametrize(
    ("program", "mistake"), [(program, name) for program in (blocks, combos) for name in program.MISTAKES]
)
def test_the_first_50_cases_catch_every_mistake(program, mistake):
    assert first_failure(program, mistake)


def first_failure(program, mistake):
    task = task_for(program)
    solution = Function(task.oracle, partial(program.solve, mistake=mistake))
    return next((run for run in solution.run_all(first_50(program)) if run.verdict != "AC"), None)


@cache
def first_50(program):
    """The small ones come first, since they are quick."""
    return [(case,) for case in sorted((case for case, _ in islice(task_for(program).cases(), 50)), key=len)]


@pytest.mark.parametrize(
    ("program", "mistake"),
    [(blocks, "merges_twice"), (combos, "greedy"), (combos, "array_of_9")],
)
def test_a_failure_is_shrunk(program, mistake):
    task, solve = task_for(program), partial(program.solve, mistake=mistake)
    (board,) = shrink(task.reducer, Function(task.oracle, solve), first_failure(program, mistake)).cases
    smallest = program.MISTAKES[mistake]
    assert not task.oracle.accepts(board, task.oracle.ask(solve, board))
    assert len(board) <= (4 if smallest <= 4 else smallest + 2)


def assert_hint(program, solve, pattern):
    task = task_for(program)
    hint = check(task, Function(task.oracle, solve), 200).hint
    assert re.search(pattern, hint) if pattern else hint is None


# bench/check.py tries every hint in these programs.
@pytest.mark.parametrize(
    ("program", "mistake"),
    [
        (blocks, "flags_not_cleared"),
        (combos, "no_down_left"),
        (combos, "counts_region"),
        (combos, "fewest_exits_first"),
    ],
)
def test_hints_for_contest_solutions(program, mistake):
    assert_hint(program, partial(program.solve, mistake=mistake), program.HINTS[mistake])


@pytest.mark.parametrize(
    "solve",
    [
        learners.queue_without_copy,
        learners.only_at_full_depth,
        learners.walks_from_the_far_end,
        learners.max_of_max_on_a_turned_board,
        learners.max_of_max_and_depth_four,
        learners.scans_too_little,
        learners.overwrites_the_answer,
        learners.greedy,
    ],
)
def test_hints_for_mistakes_in_the_search(solve):
    assert_hint(blocks, solve, learners.HINTS[solve])


@pytest.mark.parametrize(("mistake", "skills"), combos.SKILL_MISTAKES.items())
def test_mistakes_in_the_skills(mistake, skills):
    solve = partial(combos.solve, mistake=mistake, teleport=skills[0], recolor=skills[1])
    with pytest.raises(AssertionError, match="WA: wrong answer"):
        check_combos(solve, teleport=skills[0], recolor=skills[1], cases=50)


def test_the_first_cases_catch_max_of_max_however_the_board_is_turned():
    task = task_for(blocks)
    solution = Function(task.oracle, learners.max_of_max_on_a_turned_board)
    assert any(run.verdict == "WA" for run in solution.run_all((case,) for case, _ in islice(task.cases(), 4)))


def test_right_solutions_pass():
    check_blocks(blocks.solve, cases=8, seed=1)
    check_blocks(partial(fastpuzzles.max_block, moves=1), moves=1)
    check_combos(combos.solve, cases=20)
    check_combos(fastpuzzles.max_combo, cases=100)
    check_combos(partial(fastpuzzles.best_combo, teleport=True), teleport=True, cases=10)
    check_combos(partial(combos.solve, recolor=2), recolor=2, cases=6)


def test_the_hard_version():
    with pytest.raises(AssertionError, match="one move too few"):
        check_blocks(partial(fastpuzzles.max_block, moves=9), moves=10)


def test_the_other_judges_depth_is_named():
    with pytest.raises(AssertionError, match="pass --moves 10"):
        check_blocks(partial(fastpuzzles.max_block, moves=10))


def test_shrinking_keeps_the_kind_of_failure():
    def solve(board):
        if sum(map(bool, chain(*board))) == 3:
            raise IndexError
        return fastpuzzles.max_block(board, 4)

    task = task_for(blocks)
    solution = Function(task.oracle, solve)
    runs = solution.run_all((case,) for case, _ in task.cases())
    assert shrink(task.reducer, solution, next(run for run in runs if run.verdict == "WA")).verdict == "WA"


def test_a_move_may_return_the_board_or_change_it():
    check_slides(lambda board, way: learners.moved(board, ["up", "down", "left", "right"].index(way)))
    check_slides(lambda board, way: fastpuzzles.slide(board, way) and None, cases=50)


def test_a_wrong_move_is_shown_by_its_line():
    def move(board, way):
        return blocks.move(
            board, ["up", "down", "left", "right"].index(way), "down_pairs_from_wrong_end", set()
        )

    lines = (
        r"moved down:\nbefore:   2 2 2\nexpected: 0 2 4\nactual:   0 4 2\n\nHint: .*wrong end.*moving down\."
    )
    with pytest.raises(AssertionError, match=lines):
        check_slides(move)


def test_the_report_shows_the_board_the_answers_and_the_moves():
    with pytest.raises(AssertionError) as failure:
        check_blocks(lambda board: max(map(max, board)))
    for part in ("\n\n2\n0 0\n2 2\n", "expected: 4\nactual:   2", "1. right", "[4]"):
        assert part in str(failure.value)


def test_an_exception_is_a_runtime_error():
    with pytest.raises(AssertionError, match=r"(?s)IndexError.*RE: runtime error") as failure:
        check_combos(lambda board: board[2] and fastpuzzles.max_combo(board))
    assert isinstance(failure.value.__cause__, IndexError)


@pytest.mark.parametrize("options", [{"solve": 1}, {"moves": 11}, {"cases": 0}, {"seed": "x"}])
def test_bad_options(options):
    with pytest.raises((TypeError, ValueError), match=next(iter(options))):
        check_blocks(**{"solve": fastpuzzles.max_block, **options})


def test_a_special_case_for_one_cell_does_not_lose_the_hint():
    def solve(board):
        return board[0][0] if len(board) == 1 else learners.only_at_full_depth(board)

    assert_hint(blocks, solve, learners.HINTS[learners.only_at_full_depth])


def test_tiles_that_never_slide():
    def push(row):
        for at in range(1, len(row)):
            if row[at - 1] == row[at]:
                row[at - 1 : at + 1] = 2 * row[at], 0
        return tuple(row)

    @cache
    def best(board, moves):
        tiles = [max(map(max, board))]
        for _ in range(4 if moves else 0):
            board = tuple(zip(*board[::-1], strict=True))
            tiles.append(best(tuple(push(list(row)) for row in board), moves - 1))
        return max(tiles)

    assert_hint(blocks, lambda board: best(tuple(map(tuple, board)), 5), "never slide into empty cells$")


@pytest.mark.parametrize("moves", [5, 10])
def test_merging_again_in_one_direction_is_a_known_mistake(moves):
    hints = {"".join(mistake.hint) for group in block_task(moves, 0).catalogue.mistakes() for mistake in group}
    assert "a tile made in a move merges again in the same move, when moving up" in hints


def test_merging_twice_is_not_taken_for_too_many_moves(core):
    @cache
    def push(row):
        tiles = []
        for tile in filter(None, row):
            tiles.append(2 * tiles.pop() if tiles[-1:] == [tile] else tile)
        return (*tiles, *[0] * (len(row) - len(tiles)))

    def turned(board):
        return tuple(zip(*board[::-1], strict=True))

    def solve(board):
        boards = {tuple(map(tuple, board))}
        for _ in range(10):
            for _ in range(3):
                boards |= set(map(turned, boards))
            boards = {tuple(map(push, each)) for each in boards}
        return max(max(map(max, each)) for each in boards)

    with pytest.raises(AssertionError) as report:
        check_blocks(solve, moves=10)
    assert "merges again" in str(report.value)
