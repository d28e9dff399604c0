/* Which vector instructions this processor has, and its operating system preserves. */
#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>

static void read_cpuid(int leaf, uint32_t registers[4]) { __cpuidex((int *)registers, leaf, 0); }
static uint32_t saved_registers(void) { return (uint32_t)_xgetbv(0); }
#else
#include <cpuid.h>

static void read_cpuid(int leaf, uint32_t registers[4]) {
    __cpuid_count(leaf, 0, registers[0], registers[1], registers[2], registers[3]);
}

static uint32_t saved_registers(void) {
    uint32_t low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

static int has_all(uint32_t bits, uint32_t wanted) { return (bits & wanted) == wanted; }

static int can_run(uint32_t register_state, uint32_t extensions) {
    enum { EAX, EBX, ECX, OSXSAVE = 1 << 27, AVX = 1 << 28 };
    uint32_t registers[4];
    read_cpuid(0, registers);
    if (registers[EAX] < 7) return 0;
    read_cpuid(1, registers);
    /* Without OSXSAVE, asking what is saved is itself an illegal instruction. */
    if (!has_all(registers[ECX], OSXSAVE | AVX) || !has_all(saved_registers(), register_state)) return 0;
    read_cpuid(7, registers);
    return has_all(registers[EBX], extensions);
}

enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xE6, HAS_AVX2 = 1 << 5 };
/* F, DQ, CD, BW and VL: what MSVC may use under /arch:AVX512. */
static const uint32_t HAS_AVX512 = 1u << 16 | 1u << 17 | 1u << 28 | 1u << 30 | 1u << 31;

static int can_run_avx2(void) { return can_run(SAVES_YMM, HAS_AVX2); }

#ifdef FASTPUZZLES_EMULATE_AVX512
#define can_run_avx512 can_run_avx2
#define can_run_avx512_vbmi can_run_avx2
#else
static int can_run_avx512(void) { return can_run(SAVES_ZMM, HAS_AVX2 | HAS_AVX512); }

static int can_run_avx512_vbmi(void) {
    enum { ECX = 2, HAS_VBMI = 1 << 1 };
    uint32_t registers[4];
    if (!can_run_avx512()) return 0;
    read_cpuid(7, registers);
    return has_all(registers[ECX], HAS_VBMI);
}
#endif

#else
#define can_run_avx2() 0
#define can_run_avx512() 0
#define can_run_avx512_vbmi() 0
#endif
