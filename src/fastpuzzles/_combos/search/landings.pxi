"""Provides `find_landings`, which finds every landing from which the best length is reached.

It asks for any best chain from a cell not yet known, until there is none. So all the cells that fall short
take one proof between them. Each chain that is found is also reshaped, which moves its ends about.
"""

from libc.string cimport memcpy


cdef int find_landings(Solver solver, Cells* landings) except -1 nogil:
    """Return False if time ran out."""
    solver.solve()
    cdef Course course = solver.make_course()
    cdef Cells unknown = course.origins, everywhere = course.origins
    cdef int color
    if not solver.optimal or solver.length == 0:
        landings[0] = everywhere
        return solver.optimal
    solver.best.enough = solver.length
    reshape(solver, solver.regions.local_search, solver.color, solver.chain, &course, &unknown)
    # The winner is the first colour that reaches this length.
    for color in range(solver.color, solver.rules.color_count):
        while solver.rules.color in (color, ANY_COLOR) and not is_empty(unknown):
            course.origins = unknown
            solver.best.must_beat(solver.length - 1)
            solver.solve_color(color, &course)
            if not solver.best.improved:
                break
            reshape(solver, solver.regions.local_search, color, solver.best.chain, &course, &unknown)
    landings[0] = without(everywhere, unknown)
    return not solver.scheduler.watch.expired


cdef int reshape(
    Solver solver, LocalSearch search, int color, const uint8_t* chain, const Course* course, Cells* unknown
) except -1 nogil:
    """Take from `unknown` the landings of this chain, and of others with the same recoloured cells."""
    cdef Cells before, ends, allowed = either(solver.free[color], cells_of(chain, solver.length))
    cdef Question question = Question(course.adjacency, allowed, no_cells(), 0, allowed, 0, course.end)
    cdef int idle = 0
    search.walk.size = solver.length
    memcpy(search.walk.cells, chain, solver.length)
    search.begin(&question, allowed)
    # An end that moves at random needs about the square of a distance to cover it.
    while idle < solver.length * solver.length and not is_empty(unknown[0]):
        before = unknown[0]
        ends = only(search.walk.cells[0])
        if course.end == NO_CELL:  # it can be drawn from either end
            add(&ends, search.walk.cells[solver.length - 1])
        unknown[0] = without(before, without(spread(course.adjacency, ends), search.used))
        idle = idle + 1 if are_same(before, unknown[0]) else 0
        search.shake()
        if out_of_time(&solver.scheduler.watch, 1):
            break
    return 0
