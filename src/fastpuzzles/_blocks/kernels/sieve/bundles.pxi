"""Provides access to a `Bundle`, and `append`, which copies chosen lanes from one bundle to another.

A bundle has a board in each lane, and a vector for each cell, column by column. Every lane is then busy
whatever the size. Only the cells within its outline are ever read, so boards cost less as they empty.
Within the outline, the lanes that hold no board are 0.
"""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from fastpuzzles._common.native.bits cimport count_bits

from .kernel cimport ACROSS, COLUMN_VECTORS, MAX_SIDE, NO_PREVIOUS_MOVE, NOTE_COUNT, Bundle

# Before its cells, a bundle has a vector for each of these notes.
cdef enum:
    WIN_BYTE, WIN_BIT  # the place in `has_won` of the query that this board comes from
    TARGET, COVERED

cdef enum:
    COLUMN_PITCH = COLUMN_VECTORS * LANE_COUNT

# By a byte: the places of its bits, one to a byte.
cdef uint8_t BIT_PLACES[256][8]


cdef void fill_bit_places() noexcept:
    """This is a function because Cython 3.3 loses a reference to None in a comprehension at the top level."""
    cdef int byte, place, count
    for byte in range(256):
        count = 0
        for place in range(8):
            if byte >> place & 1:
                BIT_PLACES[byte][count] = place
                count += 1


fill_bit_places()

# LANE_COUNT zeros, and then as many ones.
cdef uint8_t STEP[2 * LANE_COUNT]
memset(STEP + LANE_COUNT, 1, LANE_COUNT)


cdef inline uint8_t* note_of(const Bundle* bundle, int note) noexcept nogil:
    return bundle.vectors + note * LANE_COUNT


cdef inline uint8_t* cell_of(const Bundle* bundle, int row, int col) noexcept nogil:
    return bundle.vectors + (NOTE_COUNT + row) * LANE_COUNT + col * COLUMN_PITCH


cdef inline uint64_t first_lanes(int count) noexcept nogil:
    return bits_of(is_below(count))


cdef inline Flags is_below(int lane) noexcept nogil:
    return is_zero(load(STEP + LANE_COUNT - lane))


cdef inline void clear(Bundle* bundle) noexcept nogil:
    bundle.count = bundle.rows = bundle.cols = 0
    memset(bundle.heights, 0, MAX_SIDE)


cdef inline void copy_outline(const Bundle* source, Bundle* target) noexcept nogil:
    """Copy the notes too."""
    cdef int note
    target.rows, target.cols = source.rows, source.cols
    memcpy(target.heights, source.heights, MAX_SIDE)
    for note in range(NOTE_COUNT):
        store(note_of(target, note), load(note_of(source, note)))


cdef inline void make_room(Bundle* bundle, int rows, int col) noexcept nogil:
    """Let a column have at least that many rows. Its height stays a multiple of 4."""
    cdef int row, height = bundle.heights[col]
    if height >= rows:
        return
    while height < rows:
        for row in range(4):
            store(cell_of(bundle, height + row, col), splat(0))
        height += 4
    bundle.heights[col] = height
    bundle.rows, bundle.cols = max(bundle.rows, height), max(bundle.cols, col + 1)


cdef inline uint64_t append(Bundle* queue, const Bundle* boards, uint64_t lanes, int axis) noexcept nogil:
    """Copy as many of these lanes as fit, and return the others."""
    cdef uint8_t picks[2 * LANE_COUNT + 8]
    store(picks, splat(0))
    cdef int note, first = queue.count, listed = list_lanes(lanes, picks + first)
    queue.count = min(first + listed, <int>LANE_COUNT)
    cdef Lanes indices = load(picks)
    cdef Flags is_new = unless(is_below(queue.count), is_below(first))
    for note in range(NOTE_COUNT):
        copy_lanes(note_of(queue, note), note_of(boards, note), indices, is_new)
    if axis == ACROSS:  # on this axis, nothing has been tried yet
        store(note_of(queue, COVERED), splat(NO_PREVIOUS_MOVE))
        copy_transposed(queue, boards, lanes, indices, is_new)
    else:
        copy_upright(queue, boards, lanes, indices, is_new)
    if first + listed <= LANE_COUNT:
        return 0
    return lanes & ~first_lanes(picks[LANE_COUNT])  # from the first that did not fit


cdef inline void copy_upright(
    Bundle* queue, const Bundle* boards, uint64_t lanes, Lanes indices, Flags is_new
) noexcept nogil:
    cdef int four, row, col, height
    cdef uint8_t* target
    cdef const uint8_t* source
    for col in range(boards.cols):
        height = filled_height(boards, col, lanes)
        make_room(queue, height, col)
        source, target = cell_of(boards, 0, col), cell_of(queue, 0, col)
        for four in range(height // 4):
            for row in range(4):
                copy_lanes(target + row * LANE_COUNT, source + row * LANE_COUNT, indices, is_new)
            source += 4 * LANE_COUNT
            target += 4 * LANE_COUNT


cdef inline void copy_transposed(
    Bundle* queue, const Bundle* boards, uint64_t lanes, Lanes indices, Flags is_new
) noexcept nogil:
    cdef int four, row, col = boards.cols, height, prepared = 0
    cdef uint8_t* target
    cdef const uint8_t* source
    while col:  # from the last, so that each row's first cell gives its length
        col -= 1
        height = filled_height(boards, col, lanes)
        while prepared < height:
            make_room(queue, col + 1, prepared)
            prepared += 1
        source, target = cell_of(boards, 0, col), cell_of(queue, col, 0)
        for four in range(height // 4):
            for row in range(4):
                copy_lanes(target + row * COLUMN_PITCH, source + row * LANE_COUNT, indices, is_new)
            source += 4 * LANE_COUNT
            target += 4 * COLUMN_PITCH


cdef inline int filled_height(const Bundle* boards, int col, uint64_t lanes) noexcept nogil:
    """Return a column's height without the groups of four rows at its end that are empty in these lanes."""
    cdef int row, height = boards.heights[col]
    cdef Lanes tiles
    while height > 4:
        tiles = splat(0)
        for row in range(4):
            tiles = overlay(tiles, load(cell_of(boards, height - 4 + row, col)))
        if lanes & ~bits_of(is_zero(tiles)):
            break
        height -= 4
    return height


cdef inline void copy_lanes(uint8_t* target, const uint8_t* source, Lanes indices, Flags is_new) noexcept nogil:
    store(target, choose(is_new, pick(load(source), indices), load(target)))


cdef inline int list_lanes(uint64_t lanes, uint8_t* listed) noexcept nogil:
    """Write the numbers of the lanes, and up to 8 bytes more. Return how many there are."""
    cdef uint64_t places
    cdef int word, count = 0
    cdef uint8_t byte
    for word in range(LANE_COUNT // 8):
        byte = lanes >> 8 * word
        memcpy(&places, BIT_PLACES[byte], 8)
        places += 0x0808080808080808ULL * word
        memcpy(listed + count, &places, 8)
        count += count_bits(byte)
    return count
