"""Provides `SlotBlock` and the functions that give each afterstate of a layer its slot.

A move keeps the sum of each group. Those three sums name a block, and the three ranks index into it. Where both
sides are kept, their slots alternate. The blocks lie in order of axis, first sum and second sum.
"""

cdef enum:
    # Every layer opens with two slots that stand for moves with no afterstate.
    BARRED_SLOT = 0
    WINNING_SLOT = 1
    FIRST_BLOCK_SLOT = 2

cdef struct SlotBlock:
    uint32_t start
    uint32_t strides[3]


cdef inline bint follows_move(const SumClass* sum_class) noexcept nogil:
    return sum_class.moved_count[0] or sum_class.moved_count[1]


cdef inline int third_class(Groups groups, int axis, int layer, int first, int second) noexcept nogil:
    """Return the class that completes the layer, or -1 if the layer keeps no such block."""
    cdef const LineGroup* of = groups.of[axis]
    cdef int rest = layer - of[0].classes[first].layer - of[1].classes[second].layer
    cdef int third = of[2].class_of_layer[rest] if rest >= 0 else -1
    if third < (first if groups.is_symmetric else 0):
        return -1
    # A move changes at least one group.
    if follows_move(&of[0].classes[first]) or follows_move(&of[1].classes[second]):
        return third
    return third if follows_move(&of[2].classes[third]) else -1


cdef inline int64_t shape_block(
    Groups groups, int axis, int first, int second, int third, SlotBlock* block
) noexcept nogil:
    """Set the strides, and return the count of slots."""
    cdef const LineGroup* of = groups.of[axis]
    cdef int64_t row = groups.side_count * of[2].classes[third].width
    cdef int64_t plane = row * of[1].classes[second].width
    block.strides[0] = <uint32_t> plane
    block.strides[1] = <uint32_t> row
    block.strides[2] = groups.side_count
    return plane * of[0].classes[first].width


cdef inline SlotBlock with_outer_groups_swapped(SlotBlock block) noexcept nogil:
    block.strides[0], block.strides[2] = block.strides[2], block.strides[0]
    return block


cdef int64_t slots_before(Groups groups, int axis, int layer, int first, int second) noexcept nogil:
    """Count the slots of the blocks that have this first class, and a lower second one."""
    cdef const LineGroup* of = groups.of[axis]
    cdef SlotBlock block
    cdef int64_t count = 0
    cdef int earlier, third
    for earlier in range(second):
        if of[0].classes[first].layer + of[1].classes[earlier].layer > layer:
            break
        third = third_class(groups, axis, layer, first, earlier)
        if third >= 0:
            count += shape_block(groups, axis, first, earlier, third, &block)
    return count


cdef inline uint64_t slots_in_block(
    const SlotBlock* block, uint64_t first, uint64_t second, uint64_t third
) noexcept nogil:
    """Turn three groups' ranks into offsets. Each half of a word is for one side."""
    return first * block.strides[0] + second * block.strides[1] + third * block.strides[2]
