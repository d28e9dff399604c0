"""A layer is the states after one visit, each with the number of ways to reach it.

Provides `start_layer`, `add_ways` and `entry_at` to fill and read one, and `most_states` to size it.
"""

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from fastpuzzles._common.native.bits cimport FIBONACCI_MULTIPLIER

cdef enum:
    STATE_WORDS = 2
    BUCKETS_PER_STATE = 3
    NO_ENTRY = 0

# Why a layer could not be finished.
cdef enum Trouble:
    NO_TROUBLE
    TOO_MANY_STATES
    TOO_FEW_LIMBS
    OUT_OF_TIME

cdef struct Block:
    void* start
    size_t size

cdef struct Layer:
    # Each entry is a state, and then its count in 64-bit limbs, the lowest first.
    Block entries
    size_t size
    size_t capacity
    int limbs

# A hash table with linear probing, of the layer that is being filled. It numbers the entries from 1.
cdef struct Index:
    Block buckets
    size_t size


cdef void release(Block* block) noexcept nogil:
    free(block.start)
    block.start = NULL
    block.size = 0


cdef bint resize(Block* block, size_t size) noexcept nogil:
    """The contents are lost, so that the old block and the new are never held together."""
    if block.size != size:
        release(block)
        block.start = malloc(size)
        block.size = size if block.start != NULL else 0
    return block.start != NULL


cdef inline size_t entry_bytes(int limbs) noexcept nogil:
    return (STATE_WORDS + limbs) * sizeof(uint64_t)


cdef size_t most_states(size_t memory, int limbs) noexcept nogil:
    """Two layers and one index must fit."""
    return memory // (2 * entry_bytes(limbs) + BUCKETS_PER_STATE * sizeof(uint32_t))


cdef bint start_layer(Layer* layer, Index* index, size_t capacity, int limbs) noexcept nogil:
    """Return False if the system has no memory for it."""
    layer.size = 0
    layer.capacity = capacity
    layer.limbs = limbs
    index.size = BUCKETS_PER_STATE * capacity
    if not resize(&index.buckets, index.size * sizeof(uint32_t)):
        return False
    memset(index.buckets.start, NO_ENTRY, index.buckets.size)
    return resize(&layer.entries, capacity * entry_bytes(limbs))


cdef inline uint64_t* entry_at(const Layer* layer, size_t position) noexcept nogil:
    return <uint64_t*>layer.entries.start + position * (STATE_WORDS + layer.limbs)


cdef inline size_t home_bucket(const Index* index, const State* state) noexcept nogil:
    cdef uint64_t mixed = state.words[0] * FIBONACCI_MULTIPLIER
    mixed = (mixed ^ (mixed >> 32) ^ state.words[1]) * FIBONACCI_MULTIPLIER
    mixed = (mixed ^ (mixed >> 32)) * FIBONACCI_MULTIPLIER
    return ((mixed >> 32) * index.size) >> 32


cdef inline Trouble add_ways(
    Layer* layer, Index* index, const State* state, const uint64_t* ways, int limbs
) noexcept nogil:
    """Add a count, which has no more limbs than the layer's, to that of a state."""
    cdef uint32_t* buckets = <uint32_t*>index.buckets.start
    cdef size_t bucket = home_bucket(index, state)
    cdef uint64_t* entry
    cdef int limb
    while buckets[bucket] != NO_ENTRY:
        entry = entry_at(layer, buckets[bucket] - 1)
        # The whole state is compared, so a collision costs only time.
        if entry[0] == state.words[0] and entry[1] == state.words[1]:
            return add_limbs(entry + STATE_WORDS, layer.limbs, ways, limbs)
        bucket = bucket + 1 if bucket + 1 < index.size else 0
    if layer.size == layer.capacity:
        return TOO_MANY_STATES
    entry = entry_at(layer, layer.size)
    layer.size += 1
    buckets[bucket] = <uint32_t>layer.size
    entry[0] = state.words[0]
    entry[1] = state.words[1]
    for limb in range(layer.limbs):
        entry[STATE_WORDS + limb] = ways[limb] if limb < limbs else 0
    return NO_TROUBLE


cdef inline Trouble add_limbs(uint64_t* total, int total_limbs, const uint64_t* ways, int limbs) noexcept nogil:
    cdef uint64_t addend, carry = 0
    cdef int limb
    for limb in range(total_limbs):
        addend = carry + (ways[limb] if limb < limbs else 0)
        total[limb] += addend
        # An unsigned sum has wrapped if it is less than one of its terms.
        carry = addend < carry or total[limb] < addend
    return TOO_FEW_LIMBS if carry else NO_TROUBLE
