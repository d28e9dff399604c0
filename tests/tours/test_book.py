import re
import subprocess

import pytest

from fastpuzzles import make_tour
from fastpuzzles._tours.record.writer import format_puzzle

from ..support import needed_tool, run_cli, starts_process

pytestmark = starts_process


def puzzles(count, side=9, difficulty="easy"):
    return "\n\n".join([format_puzzle(make_tour("numbrix", side, side, difficulty=difficulty).board)] * count)


def book_of(text, folder, *options):
    done = run_cli("book", "numbrix", "--out", str(folder / "book.html"), *options, stdin=text)
    return done, folder / "book.html"


def test_a_book_has_its_parts_and_room_to_write(core, tmp_path):
    _, file = book_of(puzzles(4) + "\n\n" + puzzles(1, difficulty="tricky"), tmp_path)
    cover, *pages = file.read_text("utf-8").split("<section")[1:]
    assert "Number the cells from 1 to 81." in cover
    assert ">Its answer<" in cover
    assert "The answers start on page 4." in cover
    assert [re.findall(r"<b>(.*)</b>.*<footer>(.*)</footer>", page)[0] for page in pages] == [
        ("Puzzles", "2"),
        ("Puzzles", "3"),
        ("Answers", "4"),
    ]
    assert ">4. Easy<" in pages[0]
    assert ">5. Tricky<" in pages[1]
    assert ['class="answer"' in page for page in pages] == [False, False, True]
    assert all(44 * float(scale) >= 6.5 for scale in re.findall(r"scale\((0.*?)\)", pages[2]))
    assert all(44 * float(scale) >= 9 for scale in re.findall(r"scale\((.*?)\)", pages[0]))


def test_the_title_stays_text(tmp_path):
    _, file = book_of("1 . 3", tmp_path, "--title", "</title><script>x & 수도쿠")
    assert "<script" not in file.read_text("utf-8")
    assert "&lt;/title&gt;&lt;script&gt;x &amp; 수도쿠" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (
            '{"board": [[1, 0]]}\n{"board": [[1, 0], [0, 0]], "name": "Monday"}',
            [],
            "puzzle 2 ('Monday') has several",
        ),
        ("1 3 .", [], "puzzle 1 has no tour"),
        ("1 . 3", ["--per-page", "0"], "--per-page must be from 1"),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 .", ["--per-page", "50"], "--per-page must be at most"),
    ],
)
def test_a_bad_book_is_not_written(tmp_path, text, options, message):
    done, file = book_of(text, tmp_path, *options)
    assert (done.returncode, file.exists()) == (2, False)
    assert message in done.stderr


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_browser_prints_a_sheet_for_each_page(core, tmp_path, paper):
    _, file = book_of(puzzles(7, side=6), tmp_path, "--per-page", "2", "--paper", paper)
    printed = tmp_path / "book.pdf"
    options = [
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        f"--user-data-dir={tmp_path / 'profile'}",
        f"--print-to-pdf={printed}",
    ]
    subprocess.run([needed_tool("chromium"), *options, file.as_uri()], check=True, capture_output=True)
    assert len(re.findall(rb"/Type /Page\b", printed.read_bytes())) == 1 + 4 + 1
