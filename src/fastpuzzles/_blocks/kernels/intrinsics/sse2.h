/* The operations of lanes.pxi in SSE2, which every x86-64 processor has. */
#include <emmintrin.h>
#include <stdint.h>

typedef __m128i Lanes;
typedef __m128i Flags;
enum { LANE_COUNT = 16 };

#define lanes_load(place) _mm_loadu_si128((const __m128i *)(place))
#define lanes_store(place, a) _mm_storeu_si128((__m128i *)(place), (a))
#define lanes_repeat_group(place) lanes_load(place)
#define lanes_gather(place, pitch) lanes_load(place)
#define lanes_gather_words(low, high, pitch) \
    _mm_unpacklo_epi64(_mm_loadl_epi64((const __m128i *)(low)), _mm_loadl_epi64((const __m128i *)(high)))
#define lanes_scatter(place, pitch, a) lanes_store(place, a)
#define lanes_splat(value) _mm_set1_epi8((char)(value))
#define lanes_equal _mm_cmpeq_epi8
#define lanes_largest _mm_max_epu8
#define lanes_smallest _mm_min_epu8
#define lanes_overlay _mm_or_si128
#define lanes_keep _mm_and_si128
#define lanes_drop _mm_andnot_si128
#define lanes_fill_gaps(is_gap, a, b) lanes_overlay((a), (lanes_keep((is_gap), (b))))
#define lanes_increment(flags, a) _mm_sub_epi8((a), (flags))
#define lanes_weave_low _mm_unpacklo_epi8
#define lanes_weave_high _mm_unpackhi_epi8
#define lanes_low_words _mm_unpacklo_epi64
#define lanes_high_words _mm_unpackhi_epi64
#define lanes_sum_words(a) _mm_sad_epu8((a), _mm_setzero_si128())
#define flags_bits(flags) ((uint64_t)_mm_movemask_epi8(flags))
#define flags_either _mm_or_si128
#define flags_both _mm_and_si128
#define flags_differ _mm_xor_si128
#define flags_unless(a, b) _mm_andnot_si128((b), (a))

static inline Lanes lanes_choose(Flags flags, Lanes a, Lanes b) {
    return _mm_xor_si128(b, _mm_and_si128(flags, _mm_xor_si128(a, b)));
}

static inline unsigned lanes_filled_words(Lanes a) {
    unsigned zeros = _mm_movemask_epi8(_mm_cmpeq_epi8(a, _mm_setzero_si128()));
    return ((zeros & 0xFF) != 0xFF) | (zeros >> 8 != 0xFF) << 1;
}
