"""The compiled twins of the functions in reference.py, which has their documentation."""

from cpython.buffer cimport PyObject_CheckBuffer
from libc.math cimport INFINITY

from fastpuzzles._common.native.buffers cimport cells_are_separate, try_get_buffer
from fastpuzzles._common.native.results cimport new_result

from .._common.arguments import check_flag, check_timeout, check_workers
from .._common.errors import timeout_error
from .._common.public import twin_of
from .._common.shape import as_numpy, as_shared_numpy
from . import reference
from .board import board_to_move, check_moves

include "search/all.pxi"
include "bridge/results.pxi"
include "bridge/pool.pxi"
include "bridge/integers.pxi"
include "bridge/boards.pxi"
include "bridge/batch.pxi"
include "bridge/slide.pxi"
include "bridge/slide_all.pxi"
include "bridge/steps.pxi"


@twin_of(reference.max_block)
def max_block(board, moves=5, *, exponents=False, timeout=None, workers=1):
    cdef int move_count = as_moves(moves)
    cdef bint is_proven, as_exponents = as_exponents_flag(exponents)
    cdef Solver solver = take_solver()
    try:
        solver.start(as_seconds(timeout), as_workers(workers), NULL)
        load_board(board, as_exponents, &solver.goal.board)
        if solver.is_trivial(move_count):  # handing over the GIL would take much of its time
            is_proven = solver.find_block(move_count, False)
        else:
            with nogil:
                is_proven = solver.find_block(move_count, False)
        if not is_proven:
            raise timeout_error()
        return tile_value(solver.block, as_exponents)
    finally:
        return_solver(solver)


@twin_of(reference.best_moves)
def best_moves(board, moves=5, *, exponents=False, timeout=None, workers=1):
    load_result_types()
    cdef int step, move_count = as_moves(moves)
    cdef bint optimal, as_exponents = as_exponents_flag(exponents)
    cdef Solver solver = take_solver()
    try:
        solver.start(as_seconds(timeout), as_workers(workers), NULL)
        load_board(board, as_exponents, &solver.goal.board)
        with nogil:
            optimal = solver.find_block(move_count, True) and solver.find_first_shortest_path()
        return new_result(Play, dict(
            block=tile_value(solver.block, as_exponents),
            moves=tuple([(<tuple>DIRECTIONS)[solver.path.moves[step]] for step in range(solver.path.length)]),
            optimal=optimal,
            bound=tile_value(solver.bound, as_exponents),
            board=grid_values(&solver.goal.board, as_exponents),
            exponents=as_exponents,
        ))
    finally:
        return_solver(solver)


@twin_of(reference.slide)
def slide(board, direction, *, exponents=False):
    load_result_types()
    cdef int wall = as_direction(direction)
    cdef bint as_exponents = as_exponents_flag(exponents)
    if type(board) is not list and not PyObject_CheckBuffer(board):
        board = board_to_move(board)
    return slide_board(board, wall, as_exponents)


@twin_of(reference.max_blocks)
def max_blocks(boards, moves=5, *, exponents=False, workers=None, executor=None, progress=False, timeout=None):
    from .batch import search_many

    return search_many(pack_chunk, solve_chunk, boards, moves, exponents, workers, executor, progress, timeout)


@twin_of(reference.slide_all)
def slide_all(boards, directions, *, exponents=False, order=None, workers=None):
    cdef bint as_exponents = as_exponents_flag(exponents)
    load_result_types()
    as_workers(workers)
    if not PyObject_CheckBuffer(boards):
        boards, directions = as_shared_numpy(boards, "slide_all"), as_numpy(directions)
    slides = slide_few(boards, directions, as_exponents, order)
    if slides is not None:
        return slides
    from functools import partial

    from .batch import slide_many

    run = partial(run_pass, exponents=as_exponents)
    return slide_many(run, decode_quickly, boards, directions, order, workers)


@twin_of(reference.make_block)
def make_block(rows=4, cols=4, *, difficulty="medium", seed=0, timeout=None):
    from .make import make

    return make(max_block, best_moves, rows, cols, difficulty, seed, timeout)


cdef double as_seconds(object timeout) except -1:
    return INFINITY if timeout is None else check_timeout(timeout)


cdef int as_workers(object workers) except -1:
    if workers is None:
        return 0
    return 1 if type(workers) is int and workers == 1 else check_workers(workers)


cdef int as_moves(object moves) except -1:
    return moves if type(moves) is int and 0 <= moves <= <int>MAX_MOVES else check_moves(moves)


cdef int as_exponents_flag(object exponents) except -1:
    return exponents if type(exponents) is bool else check_flag("exponents", exponents)


cdef int as_direction(object direction) except -1:
    if type(direction) not in (str, Direction) or direction not in <dict>CODES:
        direction = check_direction(direction)
    return (<dict>CODES)[direction]


cdef tuple grid_values(const Grid* grid, bint exponents):
    cdef int row, col
    return tuple([
        tuple([tile_value(grid.cells[row][col], exponents) for col in range(grid.cols)])
        for row in range(grid.rows)
    ])
