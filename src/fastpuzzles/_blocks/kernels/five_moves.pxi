"""Provides `best_of_five_moves`, which tries all 4**5 sequences with a three-move opening in each lane.

Each cell has a vector of its own, so there is no board to transpose and hardly a branch to mispredict.

The four-move filter: let B be the largest exponent after four moves. A move at most doubles a tile, so the
answer is B or B + 1, and B + 1 takes two tiles of B after the fourth move. Opposite moves make the same
tiles, so one look along each axis tells which fourth moves are worth making.
"""

from libc.stdint cimport uint8_t

from .kernel cimport ACROSS, ALONG, MAX_SIDE, Grid

cdef enum:
    OPENINGS = 4 * 4 * 4

cdef struct TopTwo:
    Lanes first, second

# By move and opening: whether the board is transposed, and whether it is flipped, before it moves up.
cdef uint8_t TRANSPOSES[3][OPENINGS]
cdef uint8_t FLIPS[3][OPENINGS]
for opening in range(OPENINGS):
    for move in range(3):
        TRANSPOSES[move][opening] = opening >> 2 * move & 1
        FLIPS[move][opening] = opening >> 2 * move & 2


cdef inline uint8_t* square_cell(uint8_t* boards, int side, int row, int col) noexcept nogil:
    return boards + (col * side + row) * LANE_COUNT


cdef int best_of_five_moves(uint8_t* memory, const Grid* grid, int bound) noexcept nogil:
    cdef int side = max(grid.rows, grid.cols)
    # With a constant size, the compiler unrolls the sweeps and keeps the rows in registers.
    if side <= 4:
        return try_five_moves(memory, grid, 4, bound)
    if side <= 8:
        return try_five_moves(memory, grid, 8, bound)
    if side <= 12:
        return try_five_moves(memory, grid, 12, bound)
    if side <= 16:
        return try_five_moves(memory, grid, 16, bound)
    if side <= 20:
        return try_five_moves(memory, grid, 20, bound)
    return try_five_moves(memory, grid, (side + 3) & ~3, bound)


cdef inline int try_five_moves(uint8_t* memory, const Grid* grid, int side, int bound) noexcept nogil:
    """Return the largest exponent. The board has a tile, and `side` is a multiple of 4."""
    cdef uint8_t* even = memory
    cdef uint8_t* odd = memory + side * side * LANE_COUNT
    cdef TopTwo tops[2]
    cdef int row, col, vector, axis, child, step, best = 0
    for row in range(side):
        for col in range(side):
            store(square_cell(even, side, row, col), splat(grid.cells[row][col] if row < grid.rows else 0))
    # Two moves have only 16 openings, so every vector shares them.
    for step in range(2):
        move_each_its_way(odd if step else even, even if step else odd, side, step, 0)
    for vector in range(OPENINGS // LANE_COUNT):
        move_each_its_way(even, odd, side, 2, vector * LANE_COUNT)
        find_top_two(odd, side, tops)
        best = max(best, largest_lane(largest(tops[ALONG].first, tops[ACROSS].first)))
        for child in range(4):
            axis = ACROSS if child < 2 else ALONG  # the moves across merge more
            if best < bound and has_at_least(tops[axis].second, best):
                best = max(best, largest_lane(try_two_moves(odd, side, axis, child % 2)))
        if best == bound:
            break
    return best


cdef inline bint has_at_least(Lanes exponents, int least) noexcept nogil:
    return bits_of(equal(largest(exponents, splat(least)), exponents)) != 0


cdef inline void move_each_its_way(
    uint8_t* before, uint8_t* after, int side, int move, int opening
) noexcept nogil:
    cdef Flags is_upright = is_zero(load(TRANSPOSES[move] + opening))
    cdef Flags is_forward = is_zero(load(FLIPS[move] + opening))
    cdef Lanes transposed
    cdef Lanes tiles[MAX_SIDE]
    cdef uint8_t line[MAX_SIDE][LANE_COUNT]
    cdef int row, col
    for col in range(side):
        for row in range(side):
            transposed = load(square_cell(before, side, col, row))
            tiles[row] = choose(is_upright, load(square_cell(before, side, row, col)), transposed)
        for row in range(side):
            store(line[row], choose(is_forward, tiles[row], tiles[side - 1 - row]))
        merge_pairs(line[0], LANE_COUNT, square_cell(after, side, 0, col), LANE_COUNT, side, NULL)
        close_gaps(square_cell(after, side, 0, col), LANE_COUNT, side)


cdef inline void find_top_two(uint8_t* boards, int side, TopTwo* tops) noexcept nogil:
    """By axis, find the two largest exponents that a move would leave.

    A tile doubles if the one before it is equal. That counts three in a line as two pairs, and keeps each
    pair's first tile, which can only raise the second largest and so queue_incoming more moves.
    """
    cdef Lanes last_in_row[MAX_SIDE]
    cdef Lanes tile, above
    cdef TopTwo along, across
    cdef int row, col
    along.first = along.second = across.first = across.second = splat(0)
    for row in range(side):
        last_in_row[row] = splat(0)
    for col in range(side):
        above = splat(0)
        for row in range(side):
            tile = load(square_cell(boards, side, row, col))
            rank_tile(&along, increment(equal(tile, above), tile))
            rank_tile(&across, increment(equal(tile, last_in_row[row]), tile))
            above = tile
            last_in_row[row] = fill_gaps(is_zero(tile), tile, last_in_row[row])
    tops[ALONG], tops[ACROSS] = along, across


cdef inline void rank_tile(TopTwo* tops, Lanes tile) noexcept nogil:
    tops.second = largest(tops.second, smallest(tops.first, tile))
    tops.first = largest(tops.first, tile)


cdef inline Lanes try_two_moves(uint8_t* boards, int side, int axis, bint is_backward) noexcept nogil:
    """Make one move, and return the largest exponent that any next move leaves.

    That one need not be made: it doubles a tile exactly if the tile has an equal neighbour, gaps aside.
    Two empty cells count as a pair too, but the tile 2 that they would make is no larger than any real one.
    """
    cdef uint8_t line[MAX_SIDE][LANE_COUNT]
    cdef Lanes last_in_row[MAX_SIDE]
    cdef Lanes tile, best = splat(0)
    cdef Flags has_partner
    cdef int row, col
    cdef Py_ssize_t step = LANE_COUNT if axis == ALONG else side * LANE_COUNT
    cdef Py_ssize_t line_pitch = side * LANE_COUNT if axis == ALONG else LANE_COUNT
    if is_backward:
        boards, step = boards + (side - 1) * step, -step
    for row in range(side):
        last_in_row[row] = splat(0)
    for col in range(side):
        merge_pairs(boards + col * line_pitch, step, line[0], LANE_COUNT, side, NULL)
        close_gaps(line[0], LANE_COUNT, side)
        for row in range(side):
            tile = load(line[row])
            has_partner = equal(tile, last_in_row[row])
            if row:
                has_partner = either(has_partner, equal(tile, load(line[row - 1])))
            best = largest(best, increment(has_partner, tile))
            last_in_row[row] = fill_gaps(is_zero(tile), tile, last_in_row[row])
    return best
