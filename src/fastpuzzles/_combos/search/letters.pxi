"""Provides `Letters`, a valid board as the compiled code holds it, and `cells_with`."""

from libc.stdint cimport uint8_t, uint64_t

cdef enum:
    PLAYER = 79  # O
    RAINBOW = 42  # *
    BLOCKED = 35  # #

cdef struct Letters:
    int rows, cols
    uint8_t cells[MAX_SIDE][MAX_SIDE]
    int player  # or NO_CELL


cdef inline Cells cells_with(const Letters* board, uint8_t letter) noexcept nogil:
    cdef Cells cells = no_cells()
    cdef uint64_t bits
    cdef int row, col
    for row in range(board.rows):
        bits = 0
        for col in range(board.cols):
            bits |= <uint64_t>(board.cells[row][col] == letter) << col
        cells.words[row >> 2] |= bits << (row & 3) * MAX_SIDE
    return cells
