"""Provides only the sieve and five moves, which have work for 64 lanes. The AVX2 kernel does the rest."""


cdef extern from "intrinsics/avx512.h":
    pass

include "lanes.pxi"
include "move.pxi"
include "five_moves.pxi"
include "sieve/sieve.pxi"
