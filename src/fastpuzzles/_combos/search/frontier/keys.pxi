"""Provides `mate_of` and `with_mate`, which read and write a key: the mate array of Knuth's Simpath.

A key says, in one word, how the pieces of a walk meet the frontier.
It has 4 bits for each slot of the frontier, and above them a flag for START and one for FINISH.
"""

from libc.stdint cimport uint64_t

cdef enum:
    UNTOUCHED = 0  # the cell has no step yet, or the slot is empty
    CLOSED = 1  # it has both its steps
    # Otherwise the cell ends a piece, whose other end, its mate, is:
    START = 2
    FINISH = 3
    IN_SLOT = 4  # plus the number of that slot


cdef inline int mate_of(uint64_t key, int slot) noexcept nogil:
    return (key >> 4 * slot) & 15


cdef inline uint64_t with_mate(uint64_t key, int slot, int mate) noexcept nogil:
    return (key & ~(<uint64_t>15 << 4 * slot)) | (<uint64_t>mate << 4 * slot)


cdef inline uint64_t with_piece(uint64_t key, int end, int other_end) noexcept nogil:
    """Make these the two ends of one piece."""
    if end >= IN_SLOT:
        key = with_mate(key, end - IN_SLOT, other_end)
    if other_end >= IN_SLOT:
        key = with_mate(key, other_end - IN_SLOT, end)
    return key


cdef inline uint64_t placed_flag(int terminal) noexcept nogil:
    """The bit that says that the walk already has its START, or its FINISH."""
    return <uint64_t>1 << (4 * MAX_FRONTIER + terminal)
