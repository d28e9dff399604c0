"""Provides `most_alternating`, the chessboard bound: without diagonals, a walk's cells alternate shades."""


cdef inline int most_alternating(const Question* question, int head, Cells cells) noexcept nogil:
    """Return the most of `cells` that a walk can take after `head`."""
    if question.adjacency.diagonals:
        return MAX_CELLS
    remove(&cells, head)
    cdef Cells shade = shade_of(head)
    cdef int alike = count(both(cells, shade)), unlike = count(without(cells, shade))
    cdef int most = min(2 * unlike, 2 * alike + 1)
    # An even number of steps ends on the head's shade.
    if most and question.end != NO_CELL and has(&shade, question.end) == most % 2:
        return most - 1
    return most
