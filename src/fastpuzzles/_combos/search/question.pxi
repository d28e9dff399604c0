"""Provides `Question`, which asks a solver for the longest `Walk` of one colour through some cells."""

from libc.stdint cimport uint8_t

cdef struct Question:
    const Adjacency* adjacency
    Cells free  # the cells of the colour, and the rainbows
    Cells paid  # the cells of other colours, of which `budget` may be recoloured
    int budget
    Cells starts  # where a walk may begin
    # 1 if a walk's first cell is a teleport's landing, which is neither counted nor paid for.
    int landing
    int end  # the free cell on which a walk must end, or NO_CELL

cdef enum Beginning:
    STAY, TELEPORT, FREE_START

# How a chain may begin, step and end.
cdef struct Course:
    const Adjacency* adjacency
    Beginning beginning
    Cells origins  # where the player may be when the chain begins
    int end

cdef struct Walk:
    int size
    uint8_t cells[MAX_CELLS]


cdef inline Question question_from_outside(
    const Course* course, Cells free, Cells paid, int budget
) noexcept nogil:
    """Ask for the chains that no landing takes a cell from."""
    cdef Cells cells = either(free, paid), starts = cells
    if course.beginning != FREE_START:
        starts = both(spread(course.adjacency, without(course.origins, cells)), cells)
    return Question(course.adjacency, free, paid, budget, starts, 0, course.end)


cdef inline Question question_from_inside(
    const Course* course, Cells free, Cells paid, int budget
) noexcept nogil:
    """Ask for the chains after a landing on one of these very cells."""
    return Question(
        course.adjacency, free, paid, budget, both(either(free, paid), course.origins), 1, course.end
    )


cdef inline Cells cells_of(const uint8_t* walk, int size) noexcept nogil:
    cdef Cells cells = no_cells()
    cdef int index
    for index in range(size):
        add(&cells, walk[index])
    return cells


cdef inline int size_up_to(const uint8_t* walk, int size, int end) noexcept nogil:
    """Return the size of the part of a walk that ends on `end`, or 0 if it never gets there."""
    while size and walk[size - 1] != end:
        size -= 1
    return size
