"""Provides `Incumbent`: the best chain so far, which all the solvers of one call try to beat."""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memcpy


@cython.final
cdef class Incumbent:
    cdef int length  # the length to beat
    cdef bint improved  # whether `chain` holds a chain of that length
    cdef int enough  # a chain of this length ends the search
    cdef int end  # the cell on which a chain must end, or NO_CELL
    cdef uint8_t chain[MAX_CELLS]

    cdef inline void must_beat(self, int length) noexcept nogil:
        self.length, self.improved = length, False

    cdef inline void offer(self, const uint8_t* walk, int size, int landing) noexcept nogil:
        """Record a legal walk, as far as the end cell, if it beats the best."""
        if self.end != NO_CELL:
            size = size_up_to(walk, size, self.end)
        if size - landing > self.length:
            self.length, self.improved = size - landing, True
            memcpy(self.chain, walk + landing, self.length)

    cdef inline bint settles(self, int bound) noexcept nogil:
        """Whether a question with this upper bound has nothing more to give."""
        return self.length >= min(bound, self.enough)
