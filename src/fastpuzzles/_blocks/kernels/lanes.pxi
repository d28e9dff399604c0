"""Provides `Lanes`, a vector of bytes, and its operations. Each header in intrinsics/ defines them."""

from libc.stdint cimport uint8_t, uint64_t

cdef enum:
    GROUP = 16


cdef extern from * nogil:
    enum:
        LANE_COUNT  # 16, 32 or 64

    ctypedef struct Lanes:
        pass

    ctypedef struct Flags:  # true or false for each lane
        pass

    Lanes load "lanes_load" (const uint8_t* place) noexcept
    void store "lanes_store" (uint8_t* place, Lanes a) noexcept
    Lanes splat "lanes_splat" (int value) noexcept

    Flags equal "lanes_equal" (Lanes a, Lanes b) noexcept
    Lanes largest "lanes_largest" (Lanes a, Lanes b) noexcept
    Lanes smallest "lanes_smallest" (Lanes a, Lanes b) noexcept
    Lanes overlay "lanes_overlay" (Lanes a, Lanes b) noexcept  # a | b
    Lanes choose "lanes_choose" (Flags flags, Lanes a, Lanes b) noexcept  # a where flagged, else b
    Lanes keep "lanes_keep" (Flags flags, Lanes a) noexcept  # a where flagged, else 0
    Lanes drop "lanes_drop" (Flags flags, Lanes a) noexcept  # 0 where flagged, else a
    Lanes fill_gaps "lanes_fill_gaps" (Flags is_gap, Lanes a, Lanes b) noexcept  # b where a is 0, else a
    Lanes increment "lanes_increment" (Flags flags, Lanes a) noexcept  # a + 1 where flagged, else a

    # Only for the sieve:
    Lanes pick "lanes_pick" (Lanes a, Lanes indices) noexcept  # the lanes of a that are named
    Lanes look_up "lanes_look_up" (Lanes a, Lanes indices) noexcept  # the same, within each 16
    Flags equal_where "lanes_equal_where" (Flags flags, Lanes a, Lanes b) noexcept
    Lanes saturating_sum "lanes_saturating_sum" (Lanes a, Lanes b) noexcept
    Lanes saturating_difference "lanes_saturating_difference" (Lanes a, Lanes b) noexcept

    uint64_t bits_of "flags_bits" (Flags flags) noexcept  # a bit for each lane
    Flags either "flags_either" (Flags a, Flags b) noexcept
    Flags both "flags_both" (Flags a, Flags b) noexcept
    Flags differ "flags_differ" (Flags a, Flags b) noexcept
    Flags unless "flags_unless" (Flags a, Flags b) noexcept  # a and not b

    # These see a vector as groups of 16 lanes, or as words of 8. AVX-512 needs only `repeat_group`,
    # `gather` and the weaves.
    Lanes repeat_group "lanes_repeat_group" (const uint8_t* place) noexcept  # the same 16 bytes in each
    # As `load` and `store`, but each group lies `pitch` bytes after the one before.
    Lanes gather "lanes_gather" (const uint8_t* place, size_t pitch) noexcept
    void scatter "lanes_scatter" (uint8_t* place, size_t pitch, Lanes a) noexcept
    Lanes gather_words "lanes_gather_words" (const uint8_t* low, const uint8_t* high, size_t pitch) noexcept

    # In each group, interleave the lanes of the low words of a and b, or of the high words.
    Lanes weave_low "lanes_weave_low" (Lanes a, Lanes b) noexcept
    Lanes weave_high "lanes_weave_high" (Lanes a, Lanes b) noexcept
    # In each group, a word of a and then the same word of b.
    Lanes low_words "lanes_low_words" (Lanes a, Lanes b) noexcept
    Lanes high_words "lanes_high_words" (Lanes a, Lanes b) noexcept
    # Replace each word by the sum of its lanes, as a 64-bit integer.
    Lanes sum_words "lanes_sum_words" (Lanes a) noexcept
    unsigned filled_words "lanes_filled_words" (Lanes a) noexcept  # a bit for each word that is not 0


cdef inline Flags is_zero(Lanes a) noexcept nogil:
    return equal(a, splat(0))


cdef inline Flags no_flags() noexcept nogil:
    return is_zero(splat(1))


cdef inline int largest_lane(Lanes a) noexcept nogil:
    cdef uint8_t in_lane[LANE_COUNT]
    cdef uint8_t top = 0
    cdef int lane
    store(in_lane, a)
    for lane in range(LANE_COUNT):
        top = max(top, in_lane[lane])
    return top


cdef inline int vectors_for(int lanes) noexcept nogil:
    return (lanes + LANE_COUNT - 1) // LANE_COUNT


cdef inline void perfect_shuffle(Lanes* rows, int count) noexcept nogil:
    """Interleave the first half of the rows with the second. Doing so log2(count) times transposes them."""
    cdef Lanes before[16]
    cdef int row, half = count // 2
    for row in range(count):
        before[row] = rows[row]
    for row in range(half):
        rows[2 * row] = weave_low(before[row], before[half + row])
        rows[2 * row + 1] = weave_high(before[row], before[half + row])


cdef inline void transpose_groups(Lanes* rows) noexcept nogil:
    """In GROUP vectors, each group of lanes transposes a square of its own."""
    for _ in range(4):
        perfect_shuffle(rows, GROUP)
