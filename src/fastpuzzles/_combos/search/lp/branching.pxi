"""Provides `Pseudocosts` and `make_shortlist`, which choose a column to branch on. No proof uses them.

With a budget, the relaxation has many optimal solutions, and most splits only move it to another.
Pseudocosts pick out the columns that lower the bound on both sides.
"""

from libc.math cimport fabs
from libc.string cimport memset

cdef enum:
    SHORTLIST_SIZE = 8
    # Deciding a cell settles more than deciding a step, and a recolouring most of all.
    CELL_PRIORITY = 10
    RECOLORING_PRIORITY = 100
    USUAL_DEGREE = 4
    ACTIVITY_WEIGHT = 30

cdef double NEARLY_WHOLE = 0.01
cdef double LEAST_DROP = 0.02  # so that one side still counts when the other drops nothing

# A column, with its value and the objective before it is decided.
cdef struct Split:
    int column
    double value, objective

cdef struct Shortlist:
    int size
    Split splits[SHORTLIST_SIZE]  # the most promising first

# By column and side: how far the objective has dropped, for each unit that the column moved.
cdef struct Pseudocosts:
    double total[MAX_COLUMNS][2]
    int samples[MAX_COLUMNS][2]


cdef inline void forget_pseudocosts(Pseudocosts* costs) noexcept nogil:
    memset(costs, 0, sizeof(Pseudocosts))


cdef inline bint is_fractional(Split split) noexcept nogil:
    return NEARLY_WHOLE < split.value < 1 - NEARLY_WHOLE


cdef void note_drop(Pseudocosts* costs, Split split, int side, double objective) noexcept nogil:
    if is_fractional(split):
        costs.total[split.column][side] += max(split.objective - objective, 0.0) / fabs(side - split.value)
        costs.samples[split.column][side] += 1


cdef inline double expected_drop(const Pseudocosts* costs, Split split, int side) noexcept nogil:
    cdef double mean = costs.total[split.column][side] / max(costs.samples[split.column][side], 1)
    return LEAST_DROP + mean * fabs(side - split.value)


cdef Shortlist make_shortlist(const Simplex* lp, const Trail* trail, const double* priority) noexcept nogil:
    """Return the most fractional columns that are not fixed, weighted by priority and activity."""
    cdef Shortlist shortlist
    cdef double scores[SHORTLIST_SIZE]
    cdef double score
    cdef int column, at
    shortlist.size = 0
    for column in range(lp.column_count):
        if lp.lower[column] == lp.upper[column]:
            continue
        score = max(0.5 - fabs(lp.value[column] - 0.5), 0.0) * priority[column]
        score *= 1 + ACTIVITY_WEIGHT * trail.activity[column] / trail.bump
        if shortlist.size < SHORTLIST_SIZE:
            shortlist.size += 1
        elif score <= scores[SHORTLIST_SIZE - 1]:
            continue
        at = shortlist.size - 1
        while at and scores[at - 1] < score:
            shortlist.splits[at], scores[at] = shortlist.splits[at - 1], scores[at - 1]
            at -= 1
        shortlist.splits[at], scores[at] = Split(column, lp.value[column], lp.objective), score
    return shortlist


cdef void set_priorities(double* priority, const Model* model, const Question* question) noexcept nogil:
    """Among steps, fail first: those between cells with few neighbours are the likeliest to matter."""
    cdef Cells cells = either(question.free, question.paid)
    cdef double tightness[MAX_NODES]
    cdef int node, column, degree
    priority[SOURCE] = priority[SINK] = tightness[SOURCE] = tightness[SINK] = 1
    for node in range(FIRST_CELL_NODE, model.node_count):
        priority[node] = RECOLORING_PRIORITY if has(&question.paid, model.cell[node]) else CELL_PRIORITY
        degree = max(count_bits(neighbors_in(question.adjacency, &cells, model.cell[node])), 2)
        tightness[node] = USUAL_DEGREE * USUAL_DEGREE / <double>(degree * degree)
    for column in range(model.node_count, model.lp.column_count):
        priority[column] = tightness[model.ends[column][0]] * tightness[model.ends[column][1]]
