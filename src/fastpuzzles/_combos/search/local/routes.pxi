"""Provides `Routes` and `find_routes`: the route bound, by Tarjan's algorithm for biconnected components.

Articulation points, the cells whose removal cuts a region, divide it into a tree of such components.
A chain that leaves a component uses up that cell and cannot come back, so it stays on one route
down the tree.
"""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

cdef enum:
    NOT_NUMBERED = 255


# The cells that a head can reach, indexed in depth-first order. The head is number 0.
cdef struct Routes:
    int count
    uint8_t cell[MAX_CELLS]
    uint8_t parent[MAX_CELLS]
    uint8_t low_link[MAX_CELLS]  # the lowest number that the cell's subtree touches
    uint8_t in_component[MAX_CELLS]  # how much of that subtree shares the cell's component
    uint8_t beyond[MAX_CELLS]  # the longest route that leaves the component from that subtree


cdef int find_routes(Routes* routes, const Adjacency* adjacency, int head, Cells open_cells) noexcept nogil:
    """Return the most cells on any route from `head`, which is not counted."""
    number_depth_first(routes, adjacency, head, open_cells)
    memset(routes.in_component, 1, routes.count)
    memset(routes.beyond, 0, routes.count)
    cdef int index, parent, route
    for index in range(routes.count - 1, 0, -1):
        parent, route = routes.parent[index], routes.beyond[index]
        if opens_component(routes, index):
            route += routes.in_component[index]
        else:
            routes.in_component[parent] += routes.in_component[index]
            routes.low_link[parent] = min(routes.low_link[parent], routes.low_link[index])
        routes.beyond[parent] = max(routes.beyond[parent], route)
    return routes.beyond[0]


cdef inline int find_routes_for(
    Routes* routes, const Question* question, int head, Cells open_cells
) noexcept nogil:
    """As `find_routes`. If the walk must end on some cell, the only route is the one to that cell."""
    cdef int longest = find_routes(routes, question.adjacency, head, open_cells)
    if question.end == NO_CELL:
        return longest
    return find_routes(routes, question.adjacency, head, cells_on_route_to(routes, question.end))


cdef Cells cells_on_route_to(const Routes* routes, int end) noexcept nogil:
    cdef uint8_t is_on_route[MAX_CELLS]
    cdef Cells cells = no_cells()
    cdef int index = size_up_to(routes.cell, routes.count, end) - 1
    memset(is_on_route, 0, routes.count)
    while index > 0:
        is_on_route[index] = True
        index = routes.parent[index]
    for index in range(1, routes.count):
        if not opens_component(routes, index):
            is_on_route[index] = is_on_route[routes.parent[index]]
        if is_on_route[index]:
            add(&cells, routes.cell[index])
    return cells


cdef inline bint opens_component(const Routes* routes, int index) noexcept nogil:
    """Whether the only way into this cell's subtree is through its parent."""
    return routes.low_link[index] >= routes.parent[index]


cdef inline void number_depth_first(
    Routes* routes, const Adjacency* adjacency, int head, Cells unseen
) noexcept nogil:
    cdef uint8_t number_of[MAX_CELLS]
    cdef uint8_t low_link
    cdef uint64_t neighbors
    cdef int side, cell = head, index = 0, count = 1
    memset(number_of, NOT_NUMBERED, MAX_CELLS)
    remove(&unseen, head)
    routes.cell[0], routes.low_link[0], number_of[head] = head, 0, 0
    while True:
        neighbors = neighbors_in(adjacency, &unseen, cell)
        if neighbors:
            cell = pop_neighbor(&neighbors, cell)
            remove(&unseen, cell)
            # Every neighbour that has a number by now is an ancestor.
            low_link = NOT_NUMBERED
            for side in range(MAX_NEIGHBORS):
                low_link = min(low_link, number_of[adjacency.around[cell].cells[side]])
            routes.cell[count], routes.parent[count], routes.low_link[count] = cell, index, low_link
            number_of[cell] = index = count
            count += 1
        elif index:
            index = routes.parent[index]
            cell = routes.cell[index]
        else:
            routes.count = count
            return


cdef Cells cells_on_routes(const Routes* routes, int length) noexcept nogil:
    """Return the cells that lie on some route of at least `length`."""
    cdef uint8_t through[MAX_CELLS]  # the route so far, to the end of the cell's component
    cdef uint8_t longest[MAX_CELLS]
    cdef Cells cells = no_cells()
    cdef int index, parent
    through[0] = 0
    for index in range(1, routes.count):
        parent = routes.parent[index]
        if opens_component(routes, index):
            through[index] = through[parent] + routes.in_component[index]
            longest[index] = through[index] + routes.beyond[index]
        else:
            through[index], longest[index] = through[parent], longest[parent]
        if longest[index] >= length:
            add(&cells, routes.cell[index])
    return cells


cdef Cells head_component(const Routes* routes) noexcept nogil:
    """Return the head's component, without the head. There is none if the head itself cuts the region."""
    cdef bint inside[MAX_CELLS]
    cdef Cells cells = no_cells()
    cdef int index
    for index in range(1, routes.count):
        if index > 1 and routes.parent[index] == 0:
            return no_cells()
        inside[index] = index == 1 or inside[routes.parent[index]] and not opens_component(routes, index)
        if inside[index]:
            add(&cells, routes.cell[index])
    return cells


cdef int walk_longest_route(const Routes* routes, int end, uint8_t* walk) noexcept nogil:
    """Write some walk from the head to `end`, or else far along the longest route. Return its size."""
    cdef uint8_t through[MAX_CELLS]
    cdef uint8_t depth[MAX_CELLS]
    cdef int index, parent, last = 0
    through[0] = depth[0] = 0
    for index in range(1, routes.count):
        parent = routes.parent[index]
        through[index] = through[parent] + (routes.in_component[index] if opens_component(routes, index) else 0)
        depth[index] = depth[parent] + 1
        if end == NO_CELL and through[index] == routes.beyond[0] and depth[index] > depth[last]:
            last = index
        elif end == routes.cell[index]:
            last = index
    cdef int size = depth[last] + 1
    while last:
        walk[depth[last]] = routes.cell[last]
        last = routes.parent[last]
    walk[0] = routes.cell[0]
    return size


cdef void measure_routes(
    const Adjacency* adjacency, int head, Cells open_cells, uint8_t* route_to
) noexcept nogil:
    """Write the most cells on a route from `head` to each cell, and 0 for those out of reach."""
    cdef Routes routes
    cdef int index
    find_routes(&routes, adjacency, head, open_cells)
    memset(route_to, 0, MAX_CELLS)
    for index in range(1, routes.count):
        route_to[routes.cell[index]] = route_to[routes.cell[routes.parent[index]]] + (
            routes.in_component[index] if opens_component(&routes, index) else 0
        )
