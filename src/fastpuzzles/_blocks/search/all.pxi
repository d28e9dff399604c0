"""The whole search. Each file uses only those above it."""

from fastpuzzles._common.native.bits cimport FIBONACCI_MULTIPLIER, lowest_bit
from fastpuzzles._common.native.watch cimport Watch, is_due, out_of_time, poll_watch, start_watch

include "grid.pxi"
include "slider.pxi"
include "pruning.pxi"
include "table.pxi"
include "goal.pxi"
include "endgame.pxi"
include "batch_sieve.pxi"
include "depth_first.pxi"
include "beam.pxi"
include "threads.pxi"
include "solver.pxi"
