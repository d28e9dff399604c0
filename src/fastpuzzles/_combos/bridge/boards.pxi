"""The fast path: loads ordinary boards at C speed.

Anything else, valid or not, goes to board.py, which converts it or raises the error.
"""

from cpython.buffer cimport PyBUF_RECORDS_RO, PyBuffer_Release
from cpython.unicode cimport PyUnicode_1BYTE_DATA, PyUnicode_1BYTE_KIND, PyUnicode_KIND
from libc.stdint cimport uint8_t
from libc.string cimport memcpy, memset

from .._common.shape import plain_board
from .board import MAX_PADDED_SIDE
from .rules import check_board


cdef int load_board(object board, CompiledRules compiled, Letters* letters) except -1:
    cdef const Rules* rules = &compiled.native
    if (load_strings(board, letters) or load_buffer(board, letters)) and is_ordinary(letters, rules):
        return 0
    plain = plain_board(board, <int>MAX_SIDE, MAX_PADDED_SIDE)
    if plain is not board and load_buffer(plain, letters) and is_ordinary(letters, rules):
        return 0
    return load_checked(check_board(plain, compiled.checked), rules, letters)


cdef int load_checked(tuple rows, const Rules* rules, Letters* letters) except -1:
    """Load what the validator returned."""
    cdef int row, place
    letters.rows, letters.cols = <int>len(rows), <int>len(rows[0])
    for row in range(letters.rows):
        memcpy(letters.cells[row], PyUnicode_1BYTE_DATA(rows[row]), letters.cols)
    letters.player = NO_CELL
    if rules.beginning != FREE_START:
        place = "".join(rows).index(chr(PLAYER))
        letters.player = place // letters.cols * MAX_SIDE + place % letters.cols
    return 0


cdef int load_strings(object board, Letters* letters) except -1:
    if type(board) is not list and type(board) is not tuple or len(board) > MAX_SIDE:
        return False
    letters.rows = 0
    for row in tuple(board):  # a copy, since another thread may change a list
        if letters.rows == MAX_SIDE or type(row) is not str or not 0 < len(<str>row) <= MAX_SIDE:
            return False
        if PyUnicode_KIND(row) != PyUnicode_1BYTE_KIND or letters.rows and len(<str>row) != letters.cols:
            return False
        letters.cols = <int>len(<str>row)
        memcpy(letters.cells[letters.rows], PyUnicode_1BYTE_DATA(row), letters.cols)
        letters.rows += 1
    return True


cdef int load_buffer(object board, Letters* letters) except -1:
    cdef Py_buffer view
    if not try_get_buffer(board, &view, PyBUF_RECORDS_RO, 2):
        return False
    cdef bint done = view.itemsize == 1 and load_letters(<char*>view.buf, view.shape, view.strides, letters)
    PyBuffer_Release(&view)
    return done


cdef bint load_letters(
    const char* data, const Py_ssize_t* shape, const Py_ssize_t* strides, Letters* letters
) noexcept nogil:
    """Read a 2-D buffer of bytes, which may have one row and column of padding all round."""
    cdef int row, col
    cdef bint is_inside
    if not 0 < shape[0] <= MAX_SIDE + 2 or not 0 < shape[1] <= MAX_SIDE + 2:
        return False
    cdef int border = data[0] == 0
    letters.rows, letters.cols = <int>shape[0] - 2 * border, <int>shape[1] - 2 * border
    if letters.rows > MAX_SIDE or letters.cols > MAX_SIDE:
        return False
    for row in range(-border, letters.rows + border):
        for col in range(-border, letters.cols + border):
            is_inside = 0 <= row < letters.rows and 0 <= col < letters.cols
            letter = <uint8_t>data[(row + border) * strides[0] + (col + border) * strides[1]]
            if is_inside:
                letters.cells[row][col] = letter
            elif letter:
                return False
    return True


cdef bint is_ordinary(Letters* letters, const Rules* rules) noexcept nogil:
    """Find the player. Return False if a letter, the count of players or the end cell needs the validator."""
    cdef uint8_t is_letter[256]
    cdef int row, col, color, players = 0
    cdef bint is_plain = letters.rows > 0 and letters.cols > 0
    memset(is_letter, False, sizeof(is_letter))
    is_letter[<int>PLAYER] = is_letter[<int>RAINBOW] = is_letter[<int>BLOCKED] = True
    for color in range(rules.color_count):
        is_letter[rules.colors[color]] = True
    letters.player = NO_CELL
    for row in range(letters.rows):
        for col in range(letters.cols):
            is_plain &= is_letter[letters.cells[row][col]]
            if letters.cells[row][col] == PLAYER:
                letters.player = row * MAX_SIDE + col
                players += 1
    if rules.end != NO_CELL:
        is_plain &= rules.end // MAX_SIDE < letters.rows and rules.end % MAX_SIDE < letters.cols
    return is_plain and players == (rules.beginning != FREE_START)
