/* The operations of lanes.pxi and words.pxi in AVX2, where a flag is a byte of ones. */
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

typedef __m256i Lanes;
typedef __m256i Flags;
enum { LANE_COUNT = 32 };

#define lanes_load(place) _mm256_loadu_si256((const __m256i *)(place))
#define lanes_store(place, a) _mm256_storeu_si256((__m256i *)(place), (a))
#define lanes_splat(value) _mm256_set1_epi8((char)(value))
#define lanes_repeat_group(place) _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(place)))
#define lanes_largest _mm256_max_epu8
#define lanes_smallest _mm256_min_epu8
#define lanes_overlay _mm256_or_si256
#define lanes_equal _mm256_cmpeq_epi8
#define lanes_equal_where(flags, a, b) _mm256_and_si256((flags), _mm256_cmpeq_epi8((a), (b)))
#define lanes_choose(flags, a, b) _mm256_blendv_epi8((b), (a), (flags))
#define lanes_keep _mm256_and_si256
#define lanes_drop _mm256_andnot_si256
#define lanes_fill_gaps(is_gap, a, b) lanes_overlay((a), (lanes_keep((is_gap), (b))))
#define lanes_increment(flags, a) _mm256_sub_epi8((a), (flags))
#define lanes_weave_low _mm256_unpacklo_epi8
#define lanes_weave_high _mm256_unpackhi_epi8
#define lanes_low_words _mm256_unpacklo_epi64
#define lanes_high_words _mm256_unpackhi_epi64
#define lanes_look_up _mm256_shuffle_epi8
#define lanes_saturating_sum _mm256_adds_epu8
#define lanes_saturating_difference _mm256_subs_epu8
#define lanes_sum_words(a) _mm256_sad_epu8((a), _mm256_setzero_si256())
#define flags_bits(flags) ((uint64_t)(uint32_t)_mm256_movemask_epi8(flags))
#define flags_either _mm256_or_si256
#define flags_both _mm256_and_si256
#define flags_differ _mm256_xor_si256
#define flags_unless(a, b) _mm256_andnot_si256((b), (a))

static inline unsigned lanes_filled_words(Lanes a) {
    return _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(a, _mm256_setzero_si256()))) ^ 15;
}

/* A shuffle reaches only its own half, so each half is offered to both. */
static inline Lanes lanes_pick(Lanes a, Lanes indices) {
    Lanes from_low = _mm256_shuffle_epi8(_mm256_permute2x128_si256(a, a, 0x00), indices);
    Lanes from_high = _mm256_shuffle_epi8(_mm256_permute2x128_si256(a, a, 0x11), indices);
    return _mm256_blendv_epi8(from_low, from_high, _mm256_slli_epi16(indices, 3));
}

static inline Lanes from_halves(__m128i low, __m128i high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(low), high, 1);
}

static inline __m128i from_words(const uint8_t *low, const uint8_t *high) {
    return _mm_unpacklo_epi64(_mm_loadl_epi64((const __m128i *)low), _mm_loadl_epi64((const __m128i *)high));
}

static inline Lanes lanes_gather(const uint8_t *place, size_t pitch) {
    return from_halves(_mm_loadu_si128((const __m128i *)place), _mm_loadu_si128((const __m128i *)(place + pitch)));
}

static inline Lanes lanes_gather_words(const uint8_t *low, const uint8_t *high, size_t pitch) {
    return from_halves(from_words(low, high), from_words(low + pitch, high + pitch));
}

static inline void lanes_scatter(uint8_t *place, size_t pitch, Lanes a) {
    _mm_storeu_si128((__m128i *)place, _mm256_castsi256_si128(a));
    _mm_storeu_si128((__m128i *)(place + pitch), _mm256_extracti128_si256(a, 1));
}
