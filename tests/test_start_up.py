"""What a process loads to answer one board. A module that is added here costs every user time."""

import inspect
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec

import pytest

from fastpuzzles._freezing import hook_folders

from .support import lacking, run_python, starts_process

pytestmark = starts_process

ALWAYS = """
    _backend _cython_runtime _puzzles _common _common.arguments _common.errors
    _common.processor _common.public _common.shape _common.types
"""
BLOCKS = """
    _blocks _blocks.board _blocks.core _blocks.reference _blocks.solvers _blocks.kernels _blocks.kernels.kernel
    _blocks.kernels.avx2 _blocks.kernels.avx512 _blocks.kernels.neon _blocks.kernels.portable
"""
COMBOS = "_combos _combos.board _combos.core _combos.reference _combos.rules _combos.solvers _common.adjacency"
COMMAND = """
    _cli _cli.answering _cli.flags _cli.inputs _cli.output _cli.status _record _record.options _record.question
    _text _text.bare _text.layout _text.lines _text.notation _text.numbers _text.reader _text.readings
    _text.separators _text.sized _text.source _common.words _version
"""
BLOCKS_RECORD = "_blocks.record _blocks.record.notation _blocks.record.options _blocks.record.questions"
COMBOS_RECORD = "_combos.record _combos.record.notation _combos.record.questions _combos.options _combos.plan"
# Each with all that it loads, which differs between Pythons.
FOR_A_CALL = "import __future__, collections.abc, itertools, operator, os, time"
FOR_A_COMMAND = f"""{FOR_A_CALL}, argparse, codecs, contextlib, errno, importlib, typing
parser = argparse.ArgumentParser(formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80))
parser.parse_intermixed_args([]), codecs.lookup("utf-8")"""
RUN = "from fastpuzzles._cli import main; main(['{}'])"


@pytest.mark.parametrize(
    ("standard", "code", "board", "ours"),
    [
        (FOR_A_CALL, "import fastpuzzles; fastpuzzles.max_block([[2, 2]])", "", BLOCKS),
        (FOR_A_CALL, "import fastpuzzles; fastpuzzles.max_combo(['OR'])", "", COMBOS),
        (FOR_A_COMMAND, RUN.format("block"), "2\n2 2\n0 4\n", f"{BLOCKS} {COMMAND} {BLOCKS_RECORD}"),
        (FOR_A_COMMAND, RUN.format("combo"), "2\nOR\nGR\n", f"{COMBOS} {COMMAND} {COMBOS_RECORD}"),
    ],
    ids=["max_block", "max_combo", "block", "combo"],
)
def test_a_run_loads_only_what_it_needs(core, standard, code, board, ours):
    script = f"import sys\n{standard}\nbefore = set(sys.modules)\n{code}\n"
    script += "print(*set(sys.modules) - before, file=sys.stderr)"
    # Without site, no other package's .pth file can load a module first and so hide it.
    done = run_python("-S", "-c", script, stdin=board, PYTHONPATH=core.__path__[0] + "/..")
    assert done.returncode == 0, done.stderr
    loaded = {name for name in done.stderr.split() if not name.startswith(("cython_runtime", "_cython_"))}
    assert loaded - {f"fastpuzzles.{name}" for name in f"{ALWAYS} {ours}".split()} == {"fastpuzzles"}


def test_a_tour_loads_no_picture_thread_pool_or_other_puzzle(core):
    code = "import sys, fastpuzzles; fastpuzzles.solve_tour([[1, 2]], 'zip'); print(*sys.modules)"
    loaded = run_python("-c", code).stdout
    assert "fastpuzzles._tours.core" in loaded
    assert [word for word in ("_scene", "_common.threads", "_blocks", "_combos") if word in loaded] == []


def test_names_are_found_before_they_are_loaded():
    code = """
import fastpuzzles, inspect, pydoc
assert set(fastpuzzles.__all__) <= set(dir(fastpuzzles))
assert "max_combo(board" in pydoc.plain(pydoc.render_doc(fastpuzzles))
from fastpuzzles import *
print(*inspect.signature(max_block).parameters, fallback.max_block([[2, 2]]), hasattr(fastpuzzles, "nothing"))
"""
    assert run_python("-c", code).stdout == "board moves exponents timeout workers 4 False\n"


def test_threads_may_race_to_the_first_call():
    code = """
import sys, threading, fastpuzzles
from concurrent.futures import ThreadPoolExecutor
sys.setswitchinterval(1e-6)
calls = 3 * [
    lambda: fastpuzzles.best_moves([[2, 2]]).block,
    lambda: fastpuzzles.slide([[2, 2]], "left").score,
    lambda: fastpuzzles.best_combo(["ORRRR"]).length,
    lambda: len(fastpuzzles.solve_tour([[1, 0, 0, 2]], "zip").path),
]
barrier = threading.Barrier(len(calls))
with ThreadPoolExecutor(len(calls)) as pool:
    print(*set(pool.map(lambda call: (barrier.wait(), call())[1], calls)))
"""
    assert [run_python("-c", code).stdout for _ in range(5)] == ["4\n"] * 5


def test_a_frozen_program_finds_every_module(core, tmp_path):
    if find_spec("PyInstaller") is None:
        lacking("PyInstaller")
    (tmp_path / "app.py").write_text(
        "import fastpuzzles as f\n"
        "[getattr(f, name) for name in f.__all__], f.check_blocks(f.max_block, cases=3)\n"
        "print(f.backend(), f.best_moves([[2, 2]]).to_svg()[:4], f.make_tour('zip', 3, 3).status)\n"
    )
    places = [f"--{name}path={tmp_path}/{name}" for name in ("dist", "work", "spec")]
    # An install registers the hook, but a checkout may not have been installed.
    options = [*places, f"--additional-hooks-dir={hook_folders()[0]}", "--exclude-module=numpy"]
    options += [f"--exclude-module={name}" for name in ("pygments", "IPython", "setuptools")]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, tmp_path / "app.py"], check=True)
    printed = subprocess.check_output([tmp_path / "dist" / "app" / "app"], text=True, cwd=tmp_path)
    assert printed == f"{core.backend()} <svg unique\n"


@pytest.mark.parametrize("module", ["_cython_runtime", "_tours/core", "_blocks/kernels/kernel"])
def test_any_missing_part_of_the_core_is_reported_at_import(core, tmp_path, module):
    shutil.copytree(core.__path__[0], tmp_path / "fastpuzzles")
    for suffix in EXTENSION_SUFFIXES:
        (tmp_path / "fastpuzzles" / f"{module}{suffix}").unlink(missing_ok=True)
    code = "import fastpuzzles; print(fastpuzzles.backend())"
    done = run_python("-S", "-c", code, PYTHONPATH=str(tmp_path), FASTPUZZLES_BACKEND="")
    assert done.stdout == "python\n"
    assert f"{module.replace('/', '.')} is missing" in done.stderr


def test_a_compiled_function_shows_its_twins_source(core):
    assert inspect.getsource(core.max_block).startswith("def max_block(")
