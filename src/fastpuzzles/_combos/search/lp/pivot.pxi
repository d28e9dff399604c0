"""Provides `pivot`: one step of the dual simplex, with steepest-edge pricing."""

from libc.math cimport INFINITY, fabs
from libc.string cimport memset

cdef enum Progress:
    PIVOTED, OPTIMAL, INFEASIBLE

cdef double SMALLEST_PIVOT = 1e-6
cdef double RATIO_SLACK = 1e-10
cdef double MORE_THAN_ANY_OBJECTIVE = 300


cdef Progress pivot(Simplex* lp) noexcept nogil:
    """Bring one variable back within its bounds. `objective` only falls."""
    cdef int place = steepest_violation(lp)
    if place < 0:
        return OPTIMAL
    cdef double excess = violation(lp, lp.basis[place])
    compute_pivot_row(lp, place)
    cdef int entering = choose_entering(lp, 1 if excess > 0 else -1)
    if entering < 0:
        aim_duals_along_ray(lp, place, excess)
        return INFEASIBLE

    cdef int variable
    cdef double step = lp.reduced_cost[entering] / lp.pivot_row[entering]
    for variable in range(lp.column_count + lp.row_count):
        lp.reduced_cost[variable] -= step * lp.pivot_row[variable]
    lp.objective += step * excess
    exchange(lp, place, entering, excess / lp.pivot_row[entering])
    return PIVOTED


cdef inline double violation(const Simplex* lp, int variable) noexcept nogil:
    """How far a variable is above its upper bound or, negative, below its lower one."""
    cdef double value = lp.value[variable], lower = 0, upper = 0
    if variable < lp.column_count:
        lower, upper = lp.lower[variable], lp.upper[variable]
    elif not lp.rows[variable - lp.column_count].is_equation:
        upper = INFINITY
    return value - min(max(value, lower), upper)


cdef inline int steepest_violation(const Simplex* lp) noexcept nogil:
    cdef int place, chosen = -1
    cdef double excess, steepest = 0
    for place in range(lp.row_count):
        excess = violation(lp, lp.basis[place])
        if fabs(excess) > TOLERANCE and excess * excess > steepest * lp.norm[place]:
            chosen, steepest = place, excess * excess / lp.norm[place]
    return chosen


cdef inline void compute_pivot_row(Simplex* lp, int place) noexcept nogil:
    cdef const double* inverse = inverse_row(lp, place)
    cdef const Row* row
    cdef int index, at
    cdef double factor
    memset(lp.pivot_row, 0, lp.column_count * sizeof(double))
    for index in range(lp.row_count):
        factor = lp.pivot_row[lp.column_count + index] = inverse[index]
        if fabs(factor) > NEGLIGIBLE:
            row = lp.rows[index]
            for at in range(row.size):
                lp.pivot_row[row.columns[at]] += factor * row.coefficient[row.columns[at]]


cdef inline int choose_entering(const Simplex* lp, double sign) noexcept nogil:
    """The ratio test. The slack lets a larger, safer pivot win a near tie."""
    cdef int variable, chosen = -1
    cdef double slope, cost, lowest = INFINITY
    for variable in range(lp.column_count + lp.row_count):
        slope = sign * lp.pivot_row[variable]
        if fabs(slope) < SMALLEST_PIVOT or lp.position[variable] >= 0:
            continue
        if variable >= lp.column_count:
            if lp.rows[variable - lp.column_count].is_equation:
                continue
        elif lp.lower[variable] == lp.upper[variable]:
            continue
        elif lp.value[variable] > 0.5:
            slope = -slope
        cost = fabs(lp.reduced_cost[variable]) + RATIO_SLACK
        if slope > 0 and cost < lowest * slope:
            chosen, lowest = variable, cost / slope
    return chosen


cdef inline void exchange(Simplex* lp, int place, int entering, double change) noexcept nogil:
    """Put `entering` into the basis at `place`, moving it by `change`."""
    cdef int rows_with[MAX_ROWS]
    cdef double coefficients[MAX_ROWS]
    cdef int row, at, found = 0, size = lp.row_count
    for row in range(size):
        if entering < lp.column_count:
            coefficients[found] = lp.rows[row].coefficient[entering]
        else:
            coefficients[found] = entering - lp.column_count == row
        rows_with[found] = row
        found += coefficients[found] != 0

    cdef double* source = inverse_row(lp, place)
    cdef double* target
    cdef double factor, scale = 1 / lp.pivot_row[entering]
    for at in range(size):
        source[at] *= scale
    lp.norm[place] *= scale * scale
    for row in range(size):
        target, factor = inverse_row(lp, row), 0
        for at in range(found):
            factor += target[rows_with[at]] * coefficients[at]
        if row != place and fabs(factor) > NEGLIGIBLE:
            lp.value[lp.basis[row]] -= factor * change
            lp.norm[row] = subtract_multiple(target, factor, source, size)

    cdef int leaving = lp.basis[place]
    lp.value[leaving] -= violation(lp, leaving)
    lp.value[entering] += change
    lp.reduced_cost[entering] = 0
    lp.position[leaving], lp.position[entering], lp.basis[place] = -1, place, entering


cdef inline double subtract_multiple(
    double* target, double factor, const double* source, int size
) noexcept nogil:
    """Return the target's new squared norm."""
    cdef double sums[8]
    cdef double entries[8]
    cdef int lane, at = 0
    memset(sums, 0, sizeof(sums))
    while at + 8 <= size:
        for lane in range(8):
            entries[lane] = target[at + lane] - factor * source[at + lane]
        for lane in range(8):
            target[at + lane] = entries[lane]
            sums[lane] += entries[lane] * entries[lane]
        at += 8
    for lane in range(at, size):
        target[lane] -= factor * source[lane]
        sums[0] += target[lane] * target[lane]
    return sums[0] + sums[1] + sums[2] + sums[3] + sums[4] + sums[5] + sums[6] + sums[7]


cdef void aim_duals_along_ray(Simplex* lp, int place, double excess) noexcept nogil:
    """A Farkas certificate: nothing stops the objective from falling, so go far enough to take it below 0."""
    cdef int row
    cdef double distance = min(MORE_THAN_ANY_OBJECTIVE / fabs(excess), LARGEST_DUAL)
    cdef double step = -distance if excess > 0 else distance
    for row in range(lp.row_count):
        lp.duals[row] = step * inverse_row(lp, place)[row] - lp.reduced_cost[lp.column_count + row]
