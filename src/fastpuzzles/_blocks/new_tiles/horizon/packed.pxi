"""Provides `Packed`, a board of four bits to a cell, with its slides and its symmetries."""

cdef enum:
    FULL_NIBBLE = 15
    LINE_MASK = 0xFFFF
    LINE_COUNT = 0x10000
    TOWARD_END = 0
    TOWARD_START = 1

# In both words, the cell (row, col) is the nibble 4 * row + col. Its exponent is the sum of the two nibbles.
cdef struct Packed:
    uint64_t cells
    uint64_t excess  # what does not fit in `cells`, which is nothing until a merge makes 65536

cdef struct LineSlide:
    uint16_t slid[2]  # toward the end, and toward the start
    # The sum of the tiles made, over 4. A run makes as many pairs from either end, so both ways score it.
    uint16_t quarter_score
    uint16_t made  # bit e - 1 is set if a merge makes the exponent e

cdef struct PackedMove:
    Packed after
    uint32_t score
    uint32_t made  # bit e is set if a merge makes the exponent e

# The slides of a line of four cells. Those that make 65536 are not valid.
cdef LineSlide line_slides[LINE_COUNT]

cdef uint64_t NIBBLE_ONES = 0x1111111111111111ULL


cdef inline unsigned line_at(uint64_t cells, int line) noexcept nogil:
    return cells >> 16 * line & LINE_MASK


cdef inline uint64_t empty_nibbles(uint64_t cells) noexcept nogil:
    """Return the lowest bit of each nibble that is 0."""
    cells |= cells >> 2
    return ~(cells | cells >> 1) & NIBBLE_ONES


cdef inline uint64_t transposed_nibbles(uint64_t cells) noexcept nogil:
    cdef uint64_t swap = (cells ^ cells >> 12) & 0x0000F0F00000F0F0ULL
    cells ^= swap | swap << 12
    swap = (cells ^ cells >> 24) & 0x00000000FF00FF00ULL
    return cells ^ (swap | swap << 24)


cdef inline uint64_t mirrored_nibbles(uint64_t cells) noexcept nogil:
    cells = (cells & 0x0F0F0F0F0F0F0F0FULL) << 4 | (cells >> 4 & 0x0F0F0F0F0F0F0F0FULL)
    return (cells & 0x00FF00FF00FF00FFULL) << 8 | (cells >> 8 & 0x00FF00FF00FF00FFULL)


cdef inline uint64_t flipped_nibbles(uint64_t cells) noexcept nogil:
    cells = (cells & 0x0000FFFF0000FFFFULL) << 16 | (cells >> 16 & 0x0000FFFF0000FFFFULL)
    return cells << 32 | cells >> 32


cdef inline uint64_t least_reflection(uint64_t cells, int rows, int cols) noexcept nogil:
    cdef uint64_t mirrored = mirrored_nibbles(cells) >> 4 * (4 - cols)
    cdef uint64_t flipped = flipped_nibbles(cells) >> 16 * (4 - rows)
    cdef uint64_t turned = flipped_nibbles(mirrored) >> 16 * (4 - rows)
    return min(min(cells, mirrored), min(flipped, turned))


cdef inline uint64_t least_symmetry(uint64_t cells, int rows, int cols) noexcept nogil:
    cdef uint64_t least = least_reflection(cells, rows, cols)
    if rows != cols:
        return least
    return min(least, least_reflection(transposed_nibbles(cells), rows, cols))


cdef inline void slide_cell_by_cell(Packed board, int line, int way, PackedMove* move) noexcept nogil:
    """Add the slide of one line to `move`. This is right for tiles of any size."""
    cdef int step = 4 if way == TOWARD_START else -4
    cdef int first = 16 * line + (0 if way == TOWARD_START else 12)
    cdef int[4] placed
    cdef int count = 0, waiting = -1, at, shift, exponent
    for at in range(4):
        shift = first + at * step
        exponent = (board.cells >> shift & FULL_NIBBLE) + (board.excess >> shift & FULL_NIBBLE)
        if count and exponent == waiting:
            placed[count - 1] += 1
            move.score += 2 << exponent
            move.made |= 2 << exponent
            waiting = -1
        elif exponent:
            placed[count] = waiting = exponent
            count += 1
    for at in range(count):
        shift = first + at * step
        move.after.cells |= <uint64_t>min(placed[at], <int>FULL_NIBBLE) << shift
        move.after.excess |= <uint64_t>max(placed[at] - FULL_NIBBLE, 0) << shift


cdef inline PackedMove no_packed_move() noexcept nogil:
    cdef PackedMove move
    move.after.cells = move.after.excess = 0
    move.score = move.made = 0
    return move


cdef void fill_line_slides() noexcept nogil:
    cdef Packed board
    cdef PackedMove move
    cdef int line
    board.excess = 0
    for line in range(LINE_COUNT):
        board.cells = line
        move = no_packed_move()
        slide_cell_by_cell(board, 0, TOWARD_START, &move)
        line_slides[line].slid[TOWARD_START] = <uint16_t>move.after.cells
        line_slides[mirrored_nibbles(line)].slid[TOWARD_END] = <uint16_t>mirrored_nibbles(move.after.cells)
        line_slides[line].quarter_score = move.score // 4
        line_slides[line].made = move.made >> 1


cdef inline PackedMove slid_lines(Packed board, int way, int length, bint may_overflow) noexcept nogil:
    """Slide each row, of `length` cells. `may_overflow` says that tiles over 32768 can arise."""
    cdef PackedMove move = no_packed_move()
    cdef const LineSlide* slide
    cdef int line
    for line in range(4):
        slide = &line_slides[line_at(board.cells, line)]
        if may_overflow and (slide.made >> FULL_NIBBLE or line_at(board.excess, line)):
            slide_cell_by_cell(board, line, way, &move)
        else:
            move.after.cells |= <uint64_t>slide.slid[way] << 16 * line
            move.score += 4 * slide.quarter_score
            move.made |= slide.made << 1
    if way == TOWARD_END:  # a short row has slid past its own end
        move.after.cells >>= 4 * (4 - length)
        move.after.excess >>= 4 * (4 - length)
    return move


cdef inline Packed transposed_packed(Packed board) noexcept nogil:
    board.cells = transposed_nibbles(board.cells)
    if board.excess:
        board.excess = transposed_nibbles(board.excess)
    return board
