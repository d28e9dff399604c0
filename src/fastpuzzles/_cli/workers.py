"""Makes puzzles in worker processes, which never outlive the command."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from .._common.threads import start_thread
from .._tours.results import Tour

MAX_WORKERS_ON_WINDOWS = 61  # it cannot wait on more
SEEDS_AHEAD_PER_WORKER = 8


def make_in_order(make: Callable[..., Tour], seeds: range, workers: int) -> Generator[Tour, None, None]:
    """If the system refuses a process, carry on with those that it gave."""
    if sys.platform == "win32":
        workers = min(workers, MAX_WORKERS_ON_WINDOWS)
    pipes = []
    try:
        with suppress(OSError):
            for _ in range(workers):
                pipes.append(_start_worker(make))
        if pipes:
            yield from _share_out(seeds, pipes)
        else:
            yield from (make(seed=seed) for seed in seeds)
    finally:
        for child in multiprocessing.active_children():
            child.kill()
            child.join()


def _start_worker(make: Callable[..., Tour]) -> Any:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    # Ctrl-C is left to this process, which then kills the others. They inherit the handler as they start.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        context.Process(target=_serve, args=(make, theirs), daemon=True).start()
    finally:
        signal.signal(signal.SIGINT, handler)
        theirs.close()
    return ours


def _share_out(seeds: range, idle: list[Any]) -> Generator[Tour, None, None]:
    most_ahead = SEEDS_AHEAD_PER_WORKER * len(idle)
    busy: dict[Any, int] = {}
    replies: dict[int, Tour | Exception] = {}
    next_seed = seeds.start
    for due in seeds:
        try:
            while due not in replies:
                while idle and next_seed < min(seeds.stop, due + most_ahead):
                    pipe = idle.pop()
                    pipe.send(next_seed)
                    busy[pipe] = next_seed
                    next_seed += 1
                ready: list[Any] = wait(busy)
                for pipe in ready:
                    replies[busy.pop(pipe)] = pipe.recv()
                    idle.append(pipe)
        except (EOFError, OSError):
            raise OSError("a process that was making puzzles died") from None
        reply = replies.pop(due)
        if isinstance(reply, Exception):
            raise reply
        yield reply


def _serve(make: Callable[..., Tour], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it was not inherited
    start_thread(_exit_with_parent)
    with suppress(EOFError, OSError):  # the command has ended
        while True:
            seed = pipe.recv()
            try:
                pipe.send(make(seed=seed))
            except (ValueError, TimeoutError, MemoryError) as error:
                pipe.send(error)


def _exit_with_parent() -> None:
    """A command that is killed cannot tell its workers to stop."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
