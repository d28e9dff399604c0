import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from fastpuzzles._check.launch.commands import public_java_class
from fastpuzzles._check.launch.headers import write_stand_in

from ..support import REQUIRES_TOOLS, needed_tool, run_python, starts_process

pytestmark = starts_process
PROGRAMS = Path(__file__).with_name("programs")


def check(*arguments):
    return run_python("-m", "fastpuzzles", "check", *arguments)


def verdict_on(code, *options):
    done = check("combo", "--json", *options, "--", sys.executable, "-S", "-c", code)
    report = json.loads(done.stdout)
    assert done.returncode == (report["verdict"] != "AC")
    return report


def test_a_wrong_answer(tmp_path):
    (tmp_path / "01.in").write_text("kept")
    program = [sys.executable, "-S", PROGRAMS / "blocks.py", "no_up", 3]
    done = check("block", "--moves", 3, "--save", tmp_path, "--", *program)
    assert done.returncode == 1
    assert (tmp_path / "01.in").read_text() == "kept"
    assert (
        f"\n\n{(tmp_path / '02.in').read_text()}\nexpected: {(tmp_path / '02.out').read_text()}" in done.stdout
    )
    for part in ("WA: wrong answer", "the move up is missing", ". up"):
        assert part in done.stdout


def test_a_right_program_in_python():
    done = check("combo", "--cases", 8, "--json", "--", sys.executable, "-S", PROGRAMS / "combos.py", "")
    assert (done.returncode, json.loads(done.stdout)) == (0, {"verdict": "AC", "cases": 8})


def needs(program):
    return pytest.mark.skipif(not shutil.which(program) and not REQUIRES_TOOLS, reason=f"needs {program}")


@needs("g++")
def test_a_right_program_in_cpp():
    assert check("combo", PROGRAMS / "combos.cpp").stdout == "AC: right on all 200 cases\n"


@needs("javac")
def test_java_with_a_package_another_name_and_a_legacy_comment(tmp_path):
    source = b"package week.one; // \xb0\xd4\xc0\xd3\n" + (PROGRAMS / "Blocks.java").read_bytes()
    (tmp_path / "Main.java").write_bytes(source)
    assert check("block", tmp_path / "Main.java", "--cases", 6).returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == ["Main.java"]


@pytest.mark.parametrize(
    "source",
    [
        "package a; import java.util.*; public class Game { public class Tile {} }",
        "//*** start\npublic class Game { /* public class Old {} */ }",
        "// public class Old {\n  public class Game {\npublic class Tile {} }",
    ],
)
def test_the_public_java_class_is_found_in_any_layout(source):
    assert public_java_class(source) == "Game"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a.py", "SyntaxError"),
        pytest.param("a.c", "error", marks=needs("gcc")),
        pytest.param("a.java", "error", marks=needs("javac")),
    ],
)
def test_a_compile_error_is_a_usage_error(tmp_path, name, words):
    (tmp_path / name).write_text("int main( {")
    done = check("block", tmp_path / name)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{name} does not compile:\n" in done.stderr
    assert words in done.stderr


def test_a_missing_compiler_is_named():
    done = run_python("-m", "fastpuzzles", "check", "combo", PROGRAMS / "combos.cpp", PATH="")
    assert done.returncode == 2
    assert "needs g++" in done.stderr


@needs("g++")
def test_the_kattis_format():
    done = check("slide", PROGRAMS / "kattis.cpp", "--format", "kattis")
    assert "merges again in the same move, when moving down.\nWA: wrong answer" in done.stdout
    assert "pass --format kattis" not in done.stdout


@needs("gcc")
def test_the_swea_format(tmp_path):
    assert "expects a count of cases: pass --format swea" in check("block", PROGRAMS / "pointer.c").stdout
    assert check("block", PROGRAMS / "pointer.c", "--format", "swea").returncode == 0
    (tmp_path / "a.c").write_text((PROGRAMS / "pointer.c").read_text().replace("        best = 0;", ""))
    assert "not reset between cases" in check("block", tmp_path / "a.c", "--format", "swea").stdout


def test_a_program_that_reads_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(PROGRAMS / "slides.py", tmp_path)
    (tmp_path / "input.txt").write_text("1\n1 up\n2\n")
    swea = ["slide", "--format", "swea", "--cases", 12]
    assert "crashes on every input" in (report := check(*swea, "slides.py").stdout)
    assert "--input-file input.txt" in report
    report = check(*swea, "--", sys.executable, "-S", "slides.py").stdout
    assert re.search("never reads its input.*--input-file input.txt", report)
    assert check(*swea, "--input-file", "input.txt", "--", sys.executable, "-S", "slides.py").returncode == 0
    assert (tmp_path / "input.txt").read_text() == "1\n1 up\n2\n"


SOLVE = f"import sys; sys.path.append({str(PROGRAMS)!r}); import combos; "
SOLVE += "answer = '%s %d' % combos.solve(sys.stdin.read().split()[1:]); "


@pytest.mark.parametrize(
    ("code", "options", "hint"),
    [
        ("print('searching'); print(answer)", [], "the last line is right"),
        ("print('Board?', answer)", [], "the last line is right"),
        ("print(answer); print('took 1 ms')", [], "the first line is right"),
        ("print(answer); sys.exit(1)", [], "exit status 0"),
        ("(search := lambda: search())()", [], "whether its recursion ends"),
        ("open('my 2048 input.txt')", [], 'pass --input-file "my 2048 input.txt"'),
        ("open('no-such-board')", [], "pass --input-file no-such-board"),
        ("open('../no-such-board')", [], "read standard input, not ../no-such-board"),
        ("print('R 99')", [], "its output never changes"),
        ("", [], "never prints anything"),
        ("print(answer)", ["--output-file", "out.txt"], "never writes to out.txt"),
    ],
)
def test_habits(code, options, hint):
    assert hint in verdict_on(SOLVE + code, *options)["hint"]


def test_a_program_that_writes_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = SOLVE + "print(answer, file=open('res/out.txt', 'w'))"
    assert verdict_on(code, "--output-file", "res/out.txt", "--cases", 5)["verdict"] == "AC"
    assert not list(tmp_path.iterdir())


def test_waiting_does_not_count_as_work():
    code = SOLVE + "import time; time.sleep(2.2); print(answer)"
    assert verdict_on(code, "--time-limit", 2, "--cases", 1)["verdict"] == "AC"


def test_a_slow_program_is_told_what_was_right_on_one_screen():
    code = f"import sys; sys.path.append({str(PROGRAMS)!r}); import blocks; n = int(input()); "
    code += "board = [list(map(int, row.split())) for row in sys.stdin]; "
    code += "any(iter(int, 1)) if n == 20 else print(blocks.solve(board, '', 1))"
    done = check(
        "block", "--moves", 1, "--cases", 24, "--time-limit", 1, "--", sys.executable, "-S", "-c", code
    )
    *_, advice, verdict = lines = done.stdout.splitlines()
    assert re.fullmatch(r"All \d\d finished answers were right.* 1 s of CPU time.*--time-limit\.", advice)
    assert verdict.startswith("TLE")
    assert len(lines) < 30


def test_the_report_survives_a_failed_save_and_a_narrow_encoding(tmp_path):
    (tmp_path / "file").touch()
    program = [sys.executable, "-c", r"import os; os.write(1, 'a\n\uac00'.encode())"]
    arguments = ["check", "combo", "--save", tmp_path / "file", "--", *program]
    done = run_python("-m", "fastpuzzles", *arguments, PYTHONIOENCODING="ascii")
    assert done.returncode == 1
    assert "actual:   a\n          \\uac00\n" in done.stdout
    assert "could not save" in done.stderr


def test_a_runtime_error_shows_its_standard_error_as_text():
    code = "import sys; print('\\x1b[2J[red]oops', file=sys.stderr); sys.exit(7)"
    assert "oops\n(exit status 7)" in verdict_on(code)["stderr"]
    assert "\\x1b[2J[red]oops" in check("combo", "--", sys.executable, "-c", code).stdout


def test_a_flood_of_output():
    report = verdict_on("while True: print('R 1 ' * 999)")
    assert report["verdict"] == "WA"
    assert len(report["actual"]) < 300
    assert "flooding its output" in report["stderr"]


def test_the_command_gets_no_shell():
    done = check(
        "combo", "--json", "--", sys.executable, "-c", "import sys; print(*sys.argv[1:])", "$HOME;", "--", "*"
    )
    assert json.loads(done.stdout)["actual"] == "$HOME; -- *"


@pytest.mark.parametrize(("parent", "verdict"), [("any(iter(int, 1))", "TLE"), ("time.sleep(0.5)", "WA")])
@pytest.mark.parametrize("escapes", [False, True] if sys.platform == "linux" else [False])
def test_nothing_is_left_running(tmp_path, parent, verdict, escapes):
    pulse = tmp_path / "pulse"
    child = f"import time\nfor _ in range(600): open({str(pulse)!r}, 'a').write('.'); time.sleep(0.05)"
    code = f"import subprocess, sys, time; subprocess.Popen([sys.executable, '-c', {child!r}], "
    code += f"start_new_session={escapes}); {parent}"
    time_limit = 1 if verdict == "TLE" else 30
    assert verdict_on(code, "--time-limit", time_limit, "--cases", 1)["verdict"] == verdict
    time.sleep(0.1)
    beats = pulse.stat().st_size
    time.sleep(0.3)
    assert pulse.stat().st_size == beats > 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["block", "--", "./no-such-program"], "cannot start './no-such-program'"),
        (["block", "./solution"], "command after --"),
        (["block"], "give a source file"),
        (["block", "none.py"], "none.py: No such file"),
        (["block", "--format", "kattis", "--", "x"], "no format kattis"),
        (["block", "--input-file", "../in.txt", "--", "x"], "within the program's folder"),
        (["block", "--", "python solution.py"], "separate words"),
        (["block", "--teleport", "--", "x"], "for combo"),
        (["combo", "--moves", "5", "--", "x"], "for block"),
        (["block", "--time-limit", "0", "--", "x"], "--time-limit"),
        (["block", "--jobs", "0", "--", "x"], "--jobs"),
    ],
)
def test_usage_errors(arguments, message):
    done = check(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_a_closed_pipe_does_not_hide_a_failure(tmp_path):
    command = [
        sys.executable,
        "-m",
        "fastpuzzles",
        "check",
        "combo",
        "--save",
        tmp_path,
        "--",
        sys.executable,
        "-c",
        "",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdout.close()
    assert process.returncode == 1
    assert (tmp_path / "01.in").exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["slide", "--format", "codetree"], "AC: "),
        (["slide"], "pass --format codetree"),
        (["block"], "check slide --format codetree"),
    ],
)
def test_the_codetree_format_is_taken_and_suggested(options, words):
    code = f"import sys; sys.path.append({str(PROGRAMS)!r}); import blocks; "
    code += "board = [list(map(int, input().split())) for _ in range(4)]; "
    code += "[print(*row) for row in blocks.move(board, 'UDLR'.index(input()), '', set())]"
    done = check(*options, "--cases", 8, "--", sys.executable, "-S", "-c", code)
    assert words in done.stdout


@pytest.mark.parametrize("printing", ["print('moved'); [print(*row) for row in after]", "print(after)"])
def test_a_format_is_suggested_to_a_program_that_also_prints_badly(printing):
    code = f"import sys; sys.path.append({str(PROGRAMS)!r}); import blocks; "
    code += "board = [list(map(int, input().split())) for _ in range(4)]; "
    code += f"after = blocks.move(board, 'UDLR'.index(input()), '', set()); {printing}"
    assert "pass --format codetree" in check("slide", "--", sys.executable, "-S", "-c", code).stdout


def test_a_right_board_after_debug_output_is_called_lines():
    code = f"import sys; sys.path.append({str(PROGRAMS)!r}); import blocks; print('reading'); "
    code += "board = [list(map(int, input().split())) for _ in range(4)]; "
    code += "[print(*row) for row in blocks.move(board, 'UDLR'.index(input()), '', set())]"
    done = check("slide", "--format", "codetree", "--", sys.executable, "-S", "-c", code)
    assert "the last lines are right" in done.stdout


def test_javascript(tmp_path):
    needed_tool("node")
    source = tmp_path / "a.js"
    source.write_text("console.log(require('fs').readFileSync(0, 'utf8').split('\\n')[1])")
    assert check("block", source, "--cases", 1).stdout == "AC: right on the 1 case\n"
    source.write_text("function (")
    assert "a.js does not compile" in check("block", source).stderr


def test_java_is_told_that_it_runs_on_a_judge(tmp_path):
    needed_tool("javac")
    body = 'System.out.println(Boolean.getBoolean("ONLINE_JUDGE") ? 2 : 0);'
    (tmp_path / "Main.java").write_text("class Main { public static void main(String[] a) { " + body + " } }")
    assert check("block", tmp_path / "Main.java", "--cases", 1).returncode == 0


def test_the_stand_in_for_gccs_header_compiles(tmp_path):
    source = tmp_path / "a.cpp"
    source.write_text("#include <bits/stdc++.h>\nint main() { std::deque<int> q; std::cout << INT_MAX; }")
    # -I puts it before the real one.
    options = ["-std=gnu++17", "-fsyntax-only", "-I", write_stand_in(tmp_path)]
    subprocess.run([needed_tool("g++"), *options, source], check=True)


@pytest.mark.parametrize("start", ["input(); print('reading')", "input('Enter n: ')", "input('n=')"])
def test_debug_lines_are_named_beside_a_bug_and_the_board_shown_is_a_wrong_one(start):
    code = f"import sys; sys.path.append({str(PROGRAMS)!r}); import blocks; {start}; "
    code += "print(blocks.solve([list(map(int, row.split())) for row in sys.stdin], '', 1))"
    report = json.loads(check("block", "--json", "--", sys.executable, "-S", "-c", code).stdout)
    assert re.search("debug output.*another mistake", report["hint"])
    assert report["actual"].split()[-1] != report["expected"]


def test_the_failing_board_is_printed_before_the_hint_is_sought(tmp_path):
    # The program looks at the report so far, and leaves a mark if the board is already there.
    report, mark = tmp_path / "report", tmp_path / "mark"
    code = f"import sys; 'smallest failing' in open({str(report)!r}).read() and open({str(mark)!r}, 'w'); "
    code += "print(max(map(int, sys.stdin.read().split()[1:])))"
    command = [sys.executable, "-m", "fastpuzzles", "check", "block", "--", sys.executable, "-S", "-c", code]
    with report.open("w") as stdout:
        done = subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True)
    assert "case 2 fails: [2 / 1024 1024 / 1024 1024]" in done.stderr
    assert mark.exists()
    assert report.read_text().count("smallest failing") == 1
