"""Provides `build_model`, which states a question as a linear programme, and `find_support`.

Two extra nodes close a walk into a cycle: source, walk, sink, source. There is a column for each
node and each edge, and a node that is used has exactly two edges. cuts.pxi adds the rest.
"""

from libc.stdint cimport int16_t, uint8_t, uint64_t

cdef enum:
    MAX_NODES = MAX_CELLS + 2
    # The two extra nodes come first. A node's number is also the column that says it is used.
    SOURCE = 0
    SINK = 1
    FIRST_CELL_NODE = 2
    # Room for the cuts: more would seldom bind, and would slow every pivot.
    ROWS_PER_NODE = 3
    SPARE_ROWS = 20
    PERTURBATIONS = 1 << 20

# Each edge has its own tiny cost, so that few pivots tie. All of them cost far less than a cell gains.
cdef double LEAST_PERTURBATION = 1e-5, MOST_PERTURBATION = 5e-5
cdef double NOISE = 1e-6  # a smaller value is a rounding error

cdef struct Model:
    Simplex lp
    Random random
    int node_count, fixed_row_count
    uint8_t cell[MAX_NODES]
    int16_t node_of[MAX_CELLS]
    # The two nodes of each edge, the lower first, indexed by its column.
    int16_t ends[MAX_COLUMNS][2]

# The edges that the relaxation uses, as linked lists of half-edges: 2 * column, and that plus 1.
cdef struct Support:
    int16_t first[MAX_NODES]
    int16_t following[2 * MAX_COLUMNS]


cdef inline int far_node(const Model* model, int half_edge) noexcept nogil:
    return model.ends[half_edge >> 1][1 - (half_edge & 1)]


cdef void build_model(Model* model, const Question* question) noexcept nogil:
    cdef Simplex* lp = &model.lp
    cdef Cells region = either(question.free, question.paid), remaining = region
    cdef int node, cell = pop_cell(&remaining)
    model.node_count, model.random = FIRST_CELL_NODE, Random(0)
    while cell >= 0:
        model.cell[model.node_count], model.node_of[cell] = cell, model.node_count
        model.node_count += 1
        cell = pop_cell(&remaining)

    start_simplex(lp, min(ROWS_PER_NODE * model.node_count + SPARE_ROWS, <int>MAX_ROWS))
    for node in range(model.node_count):
        add_column(lp, node >= FIRST_CELL_NODE, 0)
    lp.lower[SOURCE] = lp.lower[SINK] = lp.lower[add_edge(model, SOURCE, SINK)] = 1
    cdef uint64_t neighbors
    cdef int neighbor
    for node in range(FIRST_CELL_NODE, model.node_count):
        cell = model.cell[node]
        if has(&question.starts, cell):
            add_edge(model, SOURCE, node)
        if question.end in (NO_CELL, cell):
            add_edge(model, SINK, node)
        neighbors = neighbors_in(question.adjacency, &region, cell)
        while neighbors:
            neighbor = pop_neighbor(&neighbors, cell)
            if neighbor > cell:
                add_edge(model, node, model.node_of[neighbor])

    add_degree_rows(model)
    if question.budget:
        add_budget_row(model, question)
    model.fixed_row_count = lp.row_count
    refresh(lp)


cdef int add_edge(Model* model, int a, int b) noexcept nogil:
    cdef double fraction = random_below(&model.random, PERTURBATIONS) / <double>PERTURBATIONS
    cdef double cost = LEAST_PERTURBATION + fraction * (MOST_PERTURBATION - LEAST_PERTURBATION)
    cdef int column = add_column(&model.lp, 0, -cost)
    model.ends[column][0], model.ends[column][1] = a, b
    return column


cdef void add_degree_rows(Model* model) noexcept nogil:
    cdef int node, column
    cdef Row* row
    for node in range(model.node_count):
        row = start_row(&model.lp, 0, True)
        row.coefficient[node] = -2
        for column in range(model.node_count, model.lp.column_count):
            row.coefficient[column] = (model.ends[column][0] == node) | (model.ends[column][1] == node)
        finish_row(&model.lp)


cdef void add_budget_row(Model* model, const Question* question) noexcept nogil:
    cdef Row* row = start_row(&model.lp, question.budget, False)
    cdef int node, column
    for node in range(FIRST_CELL_NODE, model.node_count):
        row.coefficient[node] = has(&question.paid, model.cell[node])
    if question.landing:  # the first cell is not paid for
        for column in range(model.node_count, model.lp.column_count):
            if model.ends[column][0] == SOURCE:
                row.coefficient[column] = -row.coefficient[model.ends[column][1]]
    finish_row(&model.lp)


cdef void find_support(const Model* model, Support* support) noexcept nogil:
    cdef int node, column, side
    for node in range(model.node_count):
        support.first[node] = -1
    for column in range(model.node_count, model.lp.column_count):
        if model.lp.value[column] > NOISE:
            for side in range(2):
                node = model.ends[column][side]
                support.following[2 * column + side] = support.first[node]
                support.first[node] = 2 * column + side
