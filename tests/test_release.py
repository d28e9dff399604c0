"""The scripts that the release workflow runs."""

import re
import sys
from pathlib import Path

import pytest

import fastpuzzles

from .support import run_python, starts_process

ROOT = Path(__file__).parent.parent
pytestmark = starts_process


def test_this_version_could_be_released(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert run_python(".ci/check_tag.py", f"v{fastpuzzles.__version__}").returncode == 0


@pytest.mark.parametrize(("tag", "message"), [("v1.2", "the version is 1.2.3"), ("v1.2.3", "no section")])
def test_a_wrong_tag_or_a_missing_section_is_refused(tmp_path, monkeypatch, tag, message):
    monkeypatch.chdir(tmp_path)
    Path("src/fastpuzzles").mkdir(parents=True)
    Path("src/fastpuzzles/_version.py").write_text('__version__ = "1.2.3"')
    Path("CHANGELOG.md").write_text("## 1.2.30\n")
    done = run_python(ROOT / ".ci" / "check_tag.py", tag)
    assert (done.returncode, message in done.stderr) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="the wheels are checked by a shell script")
def test_an_unfit_part_holds_up_no_other_unless_it_is_linux(tmp_path):
    files = [
        "dist-sdist/a.tar.gz",
        "dist-ios/a-py3-none-any.whl",
        "dist-macos/a.whl",
        "dist-manylinux-x86_64/a.whl",
    ]
    for path in (tmp_path / file for file in files):
        path.parent.mkdir()
        path.touch()
    done = run_python(ROOT / ".ci" / "choose_parts.py", tmp_path)
    assert done.stdout == 'names=["dist-macos", "dist-manylinux-x86_64", "dist-sdist"]\n'
    (tmp_path / files[-1]).write_bytes(bytes(2_000_000))
    assert run_python(ROOT / ".ci" / "choose_parts.py", tmp_path).returncode == 1


def test_a_release_leaves_no_relative_link(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("README.md").write_text("[a](docs/a.md#b) ![c](docs/c.svg) [d](https://d.example) [e](docs/api.md#f)")
    Path("pyproject.toml").write_text("[project]\n")
    assert run_python(ROOT / ".ci" / "link_readme.py", "https://host.example/owner/x", "abc").returncode == 0
    links = re.findall(r"\((.*?)\)", Path("README.md").read_text())
    assert links == [
        "https://host.example/owner/x/blob/abc/docs/a.md#b",
        "https://host.example/owner/x/raw/abc/docs/c.svg",
        "https://d.example",
        "https://owner.github.io/x/manual/api.html#f",
    ]
    assert 'Source = "https://host.example/owner/x"' in Path("pyproject.toml").read_text()
