"""The compiled twins of the functions in reference.py, which has their documentation.

Their loops are in ../bridge/steps.pxi. They have a module of their own so that `max_block` loads none of this.
"""

from ..._common.arguments import check_flag
from ..._common.public import twin_of
from ..core import add_tile_to_board, add_tiles_to_chunk, check_chunk, find_moves_in_chunk, find_moves_on_board
from ..rules import Direction
from . import reference
from .batch import find_many, spawn_many
from .draws import check_draws


cdef list list_direction_sets():
    return [tuple([way for code, way in enumerate(Direction) if bits >> code & 1]) for bits in range(16)]


cdef list DIRECTIONS_BY_BITS = list_direction_sets()


@twin_of(reference.legal_moves)
def legal_moves(board, *, exponents=False):
    return DIRECTIONS_BY_BITS[find_moves_on_board(board, exponents)]


@twin_of(reference.spawn)
def spawn(board, *, rng=None, four=0.1, exponents=False):
    return add_tile_to_board(board, check_flag("exponents", exponents), check_draws(rng, four))


@twin_of(reference.legal_moves_all)
def legal_moves_all(boards, *, exponents=False, order=None, workers=None):
    return find_many(find_moves_in_chunk, boards, exponents, order, workers)


@twin_of(reference.spawn_all)
def spawn_all(boards, *, rng=None, where=None, four=0.1, exponents=False, workers=None):
    spawn_many(check_chunk, add_tiles_to_chunk, boards, rng, where, four, exponents, workers)
