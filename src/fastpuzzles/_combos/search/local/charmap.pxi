"""Provides `CharMap`, the recursive 8-direction search over a padded char map.

It goes first, and settles small regions under every rule but teleport and recolouring.
With 4 neighbours it tries 4 of the directions.
"""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memcpy, memset

cdef enum:
    PADDING = 0
    USED = 0x80  # set on a letter, it matches no colour
    # Beyond about this size or this much work, bitboards and bounds are quicker.
    MAX_SMALL_REGION = 16
    MAX_CHAR_MAP_CALLS = 100
    CHAR_MAP_CALLS_PER_WORK = 16


@cython.final
cdef class CharMap:
    """A border of padding, which matches no colour, spares the search any test for the edge."""

    cdef uint8_t[:, ::1] map
    cdef Scheduler scheduler
    cdef Incumbent best
    cdef const Adjacency* steps
    cdef const Letters* board
    cdef uint8_t color
    cdef int region_size, calls_left
    cdef uint8_t walk[MAX_SMALL_REGION]

    def __cinit__(self, Scheduler scheduler not None, int side):
        self.map = memoryview(bytearray((side + 2) ** 2)).cast("B", (side + 2, side + 2))
        self.scheduler, self.best = scheduler, scheduler.best

    cdef void load(self, const Letters* board, const Adjacency* steps) noexcept nogil:
        cdef int row
        self.board, self.steps = board, steps
        memset(&self.map[0, 0], PADDING, self.map.shape[0] * self.map.shape[1])
        for row in range(board.rows):
            memcpy(&self.map[row + 1, 1], board.cells[row], board.cols)

    cdef bint solve(self, uint8_t color) noexcept nogil:
        """Look for a longer chain of `color`. Return False if a region needs a stronger solver."""
        self.color = color
        if self.board.player == NO_CELL:
            return self.solve_every_region()
        cdef int row = self.board.player // MAX_SIDE + 1, col = self.board.player % MAX_SIDE + 1
        if not self.has_small_region(row, col):
            return False
        self.extend(row, col, 0)
        return self.count_calls()

    cdef bint solve_every_region(self) noexcept nogil:
        cdef Cells region
        cdef Cells unsolved = either(cells_with(self.board, self.color), cells_with(self.board, RAINBOW))
        cdef int cell
        while not is_empty(unsolved):
            region = flood(self.steps, only(first_cell(unsolved)), unsolved)
            unsolved = without(unsolved, region)
            self.region_size, self.calls_left = count(region), MAX_CHAR_MAP_CALLS
            if self.region_size >= MAX_SMALL_REGION:
                return False
            while not is_empty(region) and self.region_size > self.best.length:
                cell = self.walk[0] = pop_cell(&region)
                self.map[cell // MAX_SIDE + 1, cell % MAX_SIDE + 1] |= USED
                self.extend(cell // MAX_SIDE + 1, cell % MAX_SIDE + 1, 1)
                self.map[cell // MAX_SIDE + 1, cell % MAX_SIDE + 1] &= ~USED
            if not self.count_calls():
                return False
        return True

    cdef inline bint count_calls(self) noexcept nogil:
        """Return whether they were enough."""
        self.scheduler.count(1 + (MAX_CHAR_MAP_CALLS - self.calls_left) // CHAR_MAP_CALLS_PER_WORK)
        return self.calls_left > 0

    cdef inline bint has_small_region(self, int row, int col) noexcept nogil:
        cdef int index
        self.region_size, self.calls_left = 0, MAX_CHAR_MAP_CALLS
        self.measure_region(row, col)
        for index in range(self.region_size):
            self.map[self.walk[index] // MAX_SIDE + 1, self.walk[index] % MAX_SIDE + 1] &= ~USED
        return self.region_size < MAX_SMALL_REGION

    cdef void measure_region(self, int row, int col) noexcept nogil:
        """Mark the cells in reach, up to a limit, and list them in `walk`."""
        cdef int direction, next_row, next_col
        for direction in range(self.steps.step_count):
            next_row, next_col = row + self.steps.row_steps[direction], col + self.steps.col_steps[direction]
            if self.map[next_row, next_col] in (self.color, RAINBOW) and self.region_size < MAX_SMALL_REGION:
                self.map[next_row, next_col] |= USED
                self.walk[self.region_size] = (next_row - 1) * MAX_SIDE + next_col - 1
                self.region_size += 1
                self.measure_region(next_row, next_col)

    cdef void extend(self, int row, int col, int length) noexcept nogil:
        cdef int direction, next_row, next_col
        if length > self.best.length and self.best.end in (NO_CELL, (row - 1) * MAX_SIDE + col - 1):
            self.best.length, self.best.improved = length, True
            memcpy(self.best.chain, self.walk, MAX_SMALL_REGION)  # a constant size copies faster
        self.calls_left -= 1
        for direction in range(self.steps.step_count):
            next_row, next_col = row + self.steps.row_steps[direction], col + self.steps.col_steps[direction]
            if self.map[next_row, next_col] in (self.color, RAINBOW):
                # No chain is longer than its region.
                if self.best.length >= self.region_size or self.calls_left <= 0:
                    return
                self.map[next_row, next_col] |= USED
                self.walk[length] = (next_row - 1) * MAX_SIDE + next_col - 1
                self.extend(next_row, next_col, length + 1)
                self.map[next_row, next_col] &= ~USED
