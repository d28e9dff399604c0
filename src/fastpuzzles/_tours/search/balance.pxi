"""Without diagonals, a link joins the two shades of a chessboard.

So where undecided links connect some cells, those of each shade must lack equally many links.

Provides the check `is_balanced`.
"""


cdef bint is_balanced(Search* search) noexcept nogil:
    cdef Puzzle* puzzle = &search.puzzle
    cdef Cells undecided[MAX_AXES]
    cdef Cells taken[MAX_AXES]
    cdef Cells remaining = no_cells(), region, lacking_two, commoner
    cdef int axis, surplus
    for axis in range(puzzle.axes):
        undecided[axis] = undecided_on(search, axis)
        remaining = either(remaining, ends_of(undecided[axis], puzzle.offsets[axis]))
    find_taken(search, taken)
    lacking_two = without(remaining, degrees_of(puzzle, taken, taken_on(search, END)).one)
    while not is_empty(remaining):
        region = connected_to(puzzle, undecided, only(first_cell(remaining)), remaining)
        remaining = without(remaining, region)
        surplus = excess(region, shade_of(0)) + excess(both(region, lacking_two), shade_of(0))
        if surplus and is_empty(both(region, undecided_on(search, END))):
            # The commoner shade gets too few links from outside, and the other too many.
            commoner = both(region, shade_of(surplus < 0))
            blame_outer_links(search, POSSIBLE, commoner, region)
            blame_outer_links(search, AVOIDABLE, without(region, commoner), region)
            return False
    return True


cdef inline void blame_outer_links(Search* search, int family, Cells cells, Cells region) noexcept nogil:
    blame(search, family + END, cells)
    blame_links_between(search, family, cells, without(search.puzzle.cells, region))
