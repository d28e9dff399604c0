"""Provides `Scheduler`, which gives each `Subsolver` its turns and counts the work that it does.

Work is counted, not timed, so that a board always gets the same path. A unit is about one route bound.
"""

cimport cython
from libc.stdint cimport INT64_MAX, int64_t
from libc.string cimport memset

cdef enum Method:
    CHAR_MAP, ROUTE_BOUND, LOCAL_SEARCH, BACKTRACKING, FRONTIER_DP, BRANCH_AND_CUT, ITINERARIES, METHOD_COUNT

METHOD_NAMES = (
    "char map", "route bound", "local search", "backtracking", "frontier DP", "branch and cut", "itineraries"
)

cdef int64_t NO_LIMIT = INT64_MAX // 4, MAX_ALLOWANCE = NO_LIMIT // 16  # so that no sum overflows

# Turns nest, since one solver may ask others about part of its question.
cdef struct Turn:
    Method method
    int64_t work_limit


cdef class Subsolver:
    """An exact solver that can stop, and carry on in its next turn."""

    cdef Method method
    cdef int share  # its turns are this many times the allowance
    cdef Scheduler scheduler
    cdef Incumbent best

    cdef void join(self, Scheduler scheduler, Method method):
        self.method, self.share = method, 1
        self.scheduler, self.best = scheduler, scheduler.best

    cdef int take_turn(self, int bound) except -1 nogil:
        """Offer any longer chain to `best`. Given an upper bound for the question, return one."""
        return bound


@cython.final
cdef class Scheduler:
    cdef Incumbent best
    cdef Watch watch
    cdef Turn turn
    cdef int64_t work
    cdef int64_t work_by[<int>METHOD_COUNT]

    def __cinit__(self):
        self.best = Incumbent()

    cdef void start(self, double seconds, const unsigned char* stop) noexcept nogil:
        start_watch(&self.watch, seconds, stop)
        self.restart()

    cdef void restart(self) noexcept nogil:
        """Begin another board, on the same watch."""
        self.best.must_beat(0)
        self.best.enough, self.best.end = MAX_CELLS, NO_CELL
        self.turn, self.work = Turn(CHAR_MAP, NO_LIMIT), 0
        memset(self.work_by, 0, sizeof(self.work_by))

    cdef int alternate(
        self, Subsolver first, Subsolver second, int bound, int64_t allowance, int growth
    ) except -1 nogil:
        """Give two solvers ever longer turns, until one settles the question. Return its bound.

        That wastes at most a constant factor, whichever of them suits the question.
        """
        while not self.is_done(bound):
            bound = self.give_turn(first, bound, allowance)
            if not self.is_done(bound):
                bound = self.give_turn(second, bound, allowance)
            allowance = min(allowance * growth, MAX_ALLOWANCE)
        return bound

    cdef int give_turn(self, Subsolver solver, int bound, int64_t allowance) except -1 nogil:
        cdef Turn outer = self.begin_turn(solver.method, solver.share * allowance)
        bound = min(bound, solver.take_turn(bound))
        self.spend(1)  # even an idle turn brings the end nearer
        self.end_turn(outer)
        return bound

    cdef inline Turn begin_turn(self, Method method, int64_t allowance) noexcept nogil:
        """Return the turn that this one interrupts, for `end_turn`."""
        cdef Turn outer = self.turn
        self.turn = Turn(method, min(outer.work_limit, self.work + allowance))
        return outer

    cdef inline void end_turn(self, Turn outer) noexcept nogil:
        self.turn = outer

    cdef inline void count(self, int work) noexcept nogil:
        self.work += work
        self.work_by[<int>self.turn.method] += work

    cdef inline int spend(self, int work) except -1 nogil:
        """Count work, look at the watch, and return whether to stop."""
        self.count(work)
        out_of_time(&self.watch, work)
        return self.is_stopped()

    cdef inline int64_t work_left(self) noexcept nogil:
        return self.turn.work_limit - self.work

    cdef inline bint is_stopped(self) noexcept nogil:
        return self.watch.expired or self.work_left() < 0

    cdef inline bint is_done(self, int bound) noexcept nogil:
        return self.best.settles(bound) or self.is_stopped()
