"""Provides `Nogoods`: the conflicts met so far, kept so that no other branch has to refute them again.

A nogood is some decisions that no walk of the length sought has all of. It stays true as that length
rises, and must be forgotten when it falls.
"""

from libc.stdint cimport int16_t, int64_t, uint8_t

cdef enum:
    MAX_NOGOODS = 1024  # past this, each replaces the oldest
    LONGEST_NOGOOD = 12  # a longer one would seldom apply again
    CANNOT_APPLY = -2
    ALL_MET = -1

cdef struct Nogood:
    int size
    int16_t columns[LONGEST_NOGOOD]
    uint8_t values[LONGEST_NOGOOD]

cdef struct Nogoods:
    int64_t learned
    Nogood items[MAX_NOGOODS]


cdef void learn_nogood(Nogoods* nogoods, const Trail* trail, const Simplex* lp, Levels conflict) noexcept nogil:
    # The deepest level stands for many decisions.
    if count(conflict) > LONGEST_NOGOOD or has(&conflict, DEEPEST_LEVEL):
        return
    cdef Nogood* nogood = &nogoods.items[nogoods.learned % MAX_NOGOODS]
    cdef int at, column
    nogoods.learned += 1
    nogood.size = count(conflict)
    for at in range(nogood.size):
        column = trail.fixings[trail.decisions[pop_cell(&conflict)]].column
        nogood.columns[at], nogood.values[at] = column, lp.lower[column]


cdef bint propagate_nogoods(const Nogoods* nogoods, Trail* trail, Simplex* lp, Levels* conflict) noexcept nogil:
    """Unit propagation: where a nogood lacks only one decision, fix the opposite.

    Return False, and write the conflict, if one lacks none.
    """
    cdef const Nogood* nogood
    cdef int index, at, size_before = -1
    while size_before < trail.size:
        size_before = trail.size
        for index in range(min(nogoods.learned, <int64_t>MAX_NOGOODS)):
            nogood = &nogoods.items[index]
            at = only_open_decision(nogood, lp)
            if at == ALL_MET:
                conflict[0] = reasons_for(nogood, trail)
                return False
            if at != CANNOT_APPLY:
                fix(trail, lp, nogood.columns[at], 1 - nogood.values[at], reasons_for(nogood, trail))
    return True


cdef inline int only_open_decision(const Nogood* nogood, const Simplex* lp) noexcept nogil:
    """Return its place in the nogood, or ALL_MET, or CANNOT_APPLY if two are open or one went the other way."""
    cdef int at, column, found = ALL_MET
    for at in range(nogood.size):
        column = nogood.columns[at]
        if lp.lower[column] != lp.upper[column]:
            if found != ALL_MET:
                return CANNOT_APPLY
            found = at
        elif lp.lower[column] != nogood.values[at]:
            return CANNOT_APPLY
    return found


cdef Levels reasons_for(const Nogood* nogood, const Trail* trail) noexcept nogil:
    """Return the decisions behind those of its columns that are fixed."""
    cdef Levels levels = no_cells()
    cdef int place, at
    for place in range(trail.size):
        for at in range(nogood.size):
            if trail.fixings[place].column == nogood.columns[at]:
                levels = either(levels, trail.fixings[place].reason)
    return levels
