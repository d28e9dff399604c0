"""A tour passes a cell only once. So a pocket, which is joined to the rest by one cut cell, holds an end.

Hopcroft and Tarjan's depth-first search finds the pockets.

Provides the check `has_ends_for_pockets`, which also fails if the board has fallen apart.
"""

from libc.stdint cimport int16_t

cdef struct Visit:
    Cells unvisited_before
    Cells steps  # to its neighbours that are still to be tried
    int cell, low_link

cdef struct Pockets:
    Cells cells[3]  # of those that share no cell and have no end yet
    int cut_cells[3]
    int count


cdef bint has_ends_for_pockets(Search* search) noexcept nogil:
    cdef Puzzle* puzzle = &search.puzzle
    cdef Visit visits[MAX_CELLS]
    cdef Visit* visit = visits
    cdef int16_t depth_of[MAX_CELLS]
    cdef Cells unvisited = puzzle.cells, pocket, other_side
    cdef Pockets pockets
    cdef int cut_cell = NO_CELL, cell = first_cell(puzzle.cells)
    pockets.count = 0
    enter(search, visit, cell, 0, depth_of, &unvisited)
    while True:
        cell = pop_cell(&visit.steps)
        if cell != NO_CELL and has(&unvisited, cell):
            visit += 1
            enter(search, visit, cell, <int>(visit - visits), depth_of, &unvisited)
        elif cell != NO_CELL:
            visit.low_link = min(visit.low_link, depth_of[cell])
        elif visit == visits:
            break
        else:
            visit -= 1
            visit.low_link = min(visit.low_link, visit[1].low_link)
            if visit[1].low_link < visit - visits:
                continue
            pocket = without(visit[1].unvisited_before, unvisited)
            if count(pocket) + 1 < puzzle.size:
                cut_cell = visit.cell
                other_side = beyond(puzzle, pocket, cut_cell)
                if not note_pocket(search, &pockets, pocket, cut_cell):
                    return False
    if not is_empty(unvisited):
        blame_links_between(search, POSSIBLE, without(puzzle.cells, unvisited), unvisited)
        return False
    # The last cut cell is the nearest to where the search began, and that side of it is a pocket too.
    return cut_cell == NO_CELL or note_pocket(search, &pockets, other_side, cut_cell)


cdef inline void enter(
    Search* search, Visit* visit, int cell, int depth, int16_t* depth_of, Cells* unvisited
) noexcept nogil:
    visit.cell, visit.low_link, visit.unvisited_before = cell, depth, unvisited[0]
    visit.steps = linked_to(&search.puzzle, search.sets + POSSIBLE, only(cell))
    depth_of[cell] = depth
    remove(unvisited, cell)


cdef bint note_pocket(Search* search, Pockets* pockets, Cells pocket, int cut_cell) noexcept nogil:
    """Return False if the pockets need more ends than are left."""
    cdef Cells ends = taken_on(search, END)
    cdef int index
    if is_empty(both(pocket, search.sets[POSSIBLE + END])):
        blame_pocket(search, pocket, cut_cell)
        blame(search, POSSIBLE + END, pocket)
        return False
    if not is_empty(both(pocket, ends)):
        return True
    for index in range(pockets.count):
        if not is_empty(both(pocket, pockets.cells[index])):
            return True
    pockets.cells[pockets.count], pockets.cut_cells[pockets.count] = pocket, cut_cell
    pockets.count += 1
    if pockets.count + count(ends) <= 2:
        return True
    for index in range(pockets.count):
        blame_pocket(search, pockets.cells[index], pockets.cut_cells[index])
    blame(search, AVOIDABLE + END, ends)
    return False


cdef inline void blame_pocket(Search* search, Cells pocket, int cut_cell) noexcept nogil:
    blame_links_between(search, POSSIBLE, pocket, beyond(&search.puzzle, pocket, cut_cell))


cdef inline Cells beyond(const Puzzle* puzzle, Cells pocket, int cut_cell) noexcept nogil:
    return without(without(puzzle.cells, pocket), only(cut_cell))
