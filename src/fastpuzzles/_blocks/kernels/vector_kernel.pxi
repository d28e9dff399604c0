"""Provides `VectorKernel`, written once. Each instruction set's .pyx file includes it after its header."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from .kernel cimport (
    ACROSS, ALONG, DOWN, GAMES_AT_ONCE, LEFT, MAX_SIDE, RIGHT, ROW_PITCH, STRIP_PITCH, TURNED,
    GameArray, Grid, Kernel, Step, Survey,
)

include "lanes.pxi"
include "move.pxi"
include "plies.pxi"
include "dive.pxi"
include "five_moves.pxi"
include "games.pxi"
include "steps.pxi"

cdef enum:
    MIN_WIDE_SIDE = 5


@cython.final
cdef class VectorKernel(Kernel):
    cdef int largest_tile(self, const Grid* grid) noexcept nogil:
        cdef Lanes tops = splat(0)
        cdef int row, vector
        for vector in range(vectors_for(grid.cols)):
            for row in range(grid.rows):
                tops = largest(tops, load(grid.cells[row] + vector * LANE_COUNT))
        return largest_lane(tops)

    cdef int count_tiles(self, const Grid* grid, int exponent) noexcept nogil:
        cdef uint64_t sums[4]
        cdef Lanes counts = splat(0), wanted = splat(exponent)
        cdef int row, vector, word, total = 0
        for vector in range(vectors_for(grid.cols)):
            for row in range(grid.rows):
                counts = increment(equal(load(grid.cells[row] + vector * LANE_COUNT), wanted), counts)
        store(<uint8_t*>sums, sum_words(counts))
        for word in range(LANE_COUNT // 8):
            total += <int>sums[word]
        return total

    cdef void survey(self, int ply, int side, int exponent, Survey* survey) noexcept nogil:
        cdef uint8_t* cells = &self.rows[ply, 0, 0]
        if side <= 8:
            survey_start(cells, 8, splat(exponent), survey)
        else:
            survey_start(cells, (side + 7) & ~7, splat(exponent), survey)

    cdef void expand(
        self, int ply, const uint8_t* board, int side, int axes, int target, int exponent, Survey* survey
    ) noexcept nogil:
        cdef Expansion job = Expansion(&self.rows[ply, 0, 0], board, axes, target, exponent, survey)
        # With a constant size, the compiler unrolls the sweeps and keeps the rows in registers.
        if side <= 4:
            expand_board(job, 4)
        elif side <= 8:
            expand_board(job, 8)
        elif side <= 12:
            expand_board(job, 12)
        elif side <= 16:
            expand_board(job, 16)
        elif side <= 20:
            expand_board(job, 20)
        else:
            expand_board(job, (side + 3) & ~3)

    cdef int dive(self, const Grid* grid, int moves) noexcept nogil:
        cdef int side = max(grid.rows, grid.cols)
        if side <= 8:
            return dive(grid, 8, moves)
        if side <= 20:
            return dive(grid, 20, moves)
        return dive(grid, (side + 3) & ~3, moves)

    cdef int try_five_moves(self, const Grid* grid, int bound) noexcept nogil:
        cdef uint8_t* memory = &self.bundles[0, 0, 0]  # no board waits in the sieve with no move left
        if self.sieve_code is not None and max(grid.rows, grid.cols) >= MIN_WIDE_SIDE:
            return self.sieve_code.try_five_moves(memory, grid, bound)
        return best_of_five_moves(memory, grid, bound)

    cdef bint slide_games(self, const GameArray* array, uint8_t* codes, int64_t* scores) noexcept nogil:
        if array.size == 1:
            return slide_integers(<uint8_t*>array.cells, array, codes, scores)
        if array.size == 2:
            return slide_integers(<uint16_t*>array.cells, array, codes, scores)
        if array.size == 4:
            return slide_integers(<uint32_t*>array.cells, array, codes, scores)
        return slide_integers(<uint64_t*>array.cells, array, codes, scores)

    cdef bint step_games(self, const GameArray* array, const Step* step, Py_ssize_t index) noexcept nogil:
        if array.size == 1:
            return step_integers(<uint8_t*>array.cells, array, step, index)
        if array.size == 2:
            return step_integers(<uint16_t*>array.cells, array, step, index)
        if array.size == 4:
            return step_integers(<uint32_t*>array.cells, array, step, index)
        return step_integers(<uint64_t*>array.cells, array, step, index)
