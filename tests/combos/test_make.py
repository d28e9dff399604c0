"""Made puzzles, books and hints, against a list of every chain."""

import random

import pytest

import fastpuzzles
from fastpuzzles import fallback
from fastpuzzles._combos.hints import hint_for
from fastpuzzles._combos.record.maker import ComboMaker
from fastpuzzles._combos.rules import Rules
from fastpuzzles._common.adjacency import around
from fastpuzzles._common.shape import cells


def longest_chains(board, rules):
    """Return the start and the path of every longest chain."""
    letters = {cell: letter for cell, letter in cells(board) if letter not in "#O"}
    players = [cell for cell, letter in cells(board) if letter == "O"] or [None]

    def extend(walk, color, left):
        if len(walk) > 1 and rules.end in (None, walk[-1]):
            yield walk
        for cell in around(walk[-1], rules.neighbors) if walk[-1] else letters:
            if cell in letters and cell not in walk and (cost := letters[cell] not in (color, "*")) <= left:
                yield from extend((*walk, cell), color, left - cost)

    starts = [*players, *letters] if rules.teleport else players
    walks = {w for start in starts for c in rules.allowed_colors for w in extend((start,), c, rules.recolor)}
    longest = max(map(len, walks), default=0)
    return {walk for walk in walks if len(walk) == longest}


@pytest.mark.parametrize(
    ("grade", "rows", "cols", "least", "most"),
    [
        ("easy", 4, 4, 6, 7),
        ("medium", 5, 5, 8, 9),
        ("tricky", 7, 7, 10, 12),
        ("hard", 5, 6, 13, 15),
        ("medium", 4, 5, 8, 8),
        ("tricky", 4, 6, 10, 10),
        ("hard", 4, 8, 13, 14),
    ],
)
def test_a_made_puzzle_has_its_grade_one_answer_and_a_decoy(grade, rows, cols, least, most):
    for seed in range(3):
        made = fastpuzzles.make_combo(rows, cols, difficulty=grade, seed=seed)
        assert made == fastpuzzles.best_combo(made.board)
        assert least <= made.length <= most
        assert longest_chains(made.board, Rules()) == {(made.start, *made.path)}
        assert sorted(fastpuzzles.max_combo(made.board, color=c) for c in "RGBY")[-2] >= made.length - 2
        assert ComboMaker().pose({"timeout": None}, made.board, "it").grade == grade


def test_a_seed_gives_the_same_puzzle_on_both_backends():
    for grade, rows, cols in [("easy", 6, 6), ("medium", 6, 6), ("medium", 4, 5), ("tricky", 5, 5)]:
        ours, theirs = (solver.make_combo(rows, cols, difficulty=grade) for solver in (fastpuzzles, fallback))
        assert vars(ours) == vars(theirs)


def test_making_stops_on_a_small_board_or_a_timeout():
    with pytest.raises(ValueError, match="5x5 board is too small for the grade hard"):
        fastpuzzles.make_combo(5, 5, difficulty="hard")
    with pytest.raises(TimeoutError, match="seed 3"):
        fastpuzzles.make_combo(seed=3, timeout=1e-9)


def test_a_book_takes_exactly_the_boards_with_one_longest_chain():
    rng = random.Random(0)
    for _ in range(200):
        board = ["O" + "".join(rng.choices("RGB*#", k=2)), *("".join(rng.choices("RGB*#", k=3)) for _ in "ab")]
        chains = longest_chains(board, Rules())
        if len(chains) == 1:
            assert ComboMaker().pose({"timeout": None}, board, "it").plan.path == chains.pop()[1:]
        else:
            with pytest.raises(ValueError, match="several longest" if chains else "no chain"):
                ComboMaker().pose({"timeout": None}, board, "it")


def test_a_hint_goes_on_or_names_the_first_mistake_under_any_rules():
    rng = random.Random(0)
    places = [(row, col) for row in range(2) for col in range(4)]
    for turn in range(600):
        teleport, free = turn % 3 == 1, turn % 3 == 2
        end = rng.choice([None, rng.choice(places)])
        rules = Rules(rng.choice([None, "R"]), teleport, rng.randrange(2), rng.choice([4, 8]), free, end)
        letters = "RO"[not free] + "".join(rng.choices("RRGB*#", k=7))
        board = [letters[:4], letters[4:]]
        chains = longest_chains(board, rules)
        if not chains:
            assert hint_for(board, rules, None, (), None).text == "This board has no chain."
            continue
        walk = rng.choice(sorted(chains))
        walk = (*walk[: rng.randint(1, len(walk))], *rng.choices(places, k=rng.randrange(3)))
        if teleport and turn % 2:
            walk = (rng.choice(places), *walk[1:])
        good = {chain[:size] for chain in chains for size in range(len(chain) + 1)}
        wrong = [cell for index, cell in enumerate(walk) if walk[: index + 1] not in good]
        hint = hint_for(board, rules, walk[0], walk[1:], None)
        if wrong:
            assert (hint.kind, hint.cell) == ("mistake", wrong[0])
        elif walk in chains:
            assert hint.kind == "done"
        else:
            assert (*walk, hint.cell) in good
