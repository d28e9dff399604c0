"""Provides the kernel and the sieve for AVX2."""


cdef extern from "intrinsics/avx2.h":
    pass

include "vector_kernel.pxi"
include "sieve/sieve.pxi"
