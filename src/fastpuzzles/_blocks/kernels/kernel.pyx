"""Provides the interfaces `Kernel` and `SieveCode`, and `load_kernel`.

This module is safe to load on any processor. A kernel's own module is not, unless the backend lists it.
"""

from libc.stdlib cimport calloc, free

from ..._common.processor import HAS_AVX512_VBMI

cdef enum:
    CACHE_LINE = 64
    PLY_BYTES = PLY_COUNT * PLY_ROWS * ROW_PITCH
    BUNDLES_PER_STAGE = 4


def load_kernel(name):
    """Return a function that makes kernels. The name must be that of a backend which can run here."""
    if name == "portable":
        from . import portable

        return lambda: portable.VectorKernel(None)  # the sieve needs a byte shuffle
    if name == "neon":
        from . import neon as module
    else:
        from . import avx2 as module
    sieve_module = module
    # The first processors with AVX-512 cannot shuffle bytes across a whole vector.
    if name == "avx512" and HAS_AVX512_VBMI:
        from . import avx512 as sieve_module
    sieve_code = sieve_module.VectorSieveCode()
    return lambda: module.VectorKernel(sieve_code)


cdef class SieveCode:
    """The vector code of a sieve. It has no state, so threads can share it."""

    cdef void add(self, Sieve* sieve, const Query* query) noexcept nogil:
        """Take a query. If it is won, its bit in `has_won` is set by the end of the next `drain`."""

    cdef void drain(self, Sieve* sieve) noexcept nogil:
        """Answer for every board that still waits, or once the sieve is stopped, drop them."""

    cdef int try_five_moves(self, uint8_t* memory, const Grid* grid, int bound) noexcept nogil:
        """As `Kernel.try_five_moves`, but this code may have more lanes."""


cdef class Kernel:
    """The boards of one search, and the vector code that moves them."""

    def __cinit__(self, SieveCode sieve_code):
        cdef Stage* stage
        cdef int moves
        # The system hands out these pages only as they are used.
        self.memory = calloc(PLY_BYTES + (SIEVE_MOVES + 1) * BUNDLES_PER_STAGE * BUNDLE_BYTES + CACHE_LINE, 1)
        if self.memory == NULL:
            raise MemoryError
        cdef uint8_t* aligned = <uint8_t*>self.memory + (-<size_t>self.memory & (CACHE_LINE - 1))
        self.rows = <uint8_t[:PLY_COUNT, :PLY_ROWS, :ROW_PITCH]>aligned
        self.bundles = <uint8_t[:SIEVE_MOVES + 1, :BUNDLES_PER_STAGE, :BUNDLE_BYTES]>(aligned + PLY_BYTES)
        self.sieve_code = sieve_code
        for moves in range(SIEVE_MOVES + 1):
            stage = &self.sieve.stages[moves]
            stage.incoming.vectors = &self.bundles[moves, 0, 0]
            stage.queues[ALONG].vectors = &self.bundles[moves, 1, 0]
            stage.queues[ACROSS].vectors = &self.bundles[moves, 2, 0]
            stage.children.vectors = &self.bundles[moves, 3, 0]

    def __dealloc__(self):
        free(self.memory)

    cdef int largest_tile(self, const Grid* grid) noexcept nogil:
        pass

    cdef int count_tiles(self, const Grid* grid, int exponent) noexcept nogil:
        pass

    cdef void survey(self, int ply, int side, int exponent, Survey* survey) noexcept nogil:
        """Transpose the first board of a ply, and count its stranded tiles of `exponent`."""

    cdef void expand(
        self, int ply, const uint8_t* board, int side, int axes, int target, int exponent, Survey* survey
    ) noexcept nogil:
        """Fill a ply with the children of a board in another, and survey them.

        `axes` has a bit for each axis that is needed.
        Each child is turned so that its tiles rest against row 0.
        """

    cdef int dive(self, const Grid* grid, int moves) noexcept nogil:
        """Return an exponent that one greedy play makes on a board that has a tile."""

    cdef int try_five_moves(self, const Grid* grid, int bound) noexcept nogil:
        """Return the largest exponent that five moves make. It is at most `bound`."""

    cdef bint slide_games(self, const GameArray* array, uint8_t* codes, int64_t* scores) noexcept nogil:
        """Return whether all the cells are valid and within the limit. If so, unless `codes` is NULL,
        move each board in the direction of its code, and replace the code by whether it moved.
        """

    cdef bint step_games(self, const GameArray* array, const Step* step, Py_ssize_t index) noexcept nogil:
        """Return whether all the cells are valid and within the limit. If so, do the step's task.

        `index` is that of the array's first board in the step's chunk.
        """
