"""The compiled twins of the functions in reference.py, which has their documentation."""

from ..._common.public import twin_of
from . import reference
from .question import check_question
from .rating import rate, run_search
from .results import Tablebase

include "horizon/all.pxi"
include "dense/all.pxi"


@twin_of(reference.rate_moves)
def rate_moves(
    board, moves=5, *, tile=None, four=0.1, locked=(), exponents=False, timeout=None, progress=False
):
    question = check_question(board, moves, tile, four, locked, exponents)
    return rate(rate_to_end if moves is None else rate_within, question, timeout, progress)


@twin_of(reference.solve_game)
def solve_game(board, *, tile=None, four=0.1, locked=(), exponents=False, timeout=None, progress=False):
    question = check_question(board, None, tile, four, locked, exponents)
    return Tablebase(question, run_search(solve_table, question, timeout, progress))
