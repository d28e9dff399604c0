"""Provides `expand_board`, which makes a board's four children, and `survey_start` for the first board.

Each lane holds a column of one child, so one sweep down the rows makes every move.
"""

from libc.stdint cimport uint8_t

cdef struct Expansion:
    uint8_t* cells  # of the ply to fill
    const uint8_t* board
    int axes, target, exponent
    Survey* survey

# Counts, in each lane, the tiles of one exponent that a move along a line would leave unmerged.
# A wanted tile waits for a partner, and is stranded if any other tile comes first.
cdef struct Tally:
    Lanes stranded
    Flags is_waiting


cdef inline void start_line(Tally* tally) noexcept nogil:
    tally.is_waiting = no_flags()


cdef inline void pass_tile(Tally* tally, Lanes tile, Lanes wanted) noexcept nogil:
    cdef Flags is_wanted = equal(tile, wanted)
    cdef Flags is_passable = either(is_wanted, is_zero(tile))
    tally.stranded = increment(unless(tally.is_waiting, is_passable), tally.stranded)
    tally.is_waiting = both(differ(tally.is_waiting, is_wanted), is_passable)


cdef inline void pass_packed_tile(Tally* tally, Lanes tile, Lanes wanted) noexcept nogil:
    """As `pass_tile`, in a line without gaps."""
    cdef Flags is_wanted = equal(tile, wanted)
    tally.stranded = increment(unless(tally.is_waiting, is_wanted), tally.stranded)
    tally.is_waiting = unless(is_wanted, tally.is_waiting)


cdef inline void end_line(Tally* tally) noexcept nogil:
    tally.stranded = increment(tally.is_waiting, tally.stranded)


cdef inline void expand_board(Expansion job, int length) noexcept nogil:
    """`length` is a multiple of 4. A vector of 16 lanes takes one axis at a time, and one of 32 takes both."""
    cdef int axis
    job.survey.merged = job.survey.had_triple = job.survey.made_target = 0
    for axis in range(ROW_PITCH // LANE_COUNT):
        if LANE_COUNT == 32 or job.axes >> axis & 1:
            slide_strips(job, axis, length)
            survey_across(
                job.cells + 16 * axis, length, splat(job.exponent), &job.survey.stranded[ACROSS][2 * axis]
            )


cdef inline void slide_strips(Expansion job, int axis, int length) noexcept nogil:
    cdef uint8_t line[MAX_SIDE][LANE_COUNT]
    cdef const uint8_t* source
    cdef Lanes tile, wanted = splat(job.exponent)
    cdef Merges merges, all_merges = no_merges()
    cdef Tally tally
    cdef int strip, row, opposite
    tally.stranded = splat(0)
    for strip in range((length + 7) // 8):
        # Moving a board down is moving it up when it is read upside down. Across, it is read transposed.
        source = job.board + axis * TURNED + strip * STRIP_PITCH
        for row in range(length):
            opposite = length - 1 - row
            store(line[row], gather_words(source + row * ROW_PITCH, source + opposite * ROW_PITCH, TURNED))
        merges = merge_pairs(line[0], LANE_COUNT, line[0], LANE_COUNT, length, NULL)
        close_gaps(line[0], LANE_COUNT, length)
        add_merges(&all_merges, merges)
        start_line(&tally)
        for row in range(length):
            tile = load(line[row])
            store(job.cells + 16 * axis + strip * STRIP_PITCH + row * ROW_PITCH, tile)
            pass_packed_tile(&tally, tile, wanted)
        end_line(&tally)
    cdef Lanes winning_pairs = keep(equal(all_merges.largest_pair, splat(job.target - 1)), splat(1))
    job.survey.merged |= filled_words(all_merges.largest_pair) << 2 * axis
    job.survey.had_triple |= filled_words(keep(all_merges.has_triple, splat(1))) << 2 * axis
    job.survey.made_target |= filled_words(winning_pairs) << 2 * axis
    store(<uint8_t*>&job.survey.stranded[ALONG][2 * axis], sum_words(tally.stranded))


cdef inline void survey_across(uint8_t* cells, int length, Lanes wanted, uint64_t* stranded) noexcept nogil:
    """Transpose the boards, one 8x8 square at a time, and count the stranded tiles in their rows."""
    cdef Tally tally
    cdef int band
    tally.stranded = splat(0)
    for band in range(length // 8):
        survey_band(cells, band, 8, length, wanted, &tally)
    if length % 8:
        survey_band(cells, length // 8, 4, length, wanted, &tally)
    store(<uint8_t*>stranded, sum_words(tally.stranded))


cdef inline void survey_band(
    uint8_t* cells, int band, int rows, int length, Lanes wanted, Tally* tally
) noexcept nogil:
    cdef const uint8_t* source = cells + 8 * band * ROW_PITCH
    cdef uint8_t* turned = cells + TURNED + band * STRIP_PITCH
    cdef int strip
    start_line(tally)
    for strip in range(length // 8):
        survey_square(source, rows, 8, turned, wanted, tally)
        source += STRIP_PITCH
        turned += 8 * ROW_PITCH
    if length % 8:
        survey_square(source, rows, 4, turned, wanted, tally)
    end_line(tally)


cdef inline void survey_square(
    const uint8_t* source, int rows, int cols, uint8_t* turned, Lanes wanted, Tally* tally
) noexcept nogil:
    cdef Lanes square[8]
    cdef Lanes column
    cdef int row, col
    for row in range(8):
        square[row] = load(source + row * ROW_PITCH) if row < rows else splat(0)
    for _ in range(3):
        perfect_shuffle(square, 8)
    # The first four vectors now have the columns of each group's first board, two each; the rest, the other's.
    for col in range(cols):
        if col % 2:
            column = high_words(square[col // 2], square[4 + col // 2])
        else:
            column = low_words(square[col // 2], square[4 + col // 2])
        store(turned + col * ROW_PITCH, column)
        pass_tile(tally, column, wanted)


cdef inline void survey_start(uint8_t* cells, int length, Lanes wanted, Survey* survey) noexcept nogil:
    """No move has been made on this board, so its columns have gaps too."""
    cdef Tally tally
    cdef int strip, row
    tally.stranded = splat(0)
    for strip in range(length // 8):
        start_line(&tally)
        for row in range(length):
            pass_tile(&tally, load(cells + strip * STRIP_PITCH + row * ROW_PITCH), wanted)
        end_line(&tally)
    store(<uint8_t*>survey.stranded[ALONG], sum_words(tally.stranded))
    survey_across(cells, length, wanted, survey.stranded[ACROSS])
