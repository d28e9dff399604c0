"""Provides `HorizonSearch`, a depth-first expectimax over afterstates: boards that await their new tile."""

cdef enum:
    MAX_HORIZON = 100
    NOT_ALLOWED = -1


@cython.final
cdef class HorizonSearch:
    cdef Packed start
    cdef int rows, cols, moves, target
    cdef double four
    cdef uint64_t on_board  # the lowest bit of each cell's nibble
    cdef uint64_t locked  # all the bits of each locked cell's nibble
    cdef bint may_overflow  # whether the tiles can sum to 65536
    cdef bint has_closed_form
    # By the moves left: the useful mass of each pair of cells, and how much of it a board needs.
    cdef int[:, ::1] useful_mass
    cdef int[MAX_HORIZON] needed_mass
    cdef AfterstateMemo memo
    cdef Watch watch

    def __init__(self, question, double seconds):
        cdef int row, col, exponent, mass = 0
        start_watch(&self.watch, seconds, NULL)
        self.rows, self.cols = len(question.grid), len(question.grid[0])
        self.moves, self.target, self.four = question.moves, question.target, question.four
        for row in range(self.rows):
            for col in range(self.cols):
                exponent = question.grid[row][col]
                self.start.cells |= <uint64_t>exponent << 16 * row + 4 * col
                self.on_board |= <uint64_t>1 << 16 * row + 4 * col
                mass += 1 << exponent if exponent else 0
        for row, col in question.locked:
            self.locked |= <uint64_t>FULL_NIBBLE << 16 * row + 4 * col
        self.may_overflow = mass + 4 * self.moves >= 65536
        if not (self.target or self.locked or self.may_overflow):
            self.has_closed_form = self.rows == self.cols == 4
        self.memo = AfterstateMemo(question)
        if self.target:
            self.fill_mass_bound()

    cdef int fill_mass_bound(self) except -1:
        """The mass bound: the tiles that merge into the target must sum to it.

        A tile at most doubles in a move. So with m moves left, a tile can go into the target only if it is
        smaller than the target, and at least the target over 2**m. That holds for each new tile too, with the
        moves that are left when it appears. It is counted as a 4, or as a 2 if the target is 4.
        """
        cdef int[16] mass
        cdef int moves, exponent, pair, smallest, needed = 1 << self.target
        self.useful_mass = cython.view.array((self.moves, 256), sizeof(int), "i")
        for moves in range(1, self.moves):
            smallest = max(self.target - moves, 1)
            for exponent in range(16):
                mass[exponent] = 1 << exponent if smallest <= exponent < self.target else 0
            for pair in range(256):
                self.useful_mass[moves, pair] = mass[pair & FULL_NIBBLE] + mass[pair >> 4]
            if smallest <= 2:
                needed -= 4 if self.target > 2 else 2
            self.needed_mass[moves] = needed
        return 0

    cdef inline bint lacks_mass(self, uint64_t cells, int moves) noexcept nogil:
        """A tile over 32768 counts as 32768 here, which can only weaken the bound."""
        cdef int pair, mass = 0
        for pair in range(8):
            mass += self.useful_mass[moves, cells >> 8 * pair & 255]
        return mass < self.needed_mass[moves]

    cdef tuple values_of_start(self):
        cdef double[4] values
        cdef PackedMove move
        cdef int direction
        with nogil:
            for direction in range(4):
                if not self.try_move(self.start, direction, &move):
                    values[direction] = NOT_ALLOWED
                elif self.makes_target(&move):
                    values[direction] = 1
                else:
                    values[direction] = self.value_of_move(&move, self.moves - 1)
        return tuple([None if value == NOT_ALLOWED else value for value in values])

    cdef inline bint try_move(self, Packed board, int direction, PackedMove* move) noexcept nogil:
        """Return whether it is allowed. The directions are right, down, left and up."""
        cdef int way = TOWARD_END if direction < 2 else TOWARD_START
        if direction & 1:
            move[0] = slid_lines(transposed_packed(board), way, self.rows, self.may_overflow)
            move.after = transposed_packed(move.after)
        else:
            move[0] = slid_lines(board, way, self.cols, self.may_overflow)
        cdef uint64_t changed = (move.after.cells ^ board.cells) | (move.after.excess ^ board.excess)
        return changed != 0 and not changed & self.locked

    cdef inline bint makes_target(self, const PackedMove* move) noexcept nogil:
        return move.made >> self.target & 1  # no merge makes the exponent 0, which stands for the score

    cdef inline double value_of_move(self, const PackedMove* move, int moves_left) except -1 nogil:
        """The move is allowed, and does not make the target."""
        if not self.target:
            return move.score + (self.recalled_value(move.after, moves_left) if moves_left else 0)
        if not moves_left or self.lacks_mass(move.after.cells, moves_left):
            return 0
        return self.recalled_value(move.after, moves_left)

    cdef double recalled_value(self, Packed board, int moves) except -1 nogil:
        """Return the value of an afterstate, which is worked out only once."""
        if moves == 1 and self.target > 3 and not self.may_overflow and not self.has_target_pair(board.cells):
            return 0
        if not (self.locked or board.excess):
            board.cells = least_symmetry(board.cells, self.rows, self.cols)
        cdef const MemoEntry* known = self.memo.find(board, moves)
        if known.moves:
            return known.value
        stop_if_late(&self.watch)
        cdef double value
        if moves == 2 and self.has_closed_form:
            value = score_of_two_moves(board.cells, self.four)
        else:
            value = self.mean_over_new_tiles(board, moves)
        self.memo.add(board, moves, value, &self.watch)
        return value

    cdef inline bint has_target_pair(self, uint64_t cells) noexcept nogil:
        """Whether a move would make the target now. If not, and it is over 8, no new tile can change that."""
        cdef uint64_t columns = transposed_nibbles(cells)
        cdef int line, made = 0
        for line in range(4):
            made |= line_slides[line_at(cells, line)].made | line_slides[line_at(columns, line)].made
        return made >> self.target - 1 & 1

    cdef double mean_over_new_tiles(self, Packed board, int moves) except -1 nogil:
        cdef uint64_t empty = empty_nibbles(board.cells) & self.on_board
        cdef uint64_t two
        cdef Packed grown = board
        cdef double with_twos = 0, with_fours = 0
        cdef int count = 0
        while empty:
            two = empty & ~(empty - 1)
            empty ^= two
            count += 1
            if self.four < 1:
                grown.cells = board.cells | two
                with_twos += self.value_of_best_move(grown, moves)
            if self.four > 0:
                grown.cells = board.cells | 2 * two
                with_fours += self.value_of_best_move(grown, moves)
        if with_twos == with_fours:  # so that a certain tile has the chance 1, with no rounding
            return with_twos / count
        return ((1 - self.four) * with_twos + self.four * with_fours) / count

    cdef inline double value_of_best_move(self, Packed board, int moves) except -1 nogil:
        cdef PackedMove[4] allowed
        cdef int direction, index, count = 0
        cdef double value, best = 0
        for direction in range(4):
            if self.try_move(board, direction, &allowed[count]):
                if self.makes_target(&allowed[count]):
                    return 1
                count += 1
        for index in range(count):
            value = self.value_of_move(&allowed[index], moves - 1)
            best = max(best, value)
            if self.target and best == 1:  # no chance is higher
                break
        return best
