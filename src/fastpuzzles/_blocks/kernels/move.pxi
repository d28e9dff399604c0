"""Provides `merge_pairs` and `close_gaps`, which together make a move, in place, on a line in each lane.

Row 0 is at the wall, and the rows lie `pitch` bytes apart. There is no branch, so every lane moves at once.
"""

from libc.stdint cimport uint8_t

# For each lane.
cdef struct Merges:
    Lanes largest_pair  # the largest tile that merged, or 0
    Flags has_triple  # whether three equal tiles were running


cdef inline Merges no_merges() noexcept nogil:
    cdef Merges merges
    merges.largest_pair, merges.has_triple = splat(0), no_flags()
    return merges


cdef inline Merges merge_pairs(
    const uint8_t* source, Py_ssize_t step, uint8_t* line, size_t pitch, int length, uint8_t* pairs
) noexcept nogil:
    """Merge the tiles, leaving gaps. Unless it is NULL, `pairs` gets a row of the merged tiles for each step.

    A tile waits until the next one shows whether the two are a pair. A tile that is changed is put down
    at once, so it cannot merge again. No comparison depends on the one before, so the processor overlaps them.
    """
    cdef Merges merges = no_merges()
    cdef Lanes tile, pair, previous = load(source)
    cdef Flags is_gap, is_equal, is_changed, is_spent = no_flags()  # whether the previous tile has merged
    cdef int row
    for row in range(length - 1):
        tile = load(source + (row + 1) * step)
        is_gap = is_zero(tile)
        is_equal = unless(equal(tile, previous), is_gap)
        is_changed = unless(is_equal, is_spent)
        store(line + row * pitch, drop(either(is_gap, is_spent), increment(is_changed, previous)))

        pair = keep(is_changed, tile)
        merges.largest_pair = largest(merges.largest_pair, pair)
        merges.has_triple = either(merges.has_triple, both(is_equal, is_spent))
        if pairs != NULL:
            store(pairs + row * pitch, pair)
        is_spent = either(is_changed, both(is_gap, is_spent))
        previous = fill_gaps(is_gap, tile, previous)
    store(line + (length - 1) * pitch, drop(is_spent, previous))
    return merges


cdef inline void add_merges(Merges* merges, Merges more) noexcept nogil:
    merges.largest_pair = largest(merges.largest_pair, more.largest_pair)
    merges.has_triple = either(merges.has_triple, more.has_triple)


cdef inline void close_gaps(uint8_t* line, size_t pitch, int length) noexcept nogil:
    """Pull everything behind a gap one row nearer the wall, the farthest gap first.

    `length` is a multiple of 4. Four gaps are closed in one pass, which saves loads and stores.
    """
    cdef Flags is_gap[4]
    cdef Lanes behind[4]
    cdef int first = length, at, row, stage
    while first:
        first -= 4
        for stage in range(4):
            is_gap[stage] = is_zero(load(line + (first + 3 - stage) * pitch))
            behind[stage] = splat(0)
        row = length
        while row > first + 4:
            row -= 4
            for at in range(4):
                pull_row(line + (row + 3 - at) * pitch, is_gap, behind, 0)
        # A gap pulls only what lies behind it, so each of these rows skips one more stage.
        for at in range(4):
            pull_row(line + (first + 3 - at) * pitch, is_gap, behind, at)


cdef inline void pull_row(uint8_t* place, const Flags* is_gap, Lanes* behind, int first_stage) noexcept nogil:
    """Close the gaps in turn, for one row. `behind[stage]` is the next row as it was before that stage."""
    cdef Lanes pulled, tile = load(place)
    cdef int stage
    for stage in range(first_stage, 4):
        pulled = choose(is_gap[stage], behind[stage], tile)
        behind[stage] = tile
        tile = pulled
    store(place, tile)
