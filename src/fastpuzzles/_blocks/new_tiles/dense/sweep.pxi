"""Provides `LayerSweep`, which values every afterstate of a layer from the two layers after it.

Afterstates are valued in batches, one empty cell of each at a time. The loops then have no branch that depends
on a board, and the processor can wait for many slots at once.
"""

cdef enum:
    SWEEP_BATCH = 256
    EFFECT_KEY_MASK = (1 << EFFECT_SCORE_SHIFT) - 1  # a larger directory would pass MAX_BYTES
    EFFECT_TALLIES = 1 << 64 - EFFECT_TALLY_SHIFT
    EFFECT_SCORE_MASK = (1 << EFFECT_TALLY_SHIFT - EFFECT_SCORE_SHIFT) - 1
    LIVE_LAYERS = 3

cdef struct Unvalued:
    GroupCodes codes
    uint32_t slot
    uint32_t empty_count

cdef struct NextTiles:
    # An afterstate in the batch, and its cells that are yet to get their new tile.
    uint32_t index
    uint32_t cells

cdef struct AxisMoves:
    # The two moves along an axis, by new tile and then by place in the batch.
    uint64_t slots[2][SWEEP_BATCH]  # a half for each side
    double scores[2][SWEEP_BATCH]


cdef inline double better_side(
    const AxisMoves* moves, int tile, int place, const double* values, bint counts_score
) noexcept nogil:
    cdef uint64_t slots = moves.slots[tile][place]
    cdef double value = max(values[<uint32_t> slots], values[slots >> 32])
    return value + moves.scores[tile][place] if counts_score else value


@cython.final
cdef class LayerSweep:
    cdef Groups groups
    cdef double[:, ::1] values  # by layer modulo LIVE_LAYERS, and slot
    cdef SlotBlock* directories[LIVE_LAYERS][2]  # likewise, then by axis and key
    # By tallies. These turn the slot of a barred or winning move into BARRED_SLOT or WINNING_SLOT.
    cdef uint64_t slot_masks[EFFECT_TALLIES]
    cdef uint64_t slot_offsets[EFFECT_TALLIES]
    cdef double shares[17]  # by count of empty cells
    cdef double game_over  # 0. Against a constant, compilers take a maximum by a branch.
    cdef int layer
    cdef int batch_count
    cdef Unvalued batch[SWEEP_BATCH]
    cdef NextTiles pending[SWEEP_BATCH]
    cdef AxisMoves moves[2]

    def __init__(self, Groups groups, Py_ssize_t width):
        cdef int live, axis, count
        cdef int64_t keys
        self.groups = groups
        self.values = <double[:LIVE_LAYERS, :width]> <double*> groups.arena.take(width, 8 * LIVE_LAYERS)
        for live in range(LIVE_LAYERS):
            for axis in range(groups.axis_count):
                keys = <int64_t> groups.of[axis][0].class_count * groups.of[axis][1].class_count
                self.directories[live][axis] = <SlotBlock*> groups.arena.take(keys, sizeof(SlotBlock))
            self.directories[live][1] = self.directories[live][groups.axis_count - 1]
        for count in range(1, 17):
            self.shares[count] = 1.0 / count
        self.fill_masks()

    cdef void fill_masks(self) noexcept:
        cdef int tallies, side, flags
        for tallies in range(EFFECT_TALLIES):
            for side in range(2):
                flags = flags_of(tallies, side)
                if flags_allow(flags) and flags & LINE_MAKES_TARGET:
                    self.slot_offsets[tallies] |= <uint64_t> WINNING_SLOT << 32 * side
                elif flags_allow(flags):
                    self.slot_masks[tallies] |= <uint64_t> 0xFFFFFFFFU << 32 * side
                    self.slot_offsets[tallies] |= <uint64_t> (side % self.groups.side_count) << 32 * side

    cdef int value_layer(self, int layer, Py_ssize_t slot_count) except -1 nogil:
        cdef double* values = &self.values[layer % LIVE_LAYERS, 0]
        cdef uint32_t start = FIRST_BLOCK_SLOT
        cdef int axis, first
        self.layer = layer
        memset(values, 0, slot_count * sizeof(double))
        values[<int> BARRED_SLOT] = -INFINITY
        values[<int> WINNING_SLOT] = 1
        for axis in range(self.groups.axis_count):
            for first in range(self.groups.of[axis][0].class_count):
                self.groups.allowance.spend(1)
                start = self.value_blocks(axis, first, start)
        return self.value_batch()

    cdef uint32_t value_blocks(self, int axis, int first, uint32_t start) except 0 nogil:
        """Enter the blocks of one first class in the directory, and value them. Return the slot after them."""
        cdef const LineGroup* of = self.groups.of[axis]
        cdef SlotBlock* directory = self.directories[self.layer % LIVE_LAYERS][axis]
        cdef SlotBlock block
        cdef int second, third, side
        for second in range(of[1].class_count):
            if of[0].classes[first].layer + of[1].classes[second].layer > self.layer:
                break
            third = third_class(self.groups, axis, self.layer, first, second)
            if third < 0:
                continue
            block.start = start
            start += <uint32_t> shape_block(self.groups, axis, first, second, third, &block)
            if self.groups.is_symmetric:
                directory[third * of[1].class_count + second] = with_outer_groups_swapped(block)
            directory[first * of[1].class_count + second] = block
            # The two layers after the last are only read, and only by boards outside the bounds.
            for side in range(self.groups.side_count if self.layer <= self.groups.top_layer - 2 else 0):
                self.queue_block(
                    &block, side, &of[0].classes[first], &of[1].classes[second], &of[2].classes[third]
                )
        return start

    cdef inline int queue_block(
        self, const SlotBlock* block, int side,
        const SumClass* first, const SumClass* second, const SumClass* third,
    ) except -1 nogil:
        """Put in the batch each afterstate that a move can give, within the bounds on large tiles."""
        cdef uint64_t overflow = self.groups.census_overflow
        cdef const SlidPart* part
        cdef const SlidPart* other
        cdef SlidPart outer
        cdef Unvalued* item
        cdef uint32_t slot
        cdef bint has_moved
        cdef int first_rank, second_rank, third_rank, third_count, count = self.batch_count
        for first_rank in range(first.count[side]):
            for second_rank in range(second.count[side]):
                part = &first.parts[side][first_rank]
                other = &second.parts[side][second_rank]
                outer.census = part.census + other.census + self.groups.census_bias
                has_moved = (first_rank < first.moved_count[side]) | (second_rank < second.moved_count[side])
                third_count = third.count[side] if has_moved else third.moved_count[side]
                if outer.census & overflow or not third_count:
                    continue
                outer.empty = part.empty | other.empty
                outer.empty_count = part.empty_count + other.empty_count
                add_codes(&outer.codes, &part.codes, &other.codes)
                add_codes(&outer.codes, &outer.codes, &self.groups.empty_codes)
                slot = block.start + side + first_rank * block.strides[0] + second_rank * block.strides[1]
                for third_rank in range(third_count):
                    part = &third.parts[side][third_rank]
                    item = &self.batch[count]
                    add_codes(&item.codes, &outer.codes, &part.codes)
                    item.slot = slot + third_rank * block.strides[2]
                    item.empty_count = outer.empty_count + part.empty_count
                    self.pending[count] = NextTiles(count, outer.empty | part.empty)
                    count += (outer.census + part.census) & overflow == 0
                    if count == SWEEP_BATCH:
                        self.batch_count = count
                        self.value_batch()
                        count = 0
        self.batch_count = count
        return 0

    cdef int value_batch(self) except -1 nogil:
        self.groups.allowance.spend(8)
        while self.batch_count:
            # The arguments are constants, so that the compiler makes a loop for each case.
            if self.groups.rules.target:
                self.find_moves(0, False)
                self.find_moves(1, False)
                self.add_shares(False)
            else:
                self.find_moves(0, True)
                self.find_moves(1, True)
                self.add_shares(True)
        return 0

    cdef inline void find_moves(self, int axis, bint counts_score) noexcept nogil:
        """Put each new tile on the lowest pending cell of each afterstate, and find where the moves lead."""
        cdef const uint64_t* ranks = &self.groups.ranks[0]
        cdef const uint64_t* effects = &self.groups.effects[0]
        cdef const GroupCodes* weights = self.groups.weights
        cdef const SlotBlock* after_two = self.directories[(self.layer + 1) % LIVE_LAYERS][axis]
        cdef const SlotBlock* after_four = self.directories[(self.layer + 2) % LIVE_LAYERS][axis]
        cdef const SlotBlock* block
        cdef const uint32_t* codes
        cdef const uint32_t* weight
        cdef size_t first, second, third
        cdef uint64_t effect, slots, tallies
        cdef Py_ssize_t place, tile
        for place in range(self.batch_count):
            codes = self.batch[self.pending[place].index].codes.of[axis]
            weight = weights[lowest_bit(self.pending[place].cells)].of[axis]
            first, second, third = codes[0], codes[1], codes[2]
            for tile in range(2):
                first += weight[0]
                second += weight[1]
                third += weight[2]
                effect = effects[first] + effects[second] + effects[third]
                block = (after_four if tile else after_two) + (effect & EFFECT_KEY_MASK)
                slots = slots_in_block(block, ranks[first], ranks[second], ranks[third])
                slots += block.start | <uint64_t> block.start << 32
                tallies = effect >> EFFECT_TALLY_SHIFT
                slots = (slots & self.slot_masks[tallies]) + self.slot_offsets[tallies]
                self.moves[axis].slots[tile][place] = slots
                if counts_score:
                    effect >>= EFFECT_SCORE_SHIFT
                    self.moves[axis].scores[tile][place] = <int> (effect & EFFECT_SCORE_MASK)

    cdef inline void add_shares(self, bint counts_score) noexcept nogil:
        """Add to each value the share of its lowest pending cell. Those with no other leave the batch."""
        cdef double* values = &self.values[self.layer % LIVE_LAYERS, 0]
        cdef const double* later[2]
        cdef double best[2]
        cdef double two = self.groups.rules.chance[1], four = self.groups.rules.chance[2]
        cdef const Unvalued* item
        cdef NextTiles pending
        cdef int place, tile, kept = 0
        for tile in range(2):
            later[tile] = &self.values[(self.layer + tile + 1) % LIVE_LAYERS, 0]
        for place in range(self.batch_count):
            for tile in range(2):
                best[tile] = max(
                    better_side(&self.moves[0], tile, place, later[tile], counts_score),
                    better_side(&self.moves[1], tile, place, later[tile], counts_score),
                    self.game_over,
                )
            pending = self.pending[place]
            item = &self.batch[pending.index]
            values[item.slot] += (two * best[0] + four * best[1]) * self.shares[item.empty_count]
            pending.cells &= pending.cells - 1
            self.pending[kept] = pending
            kept += pending.cells != 0
        self.batch_count = kept
