"""Provides `SparseTable`: depth-first expectimax, with a hash table of the afterstates that play reaches."""

cdef enum:
    SPARSE_PEAK_BYTES = 128  # for each afterstate, at the moment when the table doubles
    MIN_SPARSE_ENTRIES = 1 << 10
    MAX_SPARSE_ENTRIES = 1 << 24  # doubling once more would pass MAX_BYTES
    SUCCESSORS_PER_AFTERSTATE = 15 * 2 * 4  # at most: cells, new tiles and moves

cdef struct SparseEntry:
    Tiles afterstate  # empty in a free entry
    double value


cdef inline bint is_free_entry(const SparseEntry* entry) noexcept nogil:
    cdef uint64_t words[2]
    memcpy(words, &entry.afterstate, sizeof(Tiles))
    return not (words[0] | words[1])


@cython.final
cdef class SparseTable(SolvedGame):
    cdef SparseEntry[::1] entries  # open addressing, with linear probing
    cdef Tiles[::1] waiting  # a stack of the afterstates that are yet to be valued
    cdef Py_ssize_t count, waiting_count

    def __init__(self, question, Allowance allowance):
        SolvedGame.__init__(self, question, allowance)
        self.forget()

    def found(self):
        return self.count

    def solve(self, Py_ssize_t most_afterstates):
        """Return False on passing that many afterstates, or the memory limit. Another call carries on."""
        cdef Tiles start
        show_so_far("positions so far: {:,}", self.found)
        for _, grid in self.starts():
            start = tiles_of_grid(grid)
            self.waiting_count = 0
            self.best_value(&start)
            while self.waiting_count:
                if self.count + self.waiting_count > most_afterstates:
                    return False
                if not self.has_room():
                    if self.entries.shape[0] == MAX_SPARSE_ENTRIES:
                        return False
                    self.resize(2 * self.entries.shape[0])
                with nogil:
                    while self.waiting_count and self.count <= most_afterstates and self.has_room():
                        self.allowance.spend(1)
                        self.visit()
        return True

    cdef int forget(self) except -1:
        self.count = self.waiting_count = 0
        return self.resize(MIN_SPARSE_ENTRIES)

    cdef inline bint has_room(self) noexcept nogil:
        return (
            4 * self.count < 3 * self.entries.shape[0]
            and self.waiting_count + SUCCESSORS_PER_AFTERSTATE <= self.waiting.shape[0]
        )

    cdef int resize(self, Py_ssize_t size) except -1:
        cdef Arena arena = Arena(self.question)
        cdef Tiles[::1] waiting = <Tiles[:size // 4]> <Tiles*> arena.take(size // 4, sizeof(Tiles))
        cdef SparseEntry[::1] old = self.entries if self.count else None
        cdef Py_ssize_t index
        self.entries = <SparseEntry[:size]> <SparseEntry*> arena.take(size, sizeof(SparseEntry))
        with nogil:
            for index in range(old.shape[0] if self.count else 0):
                self.allowance.spend(index % 16 == 0)
                if not is_free_entry(&old[index]):
                    self.entry_of(&old[index].afterstate)[0] = old[index]
            for index in range(self.waiting_count):
                waiting[index] = self.waiting[index]
        self.waiting = waiting
        self.arena = arena
        return 0

    cdef inline SparseEntry* entry_of(self, const Tiles* afterstate) noexcept nogil:
        """Return its entry, or the free one where it belongs."""
        cdef uint64_t words[2]
        memcpy(words, afterstate, sizeof(Tiles))
        cdef uint64_t mixed = words[0] * FIBONACCI_MULTIPLIER ^ words[1]
        cdef Py_ssize_t index = <Py_ssize_t> ((mixed ^ mixed >> 32) * FIBONACCI_MULTIPLIER >> 40)
        cdef SparseEntry* entry
        while True:
            entry = &self.entries[index & self.entries.shape[0] - 1]
            if is_free_entry(entry) or memcmp(&entry.afterstate, afterstate, sizeof(Tiles)) == 0:
                return entry
            index += 1

    cdef void visit(self) noexcept nogil:
        """Value the top of the stack, or else put on the stack what its value still needs."""
        cdef Py_ssize_t height = self.waiting_count
        cdef Tiles tiles = self.waiting[height - 1]
        cdef SparseEntry* entry = self.entry_of(&tiles)
        cdef int cell, exponent, empty_count = 0
        cdef double total = 0
        if is_free_entry(entry):
            for cell in range(16):
                if tiles.at[cell] or not self.rules.on_board >> cell & 1:
                    continue
                empty_count += 1
                for exponent in range(1, 3):
                    if self.rules.chance[exponent]:
                        tiles.at[cell] = exponent
                        total += self.rules.chance[exponent] * self.best_value(&tiles)
                tiles.at[cell] = 0
            if self.waiting_count > height:
                return
            entry.afterstate = tiles
            entry.value = total / empty_count
            self.count += 1
        self.waiting_count -= 1

    cdef double best_value(self, const Tiles* position) noexcept nogil:
        """The result is right only if no afterstate had to be put on the stack."""
        cdef Tiles after
        cdef SparseEntry* entry
        cdef uint32_t score
        cdef int direction, flags
        cdef double best = 0
        for direction in range(4):
            after = position[0]
            flags = slide_every_line(&self.rules, &after, direction, &score)
            if not flags_allow(flags):
                continue
            if flags & LINE_MAKES_TARGET:
                best = 1
                continue
            entry = self.entry_of(&after)
            if is_free_entry(entry):
                self.waiting[self.waiting_count] = after
                self.waiting_count += 1
            best = max(best, entry.value + (0 if self.rules.target else score))
        return best

    cdef double value_after(self, const Tiles* before, const Tiles* after, int direction) except? -1:
        cdef SparseEntry* entry = self.entry_of(after)
        return -1 if is_free_entry(entry) else entry.value
