"""Provides `FrontierDP`, also known as broken-profile or plug DP: the solver for corridors and rooms.

Cells are taken in order, and each step between two of them is either used or not. The steps used
so far form pieces of a walk. How those can be finished depends only on how the pieces meet the
frontier, the cells that still wait for a neighbour. So of all the ways to one such state, only
the one that has lost the fewest cells is kept.
"""

cimport cython
from libc.math cimport INFINITY
from libc.stdint cimport int64_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

cdef enum:
    WORK_PER_ORDER = 1000  # one order is tried for this much of a turn
    MAX_ORDERS_PER_TURN = 1000
    SAFETY_FACTOR = 2  # on the guess at a run's work
    STATES_PER_SPEND = 64
    # For that many states:
    STEP_WORK = 2
    RETIRING_WORK = 3


@cython.final
cdef class FrontierDP(Subsolver):
    cdef const Question* question
    cdef Random random
    cdef CellOrder order
    cdef double cost_to_beat  # an order must be cheaper than one that ran out of memory
    cdef Cells waiting
    cdef int entered  # how many cells of the order have been taken
    cdef int cell_in[MAX_FRONTIER]
    cdef States states, next_states
    cdef History history

    def __cinit__(self, Scheduler scheduler not None):
        self.join(scheduler, FRONTIER_DP)

    def __dealloc__(self):
        self.release()

    cdef void release(self) noexcept nogil:
        self.entered = 0
        if self.states.capacity or self.next_states.capacity:
            free_states(&self.states)
            free_states(&self.next_states)
            free(self.history.steps)
            memset(&self.history, 0, sizeof(History))

    cdef void ask(self, const Question* question) noexcept nogil:
        """The question has no budget, and no single cell beats the best."""
        self.release()
        self.question, self.random = question, Random(0)
        self.order.cost, self.cost_to_beat = INFINITY, INFINITY

    cdef int take_turn(self, int bound) except -1 nogil:
        """A run starts only once it is likely to finish soon. It then carries on from turn to turn."""
        cdef int64_t allowance = self.scheduler.work_left()
        if not self.entered:
            self.improve_order(<int>min(1 + allowance // WORK_PER_ORDER, <int64_t>MAX_ORDERS_PER_TURN))
            if SAFETY_FACTOR * self.order.cost >= allowance or not self.start():
                return bound
        while self.entered < self.order.size:
            if self.scheduler.is_stopped():
                return bound
            if not self.enter_next_cell():
                self.release()
                self.cost_to_beat, self.order.cost = self.order.cost / 2, INFINITY
                return bound
        return self.best.length

    cdef int improve_order(self, int tries) except -1 nogil:
        cdef CellOrder order
        for _ in range(tries):
            order_greedily(&self.random, self.question, min(self.order.cost, self.cost_to_beat), &order)
            if order.cost < self.order.cost:
                self.order = order
            if self.scheduler.spend(order.size):
                break
        return 0

    cdef bint start(self) noexcept nogil:
        cdef int slot
        self.waiting, self.history.size, self.states.size = self.question.free, NO_STEP + 1, 0
        for slot in range(MAX_FRONTIER):
            self.cell_in[slot] = NO_CELL
        return reserve_states(&self.states, 1) and keep_better(&self.states, State(0, NO_STEP, 0))

    cdef int enter_next_cell(self) except -1 nogil:
        """Return False if time or memory ran out."""
        cdef const Adjacency* adjacency = self.question.adjacency
        cdef int other, slot = 0, cell = self.order.cells[self.entered]
        while self.cell_in[slot] != NO_CELL:
            slot += 1
        self.cell_in[slot] = cell
        self.entered += 1
        remove(&self.waiting, cell)
        for other in range(MAX_FRONTIER):
            if self.cell_in[other] != NO_CELL and are_neighbors(adjacency, cell, self.cell_in[other]):
                if not self.try_step(slot, other):
                    return False
                if not neighbors_in(adjacency, &self.waiting, self.cell_in[other]) and not self.retire(other):
                    return False
        return neighbors_in(adjacency, &self.waiting, cell) != 0 or self.retire(slot)

    cdef inline int is_late_after(self, int work) except -1 nogil:
        """Only the clock stops it within a cell. The end of a turn waits for the next."""
        self.scheduler.spend(work)
        return self.scheduler.watch.expired

    cdef int try_step(self, int a, int b) except -1 nogil:
        """Add the states that use the step between two slots. Those that do not use it stay."""
        cdef uint32_t at, size = self.states.size
        cdef State state
        cdef int end_a, end_b
        if not reserve_states(&self.states, 2 * size) or not reserve_steps(&self.history, size):
            return False
        for at in range(size):
            if at % STATES_PER_SPEND == 0 and self.is_late_after(STEP_WORK):
                return False
            state = self.states.items[at]
            end_a, end_b = mate_of(state.key, a), mate_of(state.key, b)
            if end_a == CLOSED or end_b == CLOSED:
                continue
            if end_a == IN_SLOT + b:
                continue  # the step would close a loop
            if end_a == UNTOUCHED:
                end_a = IN_SLOT + a
            if end_b == UNTOUCHED:
                end_b = IN_SLOT + b
            state.key = with_mate(with_mate(state.key, a, CLOSED), b, CLOSED)
            state.last_step = draft_step(&self.history, state.last_step, self.cell_in[a], self.cell_in[b])
            self.connect(&self.states, state, end_a, end_b)
        return True

    cdef int retire(self, int slot) except -1 nogil:
        """Take a cell off the frontier."""
        cdef uint32_t at, size = self.states.size
        cdef State state
        cdef int end, cell = self.cell_in[slot]
        cdef bint must_finish = cell == self.question.end
        # A walk that has lost more cells than this cannot beat the best.
        cdef int most_lost = self.order.size - self.question.landing - self.best.length - 1
        self.next_states.size, self.cell_in[slot] = 0, NO_CELL
        if not reserve_states(&self.next_states, 2 * size) or not reserve_steps(&self.history, size):
            return False
        for at in range(size):
            if at % STATES_PER_SPEND == 0 and self.is_late_after(RETIRING_WORK):
                return False
            state = self.states.items[at]
            end = mate_of(state.key, slot)
            state.key = with_mate(state.key, slot, UNTOUCHED)
            state.lost += end == UNTOUCHED
            if state.lost > most_lost:
                continue
            if end == UNTOUCHED or end == CLOSED:
                if not must_finish:
                    keep_better(&self.next_states, state)
                continue
            # The cell has one step and will get no other, so it is an end of the whole walk.
            if has(&self.question.starts, cell) and not must_finish:
                self.end_walk_at(cell, START, state, end)
            if must_finish or self.question.end == NO_CELL:
                self.end_walk_at(cell, FINISH, state, end)
        self.states, self.next_states = self.next_states, self.states
        return True

    cdef inline void end_walk_at(self, int cell, int terminal, State state, int other_end) noexcept nogil:
        if state.key & placed_flag(terminal):
            return
        state.key |= placed_flag(terminal)
        if terminal == START:
            state.last_step = draft_step(&self.history, state.last_step, cell, cell)
        self.connect(&self.next_states, state, other_end, terminal)

    cdef inline void connect(self, States* states, State state, int end, int other_end) noexcept nogil:
        """Keep the state in which these ends belong to one piece, or offer that piece if it is a whole walk."""
        if end < IN_SLOT and other_end < IN_SLOT:
            self.offer_walk(state)
            return
        state.key = with_piece(state.key, end, other_end)
        if keep_better(states, state):
            keep_step(&self.history, state.last_step)

    cdef void offer_walk(self, State state) noexcept nogil:
        cdef Walk walk
        cdef int slot
        walk.size = self.entered - state.lost
        for slot in range(MAX_FRONTIER):
            if mate_of(state.key, slot) > CLOSED:
                return  # the same walk also comes without the stray piece
            if mate_of(state.key, slot) == UNTOUCHED and self.cell_in[slot] != NO_CELL:
                walk.size -= 1
        if walk.size - self.question.landing > self.best.length:
            rebuild_walk(&self.history, state.last_step, &walk)
            self.best.offer(walk.cells, walk.size, self.question.landing)
