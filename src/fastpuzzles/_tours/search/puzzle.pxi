"""The puzzle as bitboards. A link joins two neighbours, and is kept as its lower cell in its axis's set.

Provides `Puzzle`, which `describe_links` completes, and the operations on sets of links. The main ones are
`linked_to` for one step along them, `connected_to` for a flood fill, and `degrees_of`.
"""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from fastpuzzles._common.adjacency import STEPS

cdef enum:
    MAX_AXES = 4

cdef struct Puzzle:
    Cells cells  # the open ones
    Cells numbered  # those with a clue
    Cells links[MAX_AXES]  # along rows, along columns, and along the two diagonals
    unsigned offsets[MAX_AXES]  # from a link's lower cell to its other
    int axes  # 2, or 4 with diagonals
    int size  # of `cells`
    bint is_zip
    # Whether a clue fixes a step other than the first and the last. If none does, the links tell all.
    bint tracks_every_step
    uint16_t clues[MAX_CELLS]  # valid only for the numbered cells

# The cells with at least that many links.
cdef struct Degrees:
    Cells one
    Cells two
    Cells three

cdef Adjacency FOUR_NEIGHBORS, EIGHT_NEIGHBORS
describe_adjacency(&FOUR_NEIGHBORS, STEPS[4])
describe_adjacency(&EIGHT_NEIGHBORS, STEPS[8])


cdef inline const Adjacency* adjacency_of(int neighbors) noexcept nogil:
    return &FOUR_NEIGHBORS if neighbors == 4 else &EIGHT_NEIGHBORS


cdef inline Cells linked_to(const Puzzle* puzzle, const Cells* links, Cells cells) noexcept nogil:
    """Return the cells that are one link from any of `cells`."""
    # The offsets are spelt out so that the shifts are constants.
    cdef Cells reached = either(along_rows(links[0], cells), across(links[1], MAX_SIDE, cells))
    if puzzle.axes > 2:
        reached = either(reached, across(links[2], MAX_SIDE - 1, cells))
        reached = either(reached, across(links[3], MAX_SIDE + 1, cells))
    return reached


cdef inline Cells along_rows(Cells links, Cells cells) noexcept nogil:
    """No row spans two words, so nothing is carried."""
    cdef int word
    cdef uint64_t rightward, leftward
    for word in range(4):
        rightward = (cells.words[word] & links.words[word]) << 1
        leftward = (cells.words[word] >> 1) & links.words[word]
        cells.words[word] = rightward | leftward
    return cells


cdef inline Cells across(Cells links, unsigned offset, Cells cells) noexcept nogil:
    return either(shifted_on(both(cells, links), offset), both(shifted_back(cells, offset), links))


cdef inline Cells ends_of(Cells links, unsigned offset) noexcept nogil:
    return either(links, shifted_on(links, offset))


cdef inline Cells links_at(Cells cells, unsigned offset) noexcept nogil:
    return either(cells, shifted_back(cells, offset))


cdef inline Cells links_between(Cells some, Cells others, unsigned offset) noexcept nogil:
    return either(both(some, shifted_back(others, offset)), both(others, shifted_back(some, offset)))


cdef Cells connected_to(const Puzzle* puzzle, const Cells* links, Cells seeds, Cells within) noexcept nogil:
    cdef Cells fresh = seeds
    while not is_empty(fresh):
        fresh = without(both(linked_to(puzzle, links, fresh), within), seeds)
        seeds = either(seeds, fresh)
    return seeds


cdef inline void tally(Degrees* degrees, Cells cells) noexcept nogil:
    degrees.three = either(degrees.three, both(degrees.two, cells))
    degrees.two = either(degrees.two, both(degrees.one, cells))
    degrees.one = either(degrees.one, cells)


cdef inline Degrees degrees_of(const Puzzle* puzzle, const Cells* links, Cells ends) noexcept nogil:
    """To be an end of the tour counts as one link."""
    cdef Degrees degrees
    cdef int axis
    degrees.one, degrees.two, degrees.three = ends, no_cells(), no_cells()
    for axis in range(puzzle.axes):
        tally(&degrees, links[axis])
        tally(&degrees, shifted_on(links[axis], puzzle.offsets[axis]))
    return degrees


cdef inline int excess(Cells cells, Cells shade) noexcept nogil:
    """Return how many more of the cells have this shade than the other."""
    return 2 * count(both(cells, shade)) - count(cells)


cdef inline int axis_between(const Puzzle* puzzle, int a, int b) noexcept nogil:
    cdef int axis = 0
    while <int>puzzle.offsets[axis] != max(a, b) - min(a, b):
        axis += 1
    return axis


cdef inline int clue_of(const Puzzle* puzzle, int cell) noexcept nogil:
    return puzzle.clues[cell] if has(&puzzle.numbered, cell) else 0


cdef void describe_links(Puzzle* puzzle, const Adjacency* adjacency) noexcept nogil:
    """Link all the neighbours among the puzzle's cells."""
    cdef Cells lower_cells = puzzle.cells
    cdef int axis, cell
    puzzle.axes = adjacency.step_count // 2
    puzzle.offsets[:] = [1, MAX_SIDE, MAX_SIDE - 1, MAX_SIDE + 1]
    memset(puzzle.links, 0, sizeof(puzzle.links))
    while (cell := pop_cell(&lower_cells)) != NO_CELL:
        for axis in range(puzzle.axes):
            if are_neighbors(adjacency, cell, cell + puzzle.offsets[axis]):
                add(&puzzle.links[axis], cell)
    for axis in range(puzzle.axes):
        puzzle.links[axis] = both(puzzle.links[axis], shifted_back(puzzle.cells, puzzle.offsets[axis]))
