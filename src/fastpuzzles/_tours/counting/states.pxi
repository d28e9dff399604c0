"""A state is all that the links chosen so far mean for the rest: a mark for each node of the frontier.

Provides `State`, its marks, and `extend`, `link_to` and `join`, which add a link to it.
"""

from libc.stdint cimport uint64_t

cdef enum:
    SLOT_COUNT = 16
    SLOTS_PER_WORD = 8
    MARK_BITS = 8
    MARK_MASK = 255
    NO_SLOT = -1
    NO_STRAND = 0

# A node with one link is the tip of a fragment, and its mark says where the fragment's far end is.
cdef enum:
    UNLINKED = 0
    FULL = 1  # it has both its links
    TO_SLOT = 2  # plus the slot of the other tip
    TO_STRAND = TO_SLOT + SLOT_COUNT  # plus the strand at whose end the fragment stops

cdef struct State:
    uint64_t words[2]


cdef inline int mark_at(const State* state, unsigned slot) noexcept nogil:
    cdef unsigned shift = slot % SLOTS_PER_WORD * MARK_BITS
    return (state.words[slot // SLOTS_PER_WORD] >> shift) & MARK_MASK


cdef inline void set_mark(State* state, unsigned slot, int mark) noexcept nogil:
    cdef unsigned shift = slot % SLOTS_PER_WORD * MARK_BITS
    cdef uint64_t* word = &state.words[slot // SLOTS_PER_WORD]
    word[0] &= ~(<uint64_t>MARK_MASK << shift)
    word[0] |= <uint64_t>mark << shift


cdef inline int first_mark(int strand) noexcept nogil:
    """The end of a strand needs one link, so it starts as the tip of a fragment of no length."""
    return UNLINKED if strand == NO_STRAND else TO_STRAND + strand


cdef inline int link_to(State* state, int slot) noexcept nogil:
    """Give the node one more link, and return the far end of its fragment as a mark, or FULL if it cannot."""
    cdef int mark = mark_at(state, slot)
    if mark == UNLINKED:
        return TO_SLOT + slot
    set_mark(state, slot, FULL)
    return mark


cdef inline bint join(State* state, int one_end, int other_end) noexcept nogil:
    """Make these the ends of one fragment. Return False if they belong to different strands."""
    if one_end >= TO_STRAND and other_end >= TO_STRAND:
        return one_end == other_end
    if one_end < TO_STRAND:
        set_mark(state, one_end - TO_SLOT, other_end)
    if other_end < TO_STRAND:
        set_mark(state, other_end - TO_SLOT, one_end)
    return True


cdef inline bint extend(State* state, int far_end, int slot) noexcept nogil:
    """Link the visited node, whose fragment has this far end, to a neighbour. Return False if it cannot."""
    if far_end == TO_SLOT + slot:  # it would close a loop
        return False
    cdef int other_end = link_to(state, slot)
    return other_end != FULL and join(state, far_end, other_end)
