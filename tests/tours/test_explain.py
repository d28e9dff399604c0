import json
import pickle
import random
from collections import Counter
from itertools import islice, pairwise
from xml.etree import ElementTree

import pytest

import fastpuzzles
from fastpuzzles import explain_tour, fallback, make_tour
from fastpuzzles._tours.board import Number, check_puzzle
from fastpuzzles._tours.explain.explainer import steps_from
from fastpuzzles._tours.explain.judge import Judge, marks_along
from fastpuzzles._tours.explanations import scene_of_step
from fastpuzzles._tours.human.grading import start_positions
from fastpuzzles._tours.reference import _Search

from ..support import run_cli, starts_process
from .planted import KINDS, miscopied, planted

LEVELS = ("easy", "medium", "tricky", "hard")


def boards_with_all_their_tours(kind, count):
    """Yield puzzles, most of them ambiguous, with the marks of each tour as the fallback finds them."""
    for seed in range(count):
        rng = random.Random(seed)
        board, walls, _ = planted(rng, kind, rng.randint(3, 4 if kind == "hidato" else 6))
        puzzle = check_puzzle(board, kind, walls)
        has_clue = any(puzzle.clues().values())  # without one a tour runs both ways, and is never explained
        if has_clue and fastpuzzles.count_tours(board, kind, walls=walls, limit=200) < 200:
            yield rng, puzzle, list(map(marks_along, islice(_Search(puzzle, 60).tours(), 200)))


@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        ("zip", {"ways", "loop", "order", "dead end", "reach", "what if"}),
        ("numbrix", {"neighbours", "reach", "only number", "dead end", "what if", "last place"}),
        ("hidato", {"neighbours", "reach", "only number", "dead end", "what if", "last place"}),
    ],
)
def test_every_deduction_holds_in_every_tour(core, kind, rules):
    seen, ambiguous = set(), 0
    for _, puzzle, tours in boards_with_all_their_tours(kind, 600):
        for _, step in steps_from(puzzle, (), Judge(core.solve_tour, puzzle, 60)):
            assert all({*step.links, *step.numbers} <= tour for tour in tours), (puzzle, step)
            assert not any(tour.intersection(step.ruled_out) for tour in tours), (puzzle, step)
            if len(tours) > 1:
                seen.add(step.rule)
        ambiguous += len(tours) > 1
    assert ambiguous > 50
    assert rules <= seen


@pytest.mark.parametrize("kind", KINDS)
def test_mistakes_are_the_marks_in_no_tour(core, kind):
    for rng, puzzle, tours in boards_with_all_their_tours(kind, 60):
        near = puzzle._replace(walls=()).neighbors()
        links = [(a, b) for a in near for b in near[a] if a < b]
        numbers = [] if kind == "zip" else [(cell, rng.randint(1, len(near))) for cell in near]
        told = core.explain_tour(puzzle.board, kind, walls=puzzle.walls, links=links, numbers=numbers)
        assert set(told.mistakes) == {*links, *numbers}.difference(*tours)
        assert told.steps == () or not told.mistakes


@pytest.mark.parametrize("kind", ["numbrix", "hidato"])
def test_suspects_are_what_alone_stands_in_the_way(core, kind):
    suspected = 0
    for seed in range(150):
        rng = random.Random(seed)
        board, walls, _ = planted(rng, kind, 4)
        board = miscopied(rng, board)
        told = core.explain_tour(board, kind, walls=walls)
        if told.status != "none":
            assert told.suspects == ()
            continue
        expected = {
            wall for wall in walls if fallback.count_tours(board, kind, walls=set(walls) - {wall}, limit=1)
        }
        for r, c in ((r, c) for r, row in enumerate(board) for c, value in enumerate(row) if value):
            eased = [list(row) for row in board]
            eased[r][c] = 0
            if fallback.count_tours(eased, kind, walls=walls, limit=1):
                expected.add((r, c))
        assert set(told.suspects) == expected
        suspected += bool(expected)
    assert suspected > 5


def test_a_zip_is_renumbered_without_a_suspect(twin):
    told = twin.explain_tour([[1, 3, 2, 4]], "zip")
    assert (told.status, told.suspects, told.difficulty) == ("none", ((0, 1), (0, 2)), None)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_steps_are_the_rest_of_the_tour(core, kind, level):
    made = make_tour(kind, 6, 6, difficulty=level, walls=2)
    if kind == "zip":
        name, marks = "links", [tuple(sorted(link)) for link in pairwise(made.path)]
    else:
        name, marks = (
            "numbers",
            [((r, c), at) for at, (r, c) in enumerate(made.path, 1) if not made.board[r][c]],
        )
    for done in ([], marks[::5], marks):
        told = explain_tour(made.board, kind, walls=made.walls, **{name: done})
        assert Counter(mark for step in told.steps for mark in getattr(step, name)) == Counter(
            set(marks) - set(done)
        )
        assert all(step.cells and step.text.count(".") == 1 for step in told.steps)
        assert LEVELS.index(told.difficulty) <= LEVELS.index(level)


def test_both_backends_tell_the_same_story(core):
    made = make_tour("numbrix", 5, 5, difficulty="hard")
    assert core.explain_tour(made.board, "numbrix") == fallback.explain_tour(made.board, "numbrix")


def test_a_step_owns_up_to_a_nested_guess(core):
    steps = explain_tour(make_tour("numbrix", 8, 8, difficulty="hard").board, "numbrix").steps
    nested = [step for step in steps if step.rule == "nested guess"]
    assert nested
    assert all("a guess inside a guess" in step.text for step in nested)


def test_a_nested_guess_is_claimed_only_where_no_what_if_will_do(core):
    board = [[0, 13, 0, 11, 0], [0, 0, 0, 6, 9], [0, 0, 5, 0, 0], [0, 0, 0, 0, 0], [1, 25, 0, 22, 0]]
    rules = {mark: step.rule for step in explain_tour(board, "hidato").steps for mark in step.ruled_out}
    assert (rules[(2, 1), 4], rules[(3, 1), 4]) == ("reach", "nested guess")


def test_the_picture_of_a_cell_with_no_way_to_spare_accounts_for_every_way(core):
    made = make_tour("zip", 6, 6, difficulty="tricky", walls=2)
    puzzle = check_puzzle(made.board, "zip", made.walls)
    near, clues = puzzle.neighbors(), puzzle.clues()
    for step in explain_tour(made.board, "zip", walls=made.walls).steps:
        if step.links:
            (cell,) = step.cells
            drawn = {style: set() for style in ("written", "added", "crossed", "wall")}
            for line in scene_of_step(step).lines:
                drawn[line.style].add(line.cells)
            lines = Counter(end for link in drawn["written"] for end in link)
            ways = {
                tuple(sorted((cell, other)))
                for other in near[cell]
                if lines[other] < (1 if clues[other] in (1, max(clues.values())) else 2)
            }
            assert ways - drawn["written"] == drawn["added"] | drawn["crossed"]


def test_a_clash_names_both_numbers():
    puzzle = check_puzzle([[0, 0, 0], [0, 0, 0]], "numbrix", ())
    position = start_positions(puzzle)(puzzle.clues())
    two, one, three = (position.encode(Number(*mark)) for mark in [((0, 0), 2), ((0, 1), 1), ((0, 1), 3)])
    assert position.explain_chain(two, [one, three]).fault.outcome == "put both 1 and 3 in row 1, column 2"


@pytest.mark.parametrize(
    ("board", "level"),
    [
        ([[7, 0, 0, 0, 25], [0, 0, 12, 0, 0], [0] * 5, [0] * 5, [0, 0, 1, 0, 0]], "tricky"),  # four rounds
        ([[0, 0, 0, 0, 15], [0] * 5, [0, 20, 0, 0, 13], [0, 0, 24, 0, 0], [0] * 5], "hard"),  # five
    ],
)
def test_a_short_what_if_has_at_most_four_rounds(core, board, level):
    assert explain_tour(board, "numbrix").difficulty == level


def test_an_explanation_draws_itself_and_pickles_by_public_names():
    told = explain_tour([[1, 0, 0], [0, 0, 0], [0, 0, 9]], "numbrix", walls=[((0, 0), (0, 1))])
    for result in (told, told.steps[0]):
        words = " ".join(ElementTree.fromstring(result._repr_svg_()).itertext())
        assert "The only empty cell next to 1" in words
        assert b"_tours" not in pickle.dumps(result)
        assert pickle.loads(pickle.dumps(result)) == result


def test_time_can_run_out(twin, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 1.0)  # on Windows it stands still for 16 ms at a time
    told = twin.explain_tour([[1, 0, 3]], "numbrix", timeout=0)
    assert (told.status, told.steps, told.difficulty) == ("unknown", (), None)


@pytest.mark.parametrize(
    ("kind", "marks", "message"),
    [
        ("zip", {"numbers": [((0, 1), 2)]}, "numbers are for Numbrix and Hidato"),
        (
            "zip",
            {"links": [((0, 0), (0, 2))]},
            r"links\[0\]: .* not neighbours \(rows and columns count from 0",
        ),
        ("numbrix", {"numbers": [((0, 1), 4)]}, r"the step of numbers\[0\] must be from 1 to 3"),
        ("numbrix", {"numbers": [((1, 1), 2)]}, "outside"),
        ("numbrix", {"numbers": [2]}, r"numbers\[0\] must be a pair"),
    ],
)
def test_bad_marks(twin, kind, marks, message):
    with pytest.raises((TypeError, ValueError), match=message):
        twin.explain_tour([[1, 0, 2]], kind, **marks)


@starts_process
def test_a_hint_goes_on_from_the_marks_and_hides_the_rest():
    puzzle = json.dumps({"board": [[1, 0, 0, 0, 0]], "numbers": [[[0, 1], 2]]})
    (step,) = json.loads(run_cli("tour", "numbrix", "--hint", "--json", stdin=puzzle).stdout)["steps"]
    assert step["numbers"] == [[[0, 2], 3]]
    shown = run_cli("tour", "numbrix", "--hint", "--show", stdin=puzzle).stdout
    assert ["1", "[1]", "(2)", "(+3)", ".", "."] in map(str.split, shown.splitlines())


@starts_process
def test_the_commands_name_mistakes_and_suspects():
    wrong = json.dumps({"board": [[1, 0], [2, 0]], "links": [[[1, 0], [0, 0]]]})
    assert (
        "No tour has the line down from row 1, column 1" in run_cli("tour", "zip", "--hint", stdin=wrong).stdout
    )
    done = run_cli("tour", "zip", stdin="1| . 2")
    assert done.stdout == "no tour\n"
    assert "without the wall to the right of row 1, column 1 (counting from 1)" in done.stderr


@starts_process
def test_the_terminal_marks_a_suspect_wall():
    shown = run_cli("tour", "zip", "--hint", "--show", stdin="1| . 2").stdout
    assert "[1]? ." in shown
    assert shown.rstrip().endswith("[ ] marks a clue; ? a wall to check.")


@pytest.mark.parametrize("kind", KINDS)
def test_no_pickle_names_a_private_class(twin, kind):
    made = twin.make_tour(kind, 4, 4, walls=2)
    marks = {"links": [made.path[:2]], "numbers": [] if kind == "zip" else [(made.path[1], 2)]}
    solved = twin.solve_tour(made.board, kind, walls=iter(made.walls))
    steps = twin.explain_tour(made.board, kind, walls=made.walls, **marks)
    mistaken = twin.explain_tour(made.board, kind, walls=made.walls, links=made.walls)
    blocked = twin.explain_tour([[1, 2]], kind, walls=[((0, 0), (0, 1))], links=[((0, 0), (0, 1))])
    assert steps.steps
    assert mistaken.mistakes == made.walls
    assert ((0, 0), (0, 1)) in blocked.suspects
    assert b"_tours" not in pickle.dumps([made, solved, steps, mistaken, blocked])
