"""Provides `Solver`, which runs the other solvers on each colour of a board, under the given `Rules`."""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memcpy

cdef enum:
    MAX_COLORS = 8  # board.MAX_COLORS
    ANY_COLOR = MAX_COLORS
    NARROW_SIDE = 10

cdef struct Rules:
    int color_count
    uint8_t colors[MAX_COLORS]
    int color  # the index of the only colour allowed, or ANY_COLOR
    Beginning beginning
    int recolor, neighbors
    int end  # or NO_CELL


@cython.final
cdef class Solver:
    """All the memory that one call needs. Put the board in `board`, then ask."""

    cdef CharMap narrow_map, wide_map
    cdef Scheduler scheduler
    cdef Incumbent best
    cdef RegionSolver regions
    cdef RecolorSolver recoloring
    cdef Letters board
    cdef Rules rules
    cdef Cells free[MAX_COLORS]
    cdef Cells enterable
    # The answer so far.
    cdef int length, color, bound
    cdef bint optimal
    cdef uint8_t chain[MAX_CELLS]

    def __cinit__(self):
        self.scheduler = Scheduler()
        self.best = self.scheduler.best
        self.narrow_map = CharMap(self.scheduler, NARROW_SIDE)
        self.wide_map = CharMap(self.scheduler, MAX_SIDE)
        self.regions = RegionSolver(self.scheduler)
        self.recoloring = RecolorSolver(self.regions)

    cdef void release(self) noexcept nogil:
        """Give back the memory of a hard board."""
        self.regions.release()
        self.recoloring.release()

    cdef int solve(self) except -1 nogil:
        """The scheduler has been started."""
        self.scheduler.restart()
        self.regions.reset()
        self.best.end = self.rules.end
        self.length = self.color = self.bound = 0
        self.optimal = True

        cdef bint is_open[MAX_COLORS]
        cdef bint is_narrow = max(self.board.rows, self.board.cols) <= NARROW_SIDE
        cdef bint is_plain = self.rules.beginning != TELEPORT and not self.rules.recolor
        cdef void* charmap = <void*>self.narrow_map if is_narrow else <void*>self.wide_map
        cdef int color, open_count = 0
        if is_plain:
            (<CharMap>charmap).load(&self.board, adjacency_of(self.rules.neighbors))
        for color in range(self.rules.color_count):
            is_open[color] = self.rules.color in (color, ANY_COLOR)
            if is_open[color] and is_plain:
                self.begin_color(color)
                is_open[color] = not (<CharMap>charmap).solve(self.rules.colors[color])
                self.keep_improvement(color)
            open_count += is_open[color]
        if open_count:
            self.solve_open_colors(is_open)
        self.bound = max(self.bound, self.length)
        return 0

    cdef int solve_open_colors(self, bint* is_open) except -1 nogil:
        """The colour with the most cells goes first, since a long chain makes the others quick."""
        cdef int sizes[MAX_COLORS]
        cdef int color, other, bound
        self.make_bitboards()
        cdef Course course = self.make_course()
        for color in range(self.rules.color_count):
            sizes[color] = count(self.free[color]) if is_open[color] else -1
        while True:
            color = 0
            for other in range(self.rules.color_count):
                if sizes[other] > sizes[color]:
                    color = other
            if sizes[color] < 0:
                return 0
            sizes[color] = -1
            self.begin_color(color)
            bound = self.solve_color(color, &course)
            self.keep_improvement(color)
            if not self.best.settles(bound):
                self.optimal, self.bound = False, max(self.bound, bound)

    cdef Course make_course(self) noexcept nogil:
        cdef Cells origins = no_cells() if self.rules.beginning == FREE_START else only(self.board.player)
        if self.rules.beginning == TELEPORT:
            origins = either(origins, self.enterable)
        return Course(adjacency_of(self.rules.neighbors), self.rules.beginning, origins, self.rules.end)

    cdef int solve_color(self, int color, const Course* course) except -1 nogil:
        cdef Cells free_cells = self.free[color]
        cdef int budget = self.rules.recolor
        if course.end != NO_CELL and not has(&free_cells, course.end):
            if not budget or not has(&self.enterable, course.end):
                return 0
            # Every chain must recolour that cell.
            add(&free_cells, course.end)
            budget -= 1
        if budget:
            return self.recoloring.solve(free_cells, without(self.enterable, free_cells), budget, course)
        return self.regions.solve(free_cells, course)

    cdef inline void begin_color(self, int color) noexcept nogil:
        """An earlier colour wins a tie, so it need only match the best chain."""
        self.best.must_beat(self.length - (color < self.color))

    cdef inline void keep_improvement(self, int color) noexcept nogil:
        if self.best.improved:
            self.length, self.color = self.best.length, color
            memcpy(self.chain, self.best.chain, self.length)

    cdef void make_bitboards(self) noexcept nogil:
        cdef Cells rainbows = cells_with(&self.board, RAINBOW)
        cdef int color
        self.enterable = rainbows
        for color in range(self.rules.color_count):
            self.free[color] = either(cells_with(&self.board, self.rules.colors[color]), rainbows)
            self.enterable = either(self.enterable, self.free[color])

    cdef int find_start(self) noexcept nogil:
        """Return a cell from which to draw the chain: the player's, if that will do."""
        cdef const Adjacency* adjacency = adjacency_of(self.rules.neighbors)
        if self.length == 0 or are_neighbors(adjacency, self.board.player, self.chain[0]):
            return self.board.player
        cdef Cells beside = without(spread(adjacency, only(self.chain[0])), cells_of(self.chain, self.length))
        return first_cell(both(beside, self.enterable))
