"""Runs jobs side by side and yields their results in order, in bounded memory.

`in_order` does so for the futures of any executor. `map_in_processes` is built on it.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from .errors import timeout_error
from .threads import ThreadPool, finishes, start_thread

Item = TypeVar("Item")
Result = TypeVar("Result")

# Enough to even out slow jobs, and to keep every worker fed while results are taken in order.
JOBS_PER_WORKER = 8
MAX_PROCESSES_ON_WINDOWS = 61  # as in the standard pool


def in_order(
    jobs: Iterable[Future[Result]], workers: int, is_late: Callable[[], bool] = lambda: False
) -> Generator[Result, None, None]:
    """Yield the results of jobs that start as they are drawn, drawing only a bounded number ahead."""
    pending: deque[Future[Result]] = deque()

    def finish_oldest() -> Result:
        if not finishes(pending[0], is_late):
            raise timeout_error()
        return pending.popleft().result()

    try:
        for job in jobs:
            pending.append(job)
            if is_late():
                raise timeout_error()
            # A job that a pool without threads has done may have been interrupted, which must not wait.
            while pending and (len(pending) >= JOBS_PER_WORKER * workers or pending[0].done()):
                yield finish_oldest()
        while pending:
            yield finish_oldest()
    finally:
        for future in pending:
            future.cancel()


def map_in_processes(
    function: Callable[[Item], Result], items: Iterable[Item], workers: int
) -> Generator[Result, None, None]:
    """Yield `function(item)` for each item, in order. Call it from the main thread, and close it when done.

    The processes never outlive this one. If the system refuses some, the work carries on with fewer.
    `ProcessPoolExecutor` cannot do that, and before Python 3.14 it cannot stop a job that has begun.
    """
    if sys.platform == "win32":
        workers = min(workers, MAX_PROCESSES_ON_WINDOWS)
    idle_pipes: SimpleQueue[Any] = SimpleQueue()

    def run_in_a_process(item: Item) -> Result:
        pipe = idle_pipes.get()
        try:
            pipe.send(item)
            reply: tuple[Result, Exception | None] = pipe.recv()
        except (EOFError, OSError):
            raise OSError("a worker process died") from None
        finally:
            idle_pipes.put(pipe)
        result, error = reply
        if error is not None:
            raise error
        return result

    # Each thread waits on a process, so the processes are killed before the threads are joined.
    with ThreadPool(workers) as threads, ExitStack() as cleanup:
        if workers > 1:
            with suppress(OSError):
                for _ in range(workers):
                    idle_pipes.put(start_process(function, cleanup))
        if idle_pipes.empty():
            yield from map(function, items)
        else:
            yield from in_order((threads.submit(run_in_a_process, item) for item in items), workers)


def start_process(function: Callable[[Any], object], cleanup: ExitStack) -> Any:
    """Return the pipe to a new process, which `cleanup` will kill."""
    import multiprocessing

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(function, theirs), daemon=True)
    # Ctrl-C is left to this process, which then kills the others. They inherit the handler as they start.
    with theirs, ExitStack() as starting:
        if threading.current_thread() is threading.main_thread():  # no other may set a handler
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            starting.callback(signal.signal, signal.SIGINT, handler)
        process.start()
        cleanup.callback(process.join)
        cleanup.callback(process.kill)  # the last callback runs first
    return ours


def _serve(function: Callable[[Any], object], pipe: Any) -> None:
    """Answer each item with its result and its error, one of which is None."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it was not inherited
    start_thread(_exit_with_parent)
    with suppress(EOFError, OSError):  # the parent has ended
        while True:
            item = pipe.recv()
            try:
                pipe.send((function(item), None))
            except Exception as error:
                pipe.send((None, error))


def _exit_with_parent() -> None:
    """A parent that is killed cannot tell its workers to stop."""
    import multiprocessing

    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
