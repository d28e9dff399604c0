"""Provides `LayerSweep`, which values every afterstate of a layer from the two layers after it.

Afterstates are valued in batches, one empty cell of each at a time. The loops then have no branch that depends
on a board, and the processor can wait for many slots at once.
"""

cdef enum:
    SWEEP_BATCH = 256
    FLAG_PAIRS = 1 << 2 * LINE_FLAG_BITS
    LIVE_LAYERS = 3

cdef struct Unvalued:
    uint64_t codes[2]
    uint32_t empty  # the cells that are yet to get their new tile
    uint32_t slot
    double share  # the chance of each empty cell

cdef struct AxisMoves:
    uint64_t slots  # of the two sides, in its halves
    uint32_t score

cdef struct SlotMask:
    # Turns the slot of a barred or winning move into BARRED_SLOT or WINNING_SLOT.
    uint64_t keep
    uint64_t add


cdef inline AxisMoves moves_along(
    uint64_t codes, const GroupSlide* slides, const SlotBlock* directory, const SlotMask* masks
) noexcept nogil:
    cdef const GroupSlide* first = &slides[codes & CODE_MASK]
    cdef const GroupSlide* second = &slides[codes >> CODE_BITS & CODE_MASK]
    cdef const GroupSlide* third = &slides[codes >> 2 * CODE_BITS]
    cdef const SlotBlock* block = &directory[first.key + second.key]
    cdef uint32_t flags = first.score_and_flags | second.score_and_flags | third.score_and_flags
    cdef const SlotMask* mask = &masks[flags % FLAG_PAIRS]
    cdef uint64_t slots = slots_in_block(block, first, second, third) + block.start * <uint64_t> 0x100000001ULL
    cdef AxisMoves moves
    moves.slots = (slots & mask.keep) + mask.add
    moves.score = (
        first.score_and_flags // FLAG_PAIRS
        + second.score_and_flags // FLAG_PAIRS
        + third.score_and_flags // FLAG_PAIRS
    )
    return moves


cdef inline double better_side(const double* values, uint64_t slots) noexcept nogil:
    return max(values[<uint32_t> slots], values[slots >> 32])


@cython.final
cdef class LayerSweep:
    cdef Groups groups
    cdef double[:, ::1] values  # by layer modulo LIVE_LAYERS, and slot
    cdef SlotBlock* directories[LIVE_LAYERS][2]  # likewise, then by axis and key
    cdef SlotMask masks[FLAG_PAIRS]
    cdef double shares[17]  # by count of empty cells
    cdef double game_over  # 0. Against a constant, compilers take a maximum by a branch.
    cdef int layer
    cdef int batch_count
    cdef Unvalued batch[SWEEP_BATCH]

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
        cdef int pair, side, flags
        for pair in range(FLAG_PAIRS):
            for side in range(2):
                flags = pair >> LINE_FLAG_BITS * side
                if flags_allow(flags) and flags & LINE_MAKES_TARGET:
                    self.masks[pair].add |= <uint64_t> WINNING_SLOT << 32 * side
                elif flags_allow(flags):
                    self.masks[pair].keep |= <uint64_t> 0xFFFFFFFFU << 32 * side
                    self.masks[pair].add |= <uint64_t> (side % self.groups.side_count) << 32 * side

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
        """Put in the batch each afterstate that has an empty cell and keeps to the bounds on large tiles."""
        cdef uint64_t overflow = self.groups.census_overflow
        cdef const SlidPart* part
        cdef const SlidPart* other
        cdef SlidPart outer
        cdef Unvalued* item
        cdef uint32_t slot
        cdef int first_rank, second_rank, third_rank, count = self.batch_count
        for first_rank in range(first.count[side]):
            for second_rank in range(second.count[side]):
                part = &first.parts[side][first_rank]
                other = &second.parts[side][second_rank]
                outer.census = part.census + other.census + self.groups.census_bias
                outer.empty = part.empty | other.empty
                if outer.census & overflow or not (outer.empty | third.has_empty):
                    continue
                outer.empty_count = part.empty_count + other.empty_count
                outer.codes[0] = part.codes[0] + other.codes[0] + self.groups.empty_codes[0]
                outer.codes[1] = part.codes[1] + other.codes[1] + self.groups.empty_codes[1]
                slot = block.start + side + first_rank * block.strides[0] + second_rank * block.strides[1]
                for third_rank in range(third.count[side]):
                    part = &third.parts[side][third_rank]
                    item = &self.batch[count]
                    item.codes[0] = outer.codes[0] + part.codes[0]
                    item.codes[1] = outer.codes[1] + part.codes[1]
                    item.empty = outer.empty | part.empty
                    item.slot = slot + third_rank * block.strides[2]
                    item.share = self.shares[outer.empty_count + part.empty_count]
                    count += (item.empty != 0) & ((outer.census + part.census) & overflow == 0)
                    if count == SWEEP_BATCH:
                        self.batch_count = count
                        self.value_batch()
                        count = 0
        self.batch_count = count
        return 0

    cdef int value_batch(self) except -1 nogil:
        self.groups.allowance.spend(8)
        while self.batch_count:
            if self.groups.rules.target:
                self.add_one_cell(False)
            else:
                self.add_one_cell(True)
        return 0

    cdef inline void add_one_cell(self, bint counts_score) noexcept nogil:
        """Add to each value the share of its lowest empty cell. Those with no other leave the batch."""
        cdef AxisMoves moves[2][2][SWEEP_BATCH]  # by new tile and axis
        cdef double best[2]
        cdef const GroupSlide* slides = &self.groups.slides[0]
        cdef const SlotBlock* directory
        cdef const double* later[2]
        cdef double* values = &self.values[self.layer % LIVE_LAYERS, 0]
        cdef double two = self.groups.rules.chance[1], four = self.groups.rules.chance[2]
        cdef double along_rows, along_cols
        cdef uint64_t codes
        cdef Unvalued* item
        cdef int tile, axis, index, count = self.batch_count, kept = 0
        for tile in range(2):
            later[tile] = &self.values[(self.layer + tile + 1) % LIVE_LAYERS, 0]
            for axis in range(2):
                directory = self.directories[(self.layer + tile + 1) % LIVE_LAYERS][axis]
                for index in range(count):
                    item = &self.batch[index]
                    codes = item.codes[axis] + (self.groups.weights[lowest_bit(item.empty)][axis] << tile)
                    if counts_score:
                        moves[tile][axis][index] = moves_along(codes, slides, directory, self.masks)
                    else:
                        moves[tile][axis][index].slots = moves_along(codes, slides, directory, self.masks).slots
        for index in range(count):
            for tile in range(2):
                along_rows = better_side(later[tile], moves[tile][0][index].slots)
                along_cols = better_side(later[tile], moves[tile][1][index].slots)
                if counts_score:
                    along_rows += moves[tile][0][index].score
                    along_cols += moves[tile][1][index].score
                best[tile] = max(along_rows, along_cols, self.game_over)
            item = &self.batch[index]
            values[item.slot] += (two * best[0] + four * best[1]) * item.share
            self.batch[kept] = item[0]
            self.batch[kept].empty = item.empty & item.empty - 1
            kept += self.batch[kept].empty != 0
        self.batch_count = kept
