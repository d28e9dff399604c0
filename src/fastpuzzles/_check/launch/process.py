"""Runs a program once, without a shell, and leaves nothing of it running."""

import io
import json
import os
import signal
import tempfile
import threading
import time
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import IO, NamedTuple

MAX_OUTPUT = 1 << 20
# Debugging output from a right program can be long.
MAX_ERRORS = 1 << 28
SHOWN_ERRORS = 2000
POLL_SECONDS = 0.002
# Every system's pipes hold this much.
PIPE_BYTES = 512


class Command(NamedTuple):
    words: list[str]
    variables: Mapping[str, str] = {}
    is_moved: bool = False
    """Whether each run has an empty folder of its own."""
    input_file: str | None = None
    output_file: str | None = None
    source: Path | None = None
    """The program's source file, if that is known."""
    is_piped: bool = False
    """Whether its standard input is a pipe, not a file. The input must then fit in `PIPE_BYTES`."""


class Ending(NamedTuple):
    status: int | None  # None if it had to be stopped
    stopped_for: str  # one of the reasons below, or ""
    output: str
    errors: str  # only the end
    is_input_left: bool  # whether all of its standard input was still there to be read


FLOODING_OUTPUT, FLOODING_ERRORS = "flooding its output", "flooding its standard error"
WORKING, WAITING = "working", "waiting"


def wall_limit(seconds: float) -> float:
    """The guard against a program that waits. It is wide, since on a busy machine every program does."""
    return 4 * seconds + 6


def run_process(
    command: Command, text: str, seconds: float, abandoned: threading.Event, kept_errors: int = SHOWN_ERRORS
) -> Ending:
    from .containment import contained, cpu_seconds  # it needs psutil, which checking a function does not

    with ExitStack() as stack:
        # Files, not pipes: the program may ignore its input, and its children may hold its output open.
        stdout, stderr = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(2))
        data = text.encode()
        stdin = stack.enter_context(_pipe_holding(data) if command.is_piped else _file_holding(data))
        folder = None
        if command.is_moved:
            folder = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        if folder and command.input_file:
            _in_folder(folder, command.input_file).write_bytes(data)
        written = _in_folder(folder, command.output_file) if folder and command.output_file else None

        def flood() -> str:
            if max(_size(stdout), written.stat().st_size if written and written.is_file() else 0) > MAX_OUTPUT:
                return FLOODING_OUTPUT
            return FLOODING_ERRORS if _size(stderr) > MAX_ERRORS else ""

        streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
        with contained(command.words, command.variables, cwd=folder, **streams) as process:
            start, overrun = time.monotonic(), ""
            while (status := process.poll()) is None and not (overrun or flood()):
                if abandoned.wait(POLL_SECONDS):
                    break
                elapsed = time.monotonic() - start
                # Both must be over the limit, so that neither a busy machine nor threads count against it.
                if elapsed > seconds and cpu_seconds(process) > seconds:
                    overrun = WORKING
                elif elapsed > wall_limit(seconds):
                    overrun = WAITING
        stopped_for = flood() or (overrun if status is None else "")
        output = stdout if written is None else stack.enter_context(_open_if_there(written))
        output.seek(0)
        stderr.seek(max(_size(stderr) - kept_errors, 0))
        printed, errors = _decode(output.read(MAX_OUTPUT)), _decode(stderr.read(kept_errors))
        # The program shared our position in its standard input.
        is_input_left = os.read(stdin.fileno(), len(data)) == data
        return Ending(status, stopped_for, printed, errors, is_input_left)


def describe_ending(ending: Ending) -> str:
    if ending.stopped_for or ending.status is None:
        return f"stopped for {ending.stopped_for}"
    if ending.status < 0:
        return f"killed by signal {-ending.status}: {signal.strsignal(-ending.status)}"
    return f"exit status {ending.status}"


def _file_holding(data: bytes) -> IO[bytes]:
    file = tempfile.TemporaryFile()  # noqa: SIM115
    file.write(data)
    file.seek(0)
    return file


def _pipe_holding(data: bytes) -> IO[bytes]:
    reading_end, writing_end = os.pipe()
    with open(writing_end, "wb") as pipe:
        pipe.write(data)
    return open(reading_end, "rb")


def _in_folder(folder: str, name: str) -> Path:
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _open_if_there(path: Path) -> IO[bytes]:
    return path.open("rb") if path.is_file() else io.BytesIO()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace").replace("\r\n", "\n")
