"""The questions about tours: a puzzle's solution, and how many it has."""

from typing import TYPE_CHECKING

from ..._common.arguments import check_timeout
from ..._record.options import TIMEOUT
from ..._record.question import Fields, Question, Remark, SizeLine
from ..board import HOLE, OPEN, Rows
from ..deadline import Deadline
from ..enumeration import CountTooLargeError
from ..results import NONE, SEVERAL, UNKNOWN, Tour, picture_of, puzzle_of
from ..solvers import count_tours, solve_tour
from ..words import name_parting
from .notation import Written
from .options import LIMIT
from .writer import format_rows

if TYPE_CHECKING:
    from ..._scene.scene import Picture


class SolvedTour(Question[Written, Tour]):
    is_spaced = True
    has_slow_remarks = True

    def __init__(self, kind: str, timeout: float | None) -> None:
        self._seconds = check_timeout(timeout)
        self._kind = kind
        self._timeout = timeout
        self._deadline = Deadline(self._seconds)

    def solve(self, puzzle: Written) -> Tour:
        self._deadline = Deadline(self._seconds)  # the remark on this puzzle has what is left
        return solve_tour(puzzle.board, self._kind, walls=puzzle.walls, timeout=self._timeout)

    def text(self, tour: Tour, size_line: SizeLine) -> str:
        if tour.path:
            return format_rows(_numbered(tour))
        return "no tour" if tour.status == NONE else UNKNOWN

    def fields(self, tour: Tour) -> Fields:
        return tour_fields(tour)

    def remark(self, tour: Tour, number: int) -> Remark | None:
        if tour.status == SEVERAL:
            return Remark(f"puzzle {number} has several tours: {name_parting(tour.path, tour.other)}")
        if tour.status == UNKNOWN:
            doubt = ", so this may not be the only tour" if tour.path else ""
            return Remark(f"puzzle {number}: out of time{doubt}", is_out_of_time=True)
        if tour.status == NONE and _has_holes_for_blanks(tour):
            return Remark(f"puzzle {number} has no cell to fill: -1, x and # are holes, and . is an open cell")
        if tour.status == NONE:
            return self._remark_on_suspects(tour, number)
        return None

    def _remark_on_suspects(self, tour: Tour, number: int) -> Remark | None:
        from ..explain.suspects import explain_no_tour
        from ..explanations import name_repairs

        puzzle = puzzle_of(tour)
        told = explain_no_tour(solve_tour, puzzle, (), self._deadline.seconds_to_spare())
        if told.suspects:
            doubt = "" if told.has_all_suspects else "; time ran out in the search for other causes"
            return Remark(f"puzzle {number} would have a tour {name_repairs(told)}{doubt}")
        if not told.has_all_suspects:
            return Remark(f"puzzle {number}: time ran out in the search for a clue, wall or hole to blame")
        return None

    def picture(self, tour: Tour) -> "Picture":
        return picture_of(tour)


class TourCount(Question[Written, int]):
    def __init__(self, kind: str, limit: int | None, timeout: float | None) -> None:
        self._kind = kind
        self._limit = limit
        self._timeout = timeout

    def solve(self, puzzle: Written) -> int:
        board, walls = puzzle.board, puzzle.walls
        try:
            return count_tours(board, self._kind, walls=walls, limit=self._limit, timeout=self._timeout)
        except CountTooLargeError as error:
            raise TimeoutError(error.advising(f"{LIMIT.flag} N", f"{TIMEOUT.flag} SECONDS")) from None

    def text(self, count: int, size_line: SizeLine) -> str:
        return str(count)

    def fields(self, count: int) -> Fields:
        return {"count": count}


def tour_fields(tour: Tour) -> Fields:
    return {
        "status": tour.status,
        "path": tour.path,
        "other": tour.other,
        "board": tour.board,
        "kind": tour.kind,
        "walls": tour.walls,
    }


def _numbered(tour: Tour) -> Rows:
    """Return the board with each open cell's place in the tour."""
    rows = [list(row) for row in tour.board]
    for step, (r, c) in enumerate(tour.path, 1):
        rows[r][c] = step
    return tuple(map(tuple, rows))


def _has_holes_for_blanks(tour: Tour) -> bool:
    """Some programs write -1 or x for an open cell."""
    values = {value for row in tour.board for value in row}
    return HOLE in values and OPEN not in values
