import hashlib
from itertools import pairwise

import pytest

import fastpuzzles
from fastpuzzles import explain_tour, fallback, make_tour, verify_tour
from fastpuzzles._tours.make import paths

from .planted import KINDS

DIFFICULTIES = ("easy", "medium", "tricky", "hard")


def shown_steps(tour):
    return {step for step, (r, c) in enumerate(tour.path) if tour.board[r][c]}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", KINDS)
def test_made_puzzles_are_unique(core, kind, difficulty):
    shapes = [(1, 2, (), 0), (1, 7, (), 0), (2, 2, (), 1), (5, 8, (), 6), (7, 7, [(3, 3)], 3), (9, 9, (), 0)]
    for seed, (rows, cols, holes, walls) in enumerate(shapes * 2):
        made = make_tour(kind, rows, cols, difficulty=difficulty, holes=holes, walls=walls, seed=seed)
        verify_tour(made.board, kind, made.path, walls=made.walls)
        assert core.solve_tour(made.board, kind, walls=made.walls) == made
        assert (len(made.walls), len(made.path)) == (walls, rows * cols - len(holes))


@pytest.mark.parametrize("kind", KINDS)
def test_a_hard_puzzle_has_no_clue_to_spare(core, kind):
    made = make_tour(kind, 7, 7, difficulty="hard")
    shown = shown_steps(made)
    for dropped in shown - {0, 48} if kind != "numbrix" else shown:
        board = [[0] * 7 for _ in range(7)]
        for rank, step in enumerate(sorted(shown - {dropped}), 1):
            board[made.path[step][0]][made.path[step][1]] = rank if kind == "zip" else step + 1
        assert core.solve_tour(board, kind).status == "several"


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_made_puzzle_has_exactly_its_grade(core, kind, difficulty):
    for seed, (side, walls) in enumerate([(6, 0), (7, 4), (8, 0)]):
        made = make_tour(kind, side, side, difficulty=difficulty, walls=walls, seed=seed)
        assert explain_tour(made.board, kind, walls=made.walls).difficulty == difficulty


def test_a_board_too_small_for_its_grade_gets_the_nearest():
    made = make_tour("zip", 2, 3, difficulty="hard")
    assert explain_tour(made.board, "zip").difficulty == "easy"


def has_symmetry(groups, image):
    return {frozenset(map(image, group)) for group in groups} == set(map(frozenset, groups))


@pytest.mark.parametrize("kind", KINDS)
def test_clues_and_walls_have_the_symmetry_asked_for(core, kind):
    images = {
        "half-turn": [lambda cell: (5 - cell[0], 6 - cell[1])],
        "mirror": [lambda cell: (cell[0], 6 - cell[1]), lambda cell: (5 - cell[0], cell[1])],
    }
    images["auto"] = images["half-turn"] + images["mirror"]
    for seed, symmetry in enumerate([*images] * 3):
        made = make_tour(kind, 6, 7, walls=8, symmetry=symmetry, seed=seed)
        groups = [*made.walls, *([made.path[step]] for step in shown_steps(made))]
        assert any(has_symmetry(groups, image) for image in images[symmetry])


def test_auto_takes_the_symmetry_that_the_holes_allow():
    for seed in range(4):
        made = make_tour("numbrix", 4, 4, holes=[(0, 0), (0, 3)], seed=seed)
        clues = [[made.path[step]] for step in shown_steps(made)]
        assert has_symmetry(clues, lambda cell: (cell[0], 3 - cell[1]))


@pytest.mark.parametrize("walls", [10, 25])
def test_a_hidato_shows_its_ends_and_passes_no_wall_diagonally(core, walls):
    for seed, difficulty in enumerate(DIFFICULTIES):
        made = make_tour("hidato", 6, 6, difficulty=difficulty, walls=walls, seed=seed)
        assert {0, 35} <= shown_steps(made)
        for a, b in pairwise(made.path):
            square = {a, b, (a[0], b[1]), (b[0], a[1])}
            assert len(square) == 2 or not any(set(wall) <= square for wall in made.walls)


@pytest.mark.parametrize("kind", KINDS)
def test_the_limit_on_walls_is_the_same_for_every_seed(kind):
    for seed in range(6):
        assert len(make_tour(kind, 4, 4, difficulty="easy", walls=9, seed=seed).walls) == 9
        with pytest.raises(ValueError, match="at most 9 here"):
            make_tour(kind, 4, 4, walls=10, seed=seed)


def test_a_time_out_names_its_seed(twin):
    with pytest.raises(TimeoutError, match="with the seed 41"):
        twin.make_tour("zip", 16, 16, difficulty="hard", seed=41, timeout=0)


def test_a_seed_gives_the_same_puzzle_everywhere(twin):
    made = [
        twin.make_tour(kind, 4, 5, difficulty=level, walls=1, seed=7)
        for kind in KINDS
        for level in DIFFICULTIES
    ]
    assert (
        hashlib.sha256(repr([(m.board, m.walls, m.path) for m in made]).encode()).hexdigest()[:12]
        == "24ba869f9149"
    )


def test_tours_vary_and_a_zip_turns_at_under_half_of_its_steps():
    tours = [make_tour("zip", 7, 7, difficulty="easy", seed=seed).path for seed in range(12)]
    assert len(set(tours)) == 12
    turns = sum(a[0] != b[0] and a[1] != b[1] for path in tours for a, b in zip(path, path[2:], strict=False))
    assert 0.3 < turns / (12 * 47) < 0.5


def test_a_shape_on_which_chance_finds_no_tour(monkeypatch):
    monkeypatch.setattr(paths, "GROWING_MOVES", 0)
    for kind in KINDS:
        made = fastpuzzles.make_tour(kind, 3, 4, holes=[(1, 1)])
        assert made.path == fallback.make_tour(kind, 3, 4, holes=[(1, 1)]).path
        verify_tour(made.board, kind, made.path)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("zip", 1, 1), {}, "no tour"),
        (("numbrix", 3, 3), {"holes": [(0, 1)]}, "no tour"),
        (("hidato", 1, 3), {"holes": [(0, 1)]}, "no tour"),
        (("zip", 17, 2), {}, "rows must be from 1 to 16"),
        (("zip", 2, 2), {"walls": 2}, "walls must be at most 1"),
        (("zip", 2, 2), {"holes": [(2, 0)]}, "outside"),
        (("zip", 2, 2), {"difficulty": "evil"}, "difficulty must be"),
        (("zip", 2, 2), {"symmetry": "fourfold"}, "symmetry must be"),
        (("zip", 3, 3), {"symmetry": "half-turn", "holes": [(0, 0)]}, "the holes have no half-turn"),
    ],
)
def test_bad_requests(twin, arguments, options, message):
    with pytest.raises(ValueError, match=message):
        twin.make_tour(*arguments, **options)
