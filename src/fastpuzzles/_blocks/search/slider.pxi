"""Provides `Slider`, the in-place slide: one tile at a time, with an isChanged flag for each cell."""

cimport cython
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset


cdef object square_of_bytes():
    return memoryview(bytearray(MAX_SIDE * MAX_SIDE)).cast("B", (MAX_SIDE, MAX_SIDE))


@cython.final
cdef class Slider:
    cdef uint8_t[:, ::1] cells
    cdef uint8_t[:, ::1] is_changed
    cdef int rows, cols
    # What the last slide did.
    cdef bint moved
    cdef uint64_t score

    def __cinit__(self):
        self.cells = square_of_bytes()
        self.is_changed = square_of_bytes()

    cdef void load(self, const Grid* grid) noexcept nogil:
        self.rows, self.cols = grid.rows, grid.cols
        memcpy(&self.cells[0, 0], grid.cells, grid.rows * MAX_SIDE)

    cdef void store(self, Grid* grid) noexcept nogil:
        grid.rows, grid.cols = self.rows, self.cols
        memcpy(grid.cells, &self.cells[0, 0], self.rows * MAX_SIDE)

    cdef void slide(self, int direction) noexcept nogil:
        """Push every tile toward one wall, and flag the cells in which tiles are made."""
        cdef int line
        self.moved, self.score = False, 0
        memset(&self.is_changed[0, 0], 0, self.rows * MAX_SIDE)
        if direction == RIGHT:
            for line in range(self.rows):
                self.slide_line(line, self.cols - 1, 0, -1, self.cols)
        elif direction == DOWN:
            for line in range(self.cols):
                self.slide_line(self.rows - 1, line, -1, 0, self.rows)
        elif direction == LEFT:
            for line in range(self.rows):
                self.slide_line(line, 0, 0, 1, self.cols)
        else:
            for line in range(self.cols):
                self.slide_line(0, line, 1, 0, self.rows)

    cdef inline void slide_line(self, int row, int col, int row_step, int col_step, int length) noexcept nogil:
        """Slide the line that starts at the wall in (row, col)."""
        cdef int last_row = row, last_col = col  # where the previous tile came to rest
        cdef uint8_t tile, last = self.cells[row, col]
        for _ in range(length - 1):
            row += row_step
            col += col_step
            tile = self.cells[row, col]
            if tile == 0:
                continue
            self.cells[row, col] = 0
            if tile == last and not self.is_changed[last_row, last_col]:
                tile += 1
                self.is_changed[last_row, last_col] = True
                self.score += tile_value(tile, False)
            elif last != 0:
                last_row += row_step
                last_col += col_step
            self.cells[last_row, last_col] = last = tile
            self.moved |= last_row != row or last_col != col
