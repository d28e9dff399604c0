"""The compiled twins of the functions in reference.py, which has their documentation."""

from libc.math cimport INFINITY
from libc.stdint cimport INT64_MAX

from fastpuzzles._common.native.results cimport new_result
from fastpuzzles._common.native.watch cimport start_watch

from .._common.arguments import check_timeout
from .._common.errors import timeout_error
from .._common.progress import show_so_far
from .._common.public import twin_of
from . import reference
from .board import check_limit
from .counting.methods import count_by_best_method
from .results import STATUS_BY_COUNT, TOURS_SO_FAR, UNKNOWN, Tour

include "search/all.pxi"
include "bridge/boards.pxi"

# Fresh memory for the trail would take longer than most searches.
cdef list idle_solvers = []


cdef class Solver:
    cdef Search search

    def __cinit__(self):
        allocate(&self.search)

    def __dealloc__(self):
        deallocate(&self.search)

    cdef int count(self, uint64_t limit, double seconds, unsigned deductions) except -1:
        """Return False if time ran out."""
        self.search.deductions = deductions
        with nogil:
            start_watch(&self.search.watch, seconds, NULL)
            try:
                return count_up_to(&self.search, limit)
            finally:
                if self.search.nogoods.capacity > FIRST_NOGOOD_WORDS:
                    release_nogoods(&self.search)

    def count_within(self, limit, double seconds, unsigned deductions=EVERY_DEDUCTION):
        """Return None if time ran out. It would take centuries to enumerate INT64_MAX tours."""
        return self.search.count if self.count(min(limit, INT64_MAX), seconds, deductions) else None

    def found(self):
        """Another thread may ask this during a search."""
        return self.search.count

    cdef tuple tour(self, unsigned index):
        cdef int step
        if self.search.count <= index:
            return ()
        return tuple([CELLS[self.search.tours[index][step]] for step in range(self.search.puzzle.size)])


cdef Solver take_solver():
    try:
        return idle_solvers.pop()
    except IndexError:
        return Solver()


cdef inline double seconds_of(object timeout) except -1:
    if timeout is None:
        return INFINITY
    return timeout if type(timeout) in (int, float) and 0 <= timeout < 1e9 else check_timeout(timeout)


@twin_of(reference.solve_tour)
def solve_tour(board, kind, *, walls=(), timeout=None):
    cdef Solver solver = take_solver()
    try:
        board, kind, walls = load_puzzle(&solver.search.puzzle, board, kind, walls)
        show_so_far(TOURS_SO_FAR, solver.found)
        is_proven = solver.count(2, seconds_of(timeout), EVERY_DEDUCTION)
        status = STATUS_BY_COUNT[solver.search.count] if is_proven else UNKNOWN
        path, other = solver.tour(0), solver.tour(1)
        return new_result(Tour, dict(
            status=status, path=path, other=other, board=board, kind=kind, walls=walls, difficulty=None
        ))
    finally:
        idle_solvers.append(solver)


@twin_of(reference.count_tours)
def count_tours(board, kind, *, walls=(), limit=None, timeout=None):
    cdef Solver solver = take_solver()
    try:
        puzzle = load_puzzle(&solver.search.puzzle, board, kind, walls)
        return count_by_best_method(solver, puzzle, check_limit(limit), seconds_of(timeout))
    finally:
        idle_solvers.append(solver)


@twin_of(reference.make_tour)
def make_tour(
    kind, rows, cols, *, difficulty="medium", holes=(), walls=0, symmetry="auto", seed=0, timeout=None
):
    from .make.maker import make

    def count(puzzle, limit, seconds):
        return count_with(EVERY_DEDUCTION, *puzzle.plain(), limit, seconds)

    return make(count, kind, rows, cols, difficulty, holes, walls, symmetry, seed, timeout)


@twin_of(reference.explain_tour)
def explain_tour(board, kind, *, walls=(), links=(), numbers=(), timeout=None):
    from .explain.explainer import explain

    return explain(solve_tour, board, kind, walls, links, numbers, timeout)


def count_with(unsigned deductions, board, kind, walls, limit, timeout):
    """The tests and benchmarks choose the deductions."""
    cdef Solver solver = take_solver()
    try:
        load_puzzle(&solver.search.puzzle, board, kind, walls)
        if solver.count_within(check_limit(limit), seconds_of(timeout), deductions) is None:
            raise timeout_error()
        return solver.search.count
    finally:
        idle_solvers.append(solver)
