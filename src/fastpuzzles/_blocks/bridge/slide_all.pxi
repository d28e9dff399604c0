"""The compiled loops behind `slide_all`."""

from cpython.buffer cimport PyBUF_RECORDS, PyBUF_RECORDS_RO, PyBuffer_Release
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memset

from .kernels.kernel cimport GAMES_AT_ONCE, MAX_GAME_EXPONENT, GameArray

import sys

from .._common.errors import in_board

cdef enum:
    # Up to here a call needs neither chunks nor threads, whose setting up would take most of its time.
    MAX_FEW_CELLS = 1 << 16


cdef struct Run:
    char* data
    Py_ssize_t count, stride
    Layout layout
    bint exponents, are_games
    uint8_t* codes
    int64_t* scores


cdef bint start_run(Run* run, const Py_buffer* view, bint exponents) noexcept:
    """Return whether the fast path takes such an array."""
    if not parse_layout(view, &run.layout):
        return False
    cdef Py_ssize_t size = run.layout.kind.size
    run.data, run.count, run.stride, run.exponents = <char*>view.buf, view.shape[0], view.strides[0], exponents
    run.are_games = (
        run.layout.rows == run.layout.cols == 4
        and (run.stride, run.layout.row_stride, run.layout.col_stride) == (16 * size, 4 * size, size)
        and not run.layout.kind.is_swapped
        and <size_t>run.data % size == 0
    )
    return True


cdef Py_ssize_t run_from(Py_ssize_t index, const Run* run, bint move, Solver solver) noexcept nogil:
    """Move the boards, or only check that they can be. Return the first that is declined, or the count."""
    cdef GameArray games
    cdef uint8_t* codes
    cdef Py_ssize_t end
    games.size, games.exponents, games.limit = run.layout.kind.size, run.exponents, MAX_GAME_EXPONENT
    while tile_value(games.limit + 1, run.exponents) > run.layout.kind.largest:
        games.limit -= 1
    while index < run.count:
        end = min(index + GAMES_AT_ONCE, run.count)
        games.cells, games.count = run.data + index * run.stride, <int>(end - index)
        codes = run.codes + index if move else NULL
        if run.are_games and solver.kernel.slide_games(&games, codes, run.scores + index):
            index = end
        while index < end:
            if not slide_one(index, run, move, solver.slider, &solver.goal.board):
                return index
            index += 1
    return index


cdef inline bint slide_one(
    Py_ssize_t index, const Run* run, bint move, Slider slider, Grid* grid
) noexcept nogil:
    cdef char* board = run.data + index * run.stride
    if not load_cells(board, &run.layout, run.exponents, grid):
        return False
    if not move and tile_value(largest_tile(grid) + 1, run.exponents) <= run.layout.kind.largest:
        return True
    slider.load(grid)
    slider.slide(run.codes[index] & 3)
    slider.store(grid)
    if not move:
        return tile_value(largest_tile(grid), run.exponents) <= run.layout.kind.largest
    if not store_cells(board, &run.layout, run.exponents, grid):
        return False
    run.codes[index], run.scores[index] = slider.moved, slider.score
    return True


def run_pass(
    boards,
    uint8_t[::1] codes not None,
    int64_t[::1] scores not None,
    Py_ssize_t first,
    bint move,
    bint exponents,
):
    """See `Pass` in batch.py. A board that the fast path declines goes to `slide_board`."""
    cdef Py_buffer view
    cdef Run run
    cdef Py_ssize_t index = 0
    cdef Solver solver = take_solver()
    cdef bint has_view = try_get_buffer(boards, &view, PyBUF_RECORDS, 3)
    cdef bint is_quick = has_view and start_run(&run, &view, exponents)
    run.codes, run.scores = &codes[0], &scores[0]
    try:
        while True:
            if is_quick:
                with nogil:
                    index = run_from(index, &run, move, solver)
            if index == len(codes):
                return
            try:
                board = boards[index] if move else boards[index].copy()
                result = slide_board(board, codes[index] & 3, exponents)
            except (TypeError, ValueError) as error:
                raise in_board(first + index, error) from None
            if move:
                codes[index], scores[index] = result.moved, result.score
            index += 1
    finally:
        if has_view:
            PyBuffer_Release(&view)
        return_solver(solver)


def decode_quickly(directions, order, uint8_t[::1] codes not None):
    """See `Decode` in batch.py."""
    return load_codes(directions, order, &codes[0], codes.shape[0])


cdef int load_codes(object directions, object order, uint8_t* codes, Py_ssize_t count) except -1:
    """Return whether the directions are one plain name, or an array of valid numbers with a plain order."""
    cdef int numbering = 0 if order is None else pack_order(order)
    cdef Py_buffer view
    cdef IntegerType kind
    if numbering < 0:
        return False
    if type(directions) in (str, Direction) and directions in <dict>CODES:
        memset(codes, <int>CODES[directions], count)
        return True
    # Bytes would be a name, and a masked array's buffer hides its mask.
    if order is None or type(directions).__name__ != "ndarray":
        return False
    if not try_get_buffer(directions, &view, PyBUF_RECORDS_RO, 1):
        return False
    cdef bint is_plain = view.shape[0] == count and parse_integer_type(&view, &kind)
    if is_plain:
        is_plain = renumber(<char*>view.buf, view.strides[0], kind, numbering, codes, count)
    PyBuffer_Release(&view)
    return is_plain


cdef int pack_order(object order) except -2:
    """Return the code of each of the four names, two bits each, or -1 unless they are plainly valid."""
    cdef int code, numbering = 0, seen = 0, number = 0
    if not is_list_or_tuple(order) or len(order) != 4:
        return -1
    for name in order:
        code = (<dict>CODES).get(name, -1) if type(name) in (str, Direction) and number < 4 else -1
        if code < 0:
            return -1
        numbering |= code << 2 * number
        seen |= 1 << code
        number += 1
    return numbering if seen == 0b1111 else -1


cdef bint renumber(
    const char* numbers, Py_ssize_t stride, IntegerType kind, int numbering, uint8_t* codes, Py_ssize_t count
) noexcept nogil:
    """Return whether all the numbers are from 0 to 3."""
    cdef uint8_t first = numbering & 3, second = numbering >> 2 & 3
    cdef uint8_t third = numbering >> 4 & 3, fourth = numbering >> 6
    cdef uint8_t number, largest = 0
    cdef Py_ssize_t index
    if kind.size == 1 and stride == 1:
        memcpy(codes, numbers, count)
    else:
        for index in range(count):
            codes[index] = min(load_integer(numbers + index * stride, kind), <uint64_t>4)
    for index in range(count):  # without a lookup, so that compilers vectorise it
        number = codes[index]
        largest = max(largest, number)
        codes[index] = (
            first & -(number == 0) | second & -(number == 1) | third & -(number == 2) | fourth & -(number == 3)
        )
    return largest < 4


cdef object slide_few(object boards, object directions, bint exponents, object order):
    """Return the result, or None, having changed nothing, unless the boards are few and all is plain."""
    cdef Py_buffer view
    cdef Run run
    cdef Solver solver
    numpy = sys.modules.get("numpy")
    if numpy is None or not try_get_buffer(boards, &view, PyBUF_RECORDS, 3):
        return None
    try:
        if not start_run(&run, &view, exponents) or not cells_are_separate(&view):
            return None
        if run.count * run.layout.rows * run.layout.cols > MAX_FEW_CELLS or run.count < 2:
            return None
        # An array over bytes is read-only from the start.
        moved = PyBytes_FromStringAndSize(NULL, run.count)
        score = PyBytes_FromStringAndSize(NULL, run.count * sizeof(int64_t))
        run.codes, run.scores = <uint8_t*>PyBytes_AS_STRING(moved), <int64_t*>PyBytes_AS_STRING(score)
        if not load_codes(directions, order, run.codes, run.count):
            return None
        over = numpy.frombuffer
        slides = new_result(Slides, dict(moved=over(moved, numpy.bool_), score=over(score, numpy.int64)))
        solver = take_solver()
        if run_from(0, &run, False, solver) == run.count:
            run_from(0, &run, True, solver)
        else:
            slides = None
        return_solver(solver)
        return slides
    finally:
        PyBuffer_Release(&view)
