"""Provides `MassCount` and `has_enough_mass`: the mass bound in each lane, after a move on either axis."""

from libc.stdint cimport uint8_t

from .kernel cimport ACROSS, ALONG

# Masses are in units of the smallest tile that is useful after that move. Sums stop at 255.
cdef struct MassCount:
    Lanes wanted  # the exponent of the tiles that are useful only if that move pairs them
    Lanes mass  # of the larger tiles
    Lanes pairs[2]  # by axis

# By how far a tile's exponent is above the wanted one.
cdef uint8_t MASSES[LANE_COUNT]
for lane in range(LANE_COUNT):
    MASSES[lane] = min(2 ** (lane % 16) // 2, 255)


cdef inline void start_mass_count(
    MassCount* counted, Lanes targets, int moves, Lanes* last_in_row, int rows
) noexcept nogil:
    cdef int row
    counted.wanted = saturating_difference(targets, splat(moves))
    counted.mass = counted.pairs[ALONG] = counted.pairs[ACROSS] = splat(0)
    for row in range(rows):
        last_in_row[row] = splat(0)


cdef inline void count_line_mass(
    MassCount* counted, const uint8_t* line, int height, Lanes* last_in_row, bint finds_mass, bint has_gaps
) noexcept nogil:
    """Add one column. `last_in_row` has the tile that waits for a partner in each row, or 0."""
    cdef Lanes tile, above_wanted, along = splat(0), across = splat(0), masses = load(MASSES)
    cdef Flags is_wanted, is_pair, still_waits, is_waiting = no_flags()
    cdef int four, at, row
    for four in range(height // 4):
        for at in range(4):
            row = 4 * four + at
            tile = load(line + row * LANE_COUNT)
            if finds_mass:
                above_wanted = saturating_difference(tile, counted.wanted)
                counted.mass = saturating_sum(counted.mass, look_up(masses, above_wanted))
            is_wanted = equal(tile, counted.wanted)

            along = increment(both(is_waiting, is_wanted), along)
            still_waits = both(is_waiting, is_zero(tile))
            is_waiting = unless(is_wanted, is_waiting)
            if has_gaps:
                is_waiting = either(is_waiting, still_waits)

            is_pair = equal_where(is_wanted, last_in_row[row], counted.wanted)
            across = increment(is_pair, across)
            last_in_row[row] = drop(is_pair, fill_gaps(is_zero(tile), tile, last_in_row[row]))
    counted.pairs[ALONG] = saturating_sum(counted.pairs[ALONG], along)
    counted.pairs[ACROSS] = saturating_sum(counted.pairs[ACROSS], across)


cdef inline Flags has_enough_mass(const MassCount* counted, int axis, int moves) noexcept nogil:
    """The need is capped at 255, and is 0 where every tile is useful. Both only let more boards through."""
    cdef Lanes needed = drop(is_zero(counted.wanted), splat(min(1 << (moves - 1), 255)))
    return is_zero(saturating_difference(needed, saturating_sum(counted.mass, counted.pairs[axis])))
