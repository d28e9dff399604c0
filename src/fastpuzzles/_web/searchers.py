"""Runs the page's searches in processes of their own, since only a process can be stopped from outside."""

from contextlib import ExitStack, suppress
from multiprocessing.connection import wait
from queue import Empty, Full, Queue
from socket import socket
from threading import BoundedSemaphore

from .._common.jobs import start_process
from .calls import call

MAX_SEARCHES_AT_ONCE = 4


class Searcher:
    def __init__(self) -> None:
        self._cleanup = ExitStack()
        self._pipe = start_process(call, self._cleanup)

    def answer(self, request: str, client: socket) -> str:
        """Raise `OSError` if the client hangs up first, or the process dies."""
        self._pipe.send(request)
        # The client has sent all that it will, so it becomes readable only by hanging up.
        if self._pipe not in wait([self._pipe, client]):
            raise ConnectionAbortedError
        try:
            reply, error = self._pipe.recv()
        except EOFError:
            raise OSError("the search's process died") from None
        if error is not None:
            raise error
        return str(reply)

    def kill(self) -> None:
        self._cleanup.close()
        self._pipe.close()


class Searchers:
    """One process is kept between searches, with what it has imported and solved."""

    def __init__(self) -> None:
        self._idle: Queue[Searcher] = Queue(maxsize=1)
        self._slots = BoundedSemaphore(MAX_SEARCHES_AT_ONCE)

    def answer(self, request: str, client: socket) -> str:
        with self._slots:
            try:
                searcher = self._idle.get_nowait()
            except Empty:
                searcher = Searcher()
            try:
                reply = searcher.answer(request, client)
            except BaseException:
                searcher.kill()
                raise
            try:
                self._idle.put_nowait(searcher)
            except Full:
                searcher.kill()
            return reply

    def close(self) -> None:
        with suppress(Empty):
            self._idle.get_nowait().kill()
