"""Provides `Backtracking`: a search on bitboards in Warnsdorff's order, cut by bounds and by dead ends."""

cimport cython
from libc.stdint cimport uint8_t, uint64_t

cdef enum:
    BRANCHING_WORK = 2


@cython.final
cdef class Backtracking:
    cdef Scheduler scheduler
    cdef Incumbent best
    cdef DeadEnds dead_ends
    cdef const Question* question
    cdef int bound
    cdef uint8_t walk[MAX_CELLS]
    cdef Routes routes

    def __cinit__(self, Scheduler scheduler not None):
        self.scheduler, self.best, self.dead_ends = scheduler, scheduler.best, DeadEnds()

    cdef int solve_from(self, const Question* question, int start, int bound) except -1 nogil:
        """Search the walks from `start`, none of which beats `bound`. The question has no budget."""
        self.dead_ends.allocate()
        self.question, self.bound, self.walk[0] = question, bound, start
        return min(self.best.length, bound) if self.extend(1, question.free) else bound

    cdef int extend(self, int size, Cells open_cells) except -1 nogil:
        """Try every continuation of the walk. Return False if work had to stop."""
        cdef int head = self.walk[size - 1], length = size - self.question.landing
        self.best.offer(self.walk, size, self.question.landing)
        # A walk stays on one route, so only routes longer than it still needs can matter.
        if find_routes_for(&self.routes, self.question, head, open_cells) <= self.best.length - length:
            self.scheduler.count(1)
            return True
        open_cells = cells_on_routes(&self.routes, self.best.length - length + 1)
        if most_alternating(self.question, head, open_cells) <= self.best.length - length:
            self.scheduler.count(1)
            return True

        # How much more a walk can gain depends only on its head and the cells left.
        if self.dead_ends.knows(head, open_cells, self.best.length - length):
            return True
        if self.scheduler.spend(BRANCHING_WORK):
            return False

        cdef uint8_t steps[MAX_NEIGHBORS]
        cdef int index
        for index in range(list_steps_by_warnsdorff(self.question.adjacency, head, &open_cells, steps)):
            self.walk[size] = steps[index]
            if not self.extend(size + 1, open_cells):
                return False
            if self.best.settles(self.bound):
                return True
        self.dead_ends.note(head, open_cells, self.best.length - length)
        return True


cdef inline int list_steps_by_warnsdorff(
    const Adjacency* adjacency, int head, const Cells* open_cells, uint8_t* steps
) noexcept nogil:
    """List the steps, those with the fewest onward steps first. Return how many there are."""
    cdef uint64_t neighbors = neighbors_in(adjacency, open_cells, head)
    cdef int onward_counts[MAX_NEIGHBORS]
    cdef int cell, onward, at, found = 0
    while neighbors:
        cell = pop_neighbor(&neighbors, head)
        onward = count_bits(neighbors_in(adjacency, open_cells, cell))
        at = found
        while at and onward_counts[at - 1] > onward:
            steps[at], onward_counts[at] = steps[at - 1], onward_counts[at - 1]
            at -= 1
        steps[at], onward_counts[at] = cell, onward
        found += 1
    return found
