import doctest
import re
from pathlib import Path

import pytest

import fastpuzzles
from fastpuzzles import strategies

from .support import run_python, starts_process

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PAGES_WITH_PYTHON = [page for page in PAGES if ">>>" in page.read_text("utf-8")]


@pytest.mark.parametrize("page", PAGES_WITH_PYTHON, ids=lambda page: page.name)
def test_python_examples(page, request):
    if page.name in ("checking.md", "new-tiles.md"):
        request.getfixturevalue("core")  # the fallback would need minutes
    assert not doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed


def shell_examples():
    """Each `$` command in the docs with its output, and the README's first command."""
    for page in PAGES:
        text = page.read_text("utf-8")
        for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL):
            yield from re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
        for output, command in re.findall(r"It prints `(.*)`\.\n\n```sh\npip install \. && (.*)", text):
            yield command, output


@starts_process
@pytest.mark.parametrize(("command", "output"), list(shell_examples()))
def test_shell_examples(command, output):
    text, arguments = re.fullmatch(r"printf '(.*)' \| fastpuzzles (.*)", command).groups()
    done = run_python("-m", "fastpuzzles", *arguments.split(), stdin=text.replace("\\n", "\n"), FORCE_COLOR="")
    assert done.stdout.split() == output.split()
    assert "several tours" not in done.stderr


def test_the_reference_has_every_public_name():
    listed = re.findall(
        r":: fastpuzzles\.(?:strategies\.)?(\w+)", (ROOT / "docs" / "api.md").read_text("utf-8")
    )
    assert sorted(listed) == sorted({*fastpuzzles.__all__, *strategies.__all__} - {"fallback"})


def test_the_pictures_are_what_the_package_draws(core):
    play = core.best_moves([[4, 0, 4, 8], [0, 16, 0, 2], [32, 0, 2, 0], [2, 8, 0, 16]])
    combo = core.best_combo(["RGBYGG", "BOGRYB", "R#G*BR", "YGRGYG", "GBYBGR"], recolor=1)
    tour = core.make_tour("zip", 6, 6, walls=4, seed=1)
    hint = next(step for step in core.explain_tour(tour.board, "zip", walls=tour.walls).steps if step.ruled_out)
    for name, result in (("play", play), ("combo", combo), ("tour", tour), ("hint", hint)):
        assert (ROOT / "docs" / f"{name}.svg").read_text("utf-8") == result._repr_svg_() + "\n"
