"""Provides `AfterstateMemo`, a hash table from a board and the moves left to their value."""

cdef struct MemoEntry:
    Packed board  # whole, so that no collision can change an answer
    double value
    int64_t moves  # 0 in a free slot


@cython.final
cdef class AfterstateMemo:
    """Open addressing with linear probing. Nothing is ever dropped."""

    cdef MemoEntry[::1] entries
    cdef int slot_bits
    cdef Py_ssize_t used
    cdef object question

    def __init__(self, question):
        self.question = question
        self.allocate(8)

    def count(self):
        return self.used

    cdef void release(self) noexcept:
        self.entries = None

    cdef int allocate(self, int slot_bits) except -1:
        cdef Py_ssize_t slots = <Py_ssize_t>1 << slot_bits
        # The old table, of half the size, lives until its entries are copied.
        if 1.5 * slots * sizeof(MemoEntry) > MAX_BYTES:
            raise too_large(self.question)
        try:
            self.entries = cython.view.array((slots,), sizeof(MemoEntry), "QQdq")
        except MemoryError:
            raise too_large(self.question) from None
        with nogil:
            memset(&self.entries[0], 0, slots * sizeof(MemoEntry))
        self.slot_bits = slot_bits
        return 0

    cdef inline MemoEntry* find(self, Packed board, int moves) noexcept nogil:
        """Return its entry, or else the free slot where that belongs."""
        cdef uint64_t mixed = (board.cells + 3 * board.excess + moves) * FIBONACCI_MULTIPLIER
        cdef Py_ssize_t slot = (mixed ^ mixed >> 32) * FIBONACCI_MULTIPLIER >> 64 - self.slot_bits
        cdef MemoEntry* entry = &self.entries[slot]
        while entry.moves and (
            entry.board.cells != board.cells or entry.moves != moves or entry.board.excess != board.excess
        ):
            slot = (slot + 1) & (self.entries.shape[0] - 1)
            entry = &self.entries[slot]
        return entry

    cdef inline int add(self, Packed board, int moves, double value, Watch* watch) except -1 nogil:
        if 4 * self.used >= 3 * self.entries.shape[0]:
            with gil:
                self.grow(watch)
        cdef MemoEntry* entry = self.find(board, moves)
        entry.board = board
        entry.moves = moves
        entry.value = value
        self.used += 1
        return 0

    cdef int grow(self, Watch* watch) except -1:
        cdef MemoEntry[::1] old = self.entries
        cdef Py_ssize_t slot
        self.allocate(self.slot_bits + 1)
        with nogil:
            for slot in range(old.shape[0]):
                if old[slot].moves:
                    self.find(old[slot].board, old[slot].moves)[0] = old[slot]
                    stop_if_late(watch)
        return 0


cdef inline int stop_if_late(Watch* watch) except -1 nogil:
    if out_of_time(watch, 1):
        with gil:
            raise timeout_error()
    return 0
