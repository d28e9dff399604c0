"""Every puzzle's record, driven as a front end other than the command would drive it."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import fastpuzzles
from fastpuzzles._puzzles import PUZZLES
from fastpuzzles._record.link import Link
from fastpuzzles._record.question import Wishes
from fastpuzzles._scene import svg
from fastpuzzles._text.reader import Reader
from fastpuzzles._web.calls import call

COMMANDS = {
    command.name: (puzzle.record(), command) for puzzle in PUZZLES for command in puzzle.record().commands
}
BLOCKS, COMBOS, TOURS = "2 2 0\n0 4 0\n0 0 0", "ORR\nGGB\nYYB", "1 . .\n# # .\n# # 2"
CHAIN_FIELDS = "length color start path recolored optimal bound board"
LANDINGS = {"landings": True, "color": "R", "neighbors": 4}


@pytest.mark.parametrize(
    ("name", "given", "source", "text", "names"),
    [
        ("block", {}, BLOCKS, "8", "block moves optimal bound board exponents"),
        ("slide", {"direction": "left"}, BLOCKS, "4 0 0\n4 0 0\n0 0 0", "moved score merged board exponents"),
        ("combo", {}, COMBOS, "R 2", CHAIN_FIELDS),
        ("combo", {"end": (1, 1)}, COMBOS, "G 2", f"{CHAIN_FIELDS} end"),
        ("combo", LANDINGS, COMBOS, "0,0 1,1 1,2", "landings board"),
        ("odds", {"color": "R", "tiles": 0}, COMBOS, "2 1\nmean 2, exact", "chances mean standard_error exact"),
        ("tour", {"kind": "zip"}, TOURS, "1 2 3\n# # 4\n# # 5", "status path other board kind walls"),
    ],
)
def test_a_question_is_answered_without_printing(capsys, name, given, source, text, names):
    record, command = COMMANDS[name]
    choices = {option.name: option.default for option in (*command.options, *command.modes)} | given
    question = command.ask(choices, Wishes(has_fields=True, has_picture=True))
    (board,) = Reader(source, record.notation(choices))
    answer = question.solve(board)
    assert question.text(answer, ()) == text
    assert list(json.loads(json.dumps(question.fields(answer)))) == names.split()
    assert question.remark(answer, 1) is None
    assert ElementTree.fromstring(svg.draw(question.picture(answer))).tag.endswith("svg")
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.name)
def test_the_list_and_the_record_agree(puzzle):
    record = puzzle.record()
    assert tuple(command.name for command in record.commands) == puzzle.commands
    for name in puzzle.games:
        game = record.game(name).first(seed=1)
        assert record.game(name).of(Link(game.link())).view() == game.view()
        assert game.view().scene.styles() <= {*svg.BOXES, *svg.DISCS, *svg.TEXTS, *svg.LINES}


def test_the_page_and_the_picture_state_the_same_rules():
    link = "v=1&puzzle=combos&board=ORG&teleport=1&recolor=2"
    rules = json.loads(call(json.dumps({"link": link, "action": "open"})))["rules"]
    picture = fastpuzzles.best_combo(["ORG"], teleport=True, recolor=2).to_svg(solution=False)
    assert [text.text for text in ElementTree.fromstring(picture).findall("{*}text")][1:] == rules
    assert [rule for rule in rules if "starts" in rule] == [
        "It starts next to any open cell to which the player teleports."
    ]


def test_no_puzzle_knows_the_command_line():
    """A flag is spelt by its option. Only a command's example may show one."""
    package = Path(fastpuzzles.__file__).parent
    for path in (path for puzzle in PUZZLES for path in (package / f"_{puzzle.name}").rglob("*.py")):
        source = re.sub(r'r"printf .*', "", path.read_text("utf-8"))
        assert not re.search(r"argparse|sys\.(std|argv|exit)|^ *print\(|--[a-z]", source, re.MULTILINE), path
