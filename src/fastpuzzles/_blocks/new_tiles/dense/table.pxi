"""Provides `DenseTable`, which plans the layers, sweeps them from last to first, and looks up values."""

# A sweep of more slots than this would take hours.
cdef int64_t MAX_DENSE_SLOTS = 500_000_000_000


@cython.final
cdef class DenseTable(SolvedGame):
    cdef object bounds
    cdef Groups groups
    cdef LayerSweep sweep
    cdef int first_layer, layer_count, solved_count
    cdef int64_t slot_count
    # These two count layers from the first.
    cdef int64_t[::1] layer_starts  # in `kept`
    cdef uint32_t[:, :, ::1] class_starts  # by layer, axis and first class: the slot of its first block
    cdef bint keeps_layers
    cdef float[::1] kept

    def __init__(self, question, Allowance allowance, bint keeps_layers):
        """Plan the table, and raise `MemoryError` if it is too large."""
        SolvedGame.__init__(self, question, allowance)
        self.bounds = Bounds(question)
        self.groups = Groups(self, self.bounds)
        self.keeps_layers = keeps_layers
        self.first_layer = self.bounds.first_layer
        self.layer_count = self.groups.top_layer + 1 - self.first_layer
        self.sweep = LayerSweep(self.groups, self.plan_layers())
        if keeps_layers:
            self.kept = <float[:self.slot_count]> <float*> self.arena.take(self.slot_count, sizeof(float))

    cdef Py_ssize_t plan_layers(self) except -1:
        """Return the most slots that one layer has."""
        cdef int count = self.layer_count
        cdef int classes = max(self.groups.of[0][0].class_count, self.groups.of[1][0].class_count)
        cdef int64_t size, widest = 0
        cdef int index
        self.layer_starts = <int64_t[:count + 1]> <int64_t*> self.arena.take(count + 1, sizeof(int64_t))
        self.class_starts = <uint32_t[:count, :2, :classes]> <uint32_t*> self.arena.take(count, 8 * classes)
        for index in range(count):
            with nogil:
                size = self.plan_layer(index)
            widest = max(widest, size)
            self.slot_count += size
            self.layer_starts[index + 1] = self.slot_count
            needed = LIVE_LAYERS * <int>sizeof(double) * widest
            if self.keeps_layers:
                needed += <int>sizeof(float) * self.slot_count
            if needed > MAX_BYTES or self.slot_count > MAX_DENSE_SLOTS:
                raise too_large(self.question)
        return <Py_ssize_t> widest

    cdef int64_t plan_layer(self, int index) except -1 nogil:
        cdef int64_t size = FIRST_BLOCK_SLOT
        cdef int axis, first, seconds
        for axis in range(self.groups.axis_count):
            seconds = self.groups.of[axis][1].class_count
            for first in range(self.groups.of[axis][0].class_count):
                self.allowance.spend(1)
                self.class_starts[index, axis, first] = <uint32_t> size
                size += slots_before(self.groups, axis, self.first_layer + index, first, seconds)
        return size

    def percent_solved(self):
        unsolved = self.layer_starts[self.layer_count - self.solved_count]
        return 100 * (self.slot_count - unsolved) // self.slot_count

    def solve(self):
        cdef int index, layer
        cdef Py_ssize_t size
        show_so_far("{}% of the table", self.percent_solved)
        with nogil:
            for index in reversed(range(self.layer_count)):
                layer = self.first_layer + index
                size = <Py_ssize_t> (self.layer_starts[index + 1] - self.layer_starts[index])
                self.sweep.value_layer(layer, size)
                if self.keeps_layers:
                    self.keep(&self.sweep.values[layer % LIVE_LAYERS, 0], self.layer_starts[index], size)
                self.solved_count += 1

    cdef void keep(self, const double* values, int64_t start, Py_ssize_t size) noexcept nogil:
        cdef float* kept = &self.kept[<Py_ssize_t> start]
        cdef Py_ssize_t slot
        for slot in range(size):
            kept[slot] = <float> values[slot]

    def rate(self, grid):
        """Outside the bounds, the slots hold no true values."""
        return self.values_of(grid) if self.bounds.hold(self.bounds.open_tiles(grid)) else None

    cdef double value_after(self, const Tiles* before, const Tiles* after, int direction) except? -1:
        cdef int axis = direction & 1, side = direction >> 1
        cdef const LineGroup* group
        cdef uint64_t ranks[3]
        cdef int classes[3]
        cdef Tiles scratch
        cdef SlotBlock block
        cdef int index, filling, group_layer, layer = 0
        for index in range(3):
            group = &self.groups.of[axis][index]
            filling = self.groups.encode(group, before, False)
            group_layer = self.groups.decode(group, filling, &scratch)
            ranks[index] = self.groups.ranks[group.first_code + filling]
            classes[index] = self.groups.of[axis % self.groups.axis_count][index].class_of_layer[group_layer]
            layer += group_layer
        if self.groups.is_symmetric and classes[0] > classes[2]:
            classes[0], classes[2] = classes[2], classes[0]
            ranks[0], ranks[2] = ranks[2], ranks[0]
        axis %= self.groups.axis_count
        index = layer - self.first_layer
        shape_block(self.groups, axis, classes[0], classes[1], classes[2], &block)
        cdef int64_t slot = self.class_starts[index, axis, classes[0]] + side % self.groups.side_count
        slot += slots_before(self.groups, axis, layer, classes[0], classes[1])
        slot += <uint32_t> (slots_in_block(&block, ranks[0], ranks[1], ranks[2]) >> 32 * side)
        # The first layers are still there in double precision.
        if index < LIVE_LAYERS:
            return self.sweep.values[layer % LIVE_LAYERS, <Py_ssize_t> slot]
        return self.kept[<Py_ssize_t> (self.layer_starts[index] + slot)] if self.keeps_layers else -1
