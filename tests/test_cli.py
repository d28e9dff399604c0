import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

import fastpuzzles

from .blocks.boards import endless_board
from .combos.boards import endless_board as endless_chain
from .support import run_python, starts_process

pytestmark = starts_process
TASK = "3\n2 2 2\n4 4 4\n8 8 8\n"


def run(*arguments, stdin=""):
    return run_python("-m", "fastpuzzles", *arguments, stdin=stdin)


@pytest.mark.parametrize(
    ("arguments", "stdin", "stdout"),
    [
        (["block"], TASK, "16\n"),
        (["block", "--moves", "0"], TASK, "8\n"),
        (["block", "--exponents"], "2\n1 1\n2 0\n", "3\n"),
        (["combo"], "2\nOY\nYG\n", "Y 2\n"),
        (["combo", "--color", "g", "--recolor", "1"], "2\nOY\nYG\n", "G 2\n"),
        (["combo"], "O#RR\n", "- 0\n"),
        (["combo", "--teleport"], "O#RR\n", "R 1\n"),
        (["combo", "--neighbors", "4", "--end", "1,0"], "ORR\nRRR\n#R#\n", "R 5\n"),
        (["combo", "--neighbors", "4"], "OG\n#R\nRR\n", "G 1\n"),
        (["combo", "--free-start", "--colors", "za", "--end", "0,1"], "AAZZZ\n", "A 2\n"),
        (["combo", "--landings"], "OG#BRRY\n", "0,3 0,6\n"),
        (["odds", "r", "2"], "OG*BY#R\n", "0 0.333333\n2 0.333333\n3 0.333333\nmean 1.667, exact\n"),
        (["odds", "A", "1", "--free-start", "--colors", "AZ"], "AZA\n", "3 1\nmean 3, exact\n"),
        (["slide", "left"], TASK, "3\n4 2 0\n8 4 0\n16 8 0\n"),
        (["slide", "right,Right, down"], "2 2 4\n0 0 8\n", "0 0 0\n0 0 16\n"),
        (["block", "--workers", "3"], TASK, "16\n"),
        (["slide", "right"], "2 2 2\n0 4 0\n", "0 2 4\n0 0 4\n"),
    ],
)
def test_answers(arguments, stdin, stdout):
    done = run(*arguments, stdin=stdin)
    assert (done.returncode, done.stdout, done.stderr) == (0, stdout, "")


def test_reads_a_file(tmp_path):
    (tmp_path / "board.txt").write_text(TASK)
    assert run("block", tmp_path / "board.txt").stdout == "16\n"
    assert run("slide", "up", "--exponents", tmp_path / "board.txt").stdout == TASK


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["block"], "", "empty"),
        (["block"], "2\n2 3\n0 0\n", "--exponents"),
        (["block"], "2\n2 2\n2\n", "line 3"),
        (["block"], "2\n2 1_6\n2 2\n", "not a whole number"),
        (["block"], "33\n", "32"),
        (["block", "--moves", "101"], TASK, "from 0 to 100"),
        (["block", "no-such-file"], "", "no-such-file"),
        (["combo"], "2\nOR\nRO\n", "player"),
        (["combo", "--end", "1"], "OR\n", "such as 2,3"),
        (["combo", "--end", "1,0"], "OR\n", "outside"),
        (["combo", "--landings", "--free-start"], "RR\n", "no player"),
        (["odds", "Q", "1"], "OR\n", "color must be"),
        (["slide", "west"], TASK, "west"),
        (["slide", "up,,left"], TASK, "direction"),
        (["block", "--workers", "0"], "", "workers must be from 1"),
    ],
)
def test_bad_input(arguments, stdin, message):
    done = run(*arguments, stdin=stdin)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "arguments", [["combo", "--landings", "--recolor", "8"], ["odds", "R", "60", "--samples", "1000000000"]]
)
def test_a_timeout_without_half_an_answer(arguments):
    done = run(*arguments, "--timeout", "0.05", stdin="\n".join(endless_chain()))
    assert (done.returncode, done.stdout) == (3, "")
    assert "time" in done.stderr


def test_odds_in_json():
    odds = json.loads(run("odds", "R", "1", "--samples", "1", "--json", stdin="GOG").stdout)
    assert odds == {"chances": [0, 1], "mean": 1, "standard_error": None, "exact": False}


def test_ctrl_c_ends_quietly():
    code = "import _thread, signal, sys, threading; from fastpuzzles._cli import main\n"
    code += "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    code += "threading.Timer(0.5, _thread.interrupt_main).start(); sys.exit(main(['block', '--moves', '24']))"
    done = run_python("-c", code, stdin="\n".join(" ".join(map(str, row)) for row in endless_board()))
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")


def test_json():
    block, slide, combo = (
        json.loads(run(*arguments, "--json", stdin=stdin).stdout)
        for arguments, stdin in ((["block"], "2 2 0"), (["slide", "right"], "2 2 0"), (["combo"], "ORG"))
    )
    assert block == {
        "block": 4,
        "moves": ["right"],
        "optimal": True,
        "bound": 4,
        "board": [[2, 2, 0]],
        "exponents": False,
    }
    assert slide == {"moved": True, "score": 4, "merged": [[0, 2]], "board": [[0, 0, 4]], "exponents": False}
    assert combo == {
        "length": 1,
        "color": "R",
        "start": [0, 0],
        "path": [[0, 1]],
        "recolored": [],
        "optimal": True,
        "bound": 1,
        "board": ["ORG"],
    }


def test_several_moves_add_up_and_are_each_drawn():
    summary = json.loads(run("slide", "left,left,up", "--json", stdin="2 2 4").stdout)
    assert summary == {"moved": True, "score": 12, "merged": [], "board": [[8, 0, 0]], "exponents": False}
    drawn = run("slide", "left,right", "--show", stdin="2 2 4").stdout
    assert re.search(r"Score 12\s+start +1. left +2. right", drawn)


def test_slide_prints_what_it_can_read_again():
    once = run("slide", "left", stdin="1 3\n2 2 4\n\n" + TASK).stdout
    assert run("slide", "left", stdin=once).stdout == "1 3\n8 0 0\n\n3\n4 2 0\n8 4 0\n16 8 0\n"


@pytest.mark.parametrize(
    ("arguments", "board"),
    [
        (["block", "--moves", "24"], endless_board()),
        (["combo", "--teleport", "--recolor", "8"], endless_chain()),
    ],
)
def test_out_of_time(arguments, board):
    done = run(*arguments, "--timeout", "0.05", stdin=json.dumps(board))
    assert done.returncode == 3
    assert f"at least {done.stdout.split()[-1]} and at most" in done.stderr


def test_version_and_help():
    assert run("--version").stdout.startswith(f"fastpuzzles {fastpuzzles.__version__} (")
    for arguments in ([], ["block"], ["slide"], ["combo"]):
        assert "example:\n  printf" in run(*arguments, "--help").stdout
    assert run().returncode == run("chess").returncode == 2


def test_svg_is_for_one_board(tmp_path):
    picture = tmp_path / "play.svg"
    assert run("block", "--svg", picture, stdin=TASK + TASK).returncode == 2
    assert not picture.exists()
    (tmp_path / "board.txt").write_text(TASK)
    assert run("block", "--svg", tmp_path / "board.txt", stdin=TASK).returncode == 2
    assert run("block", "--svg", picture, stdin=TASK).stdout == "16\n"
    assert "Largest tile 16 in 1 move" in picture.read_text()


def test_show_honours_no_color():
    def show(**environment):
        arguments = ["-m", "fastpuzzles", "block", "--show"]
        return run_python(*arguments, stdin=TASK, FORCE_COLOR="1", TERM="xterm-256color", **environment).stdout

    if sys.platform != "win32":
        assert "48;" in show(NO_COLOR="")
    assert "48;" not in show(NO_COLOR="1")


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "fastpuzzles", *arguments], **pipes)


@pytest.mark.parametrize("board", [b'{"board": [[2, 2]]}\n', b"2\n2 2\n0 0\n"])
def test_each_board_is_answered_before_the_next_arrives(board):
    with start("block") as process:
        for _ in range(3):
            process.stdin.write(board)
            process.stdin.flush()
            assert process.stdout.readline().strip() == b"4"
    assert process.returncode == 0


@pytest.mark.parametrize("options", [[], ["--show"]])
def test_a_closed_pipe_ends_quietly(options):
    with start("block", *options) as process:
        process.stdout.close()
        process.stdin.write(TASK.encode() * 50)
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_the_plain_command_loads_neither_rich_nor_numpy():
    done = run_python("-X", "importtime", "-m", "fastpuzzles", "block", stdin=TASK)
    assert "fastpuzzles._text.reader" in done.stderr
    assert not re.search(r"\| +(rich|numpy)$", done.stderr, re.MULTILINE)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_long_work_shows_progress_on_a_terminal():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "fastpuzzles", "block", "--moves", "24", "--timeout", "2"]
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": terminal}
    with subprocess.Popen(command, env={**os.environ, "TERM": "xterm"}, **streams) as process:
        os.close(terminal)
        process.stdin.write(json.dumps(endless_board()).encode())
        process.stdin.close()
        shown = b""
        with suppress(OSError):  # how Linux says that the terminal has closed
            while more := os.read(screen, 1 << 16):
                shown += more
        assert process.stdout.read().strip().isdigit()
    os.close(screen)
    assert b"boards" in shown


def test_notes_name_their_lines():
    done = run("block", stdin=TASK + "16\n\n" + "pairs:\n" + "2 4 0\n" * 6)
    assert done.stdout == "16\n16\n"
    assert re.fullmatch(r".*line 5: passed over 16.*\n.*line 8: .*6x3 board.*--shape 3x3\n", done.stderr)
    assert run("block", "--shape", "3x3", stdin="2 4 0\n" * 6).stdout == "8\n8\n"


def test_json_repeats_what_a_board_is_called():
    lines = '{"id": 7, "board": [[2]]}\n{"name": "5\u201d", "board": [[2]]}\n[[2]]\n'
    answers = map(json.loads, run("block", "--json", stdin=lines).stdout.splitlines())
    assert [(one.get("id"), one.get("name")) for one in answers] == [(7, None), (None, "5\u201d"), (None, None)]


@pytest.mark.parametrize(
    ("arguments", "array", "output"),
    [
        (["block"], [[2.0, 2.0]], "4\n"),
        (["block"], [[[2, 2]], [[4, 0]]], "4\n4\n"),
        (["block", "--shape", "1x2"], [2, 2, 8, 0], "4\n8\n"),
        (["block"], [[[2, 2]], [[4, 3]]], "4\nfastpuzzles: board 1, cell 2: 3 is not"),
        (["combo"], ["ORR", "GGB"], "R 2\n"),
        (["combo"], [[[b"O", b"R"]], [[b"G", b"O"]]], "R 1\nG 1\n"),
    ],
)
def test_numpy_files(tmp_path, arguments, array, output):
    pytest.importorskip("numpy").save(tmp_path / "boards.npy", array)
    done = run(*arguments, tmp_path / "boards.npy")
    assert (done.stdout + done.stderr).startswith(output)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_failed_write_leaves_the_old_picture(tmp_path):
    picture = tmp_path / "old\x1b[2J.svg"
    picture.write_text("<old")
    limited = "from resource import *; setrlimit(RLIMIT_FSIZE, (99, 99))"
    limited += "; import fastpuzzles._cli as command; exit(command.main())"
    done = run_python("-B", "-c", limited, "block", "--svg", picture, stdin=TASK)
    assert done.returncode == 2
    assert "old\\x1b[2J.svg: File too large" in done.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["<old"]
