"""Provides `adjacency_of`, which gives the table of 4 or of 8 neighbours. Both are filled in on import."""

from fastpuzzles._common.adjacency import STEPS

cdef Adjacency FOUR_NEIGHBORS, EIGHT_NEIGHBORS
describe_adjacency(&FOUR_NEIGHBORS, STEPS[4])
describe_adjacency(&EIGHT_NEIGHBORS, STEPS[8])


cdef inline const Adjacency* adjacency_of(int neighbors) noexcept nogil:
    return &FOUR_NEIGHBORS if neighbors == 4 else &EIGHT_NEIGHBORS
