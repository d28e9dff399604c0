"""Provides `Trail`, the columns that are fixed and why, and `backjump`, which is conflict-directed.

The proof that refutes a node seldom needs every decision above it. Those that it does not need are
undone without trying their other branches, since the same proof refutes those too.
"""

from libc.stdint cimport int16_t, int64_t
from libc.string cimport memset

cdef enum:
    DEEPEST_LEVEL = MAX_CELLS - 1  # deeper decisions share this bit
    # A fixing that lowers the bound by less than this is a trace of the perturbation.
    NEGLIGIBLE_GAIN = 1 << (SCALE_BITS - 9)

# A set of decisions, each by its depth.
ctypedef Cells Levels

cdef struct Fixing:
    int column
    Levels reason  # the decisions that imply it, in any walk that is long enough

cdef struct Trail:
    int size, depth
    Fixing fixings[MAX_COLUMNS]
    int16_t decisions[MAX_COLUMNS]  # their places in `fixings`
    double activity[MAX_COLUMNS]  # how often lately a column was a decision in a conflict
    double bump


cdef double ACTIVITY_GROWTH = 1.05, LARGEST_BUMP = 1e100


cdef void start_trail(Trail* trail) noexcept nogil:
    trail.size, trail.depth, trail.bump = 0, 0, 1
    memset(trail.activity, 0, sizeof(trail.activity))


cdef inline void fix(Trail* trail, Simplex* lp, int column, int value, Levels reason) noexcept nogil:
    lp.lower[column] = lp.upper[column] = value
    trail.fixings[trail.size] = Fixing(column, reason)
    trail.size += 1


cdef inline void decide(Trail* trail, Simplex* lp, int column, int value) noexcept nogil:
    trail.decisions[trail.depth] = trail.size
    fix(trail, lp, column, value, only(min(trail.depth, <int>DEEPEST_LEVEL)))
    trail.depth += 1


cdef void undo_decision(Trail* trail, Simplex* lp) noexcept nogil:
    trail.depth -= 1
    undo_fixings(trail, lp, trail.decisions[trail.depth])


cdef void undo_fixings(Trail* trail, Simplex* lp, int size) noexcept nogil:
    while trail.size > size:
        trail.size -= 1
        lp.lower[trail.fixings[trail.size].column], lp.upper[trail.fixings[trail.size].column] = 0, 1


cdef Levels every_level(const Trail* trail) noexcept nogil:
    cdef Levels levels = no_cells()
    cdef int level
    for level in range(min(trail.depth, DEEPEST_LEVEL + 1)):
        add(&levels, level)
    return levels


cdef inline int64_t gain_if_freed(const Simplex* lp, int column) noexcept nogil:
    """Right after `prove_bound`: how much higher that bound would be if this column were not fixed."""
    return max(-lp.penalty[column] if lp.lower[column] else lp.penalty[column], <int64_t>0)


cdef Levels explain_refutation(const Trail* trail, const Simplex* lp, int64_t spare) noexcept nogil:
    """Return decisions that suffice for a proof whose bound may rise by `spare`. The deepest go first."""
    cdef Levels levels = no_cells()
    cdef const Fixing* fixing
    cdef int at
    for at in range(trail.size - 1, -1, -1):
        fixing = &trail.fixings[at]
        if is_empty(without(fixing.reason, levels)):
            continue
        if gain_if_freed(lp, fixing.column) <= spare:
            spare -= gain_if_freed(lp, fixing.column)
        else:
            levels = either(levels, fixing.reason)
    return levels


cdef void fix_by_reduced_cost(Trail* trail, Simplex* lp, int64_t margin) noexcept nogil:
    """A column whose other value would cost more than the bound has to spare keeps this one."""
    cdef Levels reason = no_cells()
    cdef int at, column, value
    for at in range(trail.size):
        if gain_if_freed(lp, trail.fixings[at].column) < NEGLIGIBLE_GAIN:
            margin += gain_if_freed(lp, trail.fixings[at].column)
        else:
            reason = either(reason, trail.fixings[at].reason)
    for column in range(lp.column_count):
        value = lp.penalty[column] > 0
        if lp.lower[column] != lp.upper[column] and lp.position[column] < 0 and lp.value[column] == value:
            if (lp.penalty[column] if value else -lp.penalty[column]) > margin:
                fix(trail, lp, column, value, reason)


cdef bint backjump(Trail* trail, Simplex* lp, Levels conflict) noexcept nogil:
    """Reverse the deepest decision in a conflict, which the others now imply. Return False if it has none."""
    cdef int column, value, level
    bump_activity(trail, conflict)
    while trail.depth:
        level = min(trail.depth - 1, <int>DEEPEST_LEVEL)
        column = trail.fixings[trail.decisions[trail.depth - 1]].column
        value = lp.lower[column]
        undo_decision(trail, lp)
        if has(&conflict, level):
            if level == trail.depth:
                remove(&conflict, level)
            fix(trail, lp, column, 1 - value, conflict)
            return True
    return False


cdef void bump_activity(Trail* trail, Levels conflict) noexcept nogil:
    cdef int level
    for level in range(min(trail.depth, <int>DEEPEST_LEVEL)):
        if has(&conflict, level):
            trail.activity[trail.fixings[trail.decisions[level]].column] += trail.bump
    trail.bump = min(trail.bump * ACTIVITY_GROWTH, LARGEST_BUMP)
