"""Provides `States`, the frontier DP's hash table. It compares whole keys, so collisions change nothing."""

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memset

cdef enum:
    MAX_STATES = 1 << 21  # 48 MiB, in each of two tables
    MIN_STATES = 32

cdef struct State:
    uint64_t key
    uint32_t last_step
    int lost  # how many cells behind the frontier are unused

cdef struct States:
    State* items
    uint32_t* index  # open addressing: a place in `items`, plus 1
    uint32_t size, capacity, index_mask


cdef inline void free_states(States* states) noexcept nogil:
    free(states.items)
    free(states.index)
    memset(states, 0, sizeof(States))


cdef inline uint32_t* index_entry(const States* states, uint64_t key) noexcept nogil:
    cdef uint32_t at = key * FIBONACCI_MULTIPLIER >> 40
    while True:
        at &= states.index_mask
        if not states.index[at] or states.items[states.index[at] - 1].key == key:
            return &states.index[at]
        at += 1


cdef inline bint reserve_states(States* states, uint32_t wanted) noexcept nogil:
    """Make room for `wanted` states. Return False if there is no memory for them."""
    cdef uint32_t at, capacity = MIN_STATES
    cdef void* memory
    if states.size and 2 * wanted <= states.index_mask + 1:
        return True
    if wanted > MAX_STATES:
        return False
    while capacity < wanted:
        capacity *= 2
    if capacity > states.capacity:
        memory = realloc(states.items, capacity * sizeof(State))
        if memory == NULL:
            return False
        states.items = <State*>memory
        memory = realloc(states.index, 2 * capacity * sizeof(uint32_t))
        if memory == NULL:
            return False
        states.index, states.capacity = <uint32_t*>memory, capacity
    states.index_mask = 2 * capacity - 1
    memset(states.index, 0, 2 * capacity * sizeof(uint32_t))
    for at in range(states.size):
        index_entry(states, states.items[at].key)[0] = at + 1
    return True


cdef inline bint keep_better(States* states, State state) noexcept nogil:
    """Return whether `state` was kept: it is new, or has lost fewer cells than its twin."""
    cdef uint32_t* entry = index_entry(states, state.key)
    if not entry[0]:
        states.size += 1
        entry[0] = states.size
    elif states.items[entry[0] - 1].lost <= state.lost:
        return False
    states.items[entry[0] - 1] = state
    return True
