"""Provides `Path`, a sequence of moves, and helpers for `Grid`, a board with one exponent to a byte."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from fastpuzzles._blocks.kernels.kernel cimport (
    ACROSS, ALONG, DOWN, EVERYTHING, LEFT, MAX_EXPONENT, MAX_LANES, MAX_MOVES, MAX_SIDE,
    NO_PREVIOUS_MOVE, NOTHING, REALIGNING, RIGHT, ROW_PITCH, SIEVE_MOVES, STRIP_PITCH,
    UP, Covered, Grid, Kernel, Query, Sieve, SieveCode, Survey,
)

cdef struct Path:
    int length
    uint8_t moves[MAX_MOVES]


cdef inline uint64_t tile_value(int exponent, bint exponents) noexcept nogil:
    """Return a cell as the caller writes it."""
    return exponent if exponents else (<uint64_t>1 << exponent) & ~<uint64_t>1


cdef inline void append_move(Path* path, int direction) noexcept nogil:
    path.moves[path.length] = direction
    path.length += 1


cdef inline void start_grid(Grid* grid, int rows, int cols) noexcept nogil:
    cdef int row
    grid.rows, grid.cols = rows, cols
    for row in range(rows):
        memset(grid.cells[row], 0, MAX_SIDE)


cdef inline int largest_tile(const Grid* grid) noexcept nogil:
    cdef const uint8_t* cells = <const uint8_t*>grid.cells
    cdef uint8_t top = 0
    cdef int at
    for at in range(grid.rows * MAX_SIDE):  # whole rows, which compilers vectorise
        top = max(top, cells[at])
    return top


cdef inline int count_filled(const Grid* grid) noexcept nogil:
    cdef const uint8_t* cells = <const uint8_t*>grid.cells
    cdef uint16_t filled = 0
    cdef int at
    for at in range(grid.rows * MAX_SIDE):
        filled += cells[at] != 0
    return filled


cdef inline int strips_for(int cols) noexcept nogil:
    return (cols + 7) >> 3


cdef inline uint64_t load_word(const uint8_t* place) noexcept nogil:
    cdef uint64_t word
    memcpy(&word, place, 8)
    return word


cdef inline void place_board(
    uint8_t* ply, const uint8_t* cells, int rows, int cols, size_t row_pitch, size_t strip_pitch
) noexcept nogil:
    """Make a board the first in a ply, with empty cells out to a square of whole strips."""
    cdef int strip, row, strips = strips_for(max(rows, cols))
    cdef uint64_t word
    for strip in range(strips):
        for row in range(8 * strips):
            word = 0
            if row < rows and 8 * strip < cols:
                word = load_word(cells + strip * strip_pitch + row * row_pitch)
            memcpy(ply + strip * STRIP_PITCH + row * ROW_PITCH, &word, 8)
