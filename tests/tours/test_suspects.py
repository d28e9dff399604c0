"""What is blamed when a puzzle has no tour."""

import json
import math
import pickle
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from fastpuzzles import explain_tour, make_tour, solve_tour
from fastpuzzles._cli import main
from fastpuzzles._common.adjacency import around
from fastpuzzles._tours.board import check_puzzle
from fastpuzzles._tours.explain import suspects
from fastpuzzles._tours.explanations import summarize

from .planted import KINDS

STRAY_HOLE = [[1, 0, 0], [0, 0, 0], [-1, 0, 2]]


def made_puzzles(kind):
    for seed in range(4):
        made = make_tour(kind, 5, 5, walls=seed, seed=seed)
        yield check_puzzle(made.board, kind, made.walls)


def explain(puzzle):
    return explain_tour(puzzle.board, puzzle.kind.name, walls=puzzle.walls, timeout=600)


@pytest.mark.parametrize("kind", KINDS)
def test_any_clue_that_is_one_cell_off_is_named(core, kind):
    named = 0
    for puzzle in made_puzzles(kind):
        clues = puzzle.clues()
        slips = [(a, b) for a in clues if clues[a] for b in around(a, 8) if clues.get(b) == 0]
        for right, wrong in slips:
            told = explain(puzzle.with_values({right: 0, wrong: clues[right]}))
            if told.status != "none":
                continue
            assert wrong in told.suspects
            if kind == "zip" and clues[right] in (1, max(clues.values())):
                assert (wrong, right) in told.misplaced
            named += 1
    assert named > 20


def test_a_stray_hole_is_named(core):
    named = 0
    for puzzle in made_puzzles("zip"):
        for r, c in (cell for cell, clue in puzzle.clues().items() if not clue):
            told = explain(puzzle.with_values({(r, c): -1}))
            if told.status == "none":
                assert f"without the hole in row {r + 1}, column {c + 1}" in summarize(told)
                named += 1
    assert named > 20


def run_tour(tmp_path, capsys, *options):
    (tmp_path / "zip.json").write_text(json.dumps(STRAY_HOLE))
    assert main(["tour", "zip", str(tmp_path / "zip.json"), *options]) == 0
    return capsys.readouterr()


@pytest.mark.parametrize("options", [[], ["--hint"], ["--explain"]])
def test_every_question_names_the_same_suspects(tmp_path, capsys, options):
    said = "".join(run_tour(tmp_path, capsys, *options))
    assert "with the 2 in row 3, column 3 moved to row" in said
    assert "without the hole in row 3, column 1" in said


def test_the_verdict_outlasts_the_search_for_suspects(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(suspects, "DEFAULT_SECONDS", 0)
    fields = json.loads(run_tour(tmp_path, capsys, "--hint", "--json").out)
    assert (fields["status"], fields["has_all_suspects"]) == ("none", False)
    assert run_tour(tmp_path, capsys, "--hint").out.startswith("There is no tour. Time ran out")
    out, err = run_tour(tmp_path, capsys)
    assert (out, "time ran out" in err) == ("no tour\n", True)


def test_a_slow_search_gives_the_verdict_first(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(suspects, "NOTICEABLE_SECONDS", 0)
    assert run_tour(tmp_path, capsys, "--hint").err.count("there is no tour") == 1


@pytest.mark.parametrize("seconds", [math.inf, 30])
def test_a_repair_that_never_ends_hides_no_other(monkeypatch, seconds):
    def solve(board, kind, walls, timeout):
        tour = solve_tour(board, kind, walls=walls)
        return tour if board[2][0] == 0 else replace(tour, status="unknown", path=())

    ticks = count(step=0.1)
    monkeypatch.setattr(suspects, "time", SimpleNamespace(monotonic=lambda: next(ticks)))
    told = suspects.explain_no_tour(solve, check_puzzle(STRAY_HOLE, "zip", ()), (), seconds)
    assert (told.status, told.suspects, told.has_all_suspects) == ("none", ((2, 0),), False)


@pytest.mark.parametrize(
    ("ask", "defaults"),
    [(explain_tour, {"misplaced": (), "has_all_suspects": True}), (solve_tour, {"difficulty": None})],
)
def test_a_pickle_without_the_later_fields_loads(ask, defaults):
    result = ask([[1, 3, 2, 4]], "zip")
    for name in defaults:
        vars(result).pop(name, None)
    loaded = pickle.loads(pickle.dumps(result))
    assert {name: getattr(loaded, name) for name in defaults} == defaults
    assert loaded.to_svg() == ask([[1, 3, 2, 4]], "zip").to_svg()
