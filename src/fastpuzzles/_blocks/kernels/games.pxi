"""Provides `slide_integers`, which moves many games at once, with one in each lane.

A game is a 4x4 board as 16 bytes of exponents. Each cell has a vector of its own, so a move needs no
transposing, only another choice of vectors.
"""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

cdef enum:
    GAME_PITCH = 4 * LANE_COUNT
    # Of a 32-bit float.
    FRACTION_BITS = 23
    EXPONENT_BIAS = 127

cdef struct Games:
    uint8_t cells[4][4][LANE_COUNT]

ctypedef fused Integer:
    uint8_t
    uint16_t
    uint32_t
    uint64_t


cdef inline void load_games(const uint8_t* source, Games* games) noexcept nogil:
    cdef Lanes rows[16]
    cdef int row
    for row in range(16):
        rows[row] = gather(source + 16 * row, 16 * 16)
    transpose_groups(rows)
    for row in range(16):
        store(games.cells[row // 4][row % 4], rows[row])


cdef inline void store_games(const Games* games, uint8_t* target) noexcept nogil:
    cdef Lanes rows[16]
    cdef int row
    for row in range(16):
        rows[row] = load(games.cells[row // 4][row % 4])
    transpose_groups(rows)
    for row in range(16):
        scatter(target + 16 * row, 16 * 16, rows[row])


cdef inline void swap_where(Flags flags, uint8_t* first, uint8_t* second) noexcept nogil:
    cdef Lanes a = load(first), b = load(second)
    store(first, choose(flags, b, a))
    store(second, choose(flags, a, b))


cdef inline void transpose_where(Flags flags, Games* games) noexcept nogil:
    cdef int row, col
    for row in range(4):
        for col in range(row):
            swap_where(flags, games.cells[row][col], games.cells[col][row])


cdef inline void flip_where(Flags flags, Games* games) noexcept nogil:
    cdef int row, col
    for row in range(2):
        for col in range(4):
            swap_where(flags, games.cells[row][col], games.cells[3 - row][col])


cdef inline void slide_each_its_way(uint8_t* boards, uint8_t* codes, int64_t* scores) noexcept nogil:
    """Turn LANE_COUNT games so that each one's direction is up, move them, and turn them back."""
    cdef Lanes directions = load(codes)
    cdef Flags is_right = equal(directions, splat(RIGHT))
    cdef Flags is_horizontal = either(is_right, equal(directions, splat(LEFT)))
    cdef Flags is_backward = either(is_right, equal(directions, splat(DOWN)))
    cdef Flags is_unmoved = is_zero(splat(0))
    cdef Games games, before, pairs
    cdef int row, col, lane
    load_games(boards, &games)
    transpose_where(is_horizontal, &games)
    flip_where(is_backward, &games)
    for col in range(4):
        for row in range(4):
            store(before.cells[row][col], load(games.cells[row][col]))
        merge_pairs(games.cells[0][col], GAME_PITCH, games.cells[0][col], GAME_PITCH, 4, pairs.cells[0][col])
        close_gaps(games.cells[0][col], GAME_PITCH, 4)
        for row in range(4):
            is_unmoved = both(is_unmoved, equal(load(before.cells[row][col]), load(games.cells[row][col])))
        # Two steps running never both merge, so these two rows fit in one.
        store(pairs.cells[1][col], overlay(load(pairs.cells[0][col]), load(pairs.cells[1][col])))
    flip_where(is_backward, &games)
    transpose_where(is_horizontal, &games)
    store_games(&games, boards)
    store(codes, drop(is_unmoved, splat(1)))

    cdef uint32_t score
    for lane in range(LANE_COUNT):
        score = 0
        for col in range(4):
            score += as_tile(pairs.cells[1][col][lane]) + as_tile(pairs.cells[2][col][lane])
        scores[lane] = 2 * <int64_t>score


cdef inline uint32_t as_tile(uint8_t exponent) noexcept nogil:
    return (<uint32_t>1 << exponent) & ~<uint32_t>1


cdef inline uint8_t as_exponent(int32_t tile) noexcept nogil:
    """Unlike a bit scan, a conversion to float can be vectorised. The extra bit makes an empty cell 0."""
    cdef float number = tile | 1
    cdef uint32_t bits
    memcpy(&bits, &number, 4)
    return (bits >> FRACTION_BITS) - EXPONENT_BIAS


# Compilers vectorise these three.

cdef inline bint are_within(const Integer* cells, int count, bint exponents, int limit) noexcept nogil:
    cdef Integer faults = 0, headroom = 31 - limit
    cdef Integer other_bits = <Integer>~((<uint64_t>2 << limit) - 2)
    cdef int at
    if exponents:
        for at in range(count):
            faults |= cells[at] | <Integer>(cells[at] + headroom)
        return faults < 32
    for at in range(count):
        faults |= cells[at] & (<Integer>(cells[at] - 1) | other_bits)
    return faults == 0


cdef inline void narrow(const Integer* cells, int count, bint exponents, uint8_t* games) noexcept nogil:
    cdef int at
    for at in range(count):
        games[at] = <uint8_t>cells[at] if exponents else as_exponent(<int32_t>cells[at])


cdef inline void widen(Integer* cells, int count, bint exponents, const uint8_t* games) noexcept nogil:
    cdef int at
    for at in range(count):
        cells[at] = games[at] if exponents else <Integer>as_tile(games[at])


cdef inline bint slide_integers(
    Integer* cells, const GameArray* array, uint8_t* codes, int64_t* scores
) noexcept nogil:
    cdef uint8_t boards[16 * GAMES_AT_ONCE]
    cdef uint8_t some_codes[GAMES_AT_ONCE]
    cdef int64_t some_scores[GAMES_AT_ONCE]
    cdef int vector, first, count = array.count
    if not are_within(cells, 16 * count, array.exponents, array.limit):
        return False
    if codes == NULL:
        return True
    if count < GAMES_AT_ONCE:
        memset(boards, 0, sizeof(boards))
        memset(some_codes, 0, sizeof(some_codes))
    narrow(cells, 16 * count, array.exponents, boards)
    memcpy(some_codes, codes, count)
    for vector in range(vectors_for(count)):
        first = vector * LANE_COUNT
        slide_each_its_way(boards + 16 * first, some_codes + first, some_scores + first)
    widen(cells, 16 * count, array.exponents, boards)
    memcpy(codes, some_codes, count)
    memcpy(scores, some_scores, count * sizeof(int64_t))
    return True
