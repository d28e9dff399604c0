"""A visit gives one node the links that it still lacks, in every way that each state allows.

Provides `Visit`, and `fill_layer`, which makes one layer from the one before.
"""

from libc.stdint cimport uint64_t

from fastpuzzles._common.native.watch cimport Watch, out_of_time

cdef enum:
    MAX_LATER = 4  # four cells with diagonals, or two Zip numbers of two nodes each
    MAX_SUCCESSORS = 10  # of the later neighbours, any two or any one
    # This slot is no node's if the tour has free ends. It tallies those still to place, in two bits a shade.
    TALLY_SLOT = SLOT_COUNT - 1
    TALLY_BITS = 2
    TALLY_MASK = 3
    FREE_END = TO_STRAND + 1  # only a tour of one strand has any

cdef struct Visit:
    int slot
    int first_mark
    int shade
    bint has_tally
    int later_count
    int later_slots[MAX_LATER]
    State entering  # the first marks of the nodes that get their slots now

cdef struct Successors:
    int count
    State states[MAX_SUCCESSORS + 1]  # one more, to try a link in


cdef inline int tally_of(int shade) noexcept nogil:
    return 1 << (TALLY_BITS * shade)


cdef inline void link_once(
    Successors* successors, const Visit* visit, const State* state, int far_end, int first_later
) noexcept nogil:
    cdef State* successor
    cdef int later
    for later in range(first_later, visit.later_count):
        successor = &successors.states[successors.count]
        successor[0] = state[0]
        if extend(successor, far_end, visit.later_slots[later]):
            successors.count += 1


cdef inline void link_twice(Successors* successors, const Visit* visit, const State* state) noexcept nogil:
    cdef State linked
    cdef int later, far_end
    for later in range(visit.later_count - 1):
        linked = state[0]
        far_end = link_to(&linked, visit.later_slots[later])
        if far_end != FULL:
            link_once(successors, visit, &linked, far_end, later + 1)


cdef inline void end_here(Successors* successors, const Visit* visit, State* state, int mark) noexcept nogil:
    """Make the node a free end, if one of its shade is still to place."""
    cdef int tally = mark_at(state, TALLY_SLOT)
    if tally & (TALLY_MASK * tally_of(visit.shade)) == 0:
        return
    set_mark(state, TALLY_SLOT, tally - tally_of(visit.shade))
    if mark == UNLINKED:
        link_once(successors, visit, state, FREE_END, 0)
    else:
        join(state, mark, FREE_END)
        successors.states[successors.count] = state[0]
        successors.count += 1


cdef inline void list_successors(
    Successors* successors, const Visit* visit, const uint64_t* entry
) noexcept nogil:
    cdef State state
    cdef int mark = visit.first_mark
    state.words[0] = entry[0]
    state.words[1] = entry[1]
    if visit.slot != NO_SLOT:
        mark = mark_at(&state, visit.slot)
        set_mark(&state, visit.slot, UNLINKED)
    state.words[0] |= visit.entering.words[0]
    state.words[1] |= visit.entering.words[1]

    if mark == FULL:
        successors.states[0] = state
        successors.count = 1
        return
    successors.count = 0
    if mark == UNLINKED:
        link_twice(successors, visit, &state)
    else:
        link_once(successors, visit, &state, mark, 0)
    if visit.has_tally:
        end_here(successors, visit, &state, mark)


cdef int fill_layer(
    Layer* layer, Index* index, const Layer* before, const Visit* visit, Watch* watch
) except -1 nogil:
    """Return the `Trouble`."""
    cdef Successors successors
    cdef const uint64_t* entry
    cdef size_t position
    cdef Trouble trouble
    cdef int successor
    for position in range(before.size):
        if out_of_time(watch, 1):
            return OUT_OF_TIME
        entry = entry_at(before, position)
        list_successors(&successors, visit, entry)
        for successor in range(successors.count):
            trouble = add_ways(layer, index, &successors.states[successor], entry + STATE_WORDS, before.limbs)
            if trouble != NO_TROUBLE:
                return trouble
    return NO_TROUBLE
