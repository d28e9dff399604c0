"""Conflict-driven clause learning: traces a contradiction back to its first unique implication point.

Provides `learn`, for when `propagate` has failed.
"""


cdef void explain(Search* search, const Event* event, Cells cells) noexcept nogil:
    """Blame what made the event's rule remove these cells. The event has been undone."""
    if event.rule == NOGOOD:
        blame_nogood(search, event.detail, event.set)
    elif event.rule <= ENDS_ARE_SCARCE:
        explain_degrees(search, event, cells)
    elif event.rule <= BREAKS_ORDER:
        explain_join(search, event)
    elif event.rule <= ONLY_END_FOR_CELL:
        explain_steps(search, event, cells)
    else:
        explain_hall_set(search, cells)


cdef int learn(Search* search) except -1 nogil:
    """Learn a nogood, backjump, and apply it. Return False if no guess was to blame."""
    cdef Causes* causes = &search.causes
    cdef int index, set, first_event, last_event, asserted = NO_ATOM
    search.is_all_matched = False
    if search.has_failed_event and search.level:
        explain(search, &search.failed_event, search.failed_event.removed)
    search.has_failed_event = False
    while search.level and asserted == NO_ATOM:
        first_event, last_event = search.levels[search.level - 1].first_event, search.trail_size
        for index in range(first_event, last_event):
            set = search.trail[index].set
            causes.recent[set] = either(causes.recent[set], search.trail[index].removed)
        causes.recent_count = 0
        for index in range(causes.set_count):
            causes.recent_count += count_recent(search, causes.sets[index])
        if causes.recent_count:  # if not, the contradiction could have been found at an earlier level
            asserted = trace_back(search)
        for index in range(first_event, last_event):
            causes.recent[search.trail[index].set] = no_cells()
        backtrack(search, search.level - 1)
    if asserted != NO_ATOM:
        record_nogood(search, asserted)
    forget_causes(causes)
    return asserted != NO_ATOM


cdef int trace_back(Search* search) noexcept nogil:
    """Replace the latest causes by theirs, until one link or step of this level is left. Return an atom of it.

    The last one is never replaced, so the trace cannot run past the level's guess.
    """
    cdef const Event* event
    cdef Cells blamed, last
    while True:
        event = undo_event(search)
        blamed = both(event.removed, search.causes.atoms[event.set])
        if is_empty(blamed):
            continue
        last = only(first_cell(blamed))
        # If the recent causes are all links of this one event, keep one of them as the implication point.
        if not is_step(event.set) and 1 < search.causes.recent_count == count(blamed):
            replace_causes(search, event, without(blamed, last))
            blamed = last
        if search.causes.recent_count == 1:
            return atom_of(event.set, first_cell(blamed))
        replace_causes(search, event, blamed)


cdef inline void replace_causes(Search* search, const Event* event, Cells cells) noexcept nogil:
    search.causes.recent_count -= count_recent(search, event.set)
    search.causes.atoms[event.set] = without(search.causes.atoms[event.set], cells)
    search.causes.recent_count += count_recent(search, event.set)
    explain(search, event, cells)


cdef int record_nogood(Search* search, int asserted) except -1 nogil:
    """The causes are the nogood. `asserted` is an atom of its one variable that is not ruled out."""
    cdef Causes* causes = &search.causes
    cdef const Event* event
    cdef Cells blamed
    cdef int index, level, glue = 1, backjump_level = 0, latest = NO_ATOM
    cdef int asserted_step = atom_set(asserted) if is_step(atom_set(asserted)) else NO_SET
    make_room_for_nogood(&search.nogoods)
    cdef int word = search.nogoods.size, end = search.trail_size
    cdef Nogood* nogood = nogood_at(search, word)
    nogood.size, nogood.is_used = 0, True
    for index in range(causes.set_count):
        if not is_empty(causes.atoms[causes.sets[index]]):
            literals_of(nogood)[nogood.size].set = causes.sets[index]
            literals_of(nogood)[nogood.size].cells = causes.atoms[causes.sets[index]]
            nogood.size += 1
    # Find the latest cause of each level. The latest of all is watched, and its level is the one to jump to.
    for level in range(search.level, 0, -1):
        for index in range(end - 1, search.levels[level - 1].first_event - 1, -1):
            event = &search.trail[index]
            if causes.is_listed[event.set] and event.set != asserted_step:
                blamed = both(event.removed, causes.atoms[event.set])
                if not is_empty(blamed):
                    glue += 1
                    if latest == NO_ATOM:
                        latest = atom_of(event.set, first_cell(blamed))
                        backjump_level = level
                    break
        end = search.levels[level - 1].first_event
    nogood.glue = min(glue, <int>MAX_GLUE)
    backtrack(search, backjump_level)
    if latest != NO_ATOM:
        keep_nogood(search, asserted, latest)
    enforce(search, word, asserted)
    return 0
