"""Provides `add_cuts`, which adds rows that every walk obeys and the relaxation's solution breaks."""

from libc.stdint cimport int16_t, uint8_t
from libc.string cimport memset

cdef double WORTHWHILE = 0.02  # a smaller breach is not worth a row
cdef double TIE_BREAK = 1e-3
cdef int SMALLEST_HANDLE = 3  # fewer nodes have no cycle, so the degree rows imply their blossom


cdef int add_cuts(Model* model, const Support* support) noexcept nogil:
    """Return how many rows were added."""
    cdef int before = model.lp.row_count
    add_edge_cuts(model)
    add_subtour_cuts(model, support)
    if model.lp.row_count == before:
        add_blossom_cuts(model, support)
    return model.lp.row_count - before


cdef void add_edge_cuts(Model* model) noexcept nogil:
    """An edge is used only if its nodes are."""
    cdef int column, node, other
    cdef Row* row
    for column in range(model.node_count, model.lp.column_count):
        node, other = model.ends[column][0], model.ends[column][1]
        if model.lp.value[other] < model.lp.value[node]:
            node = other
        if model.lp.value[column] > model.lp.value[node] + WORTHWHILE:
            row = start_row(&model.lp, 0, False)
            if row == NULL:
                return
            row.coefficient[column], row.coefficient[node] = 1, -1
            finish_row(&model.lp)


cdef void add_subtour_cuts(Model* model, const Support* support) noexcept nogil:
    """Subtour elimination: the cycle crosses twice the border of any set with a used node and no source.

    That is so if twice the node's value can flow from it to the source. Taking the nodes from the
    largest value down, each one that is done may stand in for the source, which keeps flows short.
    """
    cdef uint8_t is_done[MAX_NODES]
    cdef uint8_t inside[MAX_NODES]
    cdef double attachment[MAX_NODES]  # the value of a node's edges to done nodes
    cdef const double* value = model.lp.value
    cdef int16_t beside_done[2 * MAX_COLUMNS]  # a stack
    cdef int other, half_edge, node = SOURCE, stacked = 0
    cdef double level = 1  # no node that is left has a larger value
    memset(is_done, 0, model.node_count)
    memset(attachment, 0, model.node_count * sizeof(double))
    while True:
        is_done[node], half_edge = True, support.first[node]
        while half_edge >= 0:
            other = far_node(model, half_edge)
            attachment[other] += value[half_edge >> 1]
            beside_done[stacked] = other
            stacked += value[other] > level - NOISE
            half_edge = support.following[half_edge]
        while stacked and is_done[beside_done[stacked - 1]]:
            stacked -= 1
        node = beside_done[stacked - 1] if stacked else next_largest_node(model, is_done, attachment)
        if node < 0:
            return
        level = value[node]
        # A border is no wider without a node that is half attached to the outside, so skip those.
        if attachment[node] < value[node] - NOISE:
            if find_minimum_cut(model, support, node, is_done, inside) > 2:  # two nodes are an edge cut
                add_subtour_row(model, inside, node)


cdef int next_largest_node(const Model* model, const uint8_t* is_done, const double* attachment) noexcept nogil:
    cdef int node, chosen = -1
    cdef double rank, highest = WORTHWHILE
    for node in range(model.node_count):
        rank = model.lp.value[node] + TIE_BREAK * attachment[node]
        if not is_done[node] and rank > highest:
            chosen, highest = node, rank
    return chosen


cdef int find_minimum_cut(
    const Model* model, const Support* support, int origin, const uint8_t* is_done, uint8_t* inside
) noexcept nogil:
    """Edmonds-Karp. Return 0 if enough flows from `origin` to the done nodes, else the size of `inside`."""
    cdef float flow[MAX_COLUMNS]  # from an edge's first end to its second
    cdef int16_t queue[MAX_NODES]
    cdef int16_t arrival[MAX_NODES]
    cdef int node, half_edge, reached, looked, goal
    cdef double amount, wanted = 2 * model.lp.value[origin] - WORTHWHILE
    memset(flow, 0, model.lp.column_count * sizeof(float))
    while wanted > 0:
        memset(inside, 0, model.node_count)
        inside[origin], queue[0], reached, looked, goal = True, origin, 1, 0, -1
        while goal < 0:
            if looked == reached:
                return reached
            half_edge = support.first[queue[looked]]
            looked += 1
            while half_edge >= 0 and goal < 0:
                node = far_node(model, half_edge)
                if not inside[node] and spare_capacity(model, flow, half_edge) > NOISE:
                    inside[node], arrival[node], queue[reached] = True, half_edge, node
                    reached += 1
                    if is_done[node]:
                        goal = node
                half_edge = support.following[half_edge]
        amount, node = 2, goal
        while node != origin:
            amount = min(amount, spare_capacity(model, flow, arrival[node]))
            node = far_node(model, arrival[node] ^ 1)
        node = goal
        while node != origin:
            flow[arrival[node] >> 1] += <float>(-amount if arrival[node] & 1 else amount)
            node = far_node(model, arrival[node] ^ 1)
        wanted -= amount
    return 0


cdef inline double spare_capacity(const Model* model, const float* flow, int half_edge) noexcept nogil:
    return model.lp.value[half_edge >> 1] + (flow[half_edge >> 1] if half_edge & 1 else -flow[half_edge >> 1])


cdef void add_subtour_row(Model* model, const uint8_t* inside, int used_node) noexcept nogil:
    """Written with the edges within the set, which the degree rows make equivalent."""
    cdef Row* row = start_row(&model.lp, 0, False)
    cdef int node, column
    if row == NULL:
        return
    for node in range(model.node_count):
        row.coefficient[node] = -inside[node] if node != used_node else 0
    for column in range(model.node_count, model.lp.column_count):
        row.coefficient[column] = inside[model.ends[column][0]] & inside[model.ends[column][1]]
    finish_row(&model.lp)


cdef void add_blossom_cuts(Model* model, const Support* support) noexcept nogil:
    """A cycle crosses any border an even number of times. So if it uses an odd set of the border's
    edges, it uses one more. The borders tried enclose the groups that fractional edges connect,
    which is Padberg and Hong's odd-component heuristic.
    """
    cdef int16_t group[MAX_NODES]
    cdef int node, column, whole_edges
    cdef Row* row
    memset(group, -1, sizeof(group))
    for node in range(model.node_count):
        if group[node] >= 0 or spread_group(model, support, group, node) < SMALLEST_HANDLE:
            continue
        row = start_row(&model.lp, 0, False)
        if row == NULL:
            return
        whole_edges = 0
        for column in range(model.node_count, model.lp.column_count):
            if (group[model.ends[column][0]] == node) != (group[model.ends[column][1]] == node):
                row.coefficient[column] = 1 if model.lp.value[column] > 0.5 else -1
                whole_edges += model.lp.value[column] > 0.5
        if whole_edges % 2:
            row.limit = whole_edges - 1
            finish_row(&model.lp)


cdef int spread_group(const Model* model, const Support* support, int16_t* group, int first) noexcept nogil:
    cdef int16_t queue[MAX_NODES]
    cdef int node, half_edge, size = 1, looked = 0
    queue[0] = group[first] = first
    while looked < size:
        half_edge = support.first[queue[looked]]
        looked += 1
        while half_edge >= 0:
            node = far_node(model, half_edge)
            if group[node] < 0 and model.lp.value[half_edge >> 1] < 1 - NOISE:
                group[node], queue[size] = first, node
                size += 1
            half_edge = support.following[half_edge]
    return size
