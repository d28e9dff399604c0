"""The fast path: loads and stores ordinary boards at C speed.

Anything else, valid or not, goes to board.py, which converts it or raises the error.
"""

cimport cython
from cpython.buffer cimport PyBUF_RECORDS, PyBUF_RECORDS_RO, PyBuffer_Release
from cpython.object cimport PyObject
from cpython.sequence cimport PySequence_Fast_GET_SIZE, PySequence_Fast_ITEMS
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

# Where the cells of a board lie in a buffer.
cdef struct Layout:
    IntegerType kind
    int rows, cols
    Py_ssize_t row_stride, col_stride


from .._common.shape import plain_board
from .board import check_writable, check_grid, store_grid


cdef extern from "fastpuzzles/_common/native/small_int.h":
    long long small_int_or_negative(PyObject* value) noexcept
    bint usually(bint condition) noexcept nogil

cdef enum:
    # The fast path leaves larger tiles to the validator, and so need not add the tiles up.
    MAX_QUICK_EXPONENT = MAX_EXPONENT - 10
    NOT_QUICK = 255
    LOOKED_UP = 4096 + 1

# The exponents of the usual values: as tiles, and as exponents.
cdef uint8_t EXPONENTS[2][LOOKED_UP]
cdef int usual_value
for usual_value in range(LOOKED_UP):
    EXPONENTS[0][usual_value] = quick_exponent(usual_value, False)
    EXPONENTS[1][usual_value] = quick_exponent(usual_value, True)


cdef int load_board(object board, bint exponents, Grid* grid) except -1:
    if load_rows(board, exponents, grid) or load_buffer(board, exponents, grid):
        return 0
    return load_unusual_board(board, exponents, grid)


cdef int load_unusual_board(object board, bint exponents, Grid* grid) except -1:
    plain = plain_board(board, <int>MAX_SIDE)
    if plain is not board and (load_rows(plain, exponents, grid) or load_buffer(plain, exponents, grid)):
        return 0
    cdef tuple rows = check_grid(plain, exponents)
    cdef int row
    start_grid(grid, len(rows), len(rows[0]))
    for row in range(grid.rows):
        memcpy(grid.cells[row], <const char*><bytes>rows[row], grid.cols)
    return 0


cdef int load_board_to_move(object board, bint exponents, Grid* grid) except -1:
    load_board(board, exponents, grid)
    if not are_separate_lists(board, grid) and not is_plainly_writable(board):
        check_writable(board, grid.rows, grid.cols)
    return 0


cdef int store_board(object board, bint exponents, const Grid* grid) except -1:
    cdef int row, col
    if type(board) is list:
        for row, cells in zip(range(grid.rows), tuple(board)):
            cells[:] = [tile_value(grid.cells[row][col], exponents) for col in range(grid.cols)]
    elif not store_buffer(board, exponents, grid):
        rows = [(<const char*>grid.cells[row])[:grid.cols] for row in range(grid.rows)]
        store_grid(board, tuple(rows), exponents)
    return 0


cdef inline int quick_exponent(uint64_t value, bint exponents) noexcept nogil:
    cdef uint64_t tile_bits = (<uint64_t>2 << MAX_QUICK_EXPONENT) - 2
    if exponents:
        return <int>value if value <= MAX_QUICK_EXPONENT else NOT_QUICK
    if value & (value - 1) or value & ~tile_bits:
        return NOT_QUICK
    # The extra bit stands in for an empty cell's, without a branch.
    return lowest_bit(value | <uint64_t>(value == 0))


cdef inline bint is_list_or_tuple(object value) noexcept:
    return type(value) is list or type(value) is tuple


cdef int load_rows(object board, bint exponents, Grid* grid) except -1:
    """No Python code runs in here, and each list is locked while it is read, so no item can vanish."""
    if not is_list_or_tuple(board):
        return False
    cdef int row
    with cython.critical_section(board):
        if not 0 < PySequence_Fast_GET_SIZE(board) <= MAX_SIDE:
            return False
        grid.rows, grid.cols = <int>PySequence_Fast_GET_SIZE(board), 0
        for row in range(grid.rows):
            # Without the GIL, waiting for a row's lock gives up the board's.
            if PySequence_Fast_GET_SIZE(board) != grid.rows:
                return False
            if not load_row(<object>PySequence_Fast_ITEMS(board)[row], exponents, grid, grid.cells[row]):
                return False
    return True


cdef inline bint load_row(object row, bint exponents, Grid* grid, uint8_t* cells) noexcept:
    cdef Py_ssize_t cols
    if not is_list_or_tuple(row):
        return False
    with cython.critical_section(row):
        cols = PySequence_Fast_GET_SIZE(row)
        if not 0 < cols <= MAX_SIDE or grid.cols not in (0, cols):
            return False
        grid.cols = <int>cols
        memset(cells, 0, MAX_SIDE)
        return load_items(PySequence_Fast_ITEMS(row), cols, exponents, cells)


cdef inline bint load_items(PyObject** items, Py_ssize_t count, bint exponents, uint8_t* cells) noexcept:
    cdef const uint8_t* usual = EXPONENTS[exponents]
    cdef uint64_t value
    cdef uint8_t exponent, all_bits = 0
    cdef Py_ssize_t at
    for at in range(count):
        value = small_int_or_negative(items[at])
        exponent = usual[value] if usually(value < LOOKED_UP) else quick_exponent(value, exponents)
        cells[at] = exponent
        all_bits |= exponent
    return all_bits != NOT_QUICK


cdef bint parse_layout(const Py_buffer* view, Layout* layout) noexcept:
    """Return whether the buffer's last two dimensions are those of a board of integers."""
    cdef Py_ssize_t rows = view.shape[view.ndim - 2], cols = view.shape[view.ndim - 1]
    layout.rows, layout.cols = <int>rows, <int>cols
    layout.row_stride, layout.col_stride = view.strides[view.ndim - 2], view.strides[view.ndim - 1]
    return 0 < rows <= MAX_SIDE and 0 < cols <= MAX_SIDE and parse_integer_type(view, &layout.kind)


cdef bint load_cells(const char* data, const Layout* layout, bint exponents, Grid* grid) noexcept nogil:
    start_grid(grid, layout.rows, layout.cols)
    return read_cells(data, layout, exponents, grid.cells[0], MAX_SIDE)


cdef inline bint read_cells(
    const char* data, const Layout* layout, bint exponents, uint8_t* cells, int row_pitch
) noexcept nogil:
    """Return whether all are ordinary."""
    cdef Layout at = layout[0]  # a copy, which the stores below cannot be changing
    cdef const uint8_t* usual = EXPONENTS[exponents]
    cdef uint64_t value
    cdef uint8_t exponent, all_bits = 0
    cdef int row, col
    if exponents and at.kind.size == 1 and at.col_stride == 1 and at.row_stride == at.cols == row_pitch:
        return copy_exponents(<const uint8_t*>data, at.rows * at.cols, cells)
    for row in range(at.rows):
        for col in range(at.cols):
            value = load_integer(data + row * at.row_stride + col * at.col_stride, at.kind)
            if value > at.kind.largest:
                return False
            exponent = usual[value] if usually(value < LOOKED_UP) else quick_exponent(value, exponents)
            cells[row * row_pitch + col] = exponent
            all_bits |= exponent
    return all_bits != NOT_QUICK


cdef inline bint copy_exponents(const uint8_t* source, int count, uint8_t* cells) noexcept nogil:
    """Return whether all are ordinary. Compilers vectorise this."""
    cdef uint8_t top = 0
    cdef int index
    for index in range(count):
        cells[index] = source[index]
        top = max(top, source[index])
    return top <= MAX_QUICK_EXPONENT


cdef bint store_cells(char* data, const Layout* layout, bint exponents, const Grid* grid) noexcept nogil:
    """Store every cell, or none if one does not fit."""
    cdef int row, col
    if grid.rows != layout.rows or grid.cols != layout.cols:
        return False
    if tile_value(largest_tile(grid), exponents) > layout.kind.largest:
        return False
    for row in range(grid.rows):
        for col in range(grid.cols):
            store_integer(
                data + row * layout.row_stride + col * layout.col_stride,
                layout.kind,
                tile_value(grid.cells[row][col], exponents),
            )
    return True


cdef int load_buffer(object board, bint exponents, Grid* grid) except -1:
    cdef Py_buffer view
    cdef Layout layout
    if not try_get_buffer(board, &view, PyBUF_RECORDS_RO, 2):
        return False
    cdef bint done = parse_layout(&view, &layout) and load_cells(<char*>view.buf, &layout, exponents, grid)
    PyBuffer_Release(&view)
    return done


cdef int store_buffer(object board, bint exponents, const Grid* grid) except -1:
    cdef Py_buffer view
    cdef Layout layout
    # Whether a memoryview can be written depends on its format, which is the validator's business.
    if isinstance(board, memoryview) or not try_get_buffer(board, &view, PyBUF_RECORDS, 2):
        return False
    cdef bint done = parse_layout(&view, &layout) and store_cells(<char*>view.buf, &layout, exponents, grid)
    PyBuffer_Release(&view)
    return done


cdef int is_plainly_writable(object board) except -1:
    cdef Py_buffer view
    if isinstance(board, memoryview) or not try_get_buffer(board, &view, PyBUF_RECORDS_RO, 2):
        return False
    cdef bint writable = not view.readonly and view.format[0] != b"O" and cells_are_separate(&view)
    PyBuffer_Release(&view)
    return writable


cdef int are_separate_lists(object board, const Grid* grid) except -1:
    cdef PyObject* seen[MAX_SIDE]
    cdef int earlier, count = 0
    if type(board) is not list:
        return False
    for row in tuple(board):
        if type(row) is not list or count == grid.rows or len(<list>row) != grid.cols:
            return False
        for earlier in range(count):
            if seen[earlier] == <PyObject*>row:
                return False
        seen[count] = <PyObject*>row
        count += 1
    return count == grid.rows
