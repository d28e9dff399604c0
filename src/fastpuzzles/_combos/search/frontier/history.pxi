"""Provides `History`, a tree of back pointers to each state's steps, and `rebuild_walk`, which reads it."""

from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport realloc
from libc.string cimport memset

cdef enum:
    MAX_HISTORY = 1 << 23  # 64 MiB, which may be copied while it grows
    NO_STEP = 0

cdef struct Step:
    uint32_t previous
    uint8_t a, b  # the walk's start is noted as a step from that cell to itself

cdef struct History:
    Step* steps
    uint32_t size, capacity


cdef bint reserve_steps(History* history, uint32_t more) noexcept nogil:
    """Return False if there is no memory for them."""
    cdef uint32_t wanted = history.size + more
    if wanted < history.capacity:
        return True
    if wanted >= MAX_HISTORY:
        return False
    cdef uint32_t capacity = min(2 * wanted, <uint32_t>MAX_HISTORY)
    cdef void* steps = realloc(history.steps, capacity * sizeof(Step))
    if steps == NULL:
        return False
    history.steps, history.capacity = <Step*>steps, capacity
    return True


cdef inline uint32_t draft_step(History* history, uint32_t previous, int a, int b) noexcept nogil:
    """Write a step after the last, and return its number. The next draft overwrites it, unless it is kept."""
    history.steps[history.size] = Step(previous, a, b)
    return history.size


cdef inline void keep_step(History* history, uint32_t number) noexcept nogil:
    if number == history.size:
        history.size += 1


cdef void rebuild_walk(const History* history, uint32_t number, Walk* walk) noexcept nogil:
    """Put in order the steps that end with this one. They make a walk of `walk.size` cells."""
    cdef uint8_t both_neighbors[MAX_CELLS]  # the xor of the two, so that each gives the other
    cdef Step step
    cdef int at, before = 0
    memset(both_neighbors, 0, MAX_CELLS)
    while number != NO_STEP:
        step = history.steps[number]
        if step.a == step.b:
            walk.cells[0] = step.a
        else:
            both_neighbors[step.a] ^= step.b
            both_neighbors[step.b] ^= step.a
        number = step.previous
    for at in range(1, walk.size):
        walk.cells[at] = both_neighbors[walk.cells[at - 1]] ^ before
        before = walk.cells[at - 1]
