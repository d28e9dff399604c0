"""Provides `add_incoming` and `spread_to_lanes`, which load new boards into the lanes of a bundle.

Writing each cell to its lane would touch a cache line for every byte. So a board is copied in patches of 4x4
cells. The 16 vectors that will hold a patch's cells first hold that patch of each board, as 16 adjacent bytes.
One transposition then puts every board in its lane. A band is a row of patches, and a stack is a column.
"""

from libc.stdint cimport uint8_t
from libc.string cimport memcpy

from .kernel cimport Bundle, Query


cdef inline void add_incoming(Bundle* incoming, const Query* query) noexcept nogil:
    cdef int band, stack, col, lane = incoming.count, rows = query.rows, cols = query.cols
    cdef size_t row_pitch = query.row_pitch
    cdef const uint8_t* source
    cdef uint8_t* target
    if incoming.rows < rows or incoming.cols < cols:
        enlarge_outline(incoming, max(incoming.rows, rows), max(incoming.cols, cols))
    for stack in range(patches_for(cols)):
        col = 4 * stack
        source = query.cells + col // 8 * query.strip_pitch + col % 8
        # The transposition works within each group of lanes, so the patch goes to its own lane's group.
        target = vector_of_patch(incoming, 0, stack, lane % GROUP) + lane // GROUP * GROUP
        for band in range(patches_for(rows)):
            copy_patch(target, source, row_pitch, rows - 4 * band, cols - col)
            source += 4 * row_pitch
            target += 4 * LANE_COUNT
    note_of(incoming, WIN_BYTE)[lane] = query.number // 8
    note_of(incoming, WIN_BIT)[lane] = 1 << query.number % 8
    note_of(incoming, TARGET)[lane] = query.target
    note_of(incoming, COVERED)[lane] = query.covered
    incoming.count = lane + 1


cdef inline void enlarge_outline(Bundle* incoming, int rows, int cols) noexcept nogil:
    """The outline is a rectangle. The last patches may overhang that, and need their zeros too."""
    cdef int col
    for col in range(4 * patches_for(cols)):
        make_room(incoming, rows, col)
    incoming.cols = cols  # the columns of the overhang need not be counted


cdef inline void copy_patch(
    uint8_t* target, const uint8_t* source, size_t row_pitch, int rows_left, int cols_left
) noexcept nogil:
    cdef int row, col
    if rows_left >= 4 and cols_left >= 4:
        for row in range(4):
            memcpy(target + 4 * row, source + row * row_pitch, 4)
        return
    # The rest of an overhanging patch is already 0, and the board has no cells there to read.
    for row in range(4):
        for col in range(4):
            if row < rows_left and col < cols_left:
                target[4 * row + col] = source[row * row_pitch + col]


cdef inline void spread_to_lanes(Bundle* incoming) noexcept nogil:
    """Transpose the patches in place, so that each vector is one cell of every board."""
    cdef Lanes vectors[GROUP]
    cdef int band, stack, at
    for stack in range(patches_for(incoming.cols)):
        for band in range(patches_for(incoming.rows)):
            for at in range(GROUP):
                vectors[at] = load(vector_of_patch(incoming, band, stack, at))
            transpose_groups(vectors)
            for at in range(GROUP):
                store(vector_of_patch(incoming, band, stack, at), vectors[at])


cdef inline uint8_t* vector_of_patch(const Bundle* incoming, int band, int stack, int at) noexcept nogil:
    return cell_of(incoming, 4 * band + at // 4, 4 * stack + at % 4)


cdef inline int patches_for(int cells) noexcept nogil:
    return (cells + 3) // 4
