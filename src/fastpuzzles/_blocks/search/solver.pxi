"""Provides `Solver`, which finds the largest tile and the moves to it by asking the searches questions."""

cimport cython
from libc.stdint cimport int64_t, uint64_t

cdef enum:
    WORK_BEFORE_THREADS = 4 * SLICE_WORK
    FIRST_BEAM_WIDTH = 8
    # A board costs the beam search about this many of the depth-first search's.
    BEAM_COST = 2
    MIN_DIVE_SIDE = 5
    MAX_DIVE_MOVES = 10  # it plays them all, where a search would stop at the win
    MAX_SMALL_SIDE = 12
    MAX_CELLS_PER_TILE = 5


@cython.final
cdef class Solver:
    """All the memory that one call needs. Put the board in `goal.board`, then ask."""

    cdef Goal goal
    cdef Kernel kernel
    cdef DepthFirstSearch search
    cdef BeamSearch beam
    cdef BatchSieve batch
    cdef Slider slider
    cdef Watch watch
    cdef SearchThreads threads
    cdef int workers  # 0 for one on each core
    cdef int beam_width
    cdef bint favours_large  # the beam's two rankings take turns
    cdef int64_t beam_due
    # The answer so far, as exponents.
    cdef int block, bound
    cdef Path path

    def __cinit__(self, Kernel kernel not None, size_t table_memory=TABLE_MEMORY):
        self.goal, self.kernel = Goal(), kernel
        self.search = DepthFirstSearch(kernel, self.goal, table_memory)
        self.beam = BeamSearch(kernel, self.goal)
        self.batch = BatchSieve(kernel)
        self.threads, self.slider = SearchThreads(self.search), Slider()

    cdef void start(self, double seconds, int workers, const unsigned char* stop) noexcept nogil:
        start_watch(&self.watch, seconds, stop)
        self.workers, self.search.work = workers, 0

    cdef inline bint is_trivial(self, int moves) noexcept nogil:
        """Whether the answer takes at most a few microseconds."""
        return moves <= 5 and self.longer_side() <= 8

    cdef inline int longer_side(self) noexcept nogil:
        return max(self.goal.board.rows, self.goal.board.cols)

    cdef int find_block(self, int moves, bint wants_path) except -1 nogil:
        """Set `block`, `bound` and a `path`. Return whether the block is proven the largest."""
        self.goal.count_mass(self.kernel, moves)
        self.block, self.path.length = self.goal.top, 0
        # A move at most doubles the largest tile.
        self.bound = min(self.goal.top + moves, <int>MAX_EXPONENT)
        while self.bound > self.block and self.goal.slack(self.bound, moves) < 0:
            self.bound -= 1
        if self.block == self.bound:
            return True
        if not wants_path and self.dives_to_bound(moves):
            self.block = self.bound
            return True
        if moves == 5 and not wants_path and self.suits_five_moves():
            self.block = self.bound = self.kernel.try_five_moves(&self.goal.board, self.bound)
            return True

        place_start(self.kernel, &self.goal.board)
        self.restart_beam()
        # Targets that are too high fail quickly, so the bound falls while the beam search raises the block.
        while self.block < self.bound:
            self.goal.ask(self.bound, moves, False)
            is_settled = self.settle()
            if self.goal.is_met:
                self.block, self.path = self.bound, self.goal.best
            elif is_settled:
                self.bound -= 1
            else:
                return False
        return True

    cdef inline bint dives_to_bound(self, int moves) noexcept nogil:
        """Where the average cell holds a useful tile, almost any play meets the bound, so try one."""
        if self.longer_side() < MIN_DIVE_SIDE or moves > MAX_DIVE_MOVES:
            return False
        cdef uint64_t useful_mass = self.goal.slack(self.bound, moves) + tile_value(self.bound, False)
        cdef uint64_t mean_mass = useful_mass // (self.goal.board.rows * self.goal.board.cols)
        if mean_mass < tile_value(max(self.bound - moves, 1), False):
            return False
        return self.kernel.dive(&self.goal.board, moves) == self.bound

    cdef inline bint suits_five_moves(self) noexcept nogil:
        """A large board is better pruned, unless it is well filled and one vector has all 64 openings."""
        cdef int side = self.longer_side()
        if side <= MAX_SMALL_SIDE:
            return True
        if self.kernel.sieve_code is None or self.kernel.sieve_code.lane_count < MAX_LANES:
            return False
        return count_filled(&self.goal.board) * MAX_CELLS_PER_TILE >= side * side

    cdef int find_first_shortest_path(self) except -1 nogil:
        """After `find_block`, improve `path`. Return whether there was time to finish."""
        if self.path.length == 0:
            return True
        self.goal.ask(self.block, self.path.length, True)
        self.goal.offer(&self.path)
        self.restart_beam()
        cdef bint is_proven = self.settle()
        self.path = self.goal.best
        return is_proven

    cdef int settle(self) except -1 nogil:
        """Answer the goal's question. Return False if time ran out."""
        self.search.start()
        if not self.search.advance(SLICE_WORK):
            return True
        try:
            while True:
                if self.needs_threads():
                    with gil:
                        self.threads.start(self.workers)
                self.give_beam_a_turn()
                if out_of_time(&self.watch, SLICE_WORK):
                    return False
                if not self.search.advance(SLICE_WORK):
                    break
            if self.threads.are_running:
                with gil:
                    return self.threads.wait(self.is_out_of_time)
            return True
        finally:
            if self.threads.are_running:
                self.goal.cancel()
                with gil:
                    self.threads.join()

    cdef inline bint needs_threads(self) noexcept nogil:
        return self.workers != 1 and not self.threads.are_running and self.search.work >= WORK_BEFORE_THREADS

    cdef inline void restart_beam(self) noexcept nogil:
        self.beam_width, self.favours_large, self.beam_due = FIRST_BEAM_WIDTH, True, 0

    cdef int give_beam_a_turn(self) except -1 nogil:
        """It gets as much work as the exact search has spent on its present opening.

        That is half of all the work where a proof is out of reach, and little where it is not.
        """
        cdef int64_t earned = (self.search.work - self.search.work_before_opening) * self.threads.size
        cdef int target, moves
        cdef bint found
        while earned >= self.beam_due and self.beam_width <= self.beam.widest():
            if self.watch.expired or not self.goal.moves_allowed(&self.search.path):
                break
            if self.goal.wants_shortest:
                target, moves = self.block, self.goal.moves_allowed(&self.search.path) - 1
            else:
                target, moves = self.block + 1, self.goal.moves
            self.beam.work = 0
            found = self.beam.find(target, moves, self.beam_width, self.favours_large, &self.watch)
            self.beam_due += BEAM_COST * self.beam.work
            if not found:
                self.beam_width *= 2
                self.favours_large = not self.favours_large
            elif target == self.goal.target:
                self.goal.offer(&self.beam.path)
            else:
                self.block, self.path = target, self.beam.path
        return 0

    def is_out_of_time(self):
        return poll_watch(&self.watch)
