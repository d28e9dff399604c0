"""Provides `Goal`: the question that a search answers, and what its threads share about it."""

cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memcmp


@cython.final
cdef class Goal:
    """Make the tile 2**target within `moves`. If `wants_shortest`, by the first shortest sequence."""

    cdef Grid board
    # The sum of the board's tiles from each exponent up, as far down as any question needs.
    cdef uint64_t mass_from[MAX_EXPONENT + 2]
    cdef int top
    cdef int target, moves
    cdef bint wants_shortest

    cdef cython.pymutex lock  # for what follows
    cdef bint is_met
    cdef Path best
    cdef int last_opening
    cdef bint is_cancelled

    cdef void ask(self, int target, int moves, bint wants_shortest) noexcept nogil:
        self.target, self.moves, self.wants_shortest = target, moves, wants_shortest
        self.is_met, self.last_opening, self.is_cancelled = False, -1, False

    cdef void count_mass(self, Kernel kernel, int moves) noexcept nogil:
        cdef int exponent
        cdef uint64_t mass = 0
        self.top = kernel.largest_tile(&self.board)
        for exponent in range(self.top, max(self.top - moves, 0), -1):
            mass += kernel.count_tiles(&self.board, exponent) * tile_value(exponent, False)
            self.mass_from[exponent] = mass

    cdef inline int64_t slack(self, int target, int moves) noexcept nogil:
        """Return the mass to spare, for a target above the board's largest tile."""
        cdef int smallest_useful = max(target - moves, 1)
        cdef int64_t useful_mass = self.mass_from[smallest_useful] if smallest_useful <= self.top else 0
        return useful_mass - <int64_t>tile_value(target, False)

    cdef bint make_start(self, Kernel kernel, int target, int moves, Node* node) noexcept nogil:
        """Return whether any first move is worth making. The board is in the kernel's ply 0."""
        cdef int64_t slack = self.slack(target, moves) if moves > 0 else -1
        cdef Survey survey
        if slack < 0:
            return False
        node.cells, node.rows, node.cols = &kernel.rows[0, 0, 0], self.board.rows, self.board.cols
        node.up, node.left, node.covered = UP, LEFT, NO_PREVIOUS_MOVE
        kernel.survey(0, max(node.rows, node.cols), smallest_useful(target, moves), &survey)
        node.slack[ALONG] = slack_after(slack, survey.stranded[ALONG][0], max(target - moves, 0))
        node.slack[ACROSS] = slack_after(slack, survey.stranded[ACROSS][0], max(target - moves, 0))
        return max(node.slack[ALONG], node.slack[ACROSS]) >= 0

    cdef void offer(self, const Path* path) noexcept nogil:
        """Record a sequence that makes the target, if it is the shortest, or the first of those."""
        with self.lock:
            if not self.is_met or path.length < self.best.length:
                self.is_met, self.best = True, path[0]
            elif path.length == self.best.length and memcmp(path.moves, self.best.moves, path.length) < 0:
                self.best = path[0]

    cdef int moves_allowed(self, const Path* progress) noexcept nogil:
        """Return how long a useful sequence can be, for a search that has got as far as `progress`."""
        with self.lock:
            if self.is_cancelled or self.is_met and not self.wants_shortest:
                return 0
            if not self.is_met:
                return self.moves
            if memcmp(progress.moves, self.best.moves, min(progress.length, self.best.length)) > 0:
                return self.best.length - 1
            return self.best.length

    cdef bint claim(self, int opening) noexcept nogil:
        """Every thread meets the openings in the same order, so any up to the last claimed is taken or cut."""
        with self.lock:
            if opening <= self.last_opening:
                return False
            self.last_opening = opening
            return True

    cdef void cancel(self) noexcept nogil:
        with self.lock:
            self.is_cancelled = True
