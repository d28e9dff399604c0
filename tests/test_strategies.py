import pytest
from hypothesis import Phase, find, given, seed, settings

import fastpuzzles
from fastpuzzles.strategies import block_boards, combo_boards, tour_boards

from .check.programs import blocks as contest
from .support import run_python, starts_process


def share(strategy, is_lively):
    """The sample is large, since its boards differ between platforms and versions of Hypothesis."""
    outcomes = []
    record = given(strategy)(lambda board: outcomes.append(is_lively(board)))
    settings(max_examples=1000)(record)()
    return sum(outcomes) / len(outcomes)


def test_most_boards_merge_chain_and_branch():
    assert share(block_boards(), lambda board: fastpuzzles.max_block(board) > max(map(max, board))) > 0.5
    assert share(combo_boards(), lambda board: fastpuzzles.max_combo(board) > 2) > 0.4
    for kind in ("zip", "numbrix", "hidato"):
        assert (
            share(
                tour_boards(kind=kind), lambda board, kind=kind: bool(fastpuzzles.solve_tour(board, kind).path)
            )
            > 0.6
        )


@pytest.mark.parametrize("mistake", ["pairs_from_wrong_end", "blocked_by_gap"])
def test_a_mistake_that_seldom_changes_the_answer_is_found_in_19_of_20_runs(mistake):
    def is_found(run):
        @seed(run)
        @settings(max_examples=100, database=None, phases=[Phase.generate])
        @given(block_boards())
        def agrees(board):
            if len(board) == len(board[0]):  # the program takes only squares
                assert contest.solve(board, mistake) == fastpuzzles.max_block(board)

        try:
            agrees()
        except AssertionError:
            return True
        return False

    assert sum(map(is_found, range(20))) >= 19


@given(block_boards(max_side=32), combo_boards(max_side=16), tour_boards(max_side=16))
def test_the_largest_boards_are_valid(tiles, letters, clues):
    assert fastpuzzles.max_block(tiles, 0) <= 1024
    fastpuzzles.verify_combo(letters, [])
    for kind in ("zip", "numbrix", "hidato"):
        assert fastpuzzles.count_tours(clues, kind, limit=0) == 0


@pytest.mark.parametrize(
    "rules",
    [{"colors": "A"}, {"colors": "ABCDEFGH"}, {"free_start": True}, {"neighbors": 4}, {"end": (2, 1)}],
    ids=str,
)
def test_combo_boards_suit_other_rules(rules):
    assert share(combo_boards(**rules), lambda board: fastpuzzles.max_combo(board, **rules) > 2) > 0.25


def test_an_end_beyond_every_board_is_refused():
    with pytest.raises(ValueError, match="max_side of at least 5"):
        combo_boards(end=(0, 4))


def test_they_shrink_to_small_boards():
    tiles = find(block_boards(max_side=8), lambda board: fastpuzzles.max_block(board) > max(map(max, board)))
    assert [tile for row in tiles for tile in row if tile] == [2, 2]
    assert 1 in (len(tiles), len(tiles[0]))
    assert len("".join(find(combo_boards(), lambda board: fastpuzzles.max_combo(board) > 1))) <= 4


def test_only_the_strategies_are_listed():
    assert dir(fastpuzzles.strategies) == ["block_boards", "combo_boards", "game_positions", "tour_boards"]


@pytest.mark.parametrize("strategy", [block_boards, combo_boards, tour_boards])
def test_a_bad_side_is_refused_at_once(strategy):
    with pytest.raises(ValueError, match="max_side"):
        strategy(max_side=33)


@starts_process
def test_without_hypothesis_the_error_says_what_to_install():
    done = run_python("-c", "import sys; sys.modules['hypothesis'] = None; import fastpuzzles.strategies")
    assert "pip install hypothesis" in done.stderr
