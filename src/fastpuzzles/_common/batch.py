"""Runs a solver over many boards, in bounded chunks, on threads or on an executor."""

import math
import os
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence, Sized
from concurrent.futures import Executor
from contextlib import closing
from itertools import islice
from typing import Any, NamedTuple

from .arguments import check_flag, check_timeout
from .errors import describe, timeout_error
from .jobs import JOBS_PER_WORKER, in_order
from .progress import Progress
from .shape import as_buffer, as_numpy, is_sequence, is_table, offers_array
from .threads import ThreadPool, count_workers

MAX_CHUNK = 1 << 14
# An executor does not say how large it is, so by default assume a small cluster.
EXECUTOR_WORKERS = 8


class Engine(NamedTuple):
    """One implementation of one puzzle."""

    pack: Callable[[Any, int], tuple[Any, int]]
    """Validates boards, given the index of the first. Returns them in a form that pickles, and their count."""
    solve: Callable[[Any, bytearray, float], bytes]
    """Returns a code for each packed board: a byte, or with over 256 answers two, the low one first.

    It raises `TimeoutError` once the byte of its second argument is set, or the seconds of its third are up.
    """
    answers: Sequence[int]
    """What each code stands for."""
    best_chunk: int = 1
    """How many boards it takes for `solve` to reach its full speed."""


# In a worker process: the latest calls that Ctrl-C has stopped.
_interrupted: deque[bytes] = deque(maxlen=64)


class Call:
    """What the chunks of one call share, wherever they run."""

    def __init__(
        self, solve: Callable[[Any, bytearray, float], bytes], seconds: float, is_remote: bool
    ) -> None:
        self._solve = solve
        # The time of day can jump, but is the one clock that means the same on another machine.
        self._clock = time.time if is_remote else time.monotonic
        self._deadline = self._clock() + seconds
        # Dask gives equal jobs one future, so without this, cancelling one call would cancel others.
        self._name = os.urandom(16)
        self.stop = bytearray(1)

    def solve(self, packed: Any) -> bytes:
        # A process pool cannot cancel the chunks that it has queued, so its workers must refuse them.
        if self._name in _interrupted:
            raise KeyboardInterrupt
        try:
            return self._solve(packed, self.stop, max(self._deadline - self._clock(), 0))
        except KeyboardInterrupt:
            _interrupted.append(self._name)
            raise

    def while_in_time(self, boards: Iterator[Any]) -> Iterator[Any]:
        """Drawing a chunk from a slow generator could itself outlast the time-out."""
        for board in boards:
            if self.is_late():
                raise timeout_error()
            yield board

    def is_late(self) -> bool:
        return self._clock() >= self._deadline


def load_numpy(function: str) -> Any:
    try:
        import numpy
    except ImportError as error:
        raise ImportError(f"{function} returns NumPy arrays; install NumPy with: pip install numpy") from error
    return numpy


def solve_many(
    function: str,
    engine: Engine,
    boards: Any,
    workers: object,
    executor: object,
    progress: object,
    timeout: object,
) -> Any:
    numpy = load_numpy(function)
    _check_executor(executor)
    count = count_workers(workers)
    if executor and workers is None:
        count = max(count, EXECUTOR_WORKERS)
    delay = 0 if check_flag("progress", progress) else None
    seconds = check_timeout(timeout)
    array = _batch_array(numpy, boards)
    if array is None and (isinstance(boards, (str, bytes, Mapping, memoryview)) or not numpy.iterable(boards)):
        raise TypeError(f"boards must be a 3-D array or an iterable of boards, not {describe(boards)}")
    if array is not None:
        boards = array
    total = len(boards) if isinstance(boards, Sized) else None

    meanings, answers = numpy.array(engine.answers, numpy.int64), bytearray()
    source = iter(boards) if array is None else array
    results = solve_in_chunks(engine, source, total, seconds, count, executor)
    with Progress("boards", total, delay) as bar, closing(results):
        for result in results:
            codes = numpy.frombuffer(result, "<u2" if len(meanings) > 256 else "u1")
            answers += meanings.take(codes).data
            bar.advance(len(codes))
    return numpy.frombuffer(answers, numpy.int64)


def solve_in_chunks(
    engine: Engine,
    boards: Any,
    total: int | None,
    seconds: float,
    workers: int | None = None,
    executor: Any = None,
) -> Generator[bytes, None, None]:
    """Yield the codes of each chunk, in order. `boards` is an iterator or a 3-D array."""
    call = Call(engine.solve, seconds, is_remote=executor is not None)
    count = count_workers(workers)
    is_array = not isinstance(boards, Iterator)
    if not is_array and seconds < math.inf:
        boards = call.while_in_time(boards)

    def pack_and_solve(chunk: Any, first: int) -> bytes:
        return call.solve(engine.pack(chunk, first)[0])

    def chunk_size(first: int) -> int:
        # Without a total, chunks start small, in case there are only a few slow boards.
        expected = total or first
        least = min(engine.best_chunk, math.ceil(expected / count))
        return min(max(expected // (JOBS_PER_WORKER * count), least, 1), MAX_CHUNK)

    def jobs() -> Iterator[tuple[Any, ...]]:
        """Yield each chunk's function and its arguments."""
        first = 0
        while not is_array or first < len(boards):
            size = chunk_size(first)
            # A generator may reuse one object for every board, so each is packed as it comes.
            chunk = as_numpy(boards[first : first + size]) if is_array else islice(boards, size)
            if is_array and executor is None:  # packing an array needs no GIL
                yield pack_and_solve, chunk, first
            else:
                packed, size = engine.pack(chunk, first)
                if size == 0:
                    return
                yield call.solve, packed
            first += size

    if count == 1 and executor is None:
        for function, *arguments in jobs():
            if call.is_late():
                raise timeout_error()
            yield function(*arguments)
        return
    with ThreadPool(count) as threads:
        pool = threads if executor is None else executor
        try:
            yield from in_order((pool.submit(*job) for job in jobs()), count, call.is_late)
        finally:
            call.stop[0] = 1


def _check_executor(executor: object) -> None:
    if executor is not None and not isinstance(executor, Executor):
        raise TypeError(f"executor must be a concurrent.futures.Executor or None, not {describe(executor)}")
    if any(kind.__name__ == "InterpreterPoolExecutor" for kind in type(executor).__mro__):
        raise TypeError(
            "fastpuzzles cannot use an InterpreterPoolExecutor, since its core loads in only one interpreter."
            " Leave out executor: the default threads already use every core."
        )


def _batch_array(numpy: Any, boards: Any) -> Any:
    """Return the boards as a 3-D array that can be sliced, or None if they must be iterated."""
    if isinstance(boards, (numpy.ndarray, list, tuple)):
        return as_array(numpy, boards)
    if is_table(boards):
        raise TypeError("boards must be a 3-D array or an iterable of boards, but a table is one board")
    if not offers_array(boards):
        return as_array(numpy, boards)
    if is_sequence(boards) and hasattr(boards, "shape"):
        # It is converted a chunk at a time, since it may not all be in memory.
        return boards if len(boards.shape) == 3 else None
    array = as_numpy(boards)
    return array if array.ndim == 3 else None


def as_array(numpy: Any, boards: object) -> Any:
    """Return a 3-D buffer as a NumPy array over the same memory, and None for anything else."""
    view = as_buffer(boards)
    return numpy.asarray(view) if view is not None and view.ndim == 3 else None
