"""Says which vector instructions this processor can run. It is safe to load on any."""

cdef extern from "fastpuzzles/_common/native/processor.h":
    bint can_run_avx2()
    bint can_run_avx512()
    bint can_run_avx512_vbmi()

HAS_AVX2 = <bint>can_run_avx2()
HAS_AVX512 = <bint>can_run_avx512()
HAS_AVX512_VBMI = <bint>can_run_avx512_vbmi()
