"""Provides `Simplex`: a linear programme and its basis, with a dense inverse, for a small dual simplex.

It maximises over columns between 0 and 1, with rows that come and go. Floating point only steers.
A bound comes from `prove_bound`, in exact integers, so a rounding error can cost time but never an answer.
"""

from libc.math cimport fabs
from libc.stdint cimport int8_t, int16_t, int64_t, uint8_t
from libc.string cimport memcpy, memset

cdef enum:
    MAX_ROWS = 600
    # Enough for a full board: its cells and steps, an edge from each cell to each extra node, and 3 for those.
    MAX_COLUMNS = 256 + 930 + 2 * 256 + 3
    # Variables are the columns, and then one slack for each row.
    MAX_VARIABLES = MAX_COLUMNS + MAX_ROWS
    # `prove_bound` and `penalty` count in units of 2**-SCALE_BITS.
    SCALE_BITS = 28

cdef struct Row:
    int size, limit
    int loose_rounds  # how many times running `drop_loose_rows` has found it loose
    bint is_equation
    int16_t columns[MAX_COLUMNS]
    int8_t coefficient[MAX_COLUMNS]  # indexed by column

cdef struct Simplex:
    int column_count, row_count
    uint8_t worth[MAX_COLUMNS]
    uint8_t lower[MAX_COLUMNS]
    uint8_t upper[MAX_COLUMNS]
    Row* rows[MAX_ROWS]
    Row row_storage[MAX_ROWS]

    double perturbed_worth[MAX_COLUMNS]
    double value[MAX_VARIABLES]
    double reduced_cost[MAX_VARIABLES]
    double objective
    int position[MAX_VARIABLES]  # in the basis, or -1
    int basis[MAX_ROWS]
    int stride
    double inverse[MAX_ROWS * MAX_ROWS]
    double norm[MAX_ROWS]  # of each row of the inverse, squared
    double pivot_row[MAX_VARIABLES]
    double duals[MAX_ROWS]
    # After `prove_bound`: what moving a column off its better bound takes from that bound.
    int64_t penalty[MAX_COLUMNS]


cdef double TOLERANCE = 1e-7
cdef double NEGLIGIBLE = 1e-11


cdef void start_simplex(Simplex* lp, int row_capacity) noexcept nogil:
    cdef int row
    lp.column_count = lp.row_count = 0
    lp.stride = row_capacity
    for row in range(row_capacity):
        lp.rows[row] = &lp.row_storage[row]


cdef int add_column(Simplex* lp, int worth, double perturbation) noexcept nogil:
    """Columns come before any row. Tiny distinct perturbations keep the pivots from stalling."""
    cdef int column = lp.column_count
    lp.column_count += 1
    lp.worth[column], lp.lower[column], lp.upper[column] = worth, 0, 1
    lp.perturbed_worth[column] = lp.reduced_cost[column] = worth + perturbation
    lp.value[column], lp.position[column] = 0, -1
    return column


cdef Row* start_row(Simplex* lp, int limit, bint is_equation) noexcept nogil:
    """Return a blank row, or NULL if there is no room. Set its coefficients, then `finish_row`."""
    if lp.row_count == lp.stride:
        return NULL
    cdef Row* row = lp.rows[lp.row_count]
    row.limit, row.is_equation, row.loose_rounds = limit, is_equation, 0
    memset(row.coefficient, 0, lp.column_count)
    return row


cdef void finish_row(Simplex* lp) noexcept nogil:
    """Add the row, with its slack in the basis."""
    cdef int column, other, at, new = lp.row_count, slack = lp.column_count + new
    cdef Row* row = lp.rows[new]
    cdef double* inverse = inverse_row(lp, new)
    cdef const double* source
    cdef double factor
    for other in range(new):
        inverse_row(lp, other)[new] = inverse[other] = 0
    inverse[new] = 1
    row.size, lp.value[slack] = 0, row.limit
    for column in range(lp.column_count):
        if row.coefficient[column]:
            factor = row.coefficient[column]
            row.columns[row.size] = column
            row.size += 1
            lp.value[slack] -= factor * lp.value[column]
            if lp.position[column] >= 0:
                source = inverse_row(lp, lp.position[column])
                for at in range(new):
                    inverse[at] -= factor * source[at]
    lp.row_count += 1
    lp.basis[new], lp.position[slack], lp.reduced_cost[slack] = slack, new, 0
    lp.norm[new] = dot(inverse, inverse, lp.row_count)


cdef void drop_loose_rows(Simplex* lp, int first, int grace) noexcept nogil:
    """Drop the rows from `first` on that have been loose for over `grace` rounds. The last fills each gap."""
    cdef int row, slack, place, other, last, last_slack
    cdef bint is_loose
    for row in range(lp.row_count - 1, first - 1, -1):
        slack = lp.column_count + row
        place = lp.position[slack]
        is_loose = place >= 0 and lp.value[slack] >= -TOLERANCE
        lp.rows[row].loose_rounds = lp.rows[row].loose_rounds + 1 if is_loose else 0
        if lp.rows[row].loose_rounds <= grace:
            continue
        lp.row_count -= 1
        last, last_slack = lp.row_count, lp.column_count + lp.row_count
        if place != last:
            memcpy(inverse_row(lp, place), inverse_row(lp, last), (last + 1) * sizeof(double))
            lp.basis[place], lp.norm[place] = lp.basis[last], lp.norm[last]
            lp.position[lp.basis[place]] = place
        if row != last:
            for other in range(last):
                inverse_row(lp, other)[row] = inverse_row(lp, other)[last]
            lp.rows[row], lp.rows[last] = lp.rows[last], lp.rows[row]
            lp.value[slack], lp.reduced_cost[slack] = lp.value[last_slack], lp.reduced_cost[last_slack]
            lp.position[slack] = lp.position[last_slack]
            if lp.position[slack] >= 0:
                lp.basis[lp.position[slack]] = slack


cdef void refresh(Simplex* lp) noexcept nogil:
    """Recompute the values, as is needed after any change to `lower` or `upper`."""
    if not settle_values(lp):
        forget_basis(lp)
        settle_values(lp)


cdef bint settle_values(Simplex* lp) noexcept nogil:
    """Return False if rounding has spoilt the inverse."""
    cdef int column, row
    cdef double* shortfall = lp.duals
    for column in range(lp.column_count):
        if lp.position[column] >= 0:
            lp.value[column] = 0
        elif fabs(lp.reduced_cost[column]) > NEGLIGIBLE or lp.lower[column] == lp.upper[column]:
            lp.value[column] = lp.upper[column] if lp.reduced_cost[column] > 0 else lp.lower[column]
    for row in range(lp.row_count):
        shortfall[row] = room_in_row(lp, row)
    for row in range(lp.row_count):
        lp.value[lp.basis[row]] = dot(inverse_row(lp, row), shortfall, lp.row_count)
    lp.objective = dot(lp.perturbed_worth, lp.value, lp.column_count)
    for row in range(lp.row_count):
        if not fabs(room_in_row(lp, row) - lp.value[lp.column_count + row]) < 10 * TOLERANCE:
            return False
    return True


cdef void forget_basis(Simplex* lp) noexcept nogil:
    cdef int column, row
    for column in range(lp.column_count):
        lp.position[column], lp.value[column] = -1, 0
        lp.reduced_cost[column] = lp.perturbed_worth[column]
    for row in range(lp.row_count):
        memset(inverse_row(lp, row), 0, lp.row_count * sizeof(double))
        inverse_row(lp, row)[row] = lp.norm[row] = 1
        lp.basis[row] = lp.column_count + row
        lp.position[lp.basis[row]], lp.reduced_cost[lp.basis[row]] = row, 0


cdef inline double* inverse_row(Simplex* lp, int place) noexcept nogil:
    return &lp.inverse[place * lp.stride]


cdef inline double room_in_row(const Simplex* lp, int index) noexcept nogil:
    cdef const Row* row = lp.rows[index]
    cdef double room = row.limit
    cdef int at
    for at in range(row.size):
        room -= row.coefficient[row.columns[at]] * lp.value[row.columns[at]]
    return room


cdef inline double dot(const double* a, const double* b, int size) noexcept nogil:
    # Separate sums, because a compiler may not reorder floating-point additions to vectorise them.
    cdef double sums[8]
    cdef int lane, at = 0
    memset(sums, 0, sizeof(sums))
    while at + 8 <= size:
        for lane in range(8):
            sums[lane] += a[at + lane] * b[at + lane]
        at += 8
    for lane in range(size - at):
        sums[0] += a[at + lane] * b[at + lane]
    return sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5] + sums[6] + sums[7]
