"""Provides `order_greedily`, a heuristic for pathwidth: an order of cells that keeps the frontier narrow."""

from libc.math cimport INFINITY
from libc.stdint cimport uint8_t, uint64_t

cdef enum:
    MAX_FRONTIER = 12
    # Taking a cell off the frontier outweighs any difference in the count of neighbours.
    SCORE_PER_CELL_REMOVED = 32
    TIE_BREAKS = 256

# The work for one cell of the order, which multiplies by about GROWTH for each cell on the frontier.
cdef double BASE_COST = 0.02, GROWTH = 3.0

cdef struct CellOrder:
    double cost  # a guess at the work; infinite until an order is found
    int size
    uint8_t cells[MAX_CELLS]


cdef void order_greedily(
    Random* random, const Question* question, double cost_to_beat, CellOrder* order
) noexcept nogil:
    cdef const Adjacency* adjacency = question.adjacency
    cdef Cells waiting = question.free, frontier = no_cells()
    cdef Cells candidates = waiting
    cdef double cost
    cdef int cell, chosen, score, best_score, width
    for _ in range(1 + random_below(random, count(waiting))):
        chosen = pop_cell(&candidates)
    order.size, order.cost = 0, 0
    while True:
        order.cells[order.size] = chosen
        order.size += 1
        remove(&waiting, chosen)
        add(&frontier, chosen)
        width, cost = count(frontier), BASE_COST
        for _ in range(width):
            cost *= GROWTH
        order.cost += cost
        if width > MAX_FRONTIER or order.cost >= cost_to_beat:
            order.cost = INFINITY
            return
        if is_empty(waiting):
            return
        frontier = both(frontier, spread(adjacency, waiting))
        candidates = waiting if is_empty(frontier) else both(waiting, spread(adjacency, frontier))
        best_score, cell = -1, pop_cell(&candidates)
        while cell >= 0:
            score = score_cell(adjacency, cell, &frontier, &waiting) * TIE_BREAKS
            score += random_below(random, TIE_BREAKS)
            if score > best_score:
                chosen, best_score = cell, score
            cell = pop_cell(&candidates)


cdef inline int score_cell(
    const Adjacency* adjacency, int cell, const Cells* frontier, const Cells* waiting
) noexcept nogil:
    """Highest for a cell that takes the most cells off the frontier, then for the most enclosed."""
    cdef uint64_t neighbors = neighbors_in(adjacency, frontier, cell)
    cdef int ahead = count_bits(neighbors_in(adjacency, waiting, cell))
    cdef int enclosure = count_bits(neighbors) + (MAX_NEIGHBORS - ahead)
    cdef int removed = ahead == 0
    cdef uint64_t awaited
    cdef bint waits_only_for_cell
    while neighbors:
        awaited = neighbors_in(adjacency, waiting, pop_neighbor(&neighbors, cell))
        waits_only_for_cell = awaited & (awaited - 1) == 0
        removed += waits_only_for_cell
    return SCORE_PER_CELL_REMOVED * removed + enclosure
