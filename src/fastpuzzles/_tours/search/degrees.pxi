"""Each cell has two links, where being an end counts as one. A tour has two ends.

Provides `group_ends` for the start of a search, the deduction `settle_degrees`, and `explain_degrees`.
"""

cdef enum Outcome:
    CONTRADICTION
    SETTLED  # no link was decided
    CHANGED


cdef bint group_ends(Search* search) noexcept nogil:
    """Without diagonals a tour alternates shades, so it ends twice on the commoner one, or once on each."""
    cdef Puzzle* puzzle = &search.puzzle
    cdef int surplus = excess(puzzle.cells, shade_of(0))
    search.end_groups[0], search.ends_per_group = puzzle.cells, 2
    if puzzle.axes > 2 or not search.deductions & BALANCE:
        return True
    search.end_groups[0], search.end_groups[1] = shade_of(surplus < 0), shade_of(surplus >= 0)
    if surplus == 0:
        search.ends_per_group = 1
        return True
    return abs(surplus) == 1 and restrict(search, POSSIBLE + END, search.end_groups[0], GUESS, 0)


cdef bint settle_ends(Search* search) noexcept nogil:
    cdef Cells group, possible, taken
    cdef int index, wanted = search.ends_per_group
    for index in range(2 // wanted):
        group = search.end_groups[index]
        possible, taken = both(search.sets[POSSIBLE + END], group), both(taken_on(search, END), group)
        if count(taken) > wanted:
            blame(search, AVOIDABLE + END, group)
            return False
        if count(possible) < wanted:
            blame(search, POSSIBLE + END, group)
            return False
        if count(taken) == wanted:
            rule_out(search, POSSIBLE + END, without(possible, taken), ENDS_ARE_FOUND, index)
        elif count(possible) == wanted:
            rule_out(search, AVOIDABLE + END, possible, ENDS_ARE_SCARCE, index)
    return True


cdef Outcome settle_degrees(Search* search) noexcept nogil:
    """Drop the other links of a cell that has enough, and take all those of a cell with none to spare."""
    cdef Puzzle* puzzle = &search.puzzle
    cdef Cells taken_links[MAX_AXES]
    cdef Cells no_spare, decided, newly_decided
    cdef unsigned offset
    cdef int axis
    if search.level == 0 or not is_empty(both(search.root[POSSIBLE + END], search.root[AVOIDABLE + END])):
        if not settle_ends(search):
            return CONTRADICTION
    find_taken(search, taken_links)
    cdef Degrees possible = degrees_of(puzzle, search.sets + POSSIBLE, search.sets[POSSIBLE + END])
    cdef Degrees taken = degrees_of(puzzle, taken_links, taken_on(search, END))
    if not is_empty(taken.three):
        blame_links_at(search, AVOIDABLE, only(first_cell(taken.three)))
        return CONTRADICTION
    if not are_same(possible.two, puzzle.cells):
        blame_links_at(search, POSSIBLE, only(first_cell(without(puzzle.cells, possible.two))))
        return CONTRADICTION

    no_spare = without(puzzle.cells, possible.three)
    decided = decide_links(search, END, taken.two, no_spare)
    for axis in range(puzzle.axes):
        offset = puzzle.offsets[axis]
        newly_decided = decide_links(search, axis, links_at(taken.two, offset), links_at(no_spare, offset))
        decided = either(decided, newly_decided)
    return SETTLED if is_empty(decided) else CHANGED


cdef inline Cells decide_links(Search* search, int axis, Cells at_full, Cells at_no_spare) noexcept nogil:
    """Return the links that it decided."""
    cdef Cells undecided = undecided_on(search, axis)
    cdef Cells to_drop = both(undecided, at_full)
    cdef Cells to_take = without(both(undecided, at_no_spare), at_full)
    rule_out(search, POSSIBLE + axis, to_drop, CELL_IS_FULL, 0)
    rule_out(search, AVOIDABLE + axis, to_take, CELL_HAS_NO_SPARE, 0)
    return either(to_drop, to_take)


cdef void explain_degrees(Search* search, const Event* event, Cells links) noexcept nogil:
    cdef Puzzle* puzzle = &search.puzzle
    cdef Cells taken[MAX_AXES]
    cdef Cells cells
    cdef int axis = event.set % AVOIDABLE, family = opposite(event.set) - axis
    if event.rule in (ENDS_ARE_FOUND, ENDS_ARE_SCARCE):
        blame(search, opposite(event.set), search.end_groups[event.detail])
        return
    if axis != END:  # either of a link's cells may be the one
        if event.rule == CELL_IS_FULL:
            find_taken(search, taken)
            cells = degrees_of(puzzle, taken, taken_on(search, END)).two
        else:
            cells = degrees_of(puzzle, search.sets + POSSIBLE, search.sets[POSSIBLE + END]).three
            cells = without(links, cells)
        links = either(both(links, cells), shifted_on(without(links, cells), puzzle.offsets[axis]))
    blame_links_at(search, family, links)
