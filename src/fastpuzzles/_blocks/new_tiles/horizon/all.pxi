"""Provides `rate_within`, the search within so many moves. docs/new-tiles-search.md explains it."""

cimport cython
cimport cython.view
from libc.stdint cimport int16_t, int64_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from fastpuzzles._common.native.bits cimport FIBONACCI_MULTIPLIER, lowest_bit
from fastpuzzles._common.native.watch cimport Watch, out_of_time, start_watch

from ..._common.errors import timeout_error
from ..._common.progress import show_so_far
from .question import MAX_BYTES, too_large

include "packed.pxi"
include "last_moves.pxi"
include "memo.pxi"
include "expectimax.pxi"

cdef cython.pymutex line_tables_lock
cdef bint line_tables_are_filled = False


def rate_within(question, double seconds):
    """Return the value of each move, when `question.moves` moves count."""
    if has_too_many_futures(question):
        raise too_large(question)
    fill_line_tables_once()
    cdef HorizonSearch search = HorizonSearch(question, seconds)
    show_so_far("positions so far: {:,}", search.memo.count)
    try:
        return search.values_of_start()
    finally:
        search.memo.release()  # a traceback or a progress bar may outlive the call


cdef void fill_line_tables_once() noexcept:
    global line_tables_are_filled
    with line_tables_lock:
        if not line_tables_are_filled:
            fill_line_slides()
            fill_last_move_tables()
            line_tables_are_filled = True


cdef bint has_too_many_futures(question) except -1:
    """Whether it is plain that the positions cannot fit in memory.

    A 4x4 board with this much room fills the memo in fewer moves than are refused here.
    The search for a tile is always tried, since it stops wherever the tile is certain or out of reach.
    """
    has_one_new_tile = question.four in (0, 1)
    if question.moves < (40 if has_one_new_tile else 20) or question.target or question.locked:
        return False
    exponents = b"".join(question.grid)
    small_or_empty = sum([exponent <= 5 for exponent in exponents])
    return len(exponents) == 16 and exponents.count(0) >= 4 and small_or_empty >= 8
