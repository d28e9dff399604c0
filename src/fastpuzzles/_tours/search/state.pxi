"""What the search knows: sets of cells that only shrink, and a trail of what left each, and by which rule.

One cell of one set is an atom. The sets are:

    POSSIBLE + axis     the links that the tour may use
    AVOIDABLE + axis    the links that it may do without, so that the others are taken
    PLACES + step       the cells that a step may be

The axis END stands for a link from a cell to the outside, which makes the cell an end of the tour.

Provides `Search` with its parts, and the small functions that read atoms and sets.
"""

from libc.stdint cimport int16_t, int64_t, uint8_t, uint16_t, uint64_t

cdef enum:
    END = MAX_AXES
    POSSIBLE = 0
    AVOIDABLE = MAX_AXES + 1
    PLACES = 2 * AVOIDABLE
    SET_COUNT = PLACES + MAX_CELLS
    ATOM_COUNT = SET_COUNT * MAX_CELLS
    NO_SET = -1
    NO_ATOM = -1
    MAX_LEVELS = (AVOIDABLE + 1) * MAX_CELLS + 1  # a guess decides a link or places a step

# The deductions that the search could do without, as bits. The tests leave each out in turn.
cdef enum:
    BALANCE = 1
    CUT_CELLS = 2
    FACES = 4
    SUPPORT = 8
    TAKEN_LINKS = 16
    HALL_SETS = 32
    QUICK_TRY = 64  # not a deduction, but a first search of a Zip without any of these
    EVERY_DEDUCTION = 127

# Why atoms were ruled out. The file that applies a rule also explains it, and has one range of these.
cdef enum Rule:
    GUESS, NOGOOD
    CELL_IS_FULL, CELL_HAS_NO_SPARE, ENDS_ARE_FOUND, ENDS_ARE_SCARCE
    CLOSES_LOOP, BREAKS_ORDER
    OUT_OF_REACH, CELL_IS_USED, ONLY_STEP_FOR_CELL, NO_STEPS_FOR_LINK, PARTNER_HAS_NO_STEP
    CANNOT_BE_END, NEITHER_END, END_IS_PLACED, ONLY_END_FOR_CELL
    IN_HALL_SET

# One entry of the trail: the atoms that a rule removed from a set.
cdef struct Event:
    Cells removed
    int16_t set
    int16_t rule
    int detail  # what the rule needs to explain itself

# What follows from the sets, but is not worth working out again.
cdef struct Derived:
    Cells joined[MAX_AXES]  # the taken links that the fragments know of
    Cells seen[MAX_AXES]  # the possible links that the places know of
    Cells unplaced  # steps, not cells: those whose cell has not been kept from the others
    Cells unused  # the cells of no placed step
    # For a cell at the end of a fragment: the other end, and in Zip the nearest number on the way there.
    uint8_t far_end[MAX_CELLS]
    uint16_t nearest_number[MAX_CELLS]

# A guess and all that follows from it.
cdef struct Level:
    int first_event  # its guess
    Derived derived  # from before that

# The atoms that together cause a contradiction.
cdef struct Causes:
    Cells atoms[SET_COUNT]
    Cells recent[SET_COUNT]  # all that the latest level has ruled out
    int16_t sets[SET_COUNT]  # those that have had any cause
    bint is_listed[SET_COUNT]
    int set_count
    int recent_count  # of the links and steps that have a recent cause

cdef struct Nogoods:
    uint64_t* words  # the nogoods, one after another
    int size, capacity  # in words
    int count
    Cells watched[SET_COUNT]  # the atoms that have a list of watchers
    int* first_watchers  # the head of that list, by atom
    int applied  # how much of the trail they have seen

cdef struct Search:
    # What the caller sets.
    Puzzle puzzle
    unsigned deductions  # the bits of those to use
    Watch watch  # says when time is up

    # What the caller reads.
    uint64_t count  # of the tours found
    uint8_t tours[2][MAX_CELLS]  # the first two, as the cell of each step
    int64_t conflicts  # how many contradictions it has learnt from

    # What is known. After `start`, the sets change only through trail.pxi.
    Cells sets[SET_COUNT]  # as listed at the top of this file
    Cells root[SET_COUNT]  # the sets before the first guess
    int place_count  # how many steps have a set of places: all or none
    Derived derived  # saved at each guess, and restored by backtracking
    Cells stale  # the steps whose places have changed since they were last looked at
    uint8_t step_at[MAX_CELLS]  # by the cell of a placed step

    # trail.pxi
    Event* trail  # the removals, in order
    int trail_size
    Level* levels  # one for each guess in force
    int level  # how many guesses are in force
    bint is_learning  # if not, no causes are gathered
    Causes causes  # of the current contradiction
    bint has_failed_event  # whether the contradiction is a removal that could not be made
    Event failed_event  # that removal

    # degrees.pxi
    Cells end_groups[2]  # each holds `ends_per_group` of the tour's ends
    int ends_per_group  # 2 if there is one group, and 1 if there are two

    # matching.pxi. Backtracking only adds places, so the matching need not be undone.
    int16_t cell_of[MAX_CELLS]  # the cell matched to each step
    int16_t step_of[MAX_CELLS]  # the step matched to each cell
    bint is_all_matched  # whether the matching has been completed to explain the current contradiction

    # nogoods.pxi
    Nogoods nogoods  # what has been learnt

    # branching.pxi
    float link_activity[AVOIDABLE][MAX_CELLS]  # by axis and link, its part in recent contradictions
    float step_activity[MAX_CELLS]  # the same by step
    float bump  # what the next contradiction adds to an activity
    Cells was_taken[AVOIDABLE]  # by axis, the links that were taken when last decided
    uint8_t last_place[MAX_CELLS]  # the cell that each step last had
    Random random  # settles ties


cdef inline int atom_of(int set, int cell) noexcept nogil:
    return set * MAX_CELLS + cell


cdef inline int atom_set(unsigned atom) noexcept nogil:
    return atom // MAX_CELLS


cdef inline int atom_cell(unsigned atom) noexcept nogil:
    return atom % MAX_CELLS


cdef inline bint is_step(int set) noexcept nogil:
    return set >= PLACES


cdef inline int opposite(int link_set) noexcept nogil:
    """Return the avoidable links of the same axis for the possible ones, and the other way round."""
    return link_set + AVOIDABLE if link_set < AVOIDABLE else link_set - AVOIDABLE


cdef inline Cells taken_on(const Search* search, int axis) noexcept nogil:
    return without(search.sets[POSSIBLE + axis], search.sets[AVOIDABLE + axis])


cdef inline Cells undecided_on(const Search* search, int axis) noexcept nogil:
    return both(search.sets[POSSIBLE + axis], search.sets[AVOIDABLE + axis])


cdef inline void find_taken(const Search* search, Cells* taken) noexcept nogil:
    cdef int axis
    for axis in range(MAX_AXES):
        taken[axis] = taken_on(search, axis)
