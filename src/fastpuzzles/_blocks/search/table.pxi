"""Provides `TranspositionTable`: which boards a search has entered, and after how few moves."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcmp, memcpy, memset

cdef enum:
    LARGEST_PACKED = MAX_SIDE * MAX_SIDE
    # An entry is a word that holds the depth, the rows and the columns, and then the packed board.
    HEADER_BYTES = 8
    FIRST_ENTRY = 8
    FIRST_CAPACITY = 1 << 15
    FIRST_SLOT_COUNT = 1 << 9
    # What the table holds, in eighths of its entries' capacity, while they are copied to double in size.
    PEAK_EIGHTHS = 4 + 8 + 2
    CAPACITY_PER_SLOT = 32

cdef struct Slot:
    uint32_t hash
    uint32_t entry  # an offset into `entries`; 0 marks a free slot


@cython.final
cdef class TranspositionTable:
    """Starts empty and doubles. When it cannot, it forgets everything, which costs only time."""

    cdef Slot* slots
    cdef uint8_t* entries
    cdef size_t slot_count, entry_count, capacity, max_capacity, used
    cdef char gap[128]  # keeps another thread's objects off these cache lines

    def __cinit__(self, size_t memory):
        self.allow(memory)

    def __dealloc__(self):
        free(self.slots)
        free(self.entries)

    cdef void allow(self, size_t memory) noexcept nogil:
        self.max_capacity = memory // PEAK_EIGHTHS * 8

    cdef void clear(self) noexcept nogil:
        if self.entry_count:
            memset(self.slots, 0, self.slot_count * sizeof(Slot))
        self.entry_count, self.used = 0, FIRST_ENTRY

    cdef void release(self) noexcept nogil:
        """Give back the memory of a large search."""
        if self.capacity > FIRST_CAPACITY or self.slot_count > FIRST_SLOT_COUNT:
            free(self.slots)
            free(self.entries)
            self.slots, self.entries = NULL, NULL
            self.slot_count = self.entry_count = self.capacity = 0

    cdef bint visit(self, const Node* node, int depth) noexcept nogil:
        """Record a visit. Return False if the board was already entered after no more moves.

        That visit came earlier, so whatever follows this one has a shorter or an earlier equal.
        """
        if not self.make_room():
            return True
        cdef uint8_t* entry = self.entries + self.used
        memset(entry, 0, HEADER_BYTES)
        entry[1], entry[2] = node.rows, node.cols
        cdef size_t size = HEADER_BYTES + pack_node(node, entry + HEADER_BYTES)
        cdef uint32_t hash = hash_words(entry, size) >> 32
        cdef size_t index = hash & (self.slot_count - 1)
        cdef uint8_t* known
        while self.slots[index].entry:
            known = self.entries + self.slots[index].entry
            # Whole boards are compared, so a hash collision cannot change an answer.
            if self.slots[index].hash == hash and memcmp(known + 1, entry + 1, size - 1) == 0:
                if known[0] <= depth:
                    return False
                known[0] = depth
                return True
            index = (index + 1) & (self.slot_count - 1)
        entry[0] = depth
        self.slots[index] = Slot(hash, <uint32_t>self.used)
        self.used += size
        self.entry_count += 1
        return True

    cdef inline bint make_room(self) noexcept nogil:
        if self.used + HEADER_BYTES + LARGEST_PACKED > self.capacity and not self.grow_entries():
            self.clear()
        if 2 * self.entry_count >= self.slot_count and not self.grow_slots():
            self.clear()
        return self.capacity != 0 and self.slot_count != 0

    cdef bint grow_entries(self) noexcept nogil:
        cdef size_t capacity = max(2 * self.capacity, <size_t>FIRST_CAPACITY)
        cdef void* entries = realloc(self.entries, capacity) if capacity <= self.max_capacity else NULL
        if entries == NULL:
            return False
        self.entries, self.capacity = <uint8_t*>entries, capacity
        return True

    cdef bint grow_slots(self) noexcept nogil:
        cdef size_t old, index, count = max(2 * self.slot_count, <size_t>FIRST_SLOT_COUNT)
        if count * CAPACITY_PER_SLOT > self.max_capacity:
            return False
        cdef Slot* slots = <Slot*>calloc(count, sizeof(Slot))
        if slots == NULL:
            return False
        for old in range(self.slot_count):
            if self.slots[old].entry:
                index = self.slots[old].hash & (count - 1)
                while slots[index].entry:
                    index = (index + 1) & (count - 1)
                slots[index] = self.slots[old]
        free(self.slots)
        self.slots, self.slot_count = slots, count
        return True


cdef inline size_t pack_node(const Node* node, uint8_t* packed) noexcept nogil:
    """Write the board's strips, one after the other. Return their size."""
    cdef const uint8_t* cells = node.cells
    cdef int strip, row, rows = node.rows, strips = strips_for(node.cols)
    for strip in range(strips):
        for row in range(rows):
            memcpy(packed + 8 * (strip * rows + row), cells + strip * STRIP_PITCH + row * ROW_PITCH, 8)
    return 8 * strips * rows


cdef inline uint64_t hash_words(const uint8_t* data, size_t size) noexcept nogil:
    """Each word is mixed by itself, so the multiplications need not wait for each other."""
    cdef uint64_t mixed, hash = 0
    cdef size_t at
    for at in range(0, size, 8):
        mixed = load_word(data + at) * FIBONACCI_MULTIPLIER
        hash = (hash << 23 | hash >> 41) + (mixed ^ mixed >> 32)
    return hash * FIBONACCI_MULTIPLIER
