"""The whole search. Each file uses only those above it. docs/tours-search.md says why it is right.

A caller needs `allocate`, `count_up_to` and `deallocate`, from search.pxi. Start reading there.
"""

from fastpuzzles._common.native.adjacency cimport Adjacency, are_neighbors, describe_adjacency, shade_of
from fastpuzzles._common.native.bitboard cimport (
    MAX_CELLS, MAX_SIDE, NO_CELL, Cells, add, are_same, both, count, either, first_cell, has, is_empty,
    is_single, no_cells, only, pop_cell, remove, shifted_back, shifted_on, without,
)
from fastpuzzles._common.native.random cimport Random, random_below
from fastpuzzles._common.native.watch cimport Watch, out_of_time

include "puzzle.pxi"
include "state.pxi"
include "trail.pxi"
include "degrees.pxi"
include "fragments.pxi"
include "balance.pxi"
include "cut_cells.pxi"
include "faces.pxi"
include "steps.pxi"
include "matching.pxi"
include "nogoods.pxi"
include "propagate.pxi"
include "learning.pxi"
include "branching.pxi"
include "search.pxi"
