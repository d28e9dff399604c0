"""A tour is a perfect matching of steps to cells, so a place that is in no perfect matching goes.

This is Régin's filter for "all different". It sees when a region has more cells than steps to fill it.

Provides the deduction `keep_to_hall_sets`, and `explain_hall_set`.
"""

from libc.stdint cimport uint8_t


cdef bint augment(Search* search, int start, Cells* unmatched) noexcept nogil:
    """Match one more step, by a breadth-first search for an augmenting path."""
    cdef Cells* places = search.sets + PLACES
    cdef uint8_t queue[MAX_CELLS]
    cdef uint8_t wanted_by[MAX_CELLS]
    cdef Cells seen = no_cells(), fresh
    cdef int head = 0, tail = 1, step, cell
    queue[0] = start
    while head < tail:
        step = queue[head]
        head += 1
        cell = first_cell(both(places[step], unmatched[0]))
        if cell != NO_CELL:
            remove(unmatched, cell)
            while True:
                search.step_of[cell] = step
                cell, search.cell_of[step] = search.cell_of[step], cell
                if step == start:
                    return True
                step = wanted_by[cell]
        fresh = without(places[step], seen)
        seen = either(seen, fresh)
        while (cell := pop_cell(&fresh)) != NO_CELL:
            wanted_by[cell] = step
            queue[tail] = search.step_of[cell]
            tail += 1
    # These steps have too few cells between them.
    for head in range(tail):
        blame(search, PLACES + queue[head], without(search.puzzle.cells, seen))
    return False


cdef bint complete_matching(Search* search) noexcept nogil:
    cdef Cells unmatched = search.puzzle.cells, unmatched_steps = no_cells()
    cdef int step, cell
    for step in range(search.place_count):
        cell = search.cell_of[step]
        if has(&search.sets[PLACES + step], cell) and has(&unmatched, cell):
            remove(&unmatched, cell)
            search.step_of[cell] = step
        else:
            add(&unmatched_steps, step)
    while (step := pop_cell(&unmatched_steps)) != NO_CELL:
        if not augment(search, step, &unmatched):
            return False
    return True


cdef Cells closure_of(const Search* search, Cells cells, Cells within) noexcept nogil:
    """Point each cell at the other places of its step, and return all that these cells lead to."""
    cdef Cells fresh = cells, more
    cdef int cell
    while (cell := pop_cell(&fresh)) != NO_CELL:
        more = without(both(search.sets[PLACES + search.step_of[cell]], within), cells)
        cells, fresh = either(cells, more), either(fresh, more)
    return cells


cdef bint keep_to_hall_sets(Search* search) noexcept nogil:
    """A step can move only within its strongly connected component of the graph that `closure_of` follows."""
    cdef Cells remaining = search.derived.unused, ahead, component, outside
    cdef int cell, pivot
    cdef bint has_grown
    if not complete_matching(search):
        return False
    while (pivot := first_cell(remaining)) != NO_CELL:
        ahead = closure_of(search, only(pivot), remaining)
        component, has_grown = only(pivot), True
        while has_grown:
            has_grown, outside = False, without(ahead, component)
            while (cell := pop_cell(&outside)) != NO_CELL:
                if not is_empty(both(search.sets[PLACES + search.step_of[cell]], component)):
                    add(&component, cell)
                    has_grown = True
        remaining, outside = without(remaining, component), component
        while (cell := pop_cell(&outside)) != NO_CELL:
            restrict(search, PLACES + search.step_of[cell], component, IN_HALL_SET, 0)
    return True


cdef void explain_hall_set(Search* search, Cells cells) noexcept nogil:
    """The steps that these cells lead to have just enough places between them, so they use them all."""
    cdef int cell
    if not search.is_all_matched:  # once is enough, since undoing only adds places
        search.is_all_matched = complete_matching(search)
    cells = closure_of(search, cells, search.puzzle.cells)
    cdef Cells elsewhere = without(search.puzzle.cells, cells)
    while (cell := pop_cell(&cells)) != NO_CELL:
        blame(search, PLACES + search.step_of[cell], elsewhere)
