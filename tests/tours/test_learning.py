"""A wrong nogood would call a solvable puzzle "none", or an ambiguous one "unique"."""

import random

import pytest

from .. import probes
from .boards import DEDUCTIONS
from .planted import KINDS, miscopied, planted

EVERY_DEDUCTION = sum(DEDUCTIONS.values())


@pytest.mark.parametrize("kind", KINDS)
def test_no_nogood_excludes_a_planted_tour(core, kind):
    learner, checked = probes.load("tours").Learner, 0
    for seed in range(400):
        rng = random.Random(seed)
        board, walls, path = planted(rng, kind, rng.randint(3, 9))
        # With fewer deductions, the others meet contradictions that they would never see.
        deductions = EVERY_DEDUCTION if seed % 2 else rng.randrange(EVERY_DEDUCTION)
        checked += learner(board, kind, walls, deductions).check_nogoods(path, 400, seed)
    assert checked > 2000


def test_no_nogood_from_a_hall_set_excludes_a_planted_tour(core):
    """Hall sets seldom have a part in a contradiction, so it takes long runs on Hidato to try their blame."""
    checked = 0
    for seed in range(120):
        rng = random.Random(seed)
        board, walls, path = planted(rng, "hidato", rng.randint(4, 7))
        learner = probes.load("tours").Learner(board, "hidato", walls, EVERY_DEDUCTION)
        learner.check_nogoods(path, 2000, seed)
        checked += learner.hall_set_nogoods
    assert checked > 100


@pytest.mark.parametrize("kind", KINDS)
def test_learning_agrees_with_backtracking(core, kind):
    """Only a count that reaches a third tour is made without learning, so each board is asked both ways."""
    learner = probes.load("tours").Learner
    for seed in range(300):
        rng = random.Random(seed)
        board, walls, _ = planted(rng, kind, rng.randint(3, 6))
        board = miscopied(rng, board)
        expected = learner(board, kind, walls, EVERY_DEDUCTION).count_by_backtracking(2)
        assert core.count_tours(board, kind, walls=walls, limit=2) == expected, seed


def test_a_search_leaves_nothing_to_the_next(core):
    """Solvers are reused, and one may stop at a contradiction whose causes it has not yet traced."""
    rng = random.Random(0)
    puzzles = [planted(rng, "zip", 7) for _ in range(300)]

    def tours_of(puzzle):
        board, walls, _ = puzzle
        tour = core.solve_tour(board, "zip", walls=walls)
        return tour.path, tour.other

    backwards = [tours_of(puzzle) for puzzle in reversed(puzzles)]
    assert [tours_of(puzzle) for puzzle in puzzles] == backwards[::-1]
