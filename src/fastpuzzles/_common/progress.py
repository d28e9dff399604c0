"""A progress bar on standard error. rich is loaded only when one is drawn."""

import math
import threading
import time
from collections.abc import Callable
from types import TracebackType
from typing import Any

REDRAW_SECONDS = 0.1


class Progress:
    """Counts work, and shows it once `delay` seconds have passed. With `delay=None` it never does.

    `advice` is added while one piece of the work has itself taken that long.
    """

    def __init__(self, what: str, total: int | None, delay: float | None, advice: str = "") -> None:
        self._what, self._total, self._delay, self._done = what, total, delay, 0
        self._advice = advice
        self._piece_started = math.inf
        self._so_far: tuple[str, Callable[[], int]] | None = None
        self._bar: Any = None
        self._painter: threading.Thread | None = None
        self._is_over = threading.Event()
        self._next_drawing = math.inf

    def __enter__(self) -> "Progress":
        if self._delay is not None:
            from .threads import start_thread

            _current.progress = self
            self._start_piece()
            self._next_drawing = self._piece_started + self._delay
            if self._delay == 0:
                self._draw()
            self._is_over.clear()
            self._painter = start_thread(self._keep_drawing)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        """It can be entered again, and carries on counting."""
        _current.progress = None
        self._is_over.set()
        if self._painter:
            self._painter.join()
        if self._bar:
            self._draw()
            self._bar.stop()
        self._painter = self._bar = None
        self._next_drawing = math.inf

    def advance(self, count: int = 1) -> None:
        self._done += count
        self._start_piece()
        # If the system refused the thread, the bar moves only when the work does.
        if self._painter is None and time.monotonic() >= self._next_drawing:
            self._draw()

    def _start_piece(self) -> None:
        self._piece_started = time.monotonic()
        self._so_far = None

    def _keep_drawing(self) -> None:
        while not self._is_over.wait(self._next_drawing - time.monotonic()):
            self._draw()

    def _draw(self) -> None:
        self._bar = self._bar or self._start_bar()
        self._bar.update(self._bar.task_ids[0], completed=self._done, description=self._note(), refresh=True)
        self._next_drawing = time.monotonic() + REDRAW_SECONDS

    def _note(self) -> str:
        """Say nothing of a quick piece, which would only flicker."""
        if self._delay is None or time.monotonic() < self._piece_started + self._delay:
            return ""
        notes = []
        if so_far := self._so_far:
            template, read = so_far
            notes.append(template.format(read()))
        if self._advice:
            notes.append(self._advice)
        return "; ".join(notes)

    def _start_bar(self) -> Any:
        from rich import progress
        from rich.console import Console

        console = Console(stderr=True)
        if console.is_jupyter:
            # rich would ask for ipywidgets, but a notebook can redraw a line as a terminal does.
            console = Console(
                stderr=True, force_jupyter=False, force_terminal=True, force_interactive=True, width=80
            )
        bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            self._what,
            progress.TimeElapsedColumn(),
            "{task.description}",
            console=console,
            auto_refresh=False,
            transient=self._delay != 0,
            redirect_stdout=False,
        )
        bar.add_task("", total=self._total, completed=self._done)
        bar.start()
        console.show_cursor()  # a process that is killed could not bring it back
        return bar


class _Current(threading.local):
    progress: Progress | None = None


_current = _Current()


def show_so_far(template: str, read: Callable[[], int]) -> None:
    """If this thread's work has a bar, have it show `template.format(read())` until the piece is done.

    The bar calls `read` from its own thread, so a search need not stop to report.
    """
    if _current.progress is not None:
        _current.progress._so_far = template, read
