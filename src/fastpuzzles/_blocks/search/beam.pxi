"""Provides `BeamSearch`, which keeps only the best boards after each move. It finds plays, not proofs."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy

cdef enum:
    BEAM_MEMORY = 40 << 20
    SEEN_PER_WIDTH = 16
    # The depth-first search never goes this deep.
    PARENT_PLY = MAX_MOVES + 1
    CHILDREN_PLY = MAX_MOVES + 2

# Its packed board follows it in memory.
cdef struct Candidate:
    Node node
    Path path

cdef struct Ranked:
    int64_t cost
    uint32_t slot

# The boards after some number of moves, in a binary heap with the worst at the top.
cdef struct Level:
    char* slots
    Ranked* heap
    int size


@cython.final
cdef class BeamSearch:
    cdef Kernel kernel
    cdef Goal goal
    cdef int width, target
    cdef size_t slot_size
    cdef Level levels[2]
    # Hashes of recent boards. A collision only loses a candidate.
    cdef uint64_t* seen
    cdef int64_t tile_cost[MAX_EXPONENT + 1]
    cdef int64_t work
    cdef Path path

    def __cinit__(self, Kernel kernel not None, Goal goal not None):
        self.kernel, self.goal = kernel, goal

    cdef int widest(self) noexcept nogil:
        return BEAM_MEMORY // (2 * (self.bytes_per_slot() + sizeof(Ranked)) + SEEN_PER_WIDTH * sizeof(uint64_t))

    cdef size_t bytes_per_slot(self) noexcept nogil:
        cdef int rows = self.goal.board.rows, cols = self.goal.board.cols
        return sizeof(Candidate) + 8 * max(strips_for(cols) * rows, strips_for(rows) * cols)

    cdef int find(self, int target, int moves, int width, bint favours_large, Watch* watch) except -1 nogil:
        """Return whether a way to make the target was found, and is in `path`."""
        cdef int index
        cdef bint has_memory = True
        self.target, self.width, self.slot_size = target, width, self.bytes_per_slot()
        self.set_costs(favours_large)
        self.seen = <uint64_t*>calloc(SEEN_PER_WIDTH * width, sizeof(uint64_t))
        for index in range(2):
            self.levels[index].slots = <char*>malloc(width * self.slot_size)
            self.levels[index].heap = <Ranked*>malloc(width * sizeof(Ranked))
            has_memory &= self.levels[index].slots != NULL and self.levels[index].heap != NULL
        try:
            return has_memory and self.seen != NULL and self.run(moves, watch)
        finally:
            free(self.seen)
            for index in range(2):
                free(self.levels[index].slots)
                free(self.levels[index].heap)

    cdef void set_costs(self, bint favours_large) noexcept nogil:
        """A board costs the sum of its tiles' costs. Any merge lowers that, and one of large tiles most.

        If `favours_large`, a tile costs its value times the doublings that it lacks. Otherwise small tiles
        count for more, which suits a target that needs nearly all of them.
        """
        cdef int64_t cost = <int64_t>1 << 40
        cdef int exponent
        self.tile_cost[0] = 0
        for exponent in range(self.target - 1, 0, -1):
            self.tile_cost[exponent] = cost * (self.target - exponent) if favours_large else cost
            cost = cost // 2 if favours_large else cost * 7 // 10

    cdef int run(self, int moves, Watch* watch) except -1 nogil:
        cdef Candidate start
        cdef Candidate* parent
        cdef int index
        start.path.length = 0
        self.levels[1].size = 0
        if not self.goal.make_start(self.kernel, self.target, moves, &start.node):
            return False
        if self.expand(&start, moves):
            return True
        while self.levels[1].size:
            moves -= 1
            self.levels[0], self.levels[1] = self.levels[1], self.levels[0]
            self.levels[1].size = 0
            for index in range(self.levels[0].size):
                parent = self.candidate(&self.levels[0], index)
                self.unpack(&parent.node)
                if self.expand(parent, moves):
                    return True
                if out_of_time(watch, 1):
                    return False
        return False

    cdef inline void unpack(self, Node* node) noexcept nogil:
        cdef uint8_t* ply = &self.kernel.rows[PARENT_PLY, 0, 0]
        cdef Survey unused
        place_board(ply, node.cells, node.rows, node.cols, 8, 8 * node.rows)
        self.kernel.survey(PARENT_PLY, max(node.rows, node.cols), NO_TILE, &unused)  # for the transpose
        node.cells = ply

    cdef bint expand(self, const Candidate* parent, int moves) noexcept nogil:
        """Return whether one more move makes the target."""
        cdef Family family
        cdef Node child
        cdef int index
        self.work += 1
        list_children(self.kernel, CHILDREN_PLY, &parent.node, self.target, moves, False, &family)
        if family.winning_move != NO_MOVE:
            self.path = parent.path
            append_move(&self.path, family.winning_move)
            return True
        for index in range(4):
            if family.worthwhile >> index & 1:
                make_child(&parent.node, &family, index, &child)
                self.consider(&child, &parent.path)
        return False

    cdef void consider(self, const Node* node, const Path* path_to_parent) noexcept nogil:
        cdef Level* level = &self.levels[1]
        cdef uint8_t packed[LARGEST_PACKED]
        cdef int64_t cost = 0
        cdef size_t at, size = pack_node(node, packed)
        for at in range(size):
            cost += self.tile_cost[packed[at]]
        if level.size == self.width and cost >= level.heap[0].cost:
            return
        cdef uint64_t hash = hash_words(packed, size)
        cdef uint64_t* seen = &self.seen[(hash >> 32) * (SEEN_PER_WIDTH * self.width) >> 32]
        if seen[0] == hash:
            return
        seen[0] = hash

        cdef Candidate* kept = self.candidate(level, push_onto_heap(level, self.width, cost))
        kept.node, kept.path = node[0], path_to_parent[0]
        append_move(&kept.path, node.up)
        kept.node.cells = <uint8_t*>memcpy(kept + 1, packed, size)

    cdef inline Candidate* candidate(self, const Level* level, uint32_t slot) noexcept nogil:
        return <Candidate*>(level.slots + slot * self.slot_size)


cdef uint32_t push_onto_heap(Level* level, int width, int64_t cost) noexcept nogil:
    """Return the slot for a board of this cost: a new one, or else that of the worst board."""
    cdef Ranked* heap = level.heap
    cdef int child, at = level.size
    cdef uint32_t slot = level.size
    if level.size < width:
        level.size += 1
        while at and heap[(at - 1) // 2].cost < cost:
            heap[at] = heap[(at - 1) // 2]
            at = (at - 1) // 2
    else:
        at, slot = 0, heap[0].slot
        while 2 * at + 1 < width:
            child = 2 * at + 1
            if child + 1 < width and heap[child + 1].cost > heap[child].cost:
                child += 1
            if heap[child].cost <= cost:
                break
            heap[at] = heap[child]
            at = child
    heap[at] = Ranked(cost, slot)
    return slot
