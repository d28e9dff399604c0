"""Provides `LocalSearch`, which lengthens a walk by insertions, 2-opt moves and Pósa rotations.

It proves nothing, but most bounds can be met this way.
"""

cimport cython
from libc.stdint cimport uint8_t, uint64_t


@cython.final
cdef class LocalSearch:
    cdef Scheduler scheduler
    cdef const Adjacency* adjacency
    cdef bint has_fixed_end
    cdef Random random
    cdef Walk walk
    cdef uint8_t place[MAX_CELLS]  # where each cell of the walk is in it
    cdef Cells used, spare, starts

    def __cinit__(self, Scheduler scheduler not None):
        self.scheduler = scheduler

    cdef void improve(self, const Question* question, Cells allowed, int bound, int patience) noexcept nogil:
        """Offer `walk` once it meets `bound`, or `patience` changes running have gained nothing.

        Every walk within `allowed` must be within the question's budget.
        """
        if not self.begin(question, allowed):
            return
        cdef Turn outer = self.scheduler.begin_turn(LOCAL_SEARCH, NO_LIMIT)
        cdef int idle = 0
        while idle <= patience and self.walk.size - question.landing < bound and not is_empty(self.spare):
            if self.take_in_spare_cells():
                idle = 0
            else:
                self.shake()
                idle += 1
            self.scheduler.count(1)
        self.scheduler.best.offer(self.walk.cells, self.walk.size, question.landing)
        self.scheduler.end_turn(outer)

    cdef bint begin(self, const Question* question, Cells allowed) noexcept nogil:
        """Take up `walk`. Return False if no part of it ends where it must."""
        cdef int index
        self.adjacency, self.has_fixed_end = question.adjacency, question.end != NO_CELL
        if self.has_fixed_end:
            self.walk.size = size_up_to(self.walk.cells, self.walk.size, question.end)
        self.used, self.starts = no_cells(), question.starts
        if question.landing and question.budget:
            self.starts = no_cells()  # a landing that moved would have to be paid for
        for index in range(self.walk.size):
            self.place[self.walk.cells[index]] = index
            add(&self.used, self.walk.cells[index])
        self.spare = without(allowed, self.used)
        return self.walk.size > 0

    cdef inline void shake(self) noexcept nogil:
        """Change the walk at random, but not its size."""
        self.rotate()
        self.stir_near_spare_cells()

    cdef inline void rotate(self) noexcept nogil:
        if self.has_fixed_end:
            self.rotate_start()
        else:
            self.rotate_end()

    cdef bint take_in_spare_cells(self) noexcept nogil:
        cdef Cells untried = self.spare
        cdef int place, size = self.walk.size, cell = pop_cell(&untried)
        while cell >= 0:
            place = self.make_room_for(cell)
            if place >= 0:
                self.insert(place, cell)
            elif not self.adjacency.diagonals:
                self.take_in_pair(cell)
                untried = both(untried, self.spare)
            cell = pop_cell(&untried)
        return self.walk.size > size

    cdef inline int make_room_for(self, int cell) noexcept nogil:
        """Return a place where `cell` fits in, or -1. A 2-opt move may bring two of its neighbours together."""
        cdef int places[MAX_NEIGHBORS]
        cdef int a, b, place, found = self.neighbor_places(cell, places)
        for a in range(found):
            for b in range(a):
                place = self.bring_together(min(places[a], places[b]), max(places[a], places[b]))
                if place >= 0:
                    return place
        for a in range(found):
            if places[a] == self.walk.size - 1 and not self.has_fixed_end:
                return self.walk.size
            if places[a] == 0 and self.may_stand_at(0, cell):
                return 0
        return -1

    cdef void take_in_pair(self, int cell) noexcept nogil:
        """Without diagonals, a detour has an even number of cells."""
        cdef uint64_t partners = neighbors_in(self.adjacency, &self.spare, cell)
        cdef int place, partner
        while partners:
            partner = pop_neighbor(&partners, cell)
            place = self.make_room_between(cell, partner)
            if place >= 0:
                self.insert(place, partner)
                self.insert(place, cell)
                return

    cdef void take_in_piece(self, const Walk* piece) noexcept nogil:
        """Try a walk of spare cells either way round. If it closes into a cycle, try opening that anywhere."""
        cdef int first, last, size = piece.size
        cdef bint is_cycle = are_neighbors(self.adjacency, piece.cells[0], piece.cells[size - 1])
        for first in range(size if is_cycle else 1):
            last = (first + size - 1) % size
            if self.try_detour(piece, first, last, 1) or self.try_detour(piece, last, first, size - 1):
                return

    cdef inline bint try_detour(self, const Walk* piece, int first, int last, int stride) noexcept nogil:
        cdef int at, place = self.make_room_between(piece.cells[first], piece.cells[last])
        if place < 0:
            return False
        self.open_gap(place, piece.size)
        for at in range(piece.size):
            self.put(place + at, piece.cells[(first + at * stride) % piece.size])
        return True

    cdef int make_room_between(self, int entry, int outlet) noexcept nogil:
        """As `make_room_for`, for a detour that begins and ends on these spare cells."""
        cdef int entries[MAX_NEIGHBORS]
        cdef int exits[MAX_NEIGHBORS]
        cdef int a, b, place, entry_count = self.neighbor_places(entry, entries)
        cdef int exit_count = self.neighbor_places(outlet, exits) if entry_count else 0
        for a in range(entry_count):
            if entries[a] == self.walk.size - 1 and not self.has_fixed_end:
                return self.walk.size
            for b in range(exit_count):
                place = self.bring_together(entries[a], exits[b]) if entries[a] < exits[b] else -1
                if place >= 0:
                    return place
        return -1

    cdef inline int bring_together(self, int first, int second) noexcept nogil:
        """Reverse a part of the walk, so that a detour fits between the cells now at these two places.

        Return the place for the detour, or -1 if the walk would break.
        """
        cdef const uint8_t* cells = self.walk.cells
        if self.may_stand_before(second + 1, cells[first + 1]):
            self.reverse(first + 1, second)
            return first + 1
        if self.may_stand_at(first, cells[second - 1]):
            self.reverse(first, second - 1)
            return second
        return -1

    cdef inline bint may_stand_at(self, int place, int cell) noexcept nogil:
        """Whether `cell` could come next after the part of the walk before `place`."""
        if place == 0:
            return has(&self.starts, cell)
        return are_neighbors(self.adjacency, self.walk.cells[place - 1], cell)

    cdef inline bint may_stand_before(self, int place, int cell) noexcept nogil:
        """Whether the part of the walk from `place` on could come next after `cell`."""
        if place == self.walk.size:
            return not self.has_fixed_end
        return are_neighbors(self.adjacency, cell, self.walk.cells[place])

    cdef void rotate_start(self) noexcept nogil:
        cdef int pivot = self.random_neighbor_place(self.walk.cells[0])
        if pivot and has(&self.starts, self.walk.cells[pivot - 1]):
            self.reverse(0, pivot - 1)

    cdef void rotate_end(self) noexcept nogil:
        """A Pósa rotation: join the end to a neighbour, and let the cell after that one be the end."""
        cdef int last = self.walk.size - 1
        cdef int pivot = self.random_neighbor_place(self.walk.cells[last])
        self.reverse(pivot + 1, last)
        if has(&self.starts, self.walk.cells[last]) and random_below(&self.random, 2):
            self.reverse(0, last)

    cdef void stir_near_spare_cells(self) noexcept nogil:
        """Let each spare cell replace a cell of the walk, or else make a 2-opt move beside it."""
        cdef const uint8_t* cells = self.walk.cells
        cdef Cells untried = self.spare
        cdef int first, second, last = self.walk.size - 1, cell = pop_cell(&untried)
        while cell >= 0:
            first = self.random_neighbor_place(cell)
            if first < last and self.may_stand_before(first + 2, cell):
                self.replace(first + 1, cell)
            elif first < last:
                second = self.random_neighbor_place(cells[first])
                first, second = min(first, second), max(first, second)
                if second < last and are_neighbors(self.adjacency, cells[first + 1], cells[second + 1]):
                    self.reverse(first + 1, second)
            cell = pop_cell(&untried)

    cdef inline int neighbor_places(self, int cell, int* places) noexcept nogil:
        cdef uint64_t neighbors = neighbors_in(self.adjacency, &self.used, cell)
        cdef int found = 0
        while neighbors:
            places[found] = self.place[pop_neighbor(&neighbors, cell)]
            found += 1
        return found

    cdef inline int random_neighbor_place(self, int cell) noexcept nogil:
        """Return the place of a neighbour in the walk, or the walk's last place if there is none."""
        cdef int places[MAX_NEIGHBORS]
        cdef int found = self.neighbor_places(cell, places)
        return places[random_below(&self.random, found)] if found else self.walk.size - 1

    cdef inline void reverse(self, int first, int last) noexcept nogil:
        cdef uint8_t* cells = self.walk.cells
        cdef uint8_t front, back
        while first < last:
            front, back = cells[first], cells[last]
            cells[first], cells[last] = back, front
            self.place[back], self.place[front] = first, last
            first += 1
            last -= 1

    cdef inline void insert(self, int place, int cell) noexcept nogil:
        self.open_gap(place, 1)
        self.put(place, cell)

    cdef inline void open_gap(self, int place, int size) noexcept nogil:
        cdef uint8_t* cells = self.walk.cells
        cdef int index
        self.walk.size += size
        for index in range(self.walk.size - 1, place + size - 1, -1):
            cells[index] = cells[index - size]
            self.place[cells[index]] = index

    cdef inline void replace(self, int place, int cell) noexcept nogil:
        remove(&self.used, self.walk.cells[place])
        add(&self.spare, self.walk.cells[place])
        self.put(place, cell)

    cdef inline void put(self, int place, int cell) noexcept nogil:
        self.walk.cells[place], self.place[cell] = cell, place
        add(&self.used, cell)
        remove(&self.spare, cell)
