"""Provides `dive`: one greedy play, up and left in turn, with a column in each lane."""

from libc.stdint cimport uint8_t
from libc.string cimport memcpy, memset

from .kernel cimport MAX_SIDE, Grid


cdef inline int dive(const Grid* grid, int side, int moves) noexcept nogil:
    """Return the largest exponent that a merge makes, or 1. `side` is a multiple of 4."""
    cdef uint8_t boards[2][MAX_SIDE][MAX_SIDE]
    cdef Merges merges = no_merges()
    cdef uint8_t* columns
    cdef int move, vector
    memcpy(boards[0], grid.cells, grid.rows * MAX_SIDE)
    memset(boards[0][0] + grid.rows * MAX_SIDE, 0, (side - grid.rows) * MAX_SIDE)
    for move in range(moves):
        if move:
            transpose(boards[(move - 1) % 2][0], boards[move % 2][0], side)
        for vector in range(vectors_for(side)):
            columns = boards[move % 2][0] + vector * LANE_COUNT
            add_merges(&merges, merge_pairs(columns, MAX_SIDE, columns, MAX_SIDE, side, NULL))
            close_gaps(columns, MAX_SIDE, side)
    return largest_lane(merges.largest_pair) + 1


cdef inline void transpose(const uint8_t* source, uint8_t* target, int side) noexcept nogil:
    cdef Lanes square[GROUP]
    cdef uint8_t* corner
    cdef int band, vector, at, row
    for band in range(vectors_for(side) * LANE_COUNT // GROUP):
        for vector in range(vectors_for(side)):
            for at in range(GROUP):
                row = band * GROUP + at
                square[at] = load(source + row * MAX_SIDE + vector * LANE_COUNT) if row < side else splat(0)
            transpose_groups(square)
            corner = target + vector * LANE_COUNT * MAX_SIDE + band * GROUP
            for at in range(GROUP):
                scatter(corner + at * MAX_SIDE, GROUP * MAX_SIDE, square[at])
