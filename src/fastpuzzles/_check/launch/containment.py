"""Starts a process so that it, and everything it starts, can be measured and killed."""

import os
import signal
import subprocess
import sys
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import psutil

# Every descendant inherits this, even one that outlives its parent.
MARK_NAME, MARK = "FASTPUZZLES_CHECK", uuid.uuid4().hex


@contextmanager
def contained(command: list[str], variables: Mapping[str, str], **options: Any) -> Iterator[psutil.Popen]:
    environment = {**os.environ, **variables, MARK_NAME: MARK}
    # In a group of its own, the program does not get our Ctrl-C.
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        options["start_new_session"] = True
    try:
        process = psutil.Popen(command, env=environment, **options)
    except OSError as error:
        raise ValueError(f"cannot start {command[0]!r}: {error.strerror}") from None
    try:
        yield process
    finally:
        if process.returncode is None:
            _kill(_family(process))
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # macOS says the latter of a dead group
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def cpu_seconds(process: psutil.Process) -> float:
    """Count its children too, whether they are running or have ended."""
    total = 0.0
    for member in _family(process):
        with suppress(psutil.Error):
            total += sum(member.cpu_times()[:4])
    return total


def kill_strays() -> None:
    """Kill the descendants that outlived their parents."""
    for _ in range(10):  # one may start another meanwhile
        strays = [process for process in psutil.process_iter() if _is_marked(process)]
        if not strays:
            return
        _kill(strays)


def _family(process: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return [process, *process.children(recursive=True)]
    return [process]


def _kill(processes: list[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _is_marked(process: psutil.Process) -> bool:
    with suppress(psutil.Error, OSError):
        return process.environ().get(MARK_NAME) == MARK
    return False
