"""Provides `Itineraries`, which lists the ways to spend the recolourings and solves each one's region.

Between two recoloured cells a chain stays within one cluster, so it follows an itinerary: a cluster
or none, a recoloured cell, a cluster or none, and so on.
"""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memset

cdef enum:
    AT_THE_END = MAX_CELLS  # the place at which a solved region is noted
    ROUTES_WORK = 2
    REGION_WORK = 2  # beyond what its solvers count


@cython.final
cdef class Itineraries(Subsolver):
    cdef RegionSolver regions
    cdef DeadEnds dead_ends
    cdef const Course* course
    cdef Cells free, paid
    cdef int budget, bound
    cdef bint is_started
    cdef Clusters clusters
    cdef Cells near_end[MAX_BUDGET + 1]  # the cells from which so many recolourings lead to the end cell
    cdef bint is_visited[MAX_CLUSTERS]

    def __cinit__(self, RegionSolver regions not None):
        self.join(regions.scheduler, ITINERARIES)
        self.regions, self.dead_ends = regions, DeadEnds()

    cdef void ask(self, Cells free, Cells paid, int budget, const Course* course) noexcept nogil:
        self.free, self.paid, self.budget, self.course = free, paid, budget, course
        self.is_started = False

    cdef int start(self) except -1 nogil:
        cdef int budget
        if self.budget > MAX_BUDGET:
            raise AssertionError("the gain bounds have no room for this budget")
        self.dead_ends.allocate()
        self.dead_ends.forget()
        find_clusters(&self.clusters, self.course.adjacency, self.free, self.paid)
        find_gain_bounds(&self.clusters, self.budget)
        if self.course.end != NO_CELL:
            for budget in range(self.budget + 1):
                self.near_end[budget] = within_budget(
                    self.course.adjacency, only(self.course.end), self.free, self.paid, budget
                )
        memset(self.is_visited, 0, sizeof(self.is_visited))
        self.is_started = True
        return 0

    cdef int take_turn(self, int bound) except -1 nogil:
        """Each turn begins again, and the memo carries it past what earlier turns finished."""
        if not self.is_started:
            self.start()
        self.bound = bound
        cdef Cells first_cells = question_from_outside(self.course, self.free, self.paid, 0).starts
        first_cells = either(first_cells, spread(self.course.adjacency, self.course.origins))
        cdef Cells first_exits = both(first_cells, self.paid)
        cdef int number
        for number in range(self.clusters.count):
            if not is_empty(both(self.clusters.ranked[number].cells, first_cells)):
                self.cross_cluster(number, no_cells(), 0, self.budget)
                first_exits = without(first_exits, self.clusters.ranked[number].exits)
        self.take_exits(no_cells(), 0, first_exits, self.budget)
        return bound if self.scheduler.is_stopped() else self.best.length

    cdef inline int most_to_gain(self, int budget) noexcept nogil:
        """Each recolouring adds its own cell, and at most one new cluster."""
        cdef int number, total = budget
        for number in range(self.clusters.count):
            if budget == 0:
                break
            if not self.is_visited[number]:
                total += self.clusters.ranked[number].size
                budget -= 1
        return total

    cdef int cross_cluster(self, int number, Cells region, int size, int budget) except -1 nogil:
        cdef const Cluster* cluster = &self.clusters.ranked[number]
        self.is_visited[number] = True
        cdef Cells exits = without(cluster.exits, region)
        self.take_exits(either(region, cluster.cells), size + cluster.size, exits, budget)
        self.is_visited[number] = False
        return 0

    cdef int take_exits(self, Cells region, int size, Cells exits, int budget) except -1 nogil:
        """A longer itinerary never has a shorter best chain, so only those that cannot go on are solved."""
        # A chain is no longer than its region.
        if size + self.most_to_gain(budget) <= self.best.length:
            return 0
        # Until it has the end cell, an itinerary must keep that within reach.
        if self.course.end != NO_CELL and not has(&region, self.course.end):
            exits = both(exits, self.near_end[budget])
        if is_empty(exits):
            return self.solve_region(region, size)
        if budget == 1:
            return self.take_last_exits(region, size, exits)
        cdef int cell = pop_cell(&exits)
        self.scheduler.spend(1)
        while cell >= 0 and not self.scheduler.is_done(self.bound):
            if size + self.clusters.gain_bound[budget][cell] > self.best.length:
                self.recolor_cell(cell, region, size + 1, budget - 1)
            cell = pop_cell(&exits)
        return 0

    cdef int recolor_cell(self, int cell, Cells region, int size, int budget) except -1 nogil:
        """Go on into each new cluster beside `cell`, and then into none.

        An exit that one of those clusters also has is skipped the second time: by way of the cluster,
        the region has the same cells and more, so its best chain is no shorter.
        """
        add(&region, cell)
        # The same cells in another order have the same future.
        if self.dead_ends.knows(cell, region, 0):
            return 0
        cdef const ClustersBeside* beside = &self.clusters.beside[cell]
        cdef Cells exits = both(spread(self.course.adjacency, only(cell)), self.paid), covered = region
        cdef bint has_new_cluster = False
        cdef int index, number
        for index in range(beside.count):
            number = beside.cluster[index]
            if self.is_visited[number]:
                exits = either(exits, self.clusters.ranked[number].exits)
            else:
                self.cross_cluster(number, region, size, budget)
                covered, has_new_cluster = either(covered, self.clusters.ranked[number].exits), True
        exits = without(exits, covered)
        if not has_new_cluster or not is_empty(exits):
            self.take_exits(region, size, exits, budget)
        if not self.scheduler.is_stopped():
            self.dead_ends.note(cell, region, 0)
        return 0

    cdef int take_last_exits(self, Cells region, int size, Cells exits) except -1 nogil:
        """A chain that ends in a new cluster is a route to the exit, the exit, and a route from it."""
        cdef Cells with_exit
        cdef uint8_t route_to[MAX_CELLS]
        cdef bint has_routes = False
        cdef const ClustersBeside* beside
        cdef const Cluster* cluster
        cdef int index, before, cell = pop_cell(&exits)
        while cell >= 0 and not self.scheduler.is_done(self.bound):
            with_exit, beside = either(region, only(cell)), &self.clusters.beside[cell]
            for index in range(beside.count):
                if self.is_visited[beside.cluster[index]]:
                    continue
                if size + 1 + beside.route[index] <= self.best.length:
                    continue
                before = size
                if self.course.beginning == STAY:
                    if not has_routes:
                        measure_routes(self.course.adjacency, first_cell(self.course.origins), region, route_to)
                        has_routes = True
                    before = 0
                    for side in range(MAX_NEIGHBORS):
                        before = max(before, route_to[self.course.adjacency.around[cell].cells[side]])
                if before + 1 + beside.route[index] > self.best.length:
                    cluster = &self.clusters.ranked[beside.cluster[index]]
                    self.solve_region(either(with_exit, cluster.cells), size + 1 + cluster.size)
            self.solve_region(with_exit, size + 1)
            cell = pop_cell(&exits)
        return self.scheduler.spend(1 + ROUTES_WORK * has_routes)

    cdef inline int solve_region(self, Cells region, int size) except -1 nogil:
        if size > self.best.length and not self.dead_ends.knows(AT_THE_END, region, 0):
            self.regions.solve(region, self.course)
            if not self.scheduler.spend(REGION_WORK):
                self.dead_ends.note(AT_THE_END, region, 0)
        return 0
