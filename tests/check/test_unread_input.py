"""A program that never reads its input is told so, with the file that it opens, and no other program is."""

import json
import sys

import pytest

from fastpuzzles._check.engine.opened_files import opened_file

from ..support import needed_tool, run_python, starts_process

COMPILERS = {"c": "gcc", "cpp": "g++", "java": "javac"}
JAVA = "class Main { public static void main(String[] a) { %s } }"


def report_on(folder, language, code, *options):
    if language in COMPILERS:
        needed_tool(COMPILERS[language])
    source = folder / f"Main.{language}"
    source.write_text(code)
    return json.loads(run_python("-m", "fastpuzzles", "check", "block", source, "--json", *options).stdout)


@starts_process
@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("py", "while True:\n try: open('2.inp'); break\n except OSError: pass"),
        ("c", '#include <stdio.h>\nint main() { while (!fopen("2.inp", "r")); }'),
        (
            "cpp",
            '#include <fstream>\nint main() { std::ifstream f; f.open("2.inp"); int n; while (!(f >> n)); }',
        ),
        ("java", JAVA % 'while (!new java.io.File("2.inp").exists());'),
    ],
)
@pytest.mark.parametrize("options", [[], ["--input-file", "other.txt"]])
def test_a_program_that_hangs_on_a_file_is_told_its_name(tmp_path, language, code, options):
    report = report_on(tmp_path, language, code, "--time-limit", 0.5, *options)
    assert report["verdict"] == "TLE"
    assert report["hint"].startswith("it never reads its input")
    assert report["hint"].endswith("--input-file 2.inp")


@starts_process
@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("py", "import random; print('trying', random.random()); print(8)"),
        ("py", "while True: print('your move?')"),
        ("py", "while True: pass"),
        ("c", '#include <stdio.h>\nint main() { puts("board: 2 2"); puts("4"); }'),
        ("java", JAVA % 'System.out.println("time: " + System.nanoTime());'),
    ],
)
def test_a_program_that_ignores_its_input_is_told_so(tmp_path, language, code):
    assert report_on(tmp_path, language, code, "--time-limit", 1)["hint"].startswith("it never reads its input")


@starts_process
@pytest.mark.skipif(sys.platform == "win32", reason="uses /dev/stdin and mmap of a descriptor")
@pytest.mark.parametrize(
    ("reading", "options"),
    [
        ("input()", []),
        ("open('/dev/stdin').read()", []),
        ("os.read(0, os.fstat(0).st_size)", []),
        ("mmap.mmap(0, 0, access=mmap.ACCESS_READ).read()", []),
        ("open('in' + '.txt').read()", ["--input-file", "in.txt"]),
    ],
)
def test_no_way_of_reading_is_taken_for_not_reading(tmp_path, reading, options):
    code = f"import mmap, os; LOG = 'log.txt'; print('read:', {reading}); print(3)"
    assert "debug output" in report_on(tmp_path, "py", code, *options)["hint"]


@starts_process
def test_a_slow_program_is_not_blamed_for_a_file_that_it_can_do_without(tmp_path):
    code = "import os\nopen('input.txt') if os.path.exists('input.txt') else input()\nwhile True: pass"
    assert report_on(tmp_path, "py", code, "--time-limit", 1)["hint"].endswith("raise --time-limit")


@pytest.mark.parametrize(
    ("errors", "language", "code", "name"),
    [
        ("java.io.FileNotFoundException: my board (No such file or directory)", "java", "", "my board"),
        ("Error: ENOENT: no such file or directory, open 'my board'", "js", "", "my board"),
        ("", "c", 'FILE *in = fopen("my board", "r");', "my board"),
        ("", "c", '// freopen("old.txt", "r", stdin);', None),
        ("", "c", '#ifndef ONLINE_JUDGE\nfreopen("old.txt", "r", stdin);\n#endif', None),
        ("", "cpp", '#define TASK "GAME"\nfreopen(TASK".INP", "r", stdin);', "GAME.INP"),
        ("", "cpp", 'string to = "output.txt", from = "layout.txt";', "layout.txt"),
        ("", "java", 'new Scanner(new File("board"))', "board"),
        ("", "js", "readFileSync('/dev/stdin')", None),
        ("", "py", "# open('old.txt')\nhalf = n // 2; open('board')", "board"),
        ("", "py", "open('answer.txt', 'w')", None),
    ],
)
def test_the_file_is_named(tmp_path, errors, language, code, name):
    source = tmp_path / f"a.{language}"
    source.write_text(code)
    assert opened_file(source, errors) == name
