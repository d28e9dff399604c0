"""Provides `best_of_five_moves`, which tries all 4**5 sequences with a three-move opening in each lane.

Each cell has a vector of its own, so there is no board to transpose and hardly a branch to mispredict.
Two moves have only 16 openings. So until the third, a cell has just a group of 16 lanes, and a vector moves
as many columns as it has groups.

The four-move filter: let B be the largest exponent after four moves. A move at most doubles a tile, so the
answer is B or B + 1, and B + 1 takes two tiles of B after the fourth move. Opposite moves make the same
tiles, so one look along each axis tells which fourth moves are worth making.
"""

from libc.stdint cimport uint8_t
from libc.string cimport memset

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


cdef inline uint8_t* group_cell(uint8_t* boards, int side, int row, int col) noexcept nogil:
    return boards + (row * side + col) * GROUP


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
    cdef uint8_t* after_two = memory
    cdef uint8_t* after_three = memory + side * side * GROUP
    cdef TopTwo tops[2]
    cdef int vector, axis, child, best = 0
    make_first_two_moves(grid, after_two, after_three, side)
    for vector in range(OPENINGS // LANE_COUNT):
        make_third_move(after_two, after_three, side, vector * LANE_COUNT)
        find_top_two(after_three, side, tops)
        best = max(best, largest_lane(largest(tops[ALONG].first, tops[ACROSS].first)))
        for child in range(4):
            axis = ACROSS if child < 2 else ALONG  # the moves across merge more
            if best < bound and has_at_least(tops[axis].second, best):
                best = max(best, largest_lane(try_two_moves(after_three, side, axis, child % 2)))
        if best == bound:
            break
    return best


cdef inline bint has_at_least(Lanes exponents, int least) noexcept nogil:
    return bits_of(equal(largest(exponents, splat(least)), exponents)) != 0


cdef inline void make_first_two_moves(
    const Grid* grid, uint8_t* boards, uint8_t* spare, int side
) noexcept nogil:
    cdef int row, col, move
    for row in range(side):
        for col in range(side):
            memset(group_cell(boards, side, row, col), grid.cells[row][col] if row < grid.rows else 0, GROUP)
    for move in range(2):
        move_groups(spare if move else boards, boards if move else spare, side, move)


cdef inline void move_groups(uint8_t* before, uint8_t* after, int side, int move) noexcept nogil:
    cdef Flags is_upright = is_zero(load(TRANSPOSES[move]))
    cdef Flags is_forward = is_zero(load(FLIPS[move]))
    cdef Lanes transposed
    cdef Lanes tiles[MAX_SIDE]
    cdef int vector, row, col
    for vector in range(side * GROUP // LANE_COUNT):
        col = vector * LANE_COUNT // GROUP
        for row in range(side):
            transposed = gather(group_cell(before, side, col, row), side * GROUP)
            tiles[row] = choose(is_upright, load(group_cell(before, side, row, col)), transposed)
        move_line(tiles, is_forward, group_cell(after, side, 0, col), side * GROUP, side)


cdef inline void make_third_move(uint8_t* before, uint8_t* after, int side, int opening) noexcept nogil:
    cdef Flags is_upright = is_zero(load(TRANSPOSES[2] + opening))
    cdef Flags is_forward = is_zero(load(FLIPS[2] + opening))
    cdef Lanes transposed
    cdef Lanes tiles[MAX_SIDE]
    cdef int row, col
    for col in range(side):
        for row in range(side):
            transposed = repeat_group(group_cell(before, side, col, row))
            tiles[row] = choose(is_upright, repeat_group(group_cell(before, side, row, col)), transposed)
        move_line(tiles, is_forward, square_cell(after, side, 0, col), LANE_COUNT, side)


cdef inline void move_line(
    const Lanes* tiles, Flags is_forward, uint8_t* moved, size_t pitch, int side
) noexcept nogil:
    cdef uint8_t line[MAX_SIDE][LANE_COUNT]
    cdef int row
    for row in range(side):
        store(line[row], choose(is_forward, tiles[row], tiles[side - 1 - row]))
    merge_pairs(line[0], LANE_COUNT, moved, pitch, side, NULL)
    close_gaps(moved, pitch, side)


cdef inline void find_top_two(uint8_t* boards, int side, TopTwo* tops) noexcept nogil:
    """By axis, find the two largest exponents that a move would leave.

    A tile doubles if the one before it is equal. That counts three in a line as two pairs, and keeps each
    pair's first tile, which can only raise the second largest and so admit more moves.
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
