"""However a command ends, no output is lost in silence and nothing is left running."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from itertools import islice

import pytest

from fastpuzzles._cli import main
from fastpuzzles._common import jobs

from .blocks.boards import endless_board
from .support import run_python, starts_process

pytestmark = starts_process
TASK = b"2\n2 2\n0 4\n"
needs_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
either_buffering = pytest.mark.parametrize("unbuffered", ["", "1"], ids=["buffered", "unbuffered"])


def start(*arguments, unbuffered="", **streams):
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
    command = [sys.executable, "-m", "fastpuzzles", *map(str, arguments)]
    return subprocess.Popen(command, env={**os.environ, "PYTHONUNBUFFERED": unbuffered}, **streams)


@needs_full_device
@either_buffering
@pytest.mark.parametrize(
    "arguments",
    [["block"], ["block", "--show"], ["slide", "up"], ["make", "zip", "3x3"], ["--help"], ["--version"]],
    ids=" ".join,
)
def test_a_failed_write_is_reported_without_waiting_for_more_input(arguments, unbuffered):
    with open("/dev/full", "wb") as full, start(*arguments, unbuffered=unbuffered, stdout=full) as process:
        if arguments[0] in ("block", "slide"):
            process.stdin.write(TASK)
            process.stdin.flush()
        assert process.wait(60) == 2
        assert process.stderr.read().splitlines() == [b"fastpuzzles: standard output: No space left on device"]


@needs_full_device
@pytest.mark.parametrize("text", [TASK + b"8\n", b"2 3\n"], ids=["note", "error"])
def test_a_failed_message_still_gives_the_status(text):
    with open("/dev/full", "wb") as full, start("block", stderr=full) as process:
        process.communicate(text)
    assert process.returncode == 2


def test_answers_go_on_when_nobody_reads_the_notes():
    with start("block") as process:
        process.stderr.close()
        process.stdin.write((TASK + b"8\nnext\n") * 3)
        process.stdin.close()
        assert process.stdout.read().split() == [b"8"] * 3
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
@either_buffering
def test_a_partly_failed_write_is_reported(tmp_path, unbuffered):
    code = f"import os, resource; os.dup2(os.open({str(tmp_path / 'out')!r}, os.O_CREAT | os.O_WRONLY), 1)\n"
    code += "resource.setrlimit(resource.RLIMIT_FSIZE, (3, 3))\n"
    code += "from fastpuzzles._cli import main; exit(main(['block']))"
    done = run_python("-B", "-c", code, stdin=TASK * 3, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (2, "fastpuzzles: standard output: File too large\n")


def test_an_answer_is_not_kept_waiting_by_a_long_search(tmp_path):
    (tmp_path / "in").write_text(f"[[2, 2]]\n{json.dumps(endless_board())}\n")
    with start("block", "--moves", 24, tmp_path / "in") as process:
        answer = process.stdout.readline()
        process.kill()
    assert answer.strip() == b"4"


def test_sheets_are_written_though_the_pipe_closes(tmp_path):
    with start("make", "numbrix", "5x5", "--count", 15, "--svg", tmp_path / "s.svg") as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0
    assert ">15.</text>" in (tmp_path / "s-2-answers.svg").read_text()


def make_sheets(path, count):
    return main(["make", "zip", "16x4", "--difficulty", "easy", "--count", str(count), "--svg", str(path)])


@pytest.mark.parametrize(("named", "other"), [("p", "p-answers"), ("p.svg", "p-2.svg")])
def test_a_file_that_was_not_named_is_not_overwritten(tmp_path, capsys, named, other):
    (tmp_path / other).write_text("mine")
    assert make_sheets(tmp_path / named, 13) == 2
    out, err = capsys.readouterr()
    assert (out, f"would overwrite {tmp_path / other}" in err) == ("", True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_shorter_set_leaves_no_page_of_the_last(tmp_path, capsys):
    assert make_sheets(tmp_path / "b.svg", 5) == 0
    assert make_sheets(tmp_path / "b-3.svg", 1) == 0  # a set of its own
    (tmp_path / "b-2025.svg").write_text((tmp_path / "b-2.svg").read_text())
    assert make_sheets(tmp_path / "b.svg", 1) == 0
    assert {path.stem for path in tmp_path.iterdir()} == {"b", "b-answers", "b-3", "b-3-answers", "b-2025"}
    assert "b-3.svg is not part of this set" in capsys.readouterr().err


def test_answers_do_not_replace_another_sets_puzzles(tmp_path):
    assert make_sheets(tmp_path / "q-answers.svg", 1) == 0
    assert make_sheets(tmp_path / "q.svg", 1) == 2


@pytest.mark.parametrize("name", ["", "{}/out/", "{}", "{}/missing/s.svg"])
def test_a_name_that_cannot_be_written_is_refused_before_the_work(tmp_path, capsys, name):
    assert make_sheets(name.format(tmp_path), 1) == 2
    assert (capsys.readouterr().out, list(tmp_path.iterdir())) == ("", [])


def test_a_timeout_keeps_the_puzzles_made_so_far(tmp_path, capsys, monkeypatch):
    def until_late(make, seeds, count):
        yield make(seed=0)
        raise TimeoutError("the timeout ran out on the puzzle with the seed 1")

    monkeypatch.setattr("fastpuzzles._cli.make.map_in_processes", until_late)
    assert make_sheets(tmp_path / "s.svg", 5) == 3
    assert "seed 1" in capsys.readouterr().err
    assert (tmp_path / "s-answers.svg").read_text().count('class="solution"') == 1


def make_for_ever(seed):
    print(os.getpid(), flush=True)
    time.sleep(1000)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_workers_end_with_the_command(name):
    code = f"from {__name__} import jobs, make_for_ever\n"
    code += "list(jobs.map_in_processes(make_for_ever, range(9), 2))"
    root = os.path.dirname(os.path.dirname(__file__))
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, cwd=root) as process:
        assert len({process.stdout.readline() for _ in range(2)}) == 2
        process.send_signal(getattr(signal, name))
        # The workers share the pipe, so it ends only when they have.
        assert process.communicate(timeout=60)[0] == b""


def refuse_processes(monkeypatch, allowed):
    """Return a list that gains an item for each process that is asked for."""
    asked, start_process = [], jobs.start_process

    def start_if_allowed(*arguments):
        asked.append(arguments)
        if len(asked) > allowed:
            raise OSError("no more processes")
        return start_process(*arguments)

    monkeypatch.setattr(jobs, "start_process", start_if_allowed)
    return asked


def test_windows_is_asked_for_at_most_61_workers(monkeypatch):
    asked = []
    monkeypatch.setattr(jobs, "start_process", lambda *arguments: asked.append(arguments))
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(jobs.map_in_processes(str, [], 128)) == []
    assert len(asked) == 61


@pytest.mark.parametrize("allowed", [0, 1])
def test_the_work_carries_on_when_processes_are_refused(monkeypatch, allowed):
    asked = refuse_processes(monkeypatch, allowed)
    assert list(jobs.map_in_processes(str, range(3), 8)) == ["0", "1", "2"]
    assert len(asked) == allowed + 1


def test_the_work_carries_on_when_threads_are_refused(monkeypatch):
    monkeypatch.setattr("fastpuzzles._common.threads.start_thread", lambda function: None)
    assert list(jobs.map_in_processes(str, range(3), 2)) == ["0", "1", "2"]


def test_results_come_in_order_and_few_items_are_drawn_ahead():
    items = iter(range(1000))
    results = jobs.map_in_processes(str, items, 2)
    assert list(islice(results, 50)) == list(map(str, range(50)))
    results.close()
    assert next(items) <= 50 + 2 * jobs.JOBS_PER_WORKER


def test_closing_the_results_kills_busy_workers():
    others = set(multiprocessing.active_children())
    results = jobs.map_in_processes(time.sleep, [0, 1000, 1000], 2)
    next(results)
    results.close()
    assert set(multiprocessing.active_children()) <= others


def test_a_worker_that_dies_is_reported():
    with pytest.raises(OSError, match="a worker process died"):
        list(jobs.map_in_processes(os._exit, [1, 1, 1], 2))


WRITERS = [
    (["book", "zip", "--out"], ".html", "1 . 2\n"),
    (["tour", "zip", "--svg"], ".svg", "1 . 2\n"),
    (["block", "--svg"], ".svg", TASK.decode()),
    (["combo", "--svg"], ".svg", "ORG\n"),
]


def link(make_link, target, name):
    try:
        make_link(target, name)
    except OSError:
        pytest.skip("needs links")


@pytest.mark.parametrize("way", ["name", "symlink", "link", "redirection"])
@pytest.mark.parametrize(("command", "suffix", "board"), WRITERS)
def test_no_output_replaces_the_input(tmp_path, capsys, monkeypatch, command, suffix, board, way):
    source = target = tmp_path / f"in{suffix}"
    source.write_text(board)
    if way in ("symlink", "link"):
        target = tmp_path / f"out{suffix}"
        link(getattr(os, way), source, target)
    with source.open() as stream:
        if way == "redirection":
            monkeypatch.setattr("sys.stdin", stream)
        assert main([*command, str(target), "-" if way == "redirection" else str(source)]) == 2
    assert "which is the input" in capsys.readouterr().err
    assert source.read_text() == target.read_text() == board


@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.parametrize(
    ("command", "suffix", "board"), [*WRITERS, (["make", "zip", "3x3", "--svg"], ".svg", "")]
)
def test_no_format_goes_under_anothers_suffix(tmp_path, capsys, command, suffix, board, is_linked):
    (tmp_path / "in.txt").write_text(board)
    target = tmp_path / "out.pdf"
    if is_linked:
        target = tmp_path / f"out{suffix}"
        link(os.symlink, tmp_path / "out.pdf", target)
    assert main([*command, str(target), *([str(tmp_path / "in.txt")] if board else [])]) == 2
    assert f"must end in {suffix}" in capsys.readouterr().err
    assert not (tmp_path / "out.pdf").exists()


def run_out_of_memory(*arguments, **options):
    raise MemoryError


def test_running_out_of_memory_is_said_plainly(capsys, monkeypatch):
    monkeypatch.setattr("fastpuzzles._tours.record.maker.make_tour", run_out_of_memory)
    assert main(["make", "zip", "3x3"]) == 2
    assert capsys.readouterr().err.startswith("fastpuzzles: out of memory")


def test_a_worker_passes_on_its_lack_of_memory(capfd):
    with pytest.raises(MemoryError):
        list(jobs.map_in_processes(run_out_of_memory, range(2), 2))
    assert capfd.readouterr().err == ""
