/* The operations of lanes.pxi without asking the processor anything: SSE2 where the compiler
 * already assumes it, and elsewhere plain loops, which compilers vectorise if they can. */

#if !defined(FASTPUZZLES_PLAIN_LANES) && (defined(__SSE2__) || defined(_M_AMD64) || _M_IX86_FP >= 2)
#include "sse2.h"
#else
#include <stdint.h>
#include <string.h>

enum { LANE_COUNT = 16 };
typedef struct {
    uint8_t at[LANE_COUNT];
} Lanes, Flags;

#define LANEWISE(name, parameters, expression)                        \
    static inline Lanes name parameters {                             \
        Lanes result;                                                 \
        for (int i = 0; i < LANE_COUNT; i++)                          \
            result.at[i] = (uint8_t)(expression);                     \
        return result;                                                \
    }

LANEWISE(lanes_load, (const uint8_t *place), place[i])
LANEWISE(lanes_splat, (int value), value)
LANEWISE(lanes_equal, (Lanes a, Lanes b), -(a.at[i] == b.at[i]))
LANEWISE(lanes_largest, (Lanes a, Lanes b), a.at[i] > b.at[i] ? a.at[i] : b.at[i])
LANEWISE(lanes_smallest, (Lanes a, Lanes b), a.at[i] < b.at[i] ? a.at[i] : b.at[i])
LANEWISE(lanes_overlay, (Lanes a, Lanes b), a.at[i] | b.at[i])
LANEWISE(lanes_choose, (Flags flags, Lanes a, Lanes b), (flags.at[i] & a.at[i]) | (~flags.at[i] & b.at[i]))
LANEWISE(lanes_keep, (Flags flags, Lanes a), flags.at[i] & a.at[i])
LANEWISE(lanes_drop, (Flags flags, Lanes a), ~flags.at[i] & a.at[i])
LANEWISE(lanes_increment, (Flags flags, Lanes a), a.at[i] - flags.at[i])
LANEWISE(lanes_weave_low, (Lanes a, Lanes b), i % 2 ? b.at[i / 2] : a.at[i / 2])
LANEWISE(lanes_weave_high, (Lanes a, Lanes b), i % 2 ? b.at[8 + i / 2] : a.at[8 + i / 2])
LANEWISE(lanes_low_words, (Lanes a, Lanes b), i < 8 ? a.at[i] : b.at[i - 8])
LANEWISE(lanes_high_words, (Lanes a, Lanes b), i < 8 ? a.at[i + 8] : b.at[i])
LANEWISE(from_words, (const uint8_t *low, const uint8_t *high), i < 8 ? low[i] : high[i - 8])
LANEWISE(flags_differ, (Flags a, Flags b), a.at[i] ^ b.at[i])

#define lanes_fill_gaps(is_gap, a, b) lanes_choose((is_gap), (b), (a))
#define flags_either lanes_overlay
#define flags_both lanes_keep
#define flags_unless(a, b) lanes_drop((b), (a))
#define lanes_repeat_group(place) lanes_load(place)
#define lanes_gather(place, pitch) lanes_load(place)
#define lanes_gather_words(low, high, pitch) from_words((low), (high))
#define lanes_scatter(place, pitch, a) lanes_store((place), (a))

static inline void lanes_store(uint8_t *place, Lanes a) { memcpy(place, a.at, LANE_COUNT); }

static inline uint64_t flags_bits(Flags flags) {
    uint64_t bits = 0;
    for (int i = 0; i < LANE_COUNT; i++) bits |= (uint64_t)(flags.at[i] & 1) << i;
    return bits;
}

static inline unsigned lanes_filled_words(Lanes a) {
    uint64_t words[2];
    memcpy(words, a.at, LANE_COUNT);
    return (words[0] != 0) | (words[1] != 0) << 1;
}

static inline Lanes lanes_sum_words(Lanes a) {
    uint64_t sums[LANE_COUNT / 8] = {0};
    for (int i = 0; i < LANE_COUNT; i++) sums[i / 8] += a.at[i];
    memcpy(a.at, sums, LANE_COUNT);
    return a;
}
#endif
