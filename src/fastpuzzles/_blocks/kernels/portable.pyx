"""Provides the kernel for any processor. It has no sieve, which needs a byte shuffle."""


cdef extern from "intrinsics/portable.h":
    pass

include "vector_kernel.pxi"
