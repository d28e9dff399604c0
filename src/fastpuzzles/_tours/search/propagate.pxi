"""Applies the deductions, the cheapest first, until none has more to say.

Provides `propagate`, which returns False at a contradiction.
"""


cdef bint settle_links(Search* search) noexcept nogil:
    cdef Outcome outcome = CHANGED
    while outcome == CHANGED:
        if not apply_nogoods(search):
            return False
        outcome = settle_degrees(search)
        if outcome == SETTLED:
            outcome = join_fragments(search)
        if outcome == SETTLED and search.nogoods.applied < search.trail_size:
            outcome = CHANGED
    return outcome == SETTLED


cdef bint settle_steps(Search* search) noexcept nogil:
    while True:
        mark_places_at_dropped_links(search)
        while not is_empty(search.stale):
            if not (narrow_steps(search) and place_hidden_singles(search) and apply_nogoods(search)):
                return False
            mark_places_at_dropped_links(search)
        if is_empty(search.derived.unplaced):
            return True
        if search.deductions & SUPPORT and not drop_unsupported_links(search):
            return False
        if not (match_ends_to_steps(search) and settle_links(search) and match_ends_to_steps(search)):
            return False
        mark_places_at_dropped_links(search)
        if search.deductions & TAKEN_LINKS and not follow_taken_links(search):
            return False
        if is_empty(search.stale) and search.deductions & HALL_SETS and not keep_to_hall_sets(search):
            return False
        if not apply_nogoods(search):
            return False
        mark_places_at_dropped_links(search)
        if is_empty(search.stale):
            return True


cdef bint propagate(Search* search) noexcept nogil:
    cdef Puzzle* puzzle = &search.puzzle
    if puzzle.tracks_every_step:
        if not settle_steps(search):
            return False
        if is_empty(search.derived.unplaced):
            return True
    elif not settle_links(search):
        return False
    if puzzle.axes == 2:
        if search.deductions & BALANCE and not is_balanced(search):
            return False
        if search.deductions & FACES and not avoids_crossing(search):
            return False
    if search.deductions & CUT_CELLS and not puzzle.tracks_every_step:  # places see the same, sooner
        return has_ends_for_pockets(search)
    return True
