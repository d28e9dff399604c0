"""The compiled loops behind `max_blocks`. A packed board is its rows, its columns and its cells."""

from cpython.buffer cimport PyBUF_RECORDS_RO, PyBuffer_Release
from libc.stdint cimport uint8_t
from libc.string cimport memcpy, memset

from .._common.errors import in_board, timeout_error

cdef enum:
    # Boards with fewer rows or columns soon repeat themselves, which only the depth-first search notices.
    MIN_SIEVE_BREADTH = 4
    NARROW = 0
    SIZE_CLASSES = 1 + MAX_SIDE // 4
    # Fewer boards leave too many lanes empty. With more moves, their children fill them.
    MIN_SHALLOW_BATCH = 64
    MIN_DEEP_BATCH = 16


def pack_chunk(boards, Py_ssize_t first, bint exponents):
    packed = pack_array(boards, exponents)
    if packed is not None:
        return packed, len(boards)
    cdef Grid grid
    cdef uint8_t entry[2 + MAX_SIDE * MAX_SIDE]
    cdef Py_ssize_t count = 0
    packed = bytearray()
    for board in boards:
        try:
            load_board(board, exponents, &grid)
        except (TypeError, ValueError) as error:
            raise in_board(first + count, error) from None
        packed += (<char*>entry)[:pack_grid(&grid, entry)]
        count += 1
    return packed, count


cdef object pack_array(object boards, bint exponents):
    """Return None unless `boards` is an array of boards that the fast path accepts."""
    cdef Py_buffer view
    cdef Layout layout
    cdef Py_ssize_t index = 0
    cdef uint8_t* entry
    cdef const char* board
    if not try_get_buffer(boards, &view, PyBUF_RECORDS_RO, 3):
        return None
    try:
        if not parse_layout(&view, &layout):
            return None
        packed = bytearray(view.shape[0] * (2 + layout.rows * layout.cols))
        entry = packed
        with nogil:
            while index < view.shape[0]:
                entry[0], entry[1] = layout.rows, layout.cols
                board = <char*>view.buf + index * view.strides[0]
                if not read_cells(board, &layout, exponents, entry + 2, layout.cols):
                    break
                entry += 2 + layout.rows * layout.cols
                index += 1
        return packed if index == view.shape[0] else None
    finally:
        PyBuffer_Release(&view)


cdef inline int pack_grid(const Grid* grid, uint8_t* entry) noexcept nogil:
    cdef int row
    entry[0], entry[1] = grid.rows, grid.cols
    for row in range(grid.rows):
        memcpy(entry + 2 + row * grid.cols, grid.cells[row], grid.cols)
    return 2 + grid.rows * grid.cols


def solve_chunk(
    const uint8_t[::1] packed not None, const uint8_t[::1] stop not None, double seconds, int moves
):
    cdef uint8_t[::1] blocks = bytearray(packed.shape[0] // 3)
    cdef Py_ssize_t counts[SIZE_CLASSES]
    cdef Py_ssize_t at = 0, total = 0
    cdef int size_class
    cdef Solver solver = take_solver()
    solver.start(seconds, 1, &stop[0])
    try:
        with nogil:
            memset(counts, 0, sizeof(counts))
            while at < packed.shape[0]:
                counts[size_class_of(&packed[at])] += 1
                at += 2 + packed[at] * packed[at + 1]
                total += 1
            # Every lane pays for the largest board in the sieve, so each size has a turn of its own.
            for size_class in range(SIZE_CLASSES):
                if counts[size_class] and not solve_class(
                    solver, &packed[0], &blocks[0], size_class, counts[size_class], moves
                ):
                    raise timeout_error()
        return bytes(blocks[:total])
    finally:
        return_solver(solver)


cdef inline int size_class_of(const uint8_t* entry) noexcept nogil:
    if min(entry[0], entry[1]) < MIN_SIEVE_BREADTH:
        return NARROW
    return (max(entry[0], entry[1]) + 3) // 4


cdef int solve_class(
    Solver solver, const uint8_t* entry, uint8_t* block, int size_class, Py_ssize_t count, int moves
) except -1 nogil:
    """Solve the `count` packed boards of one size class. Return False if time ran out."""
    cdef bint is_in_time = True
    cdef int least = MIN_SHALLOW_BATCH if moves <= 5 else MIN_DEEP_BATCH
    cdef bint has_sieve = query_capacity(solver.kernel) and 2 <= moves <= SIEVE_MOVES
    cdef bint suits_sieve = has_sieve and size_class != NARROW and count >= least
    solver.batch.start(moves, &solver.watch)
    while count and is_in_time:
        if size_class_of(entry) == size_class:
            count -= 1
            if suits_sieve:
                is_in_time = solver.batch.add(entry + 2, entry[0], entry[1], block)
            else:
                is_in_time = solve_alone(solver, entry, moves, block)
        entry += 2 + entry[0] * entry[1]
        block += 1
    return is_in_time and solver.batch.finish()


cdef inline int solve_alone(Solver solver, const uint8_t* entry, int moves, uint8_t* block) except -1 nogil:
    cdef Grid* grid = &solver.goal.board
    cdef int row
    start_grid(grid, entry[0], entry[1])
    for row in range(grid.rows):
        memcpy(grid.cells[row], entry + 2 + row * grid.cols, grid.cols)
    if not solver.find_block(moves, False):
        return False
    block[0] = solver.block
    return not out_of_time(&solver.watch, 1 + <int>solver.search.work)
