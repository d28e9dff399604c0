"""Provides the kernel and the sieve for NEON."""


cdef extern from "intrinsics/neon.h":
    pass

include "vector_kernel.pxi"
include "sieve/sieve.pxi"
