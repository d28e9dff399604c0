"""The compiled loops behind `max_combos`. A packed board is its rows, columns, player and cells."""

from cpython.buffer cimport PyBUF_RECORDS_RO, PyBuffer_Release
from libc.stdint cimport uint8_t
from libc.string cimport memcpy

from .._common.errors import in_board, timeout_error

cdef enum:
    HEADER = 3


def pack_chunk(boards, Py_ssize_t first, checked_rules):
    cdef CompiledRules rules = CompiledRules(checked_rules)
    packed = pack_array(boards, &rules.native)
    if packed is not None:
        return packed, len(boards)
    cdef Letters letters
    cdef uint8_t entry[HEADER + MAX_CELLS]
    cdef Py_ssize_t count = 0
    packed = bytearray()
    for board in boards:
        try:
            load_board(board, rules, &letters)
        except (TypeError, ValueError) as error:
            raise in_board(first + count, error) from None
        packed += (<char*>entry)[:pack_letters(&letters, entry)]
        count += 1
    return packed, count


cdef object pack_array(object boards, const Rules* rules):
    """Return None unless `boards` is an array of boards that the fast path accepts."""
    cdef Py_buffer view
    cdef Letters letters
    cdef Py_ssize_t index = 0, size = 0
    cdef uint8_t* entries
    cdef const char* board
    if not try_get_buffer(boards, &view, PyBUF_RECORDS_RO, 3):
        return None
    try:
        if view.itemsize != 1:
            return None
        packed = bytearray(view.shape[0] * (HEADER + MAX_CELLS))
        entries = packed
        with nogil:
            while index < view.shape[0]:
                board = <char*>view.buf + index * view.strides[0]
                if not load_letters(board, view.shape + 1, view.strides + 1, &letters):
                    break
                if not is_ordinary(&letters, rules):
                    break
                size += pack_letters(&letters, entries + size)
                index += 1
        return packed[:size] if index == view.shape[0] else None
    finally:
        PyBuffer_Release(&view)


cdef inline int pack_letters(const Letters* letters, uint8_t* entry) noexcept nogil:
    cdef int row
    entry[0], entry[1], entry[2] = letters.rows, letters.cols, <uint8_t>letters.player
    for row in range(letters.rows):
        memcpy(entry + HEADER + row * letters.cols, letters.cells[row], letters.cols)
    return HEADER + letters.rows * letters.cols


def solve_chunk(
    const uint8_t[::1] packed not None, const uint8_t[::1] stop not None, double seconds, checked_rules, known
):
    """Return each length in two bytes, the low one first. `known` is a chain that is legal on every board."""
    cdef uint8_t[::1] lengths = bytearray(2 * (packed.shape[0] // (HEADER + 1)))
    cdef Py_ssize_t at = 0, size = 0
    cdef Solver solver = take_solver()
    try:
        solver.rules = CompiledRules(checked_rules).native
        for row, col in known:
            solver.regions.known.cells[solver.regions.known.size] = row * MAX_SIDE + col
            solver.regions.known.size += 1
        solver.scheduler.start(seconds, &stop[0])
        with nogil:
            while at < packed.shape[0]:
                at += unpack_letters(&packed[at], &solver.rules, &solver.board)
                solver.solve()
                if not solver.optimal or out_of_time(&solver.scheduler.watch, 1):
                    raise timeout_error()
                lengths[size], lengths[size + 1] = solver.length & 255, solver.length >> 8
                size += 2
        return bytes(lengths[:size])
    finally:
        return_solver(solver)


cdef inline int unpack_letters(const uint8_t* entry, const Rules* rules, Letters* letters) noexcept nogil:
    cdef int row
    letters.rows, letters.cols = entry[0], entry[1]
    letters.player = NO_CELL if rules.beginning == FREE_START else <int>entry[2]
    for row in range(letters.rows):
        memcpy(letters.cells[row], entry + HEADER + row * letters.cols, letters.cols)
    return HEADER + letters.rows * letters.cols
