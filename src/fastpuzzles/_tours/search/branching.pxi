"""Chooses the link or step that has had most to do with recent contradictions (VSIDS), and guesses that it is
as it last was (phase saving).

Provides `make_guess`, and `start_activities`, `decay_activities` and `save_phases`, which keep what it reads.
"""

from libc.string cimport memset

cdef float BUMP_GROWTH = 1.12  # at each contradiction
cdef float ACTIVITY_CEILING = 1e20  # at which all are scaled down, so that none overflows


cdef void start_activities(Search* search) noexcept nogil:
    cdef int step
    memset(search.link_activity, 0, sizeof(search.link_activity))
    memset(search.was_taken, 0, sizeof(search.was_taken))
    memset(search.last_place, 0, sizeof(search.last_place))
    for step in range(search.place_count):
        search.step_activity[step] = 1
    search.bump = 1
    search.random.state = 0


cdef void decay_activities(Search* search) noexcept nogil:
    """To raise the later bumps is the same as to lower the earlier ones."""
    cdef int axis, index
    search.bump *= BUMP_GROWTH
    if search.bump < ACTIVITY_CEILING:
        return
    for index in range(MAX_CELLS):
        search.step_activity[index] /= ACTIVITY_CEILING
        for axis in range(AVOIDABLE):
            search.link_activity[axis][index] /= ACTIVITY_CEILING
    search.bump /= ACTIVITY_CEILING


cdef void save_phases(Search* search) noexcept nogil:
    cdef int axis, step
    for axis in range(AVOIDABLE):
        search.was_taken[axis] = both(search.was_taken[axis], search.sets[POSSIBLE + axis])
        search.was_taken[axis] = either(search.was_taken[axis], taken_on(search, axis))
    for step in range(search.place_count):
        if is_single(search.sets[PLACES + step]):
            search.last_place[step] = first_cell(search.sets[PLACES + step])


cdef bint make_guess(Search* search) noexcept nogil:
    """Return False if nothing is left to guess, so that the state is a tour."""
    return guess_place(search) if search.puzzle.tracks_every_step else guess_link(search)


cdef bint guess_place(Search* search) noexcept nogil:
    cdef Cells steps = search.derived.unplaced
    cdef int step, cell, best = -1
    cdef float score, best_score = -1
    while (step := pop_cell(&steps)) != NO_CELL:
        score = search.step_activity[step] / count(search.sets[PLACES + step])
        if score > best_score:
            best, best_score = step, score
    if best < 0:
        return False
    cell = search.last_place[best]
    if not has(&search.sets[PLACES + best], cell):
        cell = least_linked_cell(search, search.sets[PLACES + best])
    open_level(search)
    return restrict(search, PLACES + best, only(cell), GUESS, 0)


cdef int least_linked_cell(Search* search, Cells cells) noexcept nogil:
    """Warnsdorff's rule, with ties settled by chance."""
    cdef int cell, score, best = NO_CELL, best_score = 1 << 30
    while (cell := pop_cell(&cells)) != NO_CELL:
        score = 8 * link_count(&search.puzzle, search.sets + POSSIBLE, cell) + random_below(&search.random, 10)
        if score < best_score:
            best, best_score = cell, score
    return best


cdef inline int link_count(const Puzzle* puzzle, const Cells* links, int cell) noexcept nogil:
    cdef int axis, total = 0
    for axis in range(puzzle.axes):
        total += has(&links[axis], cell)
        total += cell >= <int>puzzle.offsets[axis] and has(&links[axis], cell - puzzle.offsets[axis])
    return total


cdef bint guess_link(Search* search) noexcept nogil:
    cdef Cells links
    cdef int axis, link, best_axis = 0, best_link = NO_CELL
    cdef float best_activity = -1
    for axis in range(AVOIDABLE):
        links = undecided_on(search, axis)
        while (link := pop_cell(&links)) != NO_CELL:
            if search.link_activity[axis][link] > best_activity:
                best_axis, best_link, best_activity = axis, link, search.link_activity[axis][link]
    if best_link == NO_CELL:
        return False
    open_level(search)
    if best_activity == 0 and best_axis != END:
        return lengthen_fragment(search)
    cdef int family = AVOIDABLE if has(&search.was_taken[best_axis], best_link) else POSSIBLE
    return rule_out(search, family + best_axis, only(best_link), GUESS, 0)


cdef bint lengthen_fragment(Search* search) noexcept nogil:
    """Where no contradiction has shown the way, go on from a cell with few choices."""
    cdef Puzzle* puzzle = &search.puzzle
    cdef Cells undecided[MAX_AXES]
    cdef int axis
    for axis in range(MAX_AXES):
        undecided[axis] = undecided_on(search, axis)
    cdef Degrees options = degrees_of(puzzle, undecided, no_cells())
    cdef Cells tips = both(options.one, degrees_of(puzzle, search.derived.joined, taken_on(search, END)).one)
    if is_empty(tips):
        tips = options.one
    if not is_empty(without(tips, options.three)):
        tips = without(tips, options.three)
    cdef int cell = first_cell(tips)
    cdef int other = least_linked_cell(search, linked_to(puzzle, undecided, only(cell)))
    return rule_out(search, AVOIDABLE + axis_between(puzzle, cell, other), only(min(cell, other)), GUESS, 0)
