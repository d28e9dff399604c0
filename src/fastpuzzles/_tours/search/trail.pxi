"""Rules atoms out, undoes that, and gathers the causes of a contradiction.

The trail is undone as a contradiction is traced back, so a rule explains itself from the very sets that it saw.

Provides `rule_out` and `restrict` to narrow a set, `open_level` and `backtrack` to make and undo a guess,
and the `blame` functions, with which a rule names the earlier removals that made it fire.
"""

from libc.string cimport memcpy


cdef inline void blame(Search* search, int set, Cells cells) noexcept nogil:
    """Add to the causes those of these atoms that have been ruled out since the first guess."""
    if search.is_learning and search.level:
        cells = without(both(cells, search.root[set]), either(search.sets[set], search.causes.atoms[set]))
        if not is_empty(cells):
            add_causes(search, set, cells)


cdef void add_causes(Search* search, int set, Cells fresh) noexcept nogil:
    cdef Causes* causes = &search.causes
    cdef int cell
    causes.recent_count -= count_recent(search, set)
    causes.atoms[set] = either(causes.atoms[set], fresh)
    causes.recent_count += count_recent(search, set)
    if not causes.is_listed[set]:
        causes.is_listed[set] = True
        causes.sets[causes.set_count] = set
        causes.set_count += 1
        if is_step(set):
            search.step_activity[set - PLACES] += search.bump
    if not is_step(set):
        while (cell := pop_cell(&fresh)) != NO_CELL:
            search.link_activity[set % AVOIDABLE][cell] += search.bump


cdef inline void forget_causes(Causes* causes) noexcept nogil:
    cdef int index
    for index in range(causes.set_count):
        causes.atoms[causes.sets[index]], causes.is_listed[causes.sets[index]] = no_cells(), False
    causes.set_count = 0


cdef inline int count_recent(const Search* search, int set) noexcept nogil:
    """Count the causes in this set that the latest level ruled out. All of a step's count as one."""
    cdef Cells recent = both(search.causes.atoms[set], search.causes.recent[set])
    if is_empty(recent):
        return 0
    return 1 if is_step(set) else count(recent)


cdef void blame_links_at(Search* search, int family, Cells cells) noexcept nogil:
    """The family POSSIBLE blames the links that are dropped, and AVOIDABLE those that are taken."""
    cdef int axis
    blame(search, family + END, cells)
    for axis in range(search.puzzle.axes):
        blame(search, family + axis, links_at(cells, search.puzzle.offsets[axis]))


cdef void blame_links_between(Search* search, int family, Cells some, Cells others) noexcept nogil:
    cdef int axis
    for axis in range(search.puzzle.axes):
        blame(search, family + axis, links_between(some, others, search.puzzle.offsets[axis]))


cdef inline bint rule_out(Search* search, int set, Cells cells, Rule rule, int detail) noexcept nogil:
    """Like every deduction, it returns False at a contradiction."""
    cells = both(cells, search.sets[set])
    return is_empty(cells) or apply_event(search, set, cells, rule, detail)


cdef inline bint restrict(Search* search, int set, Cells allowed, Rule rule, int detail) noexcept nogil:
    return rule_out(search, set, without(search.sets[set], allowed), rule, detail)


cdef bint apply_event(Search* search, int set, Cells cells, Rule rule, int detail) noexcept nogil:
    cdef Event event
    cdef Cells left = without(search.sets[set], cells), clashes
    event.removed, event.set, event.rule, event.detail = cells, set, rule, detail
    if set < PLACES:
        clashes = without(cells, search.sets[opposite(set)])
        if not is_empty(clashes):
            event.removed = only(first_cell(clashes))
            blame(search, opposite(set), event.removed)
            return fail_on(search, &event)
    elif is_empty(left):
        blame(search, set, search.puzzle.cells)
        return fail_on(search, &event)
    else:
        add(&search.stale, set - PLACES)
    search.sets[set] = left
    if search.level or search.nogoods.count:  # otherwise nothing would read it
        search.trail[search.trail_size] = event
        search.trail_size += 1
    return True


cdef inline bint fail_on(Search* search, const Event* event) noexcept nogil:
    search.failed_event, search.has_failed_event = event[0], True
    return False


cdef void open_level(Search* search) noexcept nogil:
    if search.level == 0:
        memcpy(search.root, search.sets, (PLACES + search.place_count) * sizeof(Cells))
        search.trail_size = search.nogoods.applied = 0
    search.levels[search.level].first_event = search.trail_size
    search.levels[search.level].derived = search.derived
    search.level += 1


cdef inline const Event* undo_event(Search* search) noexcept nogil:
    search.trail_size -= 1
    cdef const Event* event = &search.trail[search.trail_size]
    search.sets[event.set] = either(search.sets[event.set], event.removed)
    return event


cdef void backtrack(Search* search, int level) noexcept nogil:
    if level == search.level:
        return
    while search.trail_size > search.levels[level].first_event:
        undo_event(search)
    search.derived, search.level = search.levels[level].derived, level
    search.stale, search.nogoods.applied = no_cells(), search.trail_size
