"""Fails if a coverage build has left any function of a compiled search unrun.

python .ci/unreached.py OBJECT_FOLDER

Run it in the folder where the package was built with FASTPUZZLES_COVERAGE=1.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from fastpuzzles._blocks.kernels.kernel import load_kernel

from fastpuzzles._backend import KERNELS

PACKAGE = Path("src/fastpuzzles")
# Cython heads the C of each statement with a comment that says where it came from.
ORIGIN = re.compile(r'/\* "(?:\S*/)?fastpuzzles/(\S+\.(?:pxi|pyx|pxd))":(\d+)$')
# Our functions, without what Cython adds, and without destructors, since the solvers are kept until exit.
OUR_FUNCTION = re.compile(r"(__pyx_fuse_\d+)?__pyx_p?f_(?!.*__(defaults|dealloc)__)")
DEFINITION = re.compile(r"(\w+)\(")

# What need not run, as `file:function`, `kernel:function` or `kernel:file`.
EXCUSED = {
    # A base class's default.
    "_combos/search/scheduler.pxi:take_turn",
    "_blocks/new_tiles/dense/game.pxi:value_after",
    # Only for a progress bar.
    "_blocks/new_tiles/dense/sparse.pxi:found",
    "_blocks/new_tiles/dense/table.pxi:percent_solved",
    "_blocks/new_tiles/horizon/memo.pxi:count",
    # Only if a helper thread happens to finish last.
    "_blocks/search/solver.pxi:is_out_of_time",
    # Only on boards that take too long under emulation.
    "_combos/search/lp/branch_and_cut.pxi:restart",
    "_combos/search/lp/nogoods.pxi:reasons_for",
    # Only at exit.
    "_tours/search/search.pxi:deallocate",
    # Only after rounding errors.
    "_combos/search/lp/branch_and_cut.pxi:try_only_solution",
    "_combos/search/lp/simplex.pxi:forget_basis",
}
# Only with 64 lanes does the choice of the five-move search depend on how full a board is.
EXCUSED_WITHOUT_VBMI = {"_blocks/search/grid.pxi:count_filled"}


def runnable_modules():
    """The kernels' modules that this processor uses. Without VBMI, `avx512` is a name for the AVX2 code."""
    for name in KERNELS:
        load_kernel(name)
    return [name for name in KERNELS if f"fastpuzzles._blocks.kernels.{name}" in sys.modules]


def functions(notes):
    """Yield the source file and name of each function in one module, and whether it ran."""
    command = ["gcov", "--json-format", "--stdout", notes]
    report = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    for c_file in report["files"]:
        ours = {
            function["start_line"]: function["execution_count"]
            for function in c_file["functions"]
            if OUR_FUNCTION.match(function["name"])
        }
        origin = None
        for number, line in enumerate(Path(c_file["file"]).read_text("utf-8").split("\n"), 1):
            origin = ORIGIN.search(line) or origin
            if number in ours and origin and is_search(origin[1]):
                source = (PACKAGE / origin[1]).read_text("utf-8").split("\n")[int(origin[2]) - 1 :]
                yield origin[1], DEFINITION.search("\n".join(source))[1], ours[number] > 0


def is_search(file):
    return file.endswith(".pxi") and not {"search", "kernels", "horizon", "dense"}.isdisjoint(Path(file).parts)


def main(folder):
    runnable = runnable_modules()
    if "avx2" not in runnable:
        sys.exit("this check needs a processor with AVX2, since the portable kernel has no sieve")
    excused = EXCUSED if "avx512" in runnable else EXCUSED | EXCUSED_WITHOUT_VBMI

    ran, unrun = set(), set()
    for notes in Path(folder).rglob("*.gcno"):
        module = notes.stem
        if notes.parent.name == "kernels" and module not in runnable:
            continue
        for file, name, has_run in functions(notes):
            if excused.isdisjoint([f"{file}:{name}", f"{module}:{name}", f"{module}:{file}"]):
                (ran if has_run else unrun).add((module, file, name))

    faults = [f"never run in {module}: {name} in {file}" for module, file, name in sorted(unrun)]
    # A file that gcov did not report must not pass for one that ran.
    files = {file for _, file, _ in ran}
    for path in sorted(PACKAGE.rglob("*.pxi")):
        file = path.relative_to(PACKAGE).as_posix()
        has_code = re.search(r"^(    )?cdef .*\(.*:$", path.read_text("utf-8"), re.MULTILINE)
        if is_search(file) and has_code and file not in files:
            faults.append(f"nothing ran in {file}")
    if faults:
        sys.exit("\n".join(faults))
    print(f"{len(ran)} functions in {len(files)} files ran, on {', '.join(runnable)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
