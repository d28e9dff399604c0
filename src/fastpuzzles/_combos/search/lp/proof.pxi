"""Provides `prove_bound`, which turns the simplex's floating-point duals into a bound in exact integers."""

from libc.math cimport fabs
from libc.stdint cimport int64_t

# Keeps every sum in `prove_bound` below 2**63.
cdef double LARGEST_DUAL = 1e4


cdef int64_t prove_bound(Simplex* lp, bint infeasible) noexcept nogil:
    """Return a true upper bound on the worth of any solution, right after `pivot`.

    This is Neumaier and Shcherbina's safe bound. Subtract any multiples of the rows from the objective,
    none negative for an inequality. What is left is at most what each column gives at its better bound.
    """
    cdef int index, column, at
    cdef const Row* row
    cdef double dual
    cdef int64_t multiple, bound = 0, one = <int64_t>1 << SCALE_BITS
    for column in range(lp.column_count):
        lp.penalty[column] = lp.worth[column] * one
    for index in range(lp.row_count):
        row = lp.rows[index]
        dual = lp.duals[index] if infeasible else -lp.reduced_cost[lp.column_count + index]
        if not fabs(dual) <= LARGEST_DUAL or dual < 0 and not row.is_equation:
            continue
        multiple = <int64_t>(dual * one)
        if multiple:
            bound += multiple * row.limit
            for at in range(row.size):
                lp.penalty[row.columns[at]] -= multiple * row.coefficient[row.columns[at]]
    for column in range(lp.column_count):
        bound += lp.penalty[column] * (lp.upper[column] if lp.penalty[column] > 0 else lp.lower[column])
    return bound
