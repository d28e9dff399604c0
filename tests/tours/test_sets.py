"""A set from `make` has true grades and no repeats."""

import json
import re

import pytest

from fastpuzzles import explain_tour, make_tour
from fastpuzzles._cli import main, sheets
from fastpuzzles._common.dice import Dice
from fastpuzzles._tours.board import DIFFICULTIES, check_puzzle
from fastpuzzles._tours.human.grading import difficulty_of
from fastpuzzles._tours.make.symmetry import choose_images
from fastpuzzles._tours.record.maker import PosedTour

from ..support import starts_process
from .planted import KINDS


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_made_puzzle_knows_its_grade(core, kind, difficulty):
    made = make_tour(kind, 3, 4, difficulty=difficulty, walls=1)
    assert made.difficulty == explain_tour(made.board, kind, walls=made.walls).difficulty
    assert made.difficulty == difficulty_of(check_puzzle(made.board, kind, made.walls))


def test_a_missed_grade_is_told(tmp_path, capsys):
    assert main(["make", "zip", "2x2", "--difficulty", "hard", "--json", "--svg", str(tmp_path / "s.svg")]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["difficulty"] == "easy"
    assert "puzzle 1 is easy, not hard" in err
    assert "<title>Zip, easy<" in (tmp_path / "s.svg").read_text()


def test_mixed_grades_stand_beside_their_puzzles(tmp_path):
    file = tmp_path / "s.svg"
    sheets.write(
        str(file),
        "zip",
        ["The rules."],
        [PosedTour(make_tour("zip", 5, 5, difficulty=level)) for level in ("easy", "medium")],
    )
    assert "<title>Zip<" in file.read_text()
    assert re.findall(r">(\d\. \w+)<", file.read_text()) == ["1. Easy", "2. Medium"]
    sheets.check_names(str(file), 2, 5, 5)  # the answers are still known for ours


def test_the_grade_after_marks_is_not_called_the_puzzles(tmp_path, capsys):
    (tmp_path / "p.json").write_text(json.dumps({"board": [[1, 0, 0, 0]], "numbers": [[[0, 1], 2]]}))
    assert main(["tour", "numbrix", "--explain", str(tmp_path / "p.json")]) == 0
    assert capsys.readouterr().out.startswith("Grade of what is left: easy")


def make_set(capsys, shape, count):
    status = main(["make", "zip", shape, "--difficulty", "easy", "--count", str(count), "--json"])
    out, err = capsys.readouterr()
    made = list(map(json.loads, out.splitlines()))
    assert len({str(puzzle["board"]) for puzzle in made}) == len(made)
    return status, made, err


@starts_process
def test_a_set_has_no_repeats(capsys):
    status, made, _ = make_set(capsys, "4x4", 60)
    assert (status, len(made)) == (0, 60)
    assert made[-1]["seed"] > 59
    again = make_tour("zip", 4, 4, difficulty="easy", seed=made[-1]["seed"])
    assert list(map(list, again.board)) == made[-1]["board"]


@starts_process
def test_too_few_puzzles_are_owned_up_to(capsys):
    status, made, err = make_set(capsys, "1x3", 5)
    assert (status, len(made)) == (2, 2)
    assert "only 2 different puzzles turned up, not 5" in err


def test_a_file_of_holes_gives_the_shape(tmp_path, capsys):
    (file := tmp_path / "shape").write_text("# . . .\n. . . .\n. . . #\n")
    assert main(["make", "hidato", "--holes", str(file), "--json"]) == 0
    board = json.loads(capsys.readouterr().out)["board"]
    assert [[value == -1 for value in row] for row in board] == [[1, 0, 0, 0], [0] * 4, [0, 0, 0, 1]]
    assert main(["make", "hidato", "4x4", "--holes", str(file)]) == 2
    assert "call for 3x4" in capsys.readouterr().err


def test_auto_takes_a_half_turn_five_times_in_six():
    shape = check_puzzle([[0] * 4] * 4, "numbrix", ())
    corners = [choose_images(shape, "auto", Dice(seed))[0, 0] for seed in range(600)]
    assert 470 < corners.count((3, 3)) < 530


def test_a_hidatos_ends_are_ringed():
    assert make_tour("hidato", 4, 4).to_svg(solution=False).count("<circle") == 2
    assert "<circle" not in make_tour("numbrix", 4, 4).to_svg(solution=False)


@pytest.mark.parametrize("kind", ["zip", "block", "combo"])
def test_every_kind_takes_a_timeout_and_no_option_of_another(tmp_path, capsys, kind):
    assert main(["make", kind, "4x4", "--difficulty", "easy", "--timeout", "60"]) == 0
    (tmp_path / "in").write_text(capsys.readouterr().out)
    book = ["book", kind, str(tmp_path / "in"), "--out", str(tmp_path / "book.html")]
    assert main([*book, "--timeout", "60"]) == 0
    assert main([*book, "--moves", "3"]) == (0 if kind == "block" else 2)
