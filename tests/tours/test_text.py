"""Reading, the two commands, and the pictures."""

import json
from xml.etree import ElementTree

import pytest

from fastpuzzles import BoardError, make_tour, read_tours, solve_tour
from fastpuzzles._cli import main
from fastpuzzles._tours.record.writer import format_puzzle

from ..support import run_python, starts_process

BOARD = [[1, 0, 0], [0, -1, 5]]


@pytest.mark.parametrize(
    "text",
    [
        "1 . .\n. # 5",
        "Puzzle 3\n2 3\n01 -- --\n-- XX 05\n---\n",
        "1 _ _\n_ x 5",
        "1,,\n,-1,5",
        "1\t0\t0\r\n0\t#\t5\r\n",
        "grid = [[1, 0, 0], [0, -1, 5]]",
        '{"board": [[1, null, 0], [".", "#", 5]], "walls": []}',
    ],
)
def test_forms(text):
    assert list(read_tours(text)) == [(BOARD, ())]


@pytest.mark.parametrize(
    "text",
    [
        "1_ .| .\n.  #  5",
        '{"board": [[1, 0, 0], [0, -1, 5]], "walls": [[[0, 2], [0, 1]], [[0, 0], [1, 0]]]}',
        "{'board': [[1, 0, 0], [0, -1, 5]], 'walls': [((0, 2), (0, 1)), ((0, 0), (1, 0))]}",
    ],
)
def test_walls(text):
    assert list(read_tours(text)) == [(BOARD, (((0, 0), (1, 0)), ((0, 1), (0, 2))))]


def test_digits_of_any_script():
    assert list(read_tours("1 . ٢\n. . ५")) == [([[1, 0, 2], [0, 0, 5]], ())]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ('{"board": [[1, 2]], "Walls": []}', "line 1: passed over the unknown key 'Walls'"),
        ('{"board": [[1, 2]], "kind": "hidato"}', "line 1: \"kind\" is 'hidato' here"),
        ("1 0\n4 .", "line 1: read both . and 0 as open cells"),
        ("1,0,\n,4,0", "line 1: read both 0 and empty fields as open cells"),
        ('{"board": [[1, 2]], "kind": "Numbrix", "id": 3, "walls": []}', ""),
    ],
)
def test_notes(tmp_path, capsys, text, note):
    (tmp_path / "in").write_text(text)
    assert main(["tour", "numbrix", "--count", str(tmp_path / "in")]) == 0
    written = capsys.readouterr().err
    assert note in written if note else not written


def test_rows_that_mean_something_else_in_blocks():
    assert list(read_tours("# 1 .\n# . 4")) == [([[-1, 1, 0], [-1, 0, 4]], ())]
    assert list(read_tours("2 . . . .")) == [([[2, 0, 0, 0, 0]], ())]


@pytest.mark.parametrize(
    ("text", "board"),
    [
        (",,\n,1,\n,,", [[0, 0, 0], [0, 1, 0], [0, 0, 0]]),
        (",,\n,,\n,1,", [[0, 0, 0], [0, 0, 0], [0, 1, 0]]),
        (",1,\n,2,\n,,", [[0, 1, 0], [0, 2, 0], [0, 0, 0]]),
        ("3,,\n,,\n,,9", [[3, 0, 0], [0, 0, 0], [0, 0, 9]]),
        ("3,,\n,,\n,,9\n,,", [[0, 0, 0], [0, 0, 9], [0, 0, 0]]),
        (",,,\n1,2,3,4", [[0, 0, 0, 0], [1, 2, 3, 4]]),
        (",,,\n,1,.,\n,.,.,", [[1, 0], [0, 0]]),
        ("Monday,,\n1,,\n,#,5", BOARD),
    ],
)
def test_a_spreadsheet_with_few_clues(text, board):
    assert list(read_tours(text)) == [(board, ())]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 . .\n. ? 5", "line 2, cell 2"),
        ("1 . .\n. . 1", "both hold the clue 1"),
        ("1 . .|\n. . 5", "line 1: .*edge"),
        ("1 | . | .\n. | . | 5", "straight after its cell"),
        ("1 __ .\n__ __ 5", "may mean a hole"),
        ("1,,,\n,,,\n,,,", "a 3x4 board, or a 3x3 board with a margin"),
        ("1,,,\n,,,\n,,2,", "a 3x4 board, or a 3x3 board with a margin"),
        (",,\n1,,\n,,\n,,2", "a 4x3 board, or a 3x3 board with a margin"),
        ("NA,,2\n1,,\n,,3", "line 1, cell 1"),
        ("1,,\n,#REF!,\n,,9", "line 2: .*mistyped row"),
        ("1,,\n,?,\n,,2", "line 2, cell 2"),
        ("1,,\n,,2\n?,,", "line 3, cell 1"),
        ("1 __ _\n_ _ 5", "may have a wall"),
        (". 4 .\n0 7 0\n1 0 0", r"that \. means a hole"),
        (". 4 .\n_ 7 _\n1 _ _", r"that \. means a hole"),
        ("0 4 0\n- 7 -\n1 - -", "that 0 means a hole"),
        (" 1| .| .\n .| .| 5", "parts all the columns"),
        ("1 . .\n. . 2\n...", "line 3"),
        ("2 3\n1 . .\n. . 2\n...", "line 4"),
        ("[[1, 2]]\n..", "line 2"),
        ("** -- **\n1 -- --\n-- 5 --", "line 1, cell 1"),
        ("1 . .\n. . .\n. . .\n■ ■ .", "line 4, cell 1"),
        ("1 .\n. 2\n\n1..\n..2", "line 4, cell 1"),
        ("│ 1 ┃ . │ . │\n│ . │ . │ 2 │", "line 1, cell 1"),
        ("| 1 | . |\n+---+---+\n| . | . |\n+===+---+\n| . | 2 |\n+---+---+\n| . | . |", "rules differ"),
        ("| 1 | . |\n+---+   +\n| 2 | . |", "line 2"),
        ('{"board": [["1|", 0], [0, 2]], "walls": 5}', "line 1: walls must be pairs"),
        ("1..\n..5", "line 1, cell 1"),
        ('{"board": [[1, 0, 2]], "walls": [[[0, 0], [0, 2]]]}', "line 1: .*not neighbours"),
    ],
)
def test_bad_text(text, message):
    with pytest.raises(BoardError, match=message):
        list(read_tours(text))


@pytest.mark.parametrize(
    ("text", "options", "printed", "warned"),
    [
        (
            "1 . .\n. # .\n8 . .",
            [],
            "no tour\n",
            "fastpuzzles: puzzle 1 would have a tour without the 1 in row 1",
        ),
        ("1 . .\n8 # .\n. . .", [], "1 2 3\n8 # 4\n7 6 5\n", ""),
        ("1 -1 -1\n-1 -1 2", [], "no tour\n", "-1, x and # are holes"),
        ("1 . .\n. . .", [], None, "several tours"),
        ("1 . .\n. . .", ["--count"], "3\n", ""),
        ("1 . .\n. . .", ["--count", "--limit", "2", "--json"], '{"count": 2}\n', ""),
    ],
)
def test_the_tour_command(tmp_path, capsys, text, options, printed, warned):
    (tmp_path / "in").write_text(text)
    assert main(["tour", "numbrix", str(tmp_path / "in"), *options]) == 0
    out, err = capsys.readouterr()
    assert printed in (None, out)
    assert warned in err if warned else not err


@pytest.mark.parametrize(
    ("rows", "cols", "walls"), [(1, 2, 0), (1, 5, 0), (4, 1, 0), (3, 2, 1), (3, 6, 4), (5, 5, 9)]
)
@pytest.mark.parametrize("kind", ["zip", "hidato"])
def test_made_puzzles_read_back(capsys, monkeypatch, kind, rows, cols, walls):
    monkeypatch.setattr("fastpuzzles._cli.make.count_workers", lambda workers: 1)
    count = 3 if walls > 1 else 1  # a tiny board has few different puzzles
    made = [make_tour(kind, rows, cols, walls=walls, seed=4 + at) for at in range(count)]
    for form in ([], ["--json"]):
        main(
            ["make", kind, f"{rows}x{cols}", "--walls", str(walls), "--seed", "4", "--count", str(count), *form]
        )
        assert [
            solve_tour(board, kind, walls=found) for board, found in read_tours(capsys.readouterr().out)
        ] == made


def test_walls_that_look_like_a_table_read_back():
    walls = tuple(((r, c), (r, c + 1)) for r in range(2) for c in range(2))
    assert list(read_tours(format_puzzle(BOARD, walls))) == [(BOARD, walls)]


@starts_process
def test_sheets_from_all_cores(tmp_path):
    done = run_python(
        "-m",
        "fastpuzzles",
        "make",
        "zip",
        "16x4",
        "--count",
        5,
        "--difficulty",
        "easy",
        "--json",
        "--svg",
        tmp_path / "s.svg",
    )
    assert [json.loads(line)["seed"] for line in done.stdout.splitlines()] == list(range(5))
    lines = {path.name: path.read_text().count('class="solution"') for path in tmp_path.iterdir()}
    assert lines == {"s.svg": 0, "s-answers.svg": 4, "s-2.svg": 0, "s-2-answers.svg": 1}


def test_the_picture_shows_where_two_tours_part():
    tour = solve_tour([[1, 0, 0], [0, 0, 0]], "numbrix")
    picture = ElementTree.fromstring(tour.to_svg())
    assert len(picture.findall(".//{*}circle")) == 2
    assert "stroke-dasharray" in tour.to_svg()
    assert "class=" not in tour.to_svg(solution=False)


@pytest.mark.parametrize(
    ("kind", "rules"),
    [
        ("zip", ["Start on 1", "in order", "end on the highest", "no diagonal"]),
        ("numbrix", ["from 1 to 15", "shares a side"]),
        ("hidato", ["from 1 to 15", "at a corner"]),
    ],
)
def test_a_printed_puzzle_states_every_rule(tmp_path, kind, rules):
    made = make_tour(kind, 4, 4, holes=[(0, 0)], walls=1)
    (tmp_path / "in").write_text(format_puzzle(made.board, made.walls))
    assert main(["book", kind, str(tmp_path / "in"), "--out", str(tmp_path / "book.html")]) == 0
    for picture in (made.to_svg(solution=False), (tmp_path / "book.html").read_text("utf-8")):
        assert [rule for rule in [*rules, "thick wall", "Dark squares"] if rule not in picture] == []
