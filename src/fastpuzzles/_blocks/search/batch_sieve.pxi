"""Provides `BatchSieve`, which solves many of the caller's boards at once, one in each lane of the sieve.

Each board's target starts at its mass bound, and falls by one in each round until the board meets it.
"""

cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t

cdef enum:
    MAX_QUERIES = 8 * MAX_LANES

# A board whose answer is not yet known.
cdef struct OpenBoard:
    const uint8_t* cells  # row after row
    uint8_t* answer
    uint8_t rows, cols, top, target


@cython.final
cdef class BatchSieve:
    cdef Kernel kernel
    cdef Watch* watch
    cdef object error  # from a signal handler, while the kernel ran
    cdef int moves, count
    cdef OpenBoard open_boards[MAX_QUERIES]

    def __cinit__(self, Kernel kernel not None):
        self.kernel = kernel

    cdef void start(self, int moves, Watch* watch) noexcept nogil:
        self.moves, self.watch, self.count = moves, watch, 0

    cdef int add(self, const uint8_t* cells, int rows, int cols, uint8_t* answer) except -1 nogil:
        """The answer is written now or later. Return False if time ran out."""
        cdef OpenBoard* board = &self.open_boards[self.count]
        board.cells, board.answer, board.rows, board.cols = cells, answer, rows, cols
        set_first_target(board, self.moves)
        answer[0] = board.top
        self.count += board.target > board.top
        while self.count == query_capacity(self.kernel):
            if not self.try_targets():
                return False
        return True

    cdef int finish(self) except -1 nogil:
        """Write every answer that is still due. Return False if time ran out."""
        while self.count:
            if not self.try_targets():
                return False
        return True

    cdef int try_targets(self) except -1 nogil:
        cdef Sieve* sieve = &self.kernel.sieve
        cdef OpenBoard* board
        cdef Query query
        cdef int number, still_open = 0
        sieve.wants_one, sieve.must_stop, sieve.context = False, must_stop, <void*>self
        query.moves, query.covered = self.moves, NO_PREVIOUS_MOVE
        query.strip_pitch = 8  # in a packed row, each strip of 8 columns follows the last
        for number in range(self.count):
            board = &self.open_boards[number]
            query.cells, query.row_pitch = board.cells, board.cols
            query.rows, query.cols = board.rows, board.cols
            query.target, query.number = board.target, number
            self.kernel.sieve_code.add(sieve, &query)
        self.kernel.sieve_code.drain(sieve)
        for number in range(self.count):
            board = &self.open_boards[number]
            if has_won(sieve, number):
                board.answer[0] = board.target
            elif board.target - 1 > board.top:
                board.target -= 1
                self.open_boards[still_open] = board[0]
                still_open += 1
        self.count, sieve.must_stop = still_open, NULL
        forget_wins(sieve)
        if self.error is not None:
            with gil:
                error, self.error = self.error, None
                raise error
        return not poll_watch(self.watch)


cdef bint must_stop(void* batch) noexcept nogil:
    """The kernel knows no exceptions, so one is kept until it has returned."""
    cdef Watch* watch = (<BatchSieve>batch).watch
    if not is_due(watch):
        return False
    with gil:
        try:
            return poll_watch(watch)
        except BaseException as error:
            (<BatchSieve>batch).error = error
            return True


cdef inline void set_first_target(OpenBoard* board, int moves) noexcept nogil:
    """Find the largest tile, and the largest target that the mass bound allows."""
    cdef const uint8_t* cells = board.cells
    cdef uint64_t mass = 0
    cdef int at, exponent, size = board.rows * board.cols
    cdef uint16_t count
    cdef uint8_t top = 0
    for at in range(size):
        top = max(top, cells[at])
    board.top = board.target = top
    # A move at most doubles a tile, so each lower target can use the tiles of one more exponent.
    for exponent in range(top, top - moves, -1):
        if exponent > 0:
            count = 0
            for at in range(size):  # compilers vectorise this, unlike a histogram
                count += cells[at] == <uint8_t>exponent
            mass += count * tile_value(exponent, False)
        if exponent + moves <= MAX_EXPONENT and mass >= tile_value(exponent + moves, False):
            board.target = exponent + moves
            return
