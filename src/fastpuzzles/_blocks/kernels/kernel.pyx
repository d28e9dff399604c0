"""Provides the interfaces `Kernel` and `SieveCode`, the `KERNELS` that can run here, and `load_kernel`.

This module is safe to load on any processor. A kernel's own module is not, until it is listed here.
"""

from libc.stdlib cimport calloc, free

from functools import partial
from importlib import import_module
from importlib.util import find_spec


cdef extern from "intrinsics/processor.h":
    bint can_run_avx2()
    bint can_run_avx512()
    bint can_run_avx512_vbmi()

cdef enum:
    CACHE_LINE = 64
    PLY_BYTES = PLY_COUNT * PLY_ROWS * ROW_PITCH
    BUNDLES_PER_STAGE = 4

# Fastest first. A build has only the kernels of its architecture.
KERNELS = tuple([
    name
    for name, can_run in (("avx512", can_run_avx512()), ("avx2", can_run_avx2()), ("neon", True))
    if can_run and find_spec(f"{__package__}.{name}")
]) + ("portable",)


def load_kernel(name):
    """Return a function that makes kernels. The name must be in KERNELS."""
    module = import_module(f"{__package__}.{'avx2' if name == 'avx512' else name}")
    if name == "portable":  # the sieve needs a byte shuffle
        return partial(module.VectorKernel, None)
    # The first processors with AVX-512 cannot shuffle bytes across a whole vector.
    has_wide_sieve = name == "avx512" and can_run_avx512_vbmi()
    sieve_module = import_module(f"{__package__}.avx512") if has_wide_sieve else module
    return partial(module.VectorKernel, sieve_module.VectorSieveCode())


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
