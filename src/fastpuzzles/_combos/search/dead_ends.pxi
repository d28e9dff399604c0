"""Provides `DeadEnds`, a memo of the places and sets of cells from which a walk gains too little.

A newer entry simply replaces an older one. The cells are compared whole, so a hash collision
changes nothing.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.stdlib cimport calloc, free

cdef enum:
    DEAD_END_BITS = 13

cdef struct DeadEnd:
    Cells cells
    uint64_t era
    int place, limit


@cython.final
cdef class DeadEnds:
    cdef DeadEnd* entries
    cdef uint64_t era  # entries of earlier eras are forgotten

    def __dealloc__(self):
        free(self.entries)

    cdef inline int allocate(self) except -1 nogil:
        """Most boards never need the memory."""
        if self.entries == NULL:
            self.entries = <DeadEnd*>calloc(1 << DEAD_END_BITS, sizeof(DeadEnd))
            if self.entries == NULL:
                raise MemoryError
        return 0

    cdef inline void forget(self) noexcept nogil:
        self.era += 1

    cdef inline bint knows(self, int place, Cells cells, int limit) noexcept nogil:
        cdef const DeadEnd* known = self.entry_for(place, cells)
        if known.era != self.era or known.place != place:
            return False
        return known.limit <= limit and are_same(known.cells, cells)

    cdef inline void note(self, int place, Cells cells, int limit) noexcept nogil:
        self.entry_for(place, cells)[0] = DeadEnd(cells, self.era, place, limit)

    cdef inline DeadEnd* entry_for(self, int place, Cells cells) noexcept nogil:
        cdef uint64_t hash = place
        for word in range(4):
            hash = (hash ^ hash >> 32 ^ cells.words[word]) * FIBONACCI_MULTIPLIER
        return &self.entries[hash >> (64 - DEAD_END_BITS)]
