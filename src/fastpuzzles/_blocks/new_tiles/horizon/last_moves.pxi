"""Provides `score_of_two_moves`, which rates the last move in closed form.

It is for a 4x4 board with no locked cell, whose tiles sum to less than 65536. Scores here are in units of 4.

The last move earns the larger of the rows' score and the columns' score, since a move that scores is always
allowed. A new tile changes only the score of its own row and column, and tables hold that change.
"""

cdef enum:
    # A change so low that a cell which holds a tile adds nothing.
    OCCUPIED = -16384
    # A row's summary has these fields, which add up over the rows. Its score is in the lowest 16 bits.
    EMPTY_FIELD = 16
    TWO_GAIN_FIELD = 24  # the change that a new 2 makes, summed over the empty cells
    FOUR_GAIN_FIELD = 32
    PAIRING_FIELD = 56  # a bit each for whether a new 2 and a new 4 would make a pair

# What a new tile adds to a line's score. A 2 at each of four places comes first, and then a 4.
cdef struct ScoreChanges:
    int16_t at[8]

cdef ScoreChanges column_changes[LINE_COUNT]
# Only for slid rows. Their empty cells lie together, so it is all the same which one gets the new tile.
cdef uint64_t row_summaries[LINE_COUNT]
# Each row's change, by the pairing bits of all four rows.
cdef ScoreChanges row_changes[256]
cdef double[17] one_over


cdef void fill_last_move_tables() noexcept nogil:
    cdef int line, at, tile, change, score, pairings, count
    cdef uint64_t summary
    for line in range(LINE_COUNT):
        summary = score = line_slides[line].quarter_score
        for at in range(4):
            if line >> 4 * at & FULL_NIBBLE:
                column_changes[line].at[at] = column_changes[line].at[4 + at] = OCCUPIED
                continue
            summary += 1 << EMPTY_FIELD
            for tile in range(2):
                change = line_slides[line | (tile + 1) << 4 * at].quarter_score - score
                column_changes[line].at[4 * tile + at] = change
                if change > 0:
                    summary += <uint64_t>change << (FOUR_GAIN_FIELD if tile else TWO_GAIN_FIELD)
                    summary |= <uint64_t>1 << PAIRING_FIELD + tile
        row_summaries[line] = summary
    for pairings in range(256):
        for at in range(4):
            for tile in range(2):
                row_changes[pairings].at[4 * tile + at] = (pairings >> 2 * at + tile & 1) << tile
    for count in range(1, 17):
        one_over[count] = 1.0 / count


cdef inline uint64_t summary_of_row(unsigned line, int row) noexcept nogil:
    """Each row keeps its own pairing bits."""
    cdef uint64_t summary = row_summaries[line]
    cdef uint64_t pairing = summary >> PAIRING_FIELD << PAIRING_FIELD
    return summary - pairing + (pairing << 2 * row)


cdef inline uint64_t as_column(uint64_t line) noexcept nogil:
    line |= line << 24
    return (line | line << 12) & 0x000F000F000F000FULL


cdef inline int sum_of_four(const uint16_t* numbers) noexcept nogil:
    cdef uint64_t word
    memcpy(&word, numbers, 8)
    word = (word & 0x0000FFFF0000FFFFULL) + (word >> 16 & 0x0000FFFF0000FFFFULL)
    return <uint32_t>(word + (word >> 32))


cdef inline double score_of_last_move(uint64_t rows, uint64_t columns, double four) noexcept nogil:
    """The rows have just slid. `rows` is the sum of their summaries, and `columns` the board transposed."""
    cdef int row_score = rows & LINE_MASK
    cdef int16_t lead = row_score
    cdef const int16_t* changes[4]
    cdef int col, lane
    for col in range(4):
        lead -= line_slides[line_at(columns, col)].quarter_score
        changes[col] = column_changes[line_at(columns, col)].at
    # What the columns earn beyond the rows, for each new tile and row. Compilers make one vector of the lanes.
    cdef const int16_t* row_change = row_changes[rows >> PAIRING_FIELD].at
    cdef uint16_t[8] beyond
    cdef int16_t bar
    for lane in range(8):
        bar = lead + row_change[lane]
        beyond[lane] = <uint16_t>(
            larger_short(changes[0][lane], bar)
            + larger_short(changes[1][lane], bar)
            + larger_short(changes[2][lane], bar)
            + larger_short(changes[3][lane], bar)
            - 4 * bar
        )
    cdef int with_twos = sum_of_four(&beyond[0]) + <int>(rows >> TWO_GAIN_FIELD & 255)
    cdef int with_fours = sum_of_four(&beyond[4]) + <int>(rows >> FOUR_GAIN_FIELD & 255)
    return row_score + ((1 - four) * with_twos + four * with_fours) * one_over[rows >> EMPTY_FIELD & 255]


cdef inline int16_t larger_short(int16_t first, int16_t second) noexcept nogil:
    return first if first > second else second


cdef inline void rate_row_moves(uint64_t cells, double four, double* best) noexcept nogil:
    """Set `best[2 * cell + tile]` to the value of the better move along the rows, after that new tile."""
    cdef uint64_t[2] slid, columns, summaries
    cdef double[2][2] values
    cdef int way, row, tile, shift, score = 0
    cdef unsigned line, grown, moved, replaced
    cdef const LineSlide* slide
    slid[0] = slid[1] = summaries[0] = summaries[1] = 0
    for row in range(4):
        slide = &line_slides[line_at(cells, row)]
        score += slide.quarter_score
        for way in range(2):
            slid[way] |= <uint64_t>slide.slid[way] << 16 * row
            summaries[way] += summary_of_row(slide.slid[way], row)
    for way in range(2):
        columns[way] = transposed_nibbles(slid[way])

    cdef uint64_t empty = empty_nibbles(cells)
    # Each cell of a gap between tiles gives the same slid row, so only its first is rated.
    cdef uint64_t gap_starts = empty & ~(empty << 4 & 0xFFF0FFF0FFF0FFF0ULL)
    cdef uint64_t other_changes, own_changes
    cdef double value, better
    while empty:
        shift = lowest_bit(empty)
        empty &= empty - 1
        row = shift >> 4
        line = line_at(cells, row)
        if gap_starts >> shift & 1:
            for tile in range(2):
                slide = &line_slides[line | (tile + 1) << (shift & 15)]
                for way in range(2):
                    moved = slide.slid[way]
                    replaced = line_at(slid[way], row)
                    values[tile][way] = score - line_slides[line].quarter_score + slide.quarter_score
                    values[tile][way] += score_of_last_move(
                        summaries[way] - summary_of_row(replaced, row) + summary_of_row(moved, row),
                        columns[way] ^ as_column(moved ^ replaced) << 4 * row,
                        four,
                    )
        for tile in range(2):
            grown = line | (tile + 1) << (shift & 15)
            better = 0
            for way in range(2):
                other_changes = (slid[way] ^ cells) & ~(<uint64_t>LINE_MASK << 16 * row)
                own_changes = line_slides[grown].slid[way] ^ grown
                value = values[tile][way] if other_changes | own_changes else 0  # or it is not allowed
                better = max(better, value)
            best[shift // 2 + tile] = better


cdef double score_of_two_moves(uint64_t cells, double four) noexcept nogil:
    """Return the expected score of two moves, each of which follows a new tile."""
    cdef double[32] by_rows, by_columns
    rate_row_moves(cells, four, by_rows)
    rate_row_moves(transposed_nibbles(cells), four, by_columns)
    cdef uint64_t empty = empty_nibbles(cells)
    cdef double with_twos = 0, with_fours = 0
    cdef int count = 0, cell, opposite
    while empty:
        cell = lowest_bit(empty) >> 2
        empty &= empty - 1
        opposite = 4 * (cell & 3) + (cell >> 2)
        with_twos += max(by_rows[2 * cell], by_columns[2 * opposite])
        with_fours += max(by_rows[2 * cell + 1], by_columns[2 * opposite + 1])
        count += 1
    return 4 * ((1 - four) * with_twos + four * with_fours) / count
