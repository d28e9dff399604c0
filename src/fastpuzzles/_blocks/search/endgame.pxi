"""Provides `Endgame`, which hands boards near the end of a search to the sieve, to refute many at once."""

cimport cython
from libc.string cimport memset

cdef enum:
    ENDGAME_QUERIES = 256


@cython.final
cdef class Endgame:
    cdef SieveCode sieve_code
    cdef Sieve* sieve
    cdef int count, capacity
    cdef Path paths[ENDGAME_QUERIES]  # to each board, by the number of its query

    def __cinit__(self, Kernel kernel not None):
        self.sieve_code, self.sieve = kernel.sieve_code, &kernel.sieve
        self.capacity = min(query_capacity(kernel), <int>ENDGAME_QUERIES)

    cdef void take(self, const Node* node, const Path* path, int moves, int target) noexcept nogil:
        cdef Query query = Query(
            node.cells, ROW_PITCH, STRIP_PITCH, node.rows, node.cols, moves, target, self.count, node.covered
        )
        self.paths[self.count] = path[0]
        self.count += 1
        self.sieve_code.add(self.sieve, &query)

    cdef inline bint must_drain(self) noexcept nogil:
        return self.count and (self.count == self.capacity or self.sieve.has_winner)

    cdef void clear(self) noexcept nogil:
        forget_wins(self.sieve)
        self.count = 0


cdef inline int query_capacity(Kernel kernel) noexcept nogil:
    """Each query has a bit in one vector. A kernel without a sieve takes none."""
    return 0 if kernel.sieve_code is None else 8 * kernel.sieve_code.lane_count


cdef inline bint has_won(const Sieve* sieve, int number) noexcept nogil:
    return sieve.has_won[number // 8] >> number % 8 & 1


cdef inline void forget_wins(Sieve* sieve) noexcept nogil:
    memset(sieve.has_won, 0, sizeof(sieve.has_won))
    sieve.has_winner = sieve.is_stopped = False
