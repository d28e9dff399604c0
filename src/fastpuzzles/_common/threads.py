"""Threads for work that releases the GIL. If the system refuses one, the work carries on with fewer."""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, wait
from queue import SimpleQueue
from typing import Any, TypeVar

from .arguments import check_workers

Result = TypeVar("Result")

POLL_SECONDS = 0.02  # on Windows, an endless wait ignores Ctrl-C


def count_workers(workers: object) -> int:
    """None stands for one on each core."""
    if count := check_workers(workers):
        return count
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start_thread(function: Callable[[], object]) -> threading.Thread | None:
    """Return None if the system refuses it."""
    # A daemon, since Ctrl-C before the caller has noted it would leave it waiting for ever.
    thread = threading.Thread(target=function, daemon=True)
    try:
        thread.start()
    except (RuntimeError, MemoryError):
        return None
    return thread


def finishes(future: Future[Any], must_stop: Callable[[], object]) -> bool:
    """Wait for a job, unless `must_stop()` comes true first. Return whether it is done."""
    while not future.done():
        if must_stop():
            return False
        wait([future], POLL_SECONDS)
    return True


class ThreadPool(Executor):
    """Unlike the standard pool, it loses no job if a thread cannot start. With none, `submit` does the job."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._threads: list[threading.Thread] = []
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()

    def submit(self, function: Callable[..., Result], /, *arguments: Any, **options: Any) -> Future[Result]:
        future: Future[Result] = Future()

        def job() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(function(*arguments, **options))
                except BaseException as error:
                    future.set_exception(error)

        self._add_thread()
        if self._threads:
            self._jobs.put(job)
        else:
            job()
        return future

    def submit_to_every_thread(self, function: Callable[[], Result]) -> list[Future[Result]]:
        """Start all the threads that the system gives, and submit `function` once for each."""
        while self._add_thread():
            pass
        return [self.submit(function) for _ in self._threads]

    def _add_thread(self) -> bool:
        """Return whether the pool had room for another, and the system gave it."""
        if len(self._threads) >= self._size:
            return False
        thread = start_thread(self._work)
        if thread is None:
            self._size = len(self._threads)
            return False
        self._threads.append(thread)
        return True

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Wait for the jobs that have not been cancelled."""
        self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            job()
        self._jobs.put(None)  # for the next thread
