"""Writes cases as NN.in and NN.out, the layout that online-judge-tools reads."""

import re
from collections.abc import Iterator
from itertools import chain, count, islice, tee
from pathlib import Path

from ..._common.files import write_whole
from .formats import Input
from .task import Task

# online-judge-tools stops at a file with any other ending than .in or .out, but passes over one with none.
INDEX = "INDEX"
RELEASED_INDEX = "index.txt"


def write_cases(task: Task, folder: Path, total: int, overwrite: bool) -> Path:
    """Return the index, which says what each case catches."""
    digits = max(len(str(total)), 2)
    stems = [folder / f"{number:0{digits}}" for number in range(1, total + 1)]
    files = [path for stem in stems for path in _pair(stem)]
    taken = list(filter(_is_taken, files))
    if taken and not overwrite:
        raise ValueError(f"{taken[0]} already exists; nothing was written. Pass --force to overwrite")
    described, copies = tee(islice(task.cases(), total))
    inputs = task.format.inputs(case for case, _ in copies)
    lines = []
    for stem, (_, purpose), cases in zip(stems, described, inputs, strict=True):
        _write(task, stem, cases)
        also = "; state left over from earlier cases" if len(cases) > 1 else ""
        lines.append(f"{stem.name}  {purpose}{also}\n")
    if overwrite:
        # What is left of the last set would look like part of this one.
        for path in set(_last_set(folder, lines[0])) - set(files):
            path.unlink(missing_ok=True)
    names = chain([INDEX], (f"{INDEX}-{number}" for number in count(2)))
    index = next(folder / name for name in names if overwrite or not _is_taken(folder / name))
    write_whole(index, "".join(lines))
    return index


def _last_set(folder: Path, first_line: str) -> Iterator[Path]:
    """Yield the index that an earlier run left in the folder, and the cases that it lists."""
    for index in filter(Path.is_file, [folder / INDEX, folder / RELEASED_INDEX]):
        text = index.read_text("utf-8", "replace")
        if index.name == RELEASED_INDEX and not text.startswith(first_line):  # a user's list may have that name
            continue
        stems = re.findall(r"^([0-9]{2,9})  ", text, re.MULTILINE)
        if stems and list(map(int, stems)) == list(range(1, text.count("\n") + 1)):
            yield index
            for stem in stems:
                yield from _pair(folder / stem)


def add_case(task: Task, folder: Path, cases: Input) -> Path:
    """Write one input under the first free number, and return its file."""
    stems = (folder / f"{number:02}" for number in count(1))
    stem = next(stem for stem in stems if not any(map(_is_taken, _pair(stem))))
    _write(task, stem, cases)
    return _pair(stem)[0]


def _pair(stem: Path) -> tuple[Path, Path]:
    return stem.with_suffix(".in"), stem.with_suffix(".out")


def _is_taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _write(task: Task, stem: Path, cases: Input) -> None:
    question, answer = _pair(stem)
    stem.parent.mkdir(parents=True, exist_ok=True)
    # The answer goes first, since a judge looks for inputs.
    write_whole(answer, task.right_output(cases) + "\n")
    write_whole(question, task.format.question(cases))
