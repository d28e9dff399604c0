"""Runs a failing C or C++ program once under the address and undefined-behaviour sanitizers."""

import re
import tempfile
import threading
from pathlib import Path

from ..launch.commands import is_c_or_cpp, rebuilt
from ..launch.process import run_process
from .runs import RUNTIME_ERROR, Program, Run

# Without optimisation, a line number is exact.
FLAGS = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
# Otherwise GCC's library lets an index pass a vector's size, as long as it is within its capacity.
FLAGS += ["-D_GLIBCXX_SANITIZE_VECTOR"]
VARIABLES = {"ASAN_OPTIONS": "detect_leaks=0:color=never", "UBSAN_OPTIONS": "print_stacktrace=1:color=never"}
KEPT_ERRORS = 1 << 18
ADDRESS_ERROR = re.compile(r"ERROR: AddressSanitizer: ([\w-]+)")
RUNTIME_FAULT = re.compile(r"^.*: runtime error: (.*)", re.MULTILINE)
PLAIN_NAMES = {
    "SEGV": "it uses an invalid address",
    "stack-overflow": "the stack overflows",
    "global-buffer-overflow": "it reads or writes outside a global array",
    "stack-buffer-overflow": "it reads or writes outside a local array",
    "heap-buffer-overflow": "it reads or writes outside a vector or an allocated array",
    "container-overflow": "it reads or writes past the end of a vector",
}


def find_undefined_behavior(program: Program, failure: Run) -> str | None:
    """Return a hint that names the line, or None, as when the compiler has no sanitizers."""
    source = program.command.source
    if source is None or not is_c_or_cpp(source):
        return None
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as build:
        try:
            command = rebuilt(program.command, source, Path(build), FLAGS)._replace(variables=VARIABLES)
            question = program.format.question(failure.cases)
            ending = run_process(command, question, program.time_limit, threading.Event(), KEPT_ERRORS)
        except ValueError:
            return None

    finding = _finding(ending.errors, source.name, has_crashed=failure.verdict == RUNTIME_ERROR)
    if finding is None:
        return None
    line, fault = finding
    place = f"line {line} of {source.name}"
    return f"undefined behaviour at {place}: {fault}. Fix that first, as it can cause anything"


def _finding(errors: str, file: str, has_crashed: bool) -> tuple[str, str] | None:
    if error := RUNTIME_FAULT.search(errors):
        # Addresses differ from run to run, and tell a reader nothing.
        fault = re.sub(r" 0x[0-9a-f]+", "", error[1])
    elif error := ADDRESS_ERROR.search(errors):
        # The sanitizers' larger frames can overflow a stack that was big enough.
        if error[1] == "stack-overflow" and not has_crashed:
            return None
        fault = PLAIN_NAMES.get(error[1], error[1])
    else:
        return None
    # The fault may lie in a library, so take the first place in the user's file.
    place = re.search(rf"(?<![\w.]){re.escape(file)}:([0-9]+)", errors[error.start() :])
    return (place[1], fault) if place else None
