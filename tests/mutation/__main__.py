"""python -m tests.mutation [WORD...] tries the mutants whose file or rule has one of the words.

They are compiled all at once, each behind a switch, in a copy of the project.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
COPY = ROOT / "build" / "mutation"
PACKAGE = COPY / "src" / "fastpuzzles"
SWITCH = 'int(__import__("os").environ["MUTANT"])'


def read_mutants():
    for line in Path(__file__).with_name("mutants.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            file = line.strip("[]")
        elif line and not line.startswith("#"):
            yield file, *line.split(" | ")


MUTANTS = list(read_mutants())


def write_mutants():
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(ROOT, COPY, ignore=shutil.ignore_patterns(".*", "build", "*.so", "*.pyd"))
    for number, (file, _, right, wrong) in enumerate(MUTANTS):
        source = (PACKAGE / file).read_text("utf-8")
        if source.count(right) != 1:
            sys.exit(f"{file} has {right!r} {source.count(right)} times, not once")
        switch = SWITCH if file.endswith(".py") else "MUTANT"
        switched = f"(({wrong}) if {switch} == {number} else ({right}))"
        (PACKAGE / file).write_text(source.replace(right, switched), "utf-8")
    # Each compiled module that has mutants includes one of these.
    others = "_blocks/kernels/lanes.pxi", "_blocks/new_tiles/horizon/all.pxi", "_tours/counting/states.pxi"
    for path in (*PACKAGE.glob("*/search/all.pxi"), *map(PACKAGE.joinpath, others)):
        with open(path, "a") as included:
            print(f"cdef int MUTANT = {SWITCH}", file=included)


def run(*arguments, mutant=-1):
    environment = {**os.environ, "MUTANT": str(mutant), "PYTHONPATH": str(COPY / "src")}
    return subprocess.run(
        [sys.executable, *arguments], cwd=COPY, env=environment, capture_output=True, text=True
    )


def first_failure(puzzle, mutant):
    done = run(
        "-m", "pytest", "-xq", "-o", "faulthandler_timeout=60", "--tb=no", f"tests/{puzzle}", mutant=mutant
    )
    named = [line.split()[1] for line in done.stdout.splitlines() if line.startswith(("FAILED", "ERROR"))]
    return None if done.returncode == 0 else next(iter(named), "a crash or a hang")


def tests_of(file):
    """Return the folder of the tests that must notice a mutant in this file."""
    return "new_tiles" if "/new_tiles/" in file else file[1:].partition("/")[0]


def main(words):
    chosen = {
        number: (tests_of(file), rule)
        for number, (file, rule, _, _) in enumerate(MUTANTS)
        if not words or any(word in f"{file} {rule}" for word in words)
    }
    if not chosen:
        sys.exit(f"no mutant matches {' '.join(words)}\n\n{__doc__}")
    write_mutants()
    if (built := run("setup.py", "build_ext", "--inplace")).returncode:
        sys.exit(built.stdout + built.stderr)
    for puzzle in {puzzle for puzzle, _ in chosen.values()}:
        if failure := first_failure(puzzle, -1):
            sys.exit(f"without any mutant, {failure} fails")
    survivors = 0
    for number, (puzzle, rule) in chosen.items():
        failure = first_failure(puzzle, number)
        survivors += failure is None
        print(f"{puzzle}, {rule}: {failure or 'SURVIVED'}", flush=True)
    print(f"{len(chosen) - survivors} of {len(chosen)} mutants caught")
    return survivors > 0


sys.exit(main(sys.argv[1:]))
