"""Provides `step_integers`, which finds the legal moves of many games at once, or gives each a new tile."""

from .kernel cimport ADD_TILES, CHECK_CELLS, UP, Step, draw_for, new_exponent, rank_among


cdef inline Flags can_enter(Lanes tile, Lanes neighbor) noexcept nogil:
    return unless(either(is_zero(neighbor), equal(tile, neighbor)), is_zero(tile))


cdef inline void find_moves(const uint8_t* boards, const Step* step, uint8_t* legal) noexcept nogil:
    """A move is legal if some tile can enter the next cell that way."""
    cdef Games games
    cdef Flags can_move[4]
    cdef Lanes before, after
    cdef uint8_t columns[4][LANE_COUNT]
    cdef int line, at, column, lane
    load_games(boards, &games)
    can_move[<int>RIGHT] = can_move[<int>DOWN] = can_move[<int>LEFT] = can_move[<int>UP] = no_flags()
    for line in range(4):
        for at in range(3):
            before, after = load(games.cells[line][at]), load(games.cells[line][at + 1])
            can_move[<int>RIGHT] = either(can_move[<int>RIGHT], can_enter(before, after))
            can_move[<int>LEFT] = either(can_move[<int>LEFT], can_enter(after, before))
            before, after = load(games.cells[at][line]), load(games.cells[at + 1][line])
            can_move[<int>DOWN] = either(can_move[<int>DOWN], can_enter(before, after))
            can_move[<int>UP] = either(can_move[<int>UP], can_enter(after, before))
    for column in range(4):
        store(columns[column], keep(can_move[step.order[column]], splat(1)))
    for lane in range(LANE_COUNT):
        for column in range(4):
            legal[4 * lane + column] = columns[column][lane]


cdef inline void add_tiles(
    uint8_t* boards, const Step* step, uint64_t first, const uint8_t* where
) noexcept nogil:
    cdef Games games
    cdef uint8_t gap_counts[LANE_COUNT]
    cdef uint8_t ranks[LANE_COUNT]
    cdef uint8_t exponents[LANE_COUNT]
    cdef Lanes cell, gaps = splat(0)
    cdef uint64_t draw
    cdef int at, lane
    load_games(boards, &games)
    for at in range(16):
        gaps = increment(is_zero(load(games.cells[at // 4][at % 4])), gaps)
    store(gap_counts, gaps)
    for lane in range(LANE_COUNT):
        draw = draw_for(step, first + lane)
        ranks[lane] = rank_among(draw, gap_counts[lane])
        exponents[lane] = new_exponent(draw, step)

    cdef Lanes rank = load(ranks), tile = drop(is_zero(load(where)), load(exponents))
    gaps = splat(0)
    for at in range(16):
        cell = load(games.cells[at // 4][at % 4])
        store(games.cells[at // 4][at % 4], fill_gaps(is_zero(cell), cell, keep(equal(gaps, rank), tile)))
        gaps = increment(is_zero(cell), gaps)
    store_games(&games, boards)


cdef inline bint step_integers(
    Integer* cells, const GameArray* array, const Step* step, Py_ssize_t index
) noexcept nogil:
    cdef uint8_t boards[16 * GAMES_AT_ONCE]
    cdef uint8_t where[GAMES_AT_ONCE]
    cdef uint8_t legal[4 * GAMES_AT_ONCE]
    cdef int vector, first, count = array.count
    if not are_within(cells, 16 * count, array.exponents, array.limit):
        return False
    if step.task == CHECK_CELLS:
        return True
    if count < GAMES_AT_ONCE:
        memset(boards, 0, sizeof(boards))
        memset(where, 0, sizeof(where))
    narrow(cells, 16 * count, array.exponents, boards)
    if step.task == ADD_TILES:
        memcpy(where, step.where + index, count)
        for vector in range(vectors_for(count)):
            first = vector * LANE_COUNT
            add_tiles(boards + 16 * first, step, index + first, where + first)
        widen(cells, 16 * count, array.exponents, boards)
    else:
        for vector in range(vectors_for(count)):
            first = vector * LANE_COUNT
            find_moves(boards + 16 * first, step, legal + 4 * first)
        memcpy(step.legal + 4 * index, legal, 4 * count)
    return True
