"""Provides `RecolorSolver`, in which two exact solvers take turns, since each suits different boards.

Listing the itineraries is quick when the colour is scattered. Branch and cut with
a budget is quick when the colour is dense, and there are very many equally good ones.
"""

cimport cython

cdef enum:
    FIRST_RECOLOR_TURN = 20000
    RECOLOR_TURN_GROWTH = 2
    EVEN_BUDGET = 4


@cython.final
cdef class BudgetedBranchAndCut(Subsolver):
    """Settles the chains after a landing, if there can be one, and then the others."""

    cdef BranchAndCut branch_and_cut
    cdef Question from_outside, from_inside
    cdef bint is_inside

    def __cinit__(self, RegionSolver regions not None):
        self.join(regions.scheduler, BRANCH_AND_CUT)
        self.branch_and_cut = BranchAndCut(regions.scheduler, regions.local_search)

    cdef void ask(self, Cells free, Cells paid, int budget, const Course* course) noexcept nogil:
        self.from_outside = question_from_outside(course, free, paid, budget)
        self.from_inside = question_from_inside(course, free, paid, budget)
        self.is_inside = course.beginning == TELEPORT
        self.branch_and_cut.ask(&self.from_inside if self.is_inside else &self.from_outside)

    cdef int take_turn(self, int bound) except -1 nogil:
        if self.is_inside:
            if not self.best.settles(self.branch_and_cut.take_turn(bound)) or self.best.settles(bound):
                return bound
            self.is_inside = False
            self.branch_and_cut.ask(&self.from_outside)
        return max(self.branch_and_cut.take_turn(bound), self.best.length)


@cython.final
cdef class RecolorSolver:
    cdef Scheduler scheduler
    cdef Itineraries itineraries
    cdef BudgetedBranchAndCut branch_and_cut

    def __cinit__(self, RegionSolver regions not None):
        self.scheduler = regions.scheduler
        self.itineraries = Itineraries(regions)
        self.branch_and_cut = BudgetedBranchAndCut(regions)

    cdef void release(self) noexcept nogil:
        self.branch_and_cut.branch_and_cut.release()

    cdef int solve(self, Cells free, Cells paid, int budget, const Course* course) except -1 nogil:
        """Offer any longer chain to the incumbent, and return an upper bound."""
        cdef Cells reach = either(free, paid)
        if course.beginning != FREE_START:
            reach = within_budget(course.adjacency, course.origins, free, paid, budget)
        if course.end != NO_CELL:
            if not has(&reach, course.end):
                return 0
            reach = both(reach, within_budget(course.adjacency, only(course.end), free, paid, budget))
        free, paid = both(free, reach), both(paid, reach)
        # A chain has only cells that it can reach, and no more paid ones than its budget.
        cdef int bound = count(free) + min(budget, count(paid))
        self.itineraries.ask(free, paid, budget, course)
        self.branch_and_cut.ask(free, paid, budget, course)
        # The itineraries multiply with each recolouring, while the relaxation hardly changes.
        self.branch_and_cut.share = max(budget - EVEN_BUDGET, 1)
        return self.scheduler.alternate(
            self.itineraries, self.branch_and_cut, bound, FIRST_RECOLOR_TURN, RECOLOR_TURN_GROWTH
        )
