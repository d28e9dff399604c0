"""Taken links form fragments of the tour. Two may not be joined into a loop, or out of Zip's order.

Provides the deduction `join_fragments`, `drop_bad_joins` for a Zip's clues, and `explain_join`.
"""


cdef inline bint may_join(const Derived* derived, int a, int b) noexcept nogil:
    """Numbers that meet along a Zip tour are consecutive, whichever way it runs there."""
    cdef int at_a = derived.nearest_number[a], at_b = derived.nearest_number[b]
    return derived.far_end[a] != b and (at_a == 0 or at_b == 0 or at_a - at_b == 1 or at_b - at_a == 1)


cdef inline bint drop_join(Search* search, int axis, int link) noexcept nogil:
    cdef bint is_loop = search.derived.far_end[link] == link + search.puzzle.offsets[axis]
    return rule_out(search, POSSIBLE + axis, only(link), CLOSES_LOOP if is_loop else BREAKS_ORDER, 0)


cdef inline void drop_bad_joins(Search* search, int end) noexcept nogil:
    cdef int axis, other
    for axis in range(search.puzzle.axes):
        other = end + search.puzzle.offsets[axis]
        if is_undecided(search, axis, end) and not may_join(&search.derived, end, other):
            drop_join(search, axis, end)
        other = end - search.puzzle.offsets[axis]
        if other >= 0 and is_undecided(search, axis, other) and not may_join(&search.derived, end, other):
            drop_join(search, axis, other)


cdef inline bint is_undecided(const Search* search, int axis, int link) noexcept nogil:
    return has(&search.sets[POSSIBLE + axis], link) and has(&search.sets[AVOIDABLE + axis], link)


cdef Outcome join_fragments(Search* search) noexcept nogil:
    """Take in the newly taken links. No cell may have three."""
    cdef Derived* derived = &search.derived
    cdef Outcome outcome = SETTLED
    cdef Cells fresh
    cdef int axis, a, b, far_a, far_b, at_a, at_b
    for axis in range(search.puzzle.axes):
        fresh = without(taken_on(search, axis), derived.joined[axis])
        derived.joined[axis] = taken_on(search, axis)
        while (a := pop_cell(&fresh)) != NO_CELL:
            b = a + search.puzzle.offsets[axis]
            if not may_join(derived, a, b):
                drop_join(search, axis, a)
                return CONTRADICTION
            far_a, far_b = derived.far_end[a], derived.far_end[b]
            at_a, at_b = derived.nearest_number[a], derived.nearest_number[b]
            derived.far_end[far_a], derived.far_end[far_b] = far_b, far_a
            if at_a == 0:
                derived.nearest_number[far_a] = at_b
            if at_b == 0:
                derived.nearest_number[far_b] = at_a
            drop_bad_joins(search, far_a)
            drop_bad_joins(search, far_b)
            outcome = CHANGED
    return outcome


cdef void explain_join(Search* search, const Event* event) noexcept nogil:
    """Blame the links that lead round from one of its cells to the other, or from each to a number."""
    cdef Puzzle* puzzle = &search.puzzle
    cdef Cells taken[MAX_AXES]
    cdef Cells passable = puzzle.cells if event.rule == CLOSES_LOOP else without(puzzle.cells, puzzle.numbered)
    cdef Cells cells = both(ends_of(event.removed, puzzle.offsets[event.set]), passable)
    find_taken(search, taken)
    blame_links_between(search, AVOIDABLE, connected_to(puzzle, taken, cells, passable), puzzle.cells)
