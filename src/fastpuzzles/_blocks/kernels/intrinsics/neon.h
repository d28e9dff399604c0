/* The operations of lanes.pxi in NEON. MSVC's intrinsics are macros that do not parenthesise
 * their arguments, so every argument is parenthesised here. */
#include <arm_neon.h>

typedef uint8x16_t Lanes;
typedef uint8x16_t Flags;
enum { LANE_COUNT = 16 };

#define lanes_load(place) vld1q_u8((place))
#define lanes_store(place, a) vst1q_u8((place), (a))
#define lanes_repeat_group(place) lanes_load(place)
#define lanes_gather(place, pitch) vld1q_u8((place))
#define lanes_gather_words(low, high, pitch) vcombine_u8((vld1_u8((low))), (vld1_u8((high))))
#define lanes_scatter(place, pitch, a) vst1q_u8((place), (a))
#define lanes_splat(value) vdupq_n_u8(((uint8_t)(value)))
#define lanes_equal(a, b) vceqq_u8((a), (b))
#define lanes_largest(a, b) vmaxq_u8((a), (b))
#define lanes_equal_where(flags, a, b) vandq_u8((flags), (vceqq_u8((a), (b))))
#define lanes_smallest(a, b) vminq_u8((a), (b))
#define lanes_overlay(a, b) vorrq_u8((a), (b))
#define lanes_choose(flags, a, b) vbslq_u8((flags), (a), (b))
#define lanes_keep(flags, a) vandq_u8((flags), (a))
#define lanes_drop(flags, a) vbicq_u8((a), (flags))
#define lanes_fill_gaps(is_gap, a, b) lanes_overlay((a), (lanes_keep((is_gap), (b))))
#define lanes_increment(flags, a) vsubq_u8((a), (flags))
#define lanes_weave_low(a, b) vzip1q_u8((a), (b))
#define lanes_weave_high(a, b) vzip2q_u8((a), (b))
#define lanes_low_words(a, b) vcombine_u8((vget_low_u8((a))), (vget_low_u8((b))))
#define lanes_high_words(a, b) vcombine_u8((vget_high_u8((a))), (vget_high_u8((b))))
#define lanes_pick(a, indices) vqtbl1q_u8((a), (indices))
#define lanes_look_up lanes_pick
#define lanes_saturating_sum(a, b) vqaddq_u8((a), (b))
#define lanes_saturating_difference(a, b) vqsubq_u8((a), (b))
#define lanes_sum_words(a) vreinterpretq_u8_u64((vpaddlq_u32((vpaddlq_u16((vpaddlq_u8((a))))))))
#define flags_either(a, b) vorrq_u8((a), (b))
#define flags_both(a, b) vandq_u8((a), (b))
#define flags_differ(a, b) veorq_u8((a), (b))
#define flags_unless(a, b) vbicq_u8((a), (b))

static inline unsigned lanes_filled_words(Lanes a) {
    uint64x2_t words = vreinterpretq_u64_u8(a);
    return (vgetq_lane_u64(words, 0) != 0) | (vgetq_lane_u64(words, 1) != 0) << 1;
}

static inline uint64_t flags_bits(Flags flags) {
    static const uint8_t bit_of_lane[LANE_COUNT] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t bits = vandq_u8(flags, (vld1q_u8(bit_of_lane)));
    uint8x8_t low = vget_low_u8(bits), high = vget_high_u8(bits);
    return (uint64_t)vaddv_u8(low) | (uint64_t)vaddv_u8(high) << 8;
}
