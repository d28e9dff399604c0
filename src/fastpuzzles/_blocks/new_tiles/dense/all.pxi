"""Provides `rate_to_end` and `solve_table`, which choose a table. docs/new-tiles-table.md explains both."""

cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcmp, memcpy, memset

from fastpuzzles._common.native.bits cimport FIBONACCI_MULTIPLIER, lowest_bit
from fastpuzzles._common.native.watch cimport Watch, out_of_time, start_watch

from ..._common.errors import timeout_error
from ..._common.progress import show_so_far
from .dense.bounds import Bounds
from .question import MAX_BYTES, too_large

include "game.pxi"
include "sparse.pxi"
include "groups.pxi"
include "layers.pxi"
include "sweep.pxi"
include "table.pxi"

cdef enum:
    # A sparse search of this many afterstates takes about as long as planning a dense table.
    FEW_AFTERSTATES = 512
    # Before a dense sweep, the sparse search gets about a hundredth of its time.
    SLOTS_PER_TRIED_AFTERSTATE = 8192
    # With this many cells that are empty or hold at most an 8, only locks or a small target keep a game short.
    ROOMY_CELLS = 10
    ROOMY_AFTERSTATES = 1 << 17


def rate_to_end(question, seconds):
    return solved_game(question, seconds, False).values_of(question.grid)


def solve_table(question, seconds):
    return solved_game(question, seconds, True)


cdef SolvedGame solved_game(question, double seconds, bint keeps_layers):
    """The dense table is far faster for each position, but a short game reaches few of those that it holds."""
    cdef Allowance allowance = Allowance(seconds)
    cdef SparseTable sparse = SparseTable(question, allowance)
    cdef DenseTable dense
    if sparse.solve(FEW_AFTERSTATES):
        return sparse
    dense = planned_table(question, allowance, keeps_layers)
    if dense is None:
        if sparse.solve(ROOMY_AFTERSTATES if is_roomy(question) else MAX_BYTES):
            return sparse
        raise too_large(question)
    room = (MAX_BYTES - dense.nbytes) // SPARSE_PEAK_BYTES
    if sparse.solve(min(dense.slot_count // SLOTS_PER_TRIED_AFTERSTATE, room)):
        return sparse
    sparse.forget()
    dense.solve()
    return dense


cdef DenseTable planned_table(question, Allowance allowance, bint keeps_layers):
    """Return None if it would take too much memory or work."""
    try:
        return DenseTable(question, allowance, keeps_layers)
    except MemoryError:
        return None


cdef bint is_roomy(question) except -1:
    tiles = Bounds(question).open_tiles(question.grid)
    small_count = len([exponent for exponent in tiles if exponent <= 3])
    return small_count >= ROOMY_CELLS and question.target not in (3, 4)
