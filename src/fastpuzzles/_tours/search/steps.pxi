"""Narrows the places of each step, and passes what is learnt between steps and links.

Provides the deductions `narrow_steps`, `place_hidden_singles`, `match_ends_to_steps`, `drop_unsupported_links`
and `follow_taken_links`, with `explain_steps` for them all. `mark_places_at_dropped_links` finds the steps to
look at again.
"""

from libc.string cimport memset


cdef bint narrow_steps(Search* search) noexcept nogil:
    """A step is one link from the steps before and after it, and no two steps share a cell.

    One sweep each way settles a whole gap between clues.
    """
    cdef Cells* places = search.sets + PLACES
    cdef Cells used
    cdef int step, last = search.place_count - 1
    while not is_empty(search.stale):
        for step in range(first_cell(search.stale), last):
            if has(&search.stale, step) and not narrow_beside(search, step, step + 1):
                return False
        used = no_cells()
        for step in range(last, -1, -1):
            if not has(&search.stale, step):
                continue
            remove(&search.stale, step)
            if step > 0 and not narrow_beside(search, step, step - 1):
                return False
            if has(&search.derived.unplaced, step) and is_single(places[step]):
                if not rule_out(search, PLACES + step, used, CELL_IS_USED, 0):
                    return False
                remove(&search.derived.unplaced, step)
                search.step_at[first_cell(places[step])] = step
                used = either(used, places[step])
        if not is_empty(used) and not keep_from_others(search, used):
            return False
    return True


cdef inline bint narrow_beside(Search* search, int step, int other) noexcept nogil:
    cdef Cells reach = linked_to(&search.puzzle, search.sets + POSSIBLE, search.sets[PLACES + step])
    return restrict(search, PLACES + other, reach, OUT_OF_REACH, step)


cdef inline bint keep_from_others(Search* search, Cells used) noexcept nogil:
    cdef Cells others = search.derived.unplaced
    cdef int step
    search.derived.unused = without(search.derived.unused, used)
    while (step := pop_cell(&others)) != NO_CELL:
        if not rule_out(search, PLACES + step, used, CELL_IS_USED, 0):
            return False
    return True


cdef bint place_hidden_singles(Search* search) noexcept nogil:
    """Every cell is some step, so a cell that only one step can be is that step."""
    cdef Cells* places = search.sets + PLACES
    cdef Cells once = no_cells(), twice = no_cells(), steps = search.derived.unplaced
    cdef int step, cell
    while (step := pop_cell(&steps)) != NO_CELL:
        twice = either(twice, both(once, places[step]))
        once = either(once, places[step])
    if not are_same(once, search.derived.unused):
        blame_places_at(search, only(first_cell(without(search.derived.unused, once))))
        return False
    once, steps = without(once, twice), search.derived.unplaced
    while not is_empty(once):
        step = pop_cell(&steps)
        cell = first_cell(both(once, places[step]))
        if cell != NO_CELL:  # if it has another such cell, the next look finds that one without a step
            once = without(once, places[step])
            restrict(search, PLACES + step, only(cell), ONLY_STEP_FOR_CELL, cell)
    return True


cdef void blame_places_at(Search* search, Cells cells) noexcept nogil:
    cdef int index
    for index in range(search.place_count):
        blame(search, PLACES + index, cells)


cdef bint match_ends_to_steps(Search* search) noexcept nogil:
    """The tour's ends are its first and its last step."""
    cdef int side, end, other, cell, first = PLACES, last = PLACES + search.place_count - 1
    for side in range(2):
        end, other = (last, first) if side else (first, last)
        if not restrict(search, end, search.sets[POSSIBLE + END], CANNOT_BE_END, 0):
            return False
        cell = first_cell(without(taken_on(search, END), search.sets[other]))
        if cell != NO_CELL and not restrict(search, end, only(cell), ONLY_END_FOR_CELL, cell):
            return False
        if is_single(search.sets[end]):
            rule_out(search, AVOIDABLE + END, search.sets[end], END_IS_PLACED, end)
    return restrict(search, POSSIBLE + END, either(search.sets[first], search.sets[last]), NEITHER_END, 0)


cdef bint drop_unsupported_links(Search* search) noexcept nogil:
    """A link is used only if its cells can be consecutive steps."""
    cdef Cells* places = search.sets + PLACES
    cdef Cells supported[MAX_AXES]
    cdef Cells beside
    cdef int step, axis
    memset(supported, 0, sizeof(supported))
    for step in range(search.place_count):
        beside = places_beside(search, step)
        supported[0] = either(supported[0], both(places[step], shifted_back(beside, 1)))
        supported[1] = either(supported[1], both(places[step], shifted_back(beside, MAX_SIDE)))
        if search.puzzle.axes > 2:
            supported[2] = either(supported[2], both(places[step], shifted_back(beside, MAX_SIDE - 1)))
            supported[3] = either(supported[3], both(places[step], shifted_back(beside, MAX_SIDE + 1)))
    for axis in range(search.puzzle.axes):
        if not restrict(search, POSSIBLE + axis, supported[axis], NO_STEPS_FOR_LINK, 0):
            return False
        # No place rested on those links.
        search.derived.seen[axis] = both(search.derived.seen[axis], supported[axis])
    return True


cdef bint follow_taken_links(Search* search) noexcept nogil:
    """Whichever step is at one end of a taken link, the step before or after is at its other."""
    cdef Puzzle* puzzle = &search.puzzle
    cdef Cells steps = search.derived.unplaced, barred
    cdef Cells linked = linked_to(puzzle, search.derived.joined, puzzle.cells)
    cdef int step
    while (step := pop_cell(&steps)) != NO_CELL:
        if not is_empty(both(search.sets[PLACES + step], linked)):
            barred = linked_to(puzzle, search.derived.joined, without(linked, places_beside(search, step)))
            if not rule_out(search, PLACES + step, barred, PARTNER_HAS_NO_STEP, 0):
                return False
    return True


cdef inline Cells places_beside(const Search* search, int step) noexcept nogil:
    cdef Cells before = search.sets[PLACES + step - 1] if step > 0 else no_cells()
    return either(before, search.sets[PLACES + step + 1]) if step + 1 < search.place_count else before


cdef void mark_places_at_dropped_links(Search* search) noexcept nogil:
    cdef Cells cells = no_cells(), dropped
    cdef int axis, index
    for axis in range(search.puzzle.axes):
        dropped = without(search.derived.seen[axis], search.sets[POSSIBLE + axis])
        cells = either(cells, ends_of(dropped, search.puzzle.offsets[axis]))
        search.derived.seen[axis] = search.sets[POSSIBLE + axis]
    if is_empty(cells):
        return
    for index in range(search.place_count):
        if not is_empty(both(search.sets[PLACES + index], cells)):
            add(&search.stale, index)


cdef void explain_steps(Search* search, const Event* event, Cells cells) noexcept nogil:
    cdef Puzzle* puzzle = &search.puzzle
    cdef int cell, last = PLACES + search.place_count - 1
    if event.rule == OUT_OF_REACH:
        # Each neighbour of these cells is no place of the other step, or has lost its link to them.
        blame(search, PLACES + event.detail, linked_to(puzzle, search.root + POSSIBLE, cells))
        blame_links_between(search, POSSIBLE, cells, search.sets[PLACES + event.detail])
    elif event.rule == CELL_IS_USED:
        while (cell := pop_cell(&cells)) != NO_CELL:
            blame(search, PLACES + search.step_at[cell], puzzle.cells)
    elif event.rule == ONLY_STEP_FOR_CELL:
        blame_places_at(search, only(event.detail))
    elif event.rule == NO_STEPS_FOR_LINK:
        blame_missing_steps(search, cells, puzzle.offsets[event.set])
    elif event.rule == PARTNER_HAS_NO_STEP:
        blame_partners(search, event.set - PLACES, cells)
    elif event.rule == CANNOT_BE_END:
        blame(search, POSSIBLE + END, cells)
    elif event.rule == NEITHER_END:
        blame(search, PLACES, cells)
        blame(search, last, cells)
    elif event.rule == END_IS_PLACED:
        blame(search, event.detail, puzzle.cells)
    else:
        blame(search, AVOIDABLE + END, only(event.detail))
        blame(search, last if event.set == PLACES else PLACES, only(event.detail))


cdef void blame_missing_steps(Search* search, Cells links, unsigned offset) noexcept nogil:
    """For each two consecutive steps and each way round, one of them is not at its end of the link."""
    cdef Cells lower_cells
    cdef int step, other, set
    for step in range(search.place_count):
        set = PLACES + step
        if is_empty(both(links, search.root[set])):
            continue
        for other in range(max(set - 1, <int>PLACES), min(set + 2, PLACES + search.place_count)):
            if other != set:
                lower_cells = both(both(links, search.root[set]), shifted_back(search.root[other], offset))
                # A cause that is already there costs nothing.
                lower_cells = without(lower_cells, shifted_back(search.causes.atoms[other], offset))
                blame(search, set, lower_cells)
                blame(search, other, shifted_on(both(lower_cells, search.sets[set]), offset))


cdef void blame_partners(Search* search, int step, Cells cells) noexcept nogil:
    cdef Cells taken[MAX_AXES]
    find_taken(search, taken)
    cdef Cells partners = without(linked_to(&search.puzzle, taken, cells), places_beside(search, step))
    blame_links_between(search, AVOIDABLE, cells, partners)
    if step > 0:
        blame(search, PLACES + step - 1, partners)
    if step + 1 < search.place_count:
        blame(search, PLACES + step + 1, partners)
