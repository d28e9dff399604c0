/* The operations of lanes.pxi, and the weaves of words.pxi, in AVX-512 BW and VBMI.
   A flag is a bit of a mask register. */
#include <stdint.h>

#ifdef FASTPUZZLES_EMULATE_AVX512 /* for tests, on a processor that lacks it */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define __mmask64 simde__mmask64
#define _kor_mask64(a, b) ((a) | (b)) /* SIMDe 0.7 lacks these */
#define _kand_mask64(a, b) ((a) & (b))
#define _kandn_mask64(a, b) (~(a) & (b))
#else
#include <immintrin.h>
#endif

typedef __m512i Lanes;
typedef __mmask64 Flags;
enum { LANE_COUNT = 64 };

#define lanes_load(place) _mm512_loadu_si512((const void *)(place))
#define lanes_store(place, a) _mm512_storeu_si512((void *)(place), (a))
#define lanes_splat(value) _mm512_set1_epi8((char)(value))
#define lanes_repeat_group(place) _mm512_broadcast_i32x4(load_group(place))
#define lanes_equal _mm512_cmpeq_epi8_mask
#define lanes_equal_where _mm512_mask_cmpeq_epi8_mask
#define lanes_largest _mm512_max_epu8
#define lanes_smallest _mm512_min_epu8
#define lanes_overlay _mm512_or_si512
#define lanes_choose(flags, a, b) _mm512_mask_blend_epi8((flags), (b), (a))
#define lanes_keep _mm512_maskz_mov_epi8
#define lanes_drop(flags, a) _mm512_mask_blend_epi8((flags), (a), _mm512_setzero_si512())
#define lanes_fill_gaps(is_gap, a, b) _mm512_mask_blend_epi8((is_gap), (a), (b))
#define lanes_weave_low _mm512_unpacklo_epi8
#define lanes_weave_high _mm512_unpackhi_epi8
#define lanes_pick(a, indices) _mm512_permutexvar_epi8((indices), (a))
#define lanes_look_up _mm512_shuffle_epi8
#define lanes_saturating_sum _mm512_adds_epu8
#define lanes_saturating_difference _mm512_subs_epu8
#define flags_bits(flags) ((uint64_t)(flags))
#define flags_either _kor_mask64
#define flags_both _kand_mask64
#define flags_unless(a, b) _kandn_mask64((b), (a))

static inline Lanes lanes_increment(Flags flags, Lanes a) {
    return _mm512_mask_add_epi8(a, flags, a, _mm512_set1_epi8(1));
}

static inline __m128i load_group(const uint8_t *place) {
    return _mm_loadu_si128((const __m128i *)place);
}

static inline Lanes lanes_gather(const uint8_t *place, size_t pitch) {
    Lanes groups = lanes_repeat_group(place);
    groups = _mm512_mask_broadcast_i32x4(groups, 0x00F0, load_group(place + pitch));
    groups = _mm512_mask_broadcast_i32x4(groups, 0x0F00, load_group(place + 2 * pitch));
    return _mm512_mask_broadcast_i32x4(groups, 0xF000, load_group(place + 3 * pitch));
}
