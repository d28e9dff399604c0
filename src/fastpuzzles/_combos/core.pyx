"""The compiled twins of the functions in reference.py, which has their documentation."""

from libc.math cimport INFINITY

from fastpuzzles._common.native.bitboard cimport list_cells
from fastpuzzles._common.native.buffers cimport try_get_buffer
from fastpuzzles._common.native.results cimport new_result

from .._common.arguments import check_timeout
from .._common.errors import timeout_error
from .._common.public import twin_of
from . import reference
from .rules import check_rules

include "search/all.pxi"
include "bridge/pool.pxi"
include "bridge/rules.pxi"
include "bridge/boards.pxi"
include "bridge/batch.pxi"

cdef tuple CELLS = list_cells()
# Each is loaded when it is first needed, which for `max_combo` is never.
Combo = Plan = None


@twin_of(reference.max_combo)
def max_combo(
    board, *, color=None, teleport=False, recolor=0, timeout=None,
    neighbors=8, free_start=False, end=None, colors="RGBY",
):
    cdef CompiledRules rules = read_rules(color, teleport, recolor, neighbors, free_start, end, colors)
    cdef Solver solver = take_solver()
    try:
        prepare(solver, board, rules, timeout)
        with nogil:
            solver.solve()
        if solver.length < solver.bound:
            raise timeout_error()
        return solver.length
    finally:
        return_solver(solver)


@twin_of(reference.best_combo)
def best_combo(
    board, *, color=None, teleport=False, recolor=0, timeout=None,
    neighbors=8, free_start=False, end=None, colors="RGBY",
):
    global Combo
    if Combo is None:
        from .results import Combo
    cdef CompiledRules rules = read_rules(color, teleport, recolor, neighbors, free_start, end, colors)
    cdef Solver solver = take_solver()
    try:
        prepare(solver, board, rules, timeout)
        with nogil:
            solver.solve()
        return new_result(Combo, combo_fields(solver, rules))
    finally:
        return_solver(solver)


def find_chain(rows, rules, timeout):
    global Plan
    if Plan is None:
        from .plan import Plan
    cdef CompiledRules compiled = CompiledRules(rules)
    cdef Solver solver = take_solver()
    try:
        prepare(solver, rows, compiled, timeout)
        with nogil:
            solver.solve()
        fields = combo_fields(solver, compiled)
        return Plan._make([fields[name] for name in Plan._fields])
    finally:
        return_solver(solver)


@twin_of(reference.best_landings)
def best_landings(board, *, color=None, recolor=0, timeout=None, neighbors=8, end=None, colors="RGBY"):
    cdef CompiledRules rules = read_rules(color, True, recolor, neighbors, False, end, colors)
    cdef Solver solver = take_solver()
    cdef Cells landings
    cdef int cell
    try:
        prepare(solver, board, rules, timeout)
        with nogil:
            if not find_landings(solver, &landings):
                raise timeout_error()
        return tuple([CELLS[cell] for cell in range(MAX_CELLS) if has(&landings, cell)])
    finally:
        return_solver(solver)


@twin_of(reference.combo_odds)
def combo_odds(
    board, color, tiles, *, samples=10_000, seed=0, timeout=None,
    neighbors=8, free_start=False, end=None, colors="RGBY",
):
    from .odds import tally_odds

    rules = check_rules(color, False, 0, neighbors, free_start, end, colors)
    return tally_odds(best_combo, make_engine, board, rules, tiles, samples, seed, timeout)


@twin_of(reference.max_combos)
def max_combos(
    boards, *, color=None, teleport=False, recolor=0, workers=None, executor=None, progress=False, timeout=None,
    neighbors=8, free_start=False, end=None, colors="RGBY",
):
    from .._common.batch import solve_many

    rules = check_rules(color, teleport, recolor, neighbors, free_start, end, colors)
    return solve_many("max_combos", make_engine(rules, ()), boards, workers, executor, progress, timeout)


@twin_of(reference.make_combo)
def make_combo(rows=7, cols=7, *, difficulty="medium", seed=0, timeout=None):
    from .make.maker import make

    return make(find_chain, rows, cols, difficulty, seed, timeout)


def make_engine(rules, known):
    from functools import partial

    from .._common.batch import Engine

    pack = partial(pack_chunk, checked_rules=rules)
    return Engine(pack, partial(solve_chunk, checked_rules=rules, known=known), range(MAX_CELLS + 1))


def work_by_method(board, **options):
    """For the benchmarks: how many units of work each method does on this board."""
    cdef CompiledRules rules = CompiledRules(check_rules(**options))
    cdef Solver solver = take_solver()
    try:
        prepare(solver, board, rules, None)
        solver.solve()
        return dict(zip(METHOD_NAMES, solver.scheduler.work_by))
    finally:
        return_solver(solver)


cdef inline int prepare(Solver solver, object board, CompiledRules rules, object timeout) except -1:
    solver.scheduler.start(INFINITY if timeout is None else check_timeout(timeout), NULL)
    solver.rules = rules.native
    return load_board(board, rules, &solver.board)


cdef dict combo_fields(Solver solver, CompiledRules rules):
    """A `Plan` takes some of these. Making a `Combo` by way of a `Plan` would slow small boards."""
    cdef int step
    return dict(
        length=solver.length,
        color=chr(solver.rules.colors[solver.color]) if solver.length else None,
        start=None if solver.rules.beginning == FREE_START else CELLS[solver.find_start()],
        path=tuple([CELLS[solver.chain[step]] for step in range(solver.length)]),
        recolored=recolored_cells(solver) if solver.rules.recolor else (),
        optimal=solver.optimal,
        bound=solver.bound,
        board=as_strings(&solver.board),
        end=None if solver.rules.end == NO_CELL else CELLS[solver.rules.end],
        _rules=rules.checked,
    )


cdef tuple recolored_cells(Solver solver):
    cdef int step
    cdef const Cells* free_cells = &solver.free[solver.color]
    return tuple([
        CELLS[solver.chain[step]] for step in range(solver.length) if not has(free_cells, solver.chain[step])
    ])


cdef tuple as_strings(const Letters* board):
    cdef int row
    return tuple([(<const char*>board.cells[row])[:board.cols].decode("ascii") for row in range(board.rows)])
