"""Provides `Clusters`, a colour's connected groups of cells, and bounds on what recolouring can gain."""

from libc.stdint cimport uint8_t
from libc.string cimport memset

cdef enum:
    MAX_CLUSTERS = MAX_CELLS // 2  # no two of them touch, so each domino holds cells of only one
    MAX_CLUSTERS_BESIDE = 4
    MAX_BUDGET = 8  # board.MAX_RECOLOR

cdef struct Cluster:
    Cells cells
    Cells exits  # the paid cells beside it
    int size

# The clusters beside a paid cell.
cdef struct ClustersBeside:
    int count
    uint8_t cluster[MAX_CLUSTERS_BESIDE]
    uint8_t route[MAX_CLUSTERS_BESIDE]  # the route bound from the cell into each

cdef struct Clusters:
    const Adjacency* adjacency
    Cells paid
    int count
    Cluster ranked[MAX_CLUSTERS]  # the largest first
    ClustersBeside beside[MAX_CELLS]
    # By budget and paid cell: the most that a chain gains from that cell on.
    short gain_bound[MAX_BUDGET + 1][MAX_CELLS]


cdef void find_clusters(Clusters* clusters, const Adjacency* adjacency, Cells free, Cells paid) noexcept nogil:
    cdef Cluster found
    cdef int number
    clusters.adjacency, clusters.paid, clusters.count = adjacency, paid, 0
    while not is_empty(free):
        found.cells = flood(clusters.adjacency, only(first_cell(free)), free)
        found.exits = both(spread(clusters.adjacency, found.cells), paid)
        found.size = count(found.cells)
        free = without(free, found.cells)
        number = clusters.count
        while number and clusters.ranked[number - 1].size < found.size:
            clusters.ranked[number] = clusters.ranked[number - 1]
            number -= 1
        clusters.ranked[number] = found
        clusters.count += 1
    list_clusters_beside(clusters)


cdef void list_clusters_beside(Clusters* clusters) noexcept nogil:
    cdef Routes routes
    cdef Cells exits
    cdef ClustersBeside* beside
    cdef int number, cell
    memset(clusters.beside, 0, sizeof(clusters.beside))
    for number in range(clusters.count):
        exits = clusters.ranked[number].exits
        cell = pop_cell(&exits)
        while cell >= 0:
            beside = &clusters.beside[cell]
            beside.cluster[beside.count] = number
            beside.route[beside.count] = find_routes(
                &routes, clusters.adjacency, cell, clusters.ranked[number].cells
            )
            beside.count += 1
            cell = pop_cell(&exits)


cdef void find_gain_bounds(Clusters* clusters, int full_budget) noexcept nogil:
    """A relaxation that may repeat cells: from a paid cell, a chain goes to another or into a cluster."""
    cdef int through[MAX_CLUSTERS]  # the whole cluster, and the best exit from it
    cdef const ClustersBeside* beside
    cdef Cells cells
    cdef int budget, number, index, cell, gain
    memset(clusters.gain_bound[0], 0, sizeof(clusters.gain_bound[0]))
    for budget in range(1, full_budget + 1):
        for number in range(clusters.count):
            through[number] = clusters.ranked[number].size
            through[number] += best_gain(clusters, clusters.ranked[number].exits, budget - 1)
        cells = clusters.paid
        cell = pop_cell(&cells)
        while cell >= 0:
            beside = &clusters.beside[cell]
            gain = best_gain(clusters, both(spread(clusters.adjacency, only(cell)), clusters.paid), budget - 1)
            for index in range(beside.count):
                if budget == 1:  # the chain cannot leave the cluster, so it is one route into it
                    gain = max(gain, beside.route[index])
                else:
                    gain = max(gain, through[beside.cluster[index]])
            clusters.gain_bound[budget][cell] = 1 + gain
            cell = pop_cell(&cells)


cdef Cells within_budget(
    const Adjacency* adjacency, Cells reach, Cells free, Cells paid, int budget
) noexcept nogil:
    """Return the cells that some walk from `reach` gets to with at most `budget` recolourings."""
    reach = either(reach, flood(adjacency, spread(adjacency, reach), free))
    for _ in range(budget):
        reach = either(reach, both(spread(adjacency, reach), paid))
        reach = either(reach, flood(adjacency, spread(adjacency, reach), free))
    return reach


cdef inline int best_gain(const Clusters* clusters, Cells cells, int budget) noexcept nogil:
    cdef int best = 0, cell = pop_cell(&cells)
    while cell >= 0:
        best = max(best, clusters.gain_bound[budget][cell])
        cell = pop_cell(&cells)
    return best
