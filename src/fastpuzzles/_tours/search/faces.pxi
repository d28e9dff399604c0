"""Without diagonals a tour cannot cross itself, which limits the order of the numbers round any face.

The possible links draw a planar graph, and the tour stays outside each of its faces. So, taken in order, each
number on a face's rim lies next to those before it, with no later one between: or two stretches would cross.

Provides the check `avoids_crossing`.
"""

from libc.stdint cimport uint8_t

cdef enum:
    RIGHT, DOWN, LEFT, UP


cdef Cells label_cells(const Search* search, uint8_t* labels) noexcept nogil:
    """Label the cells whose order along the tour is known, and return them.

    In Zip, a number can stand for the blank cells that taken links join to it.
    """
    cdef const Puzzle* puzzle = &search.puzzle
    cdef Cells labelled = no_cells(), seeds = puzzle.numbered, stretch
    cdef Cells blank = without(puzzle.cells, puzzle.numbered)
    cdef int seed, cell
    if puzzle.tracks_every_step:
        memcpy(labels, search.step_at, MAX_CELLS)
        return without(puzzle.cells, search.derived.unused)
    while puzzle.is_zip and (seed := pop_cell(&seeds)) != NO_CELL:
        stretch = connected_to(puzzle, search.derived.joined, only(seed), without(blank, labelled))
        labelled = either(labelled, stretch)
        while (cell := pop_cell(&stretch)) != NO_CELL:
            labels[cell] = puzzle.clues[seed] - 1
    return labelled


cdef bint avoids_crossing(Search* search) noexcept nogil:
    """Walk round each face that has a label and is more than one square, with the face on the right."""
    cdef uint8_t labels[MAX_CELLS]
    cdef uint8_t rim[MAX_CELLS]
    cdef Cells exits[4]
    cdef Cells unwalked[4]
    cdef int strides[4]
    cdef Cells labelled = label_cells(search, labels), squares, seen, walked, witnesses
    cdef int first_way, way, start, cell, length
    if is_empty(labelled):
        return True
    strides[:] = [1, MAX_SIDE, -1, -MAX_SIDE]
    exits[RIGHT], exits[LEFT] = search.sets[POSSIBLE], shifted_on(search.sets[POSSIBLE], 1)
    exits[DOWN], exits[UP] = search.sets[POSSIBLE + 1], shifted_on(search.sets[POSSIBLE + 1], MAX_SIDE)
    squares = both(both(exits[RIGHT], exits[DOWN]), shifted_back(both(exits[LEFT], exits[UP]), MAX_SIDE + 1))
    unwalked[RIGHT], unwalked[DOWN] = squares, shifted_on(squares, 1)
    unwalked[LEFT], unwalked[UP] = shifted_on(squares, MAX_SIDE + 1), shifted_on(squares, MAX_SIDE)
    for way in range(4):
        unwalked[way] = both(without(exits[way], unwalked[way]), labelled)

    for first_way in range(4):
        while (start := first_cell(unwalked[first_way])) != NO_CELL:
            cell, way, length = start, first_way, 0
            seen = walked = witnesses = no_cells()
            while True:
                remove(&unwalked[way], cell)
                add(&walked, cell)
                if has(&labelled, cell) and not has(&seen, labels[cell]):
                    add(&seen, labels[cell])
                    add(&witnesses, cell)
                    rim[length] = labels[cell]
                    length += 1
                cell += strides[way]
                way = (way + 1) & 3  # turn right, and then left until there is a link
                while not has(&exits[way], cell):
                    way = (way + 3) & 3
                if cell == start and way == first_way:
                    break
            if not rises_then_falls(rim, length):
                blame_links_between(search, POSSIBLE, walked, search.puzzle.cells)
                blame_labels(search, witnesses)
                return False
    return True


cdef void blame_labels(Search* search, Cells cells) noexcept nogil:
    cdef Puzzle* puzzle = &search.puzzle
    cdef Cells blank
    cdef int cell
    if puzzle.is_zip:
        blank = without(puzzle.cells, puzzle.numbered)
        cells = connected_to(puzzle, search.derived.joined, both(cells, blank), blank)
        blame_links_between(search, AVOIDABLE, cells, puzzle.cells)
        return
    while (cell := pop_cell(&cells)) != NO_CELL:
        blame(search, PLACES + search.step_at[cell], puzzle.cells)


cdef inline bint rises_then_falls(const uint8_t* ring, int length) noexcept nogil:
    """The smallest labels always form one arc just if the ring has a single peak."""
    cdef int at, peaks = 0
    if length <= 3:
        return True
    for at in range(length):
        peaks += ring[at] > ring[(at + 1) % length] and ring[at] > ring[(at + length - 1) % length]
    return peaks <= 1
