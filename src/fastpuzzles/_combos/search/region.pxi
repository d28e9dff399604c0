"""Provides `RegionSolver`, which finds the longest chain in a set of cells, cheapest solver first."""

cimport cython

cdef enum:
    BACKTRACKING_WORK = 400
    # Where the frontier DP is quicker: without diagonals, and just after backtracking has failed.
    BRIEF_BACKTRACKING_WORK = 50
    FIRST_HEAVY_TURN = 4000
    HEAVY_TURN_GROWTH = 2

cdef struct Start:
    int cell, bound


@cython.final
cdef class RegionSolver:
    cdef Scheduler scheduler
    cdef Incumbent best
    cdef LocalSearch local_search
    cdef Backtracking backtracking
    cdef FrontierDP frontier_dp
    cdef BranchAndCut branch_and_cut
    # The starts whose route bound beats the best chain, highest first.
    cdef Start starts[MAX_CELLS]
    cdef int start_count
    cdef bint has_backtracking_failed
    cdef Walk known  # a legal chain to begin from, if the caller has one

    def __cinit__(self, Scheduler scheduler not None):
        self.scheduler, self.best = scheduler, scheduler.best
        self.local_search = LocalSearch(scheduler)
        self.backtracking = Backtracking(scheduler)
        self.frontier_dp = FrontierDP(scheduler)
        self.branch_and_cut = BranchAndCut(scheduler, self.local_search)

    cdef void reset(self) noexcept nogil:
        """No path may depend on an earlier call."""
        self.local_search.random = Random(0)
        self.backtracking.dead_ends.forget()
        self.has_backtracking_failed = False

    cdef void release(self) noexcept nogil:
        self.branch_and_cut.release()
        self.frontier_dp.release()

    cdef int solve(self, Cells region, const Course* course) except -1 nogil:
        """Offer any longer chain to `best`, and return an upper bound."""
        if course.end != NO_CELL:
            region = flood(course.adjacency, only(course.end), region)
        cdef Question from_outside = question_from_outside(course, region, no_cells(), 0)
        if course.end != NO_CELL and has(&from_outside.starts, course.end):
            self.local_search.walk.cells[0] = course.end
            self.best.offer(self.local_search.walk.cells, 1, 0)
        if course.beginning != TELEPORT:
            return self.answer(&from_outside)
        # Landing in the region costs a cell, so it can only pay where there is no landing beside it.
        cdef Question from_inside = question_from_inside(course, region, no_cells(), 0)
        from_inside.starts = without(from_inside.starts, from_outside.starts)
        cdef bint outside_first = count(from_outside.starts) >= count(from_inside.starts)
        cdef int bound = self.answer(&from_outside if outside_first else &from_inside)
        return max(bound, self.answer(&from_inside if outside_first else &from_outside))

    cdef int answer(self, const Question* question) except -1 nogil:
        cdef Turn outer = self.scheduler.begin_turn(ROUTE_BOUND, NO_LIMIT)
        self.rank_starts(question)
        self.scheduler.end_turn(outer)
        if self.start_count == 0:
            return self.best.length
        self.improve_known_walk(question, self.starts[0].bound)
        self.improve_longest_route(question, self.starts[0])
        cdef int bound = self.backtrack_briefly(question)
        if self.scheduler.is_done(bound):
            return bound
        cdef Question rest = self.narrow_down(question)
        self.frontier_dp.ask(&rest)
        self.branch_and_cut.ask(&rest)
        return self.scheduler.alternate(
            self.frontier_dp, self.branch_and_cut, bound, FIRST_HEAVY_TURN, HEAVY_TURN_GROWTH
        )

    cdef void rank_starts(self, const Question* question) noexcept nogil:
        cdef Routes routes
        cdef Cells alike, reach, unranked = question.starts
        cdef int route, bound, cell = pop_cell(&unranked)
        self.start_count = 0
        # No chain is longer than its region.
        if count(question.free) - question.landing <= self.best.length:
            return
        while cell >= 0:
            route = find_routes_for(&routes, question, cell, question.free)
            self.scheduler.count(1)
            # No route from another cell of the same biconnected component is longer than this one's.
            alike = both(head_component(&routes), unranked)
            if routes.count - question.landing <= self.best.length:  # all that it reaches is too little
                alike = both(cells_on_routes(&routes, 0), unranked)
            unranked = without(unranked, alike)
            reach = question.free
            if not question.adjacency.diagonals:
                reach = either(cells_on_routes(&routes, 0), only(cell))
            while cell >= 0 and route + 1 - question.landing > self.best.length:
                bound = min(route, most_alternating(question, cell, reach)) + 1 - question.landing
                if bound > self.best.length:
                    self.insert_start(Start(cell, bound))
                cell = pop_cell(&alike)
            cell = pop_cell(&unranked)

    cdef inline void insert_start(self, Start start) noexcept nogil:
        cdef int at = self.start_count
        while at and self.starts[at - 1].bound < start.bound:
            self.starts[at] = self.starts[at - 1]
            at -= 1
        self.starts[at] = start
        self.start_count += 1

    cdef inline void improve_known_walk(self, const Question* question, int bound) noexcept nogil:
        if self.known.size:
            self.local_search.walk = self.known
            self.local_search.improve(question, question.free, bound, count(question.free) // 2)

    cdef void improve_longest_route(self, const Question* question, Start start) noexcept nogil:
        cdef Routes routes
        if self.best.settles(start.bound):
            return
        find_routes_for(&routes, question, start.cell, question.free)
        self.local_search.walk.size = walk_longest_route(&routes, question.end, self.local_search.walk.cells)
        cdef Cells allowed = cells_on_routes(&routes, self.best.length + question.landing)
        add(&allowed, start.cell)
        self.local_search.improve(question, allowed, min(start.bound, self.best.enough), routes.count // 2)

    cdef int backtrack_briefly(self, const Question* question) except -1 nogil:
        cdef Start* start
        cdef int index, bound = 0
        cdef bint is_brief = self.has_backtracking_failed or not question.adjacency.diagonals
        cdef int allowance = BRIEF_BACKTRACKING_WORK if is_brief else BACKTRACKING_WORK
        cdef Turn outer = self.scheduler.begin_turn(BACKTRACKING, allowance)
        for index in range(self.start_count):
            start = &self.starts[index]
            if not self.scheduler.is_done(start.bound):
                start.bound = self.backtracking.solve_from(question, start.cell, start.bound)
            bound = max(bound, start.bound)
        self.scheduler.end_turn(outer)
        self.has_backtracking_failed = not self.best.settles(bound)
        return bound

    cdef Question narrow_down(self, const Question* question) noexcept nogil:
        """Keep only the starts and cells of the routes that could beat the best chain."""
        cdef Question rest = question[0]
        cdef Routes routes
        cdef int index
        rest.free = rest.starts = no_cells()
        for index in range(self.start_count):
            if self.starts[index].bound > self.best.length:
                add(&rest.starts, self.starts[index].cell)
                find_routes_for(&routes, question, self.starts[index].cell, question.free)
                rest.free = either(rest.free, cells_on_routes(&routes, self.best.length + question.landing))
        rest.free = either(rest.free, rest.starts)
        return rest
