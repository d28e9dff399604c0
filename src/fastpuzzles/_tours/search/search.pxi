"""Finds two tours, or proves that there are fewer, by clause learning. More are found by backtracking.

Provides `count_up_to`, and `allocate`, `release_nogoods` and `deallocate` for its memory.
"""

from libc.stdint cimport INT64_MAX, int64_t, uint8_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy, memset

cdef enum:
    QUICK_TRY_CONFLICTS = 100
    CONFLICTS_PER_RESTART = 50  # times the Luby sequence
    CONFLICTS_PER_CLEARING = 300  # and a tenth more each time


cdef int allocate(Search* search) except -1:
    """The search must be all zeros. The system hands out these pages only as they are used."""
    search.trail = <Event*>malloc(ATOM_COUNT * sizeof(Event))
    search.levels = <Level*>malloc(MAX_LEVELS * sizeof(Level))
    search.nogoods.first_watchers = <int*>malloc(ATOM_COUNT * sizeof(int))
    if search.trail == NULL or search.levels == NULL or search.nogoods.first_watchers == NULL:
        raise MemoryError
    return 0


cdef void release_nogoods(Search* search) noexcept nogil:
    free(search.nogoods.words)
    search.nogoods.words, search.nogoods.capacity = NULL, 0


cdef void deallocate(Search* search) noexcept:
    release_nogoods(search)
    free(search.trail)
    free(search.levels)
    free(search.nogoods.first_watchers)


cdef int count_up_to(Search* search, uint64_t limit) except -1 nogil:
    """Set `count` and `tours`. Return False if time ran out first."""
    search.count = search.conflicts = 0
    if search.puzzle.size == 1:
        search.count = min(limit, <uint64_t>1)
        search.tours[0][0] = first_cell(search.puzzle.cells)
        return True
    cdef uint64_t first_limit = min(limit, <uint64_t>2)
    cdef bint is_done = False
    if search.puzzle.is_zip and search.deductions & QUICK_TRY:
        is_done = try_quickly(search, first_limit)
    if not is_done:
        is_done = find_tours(search, first_limit, INT64_MAX)
    if is_done and search.count == 2 < limit:
        search.count = 0
        is_done = enumerate_tours(search, limit)
    search.count = min(search.count, limit)
    return is_done


cdef int try_quickly(Search* search, uint64_t limit) except -1 nogil:
    """Degrees and fragments alone settle an everyday Zip sooner."""
    cdef unsigned deductions = search.deductions
    search.deductions = 0
    cdef bint is_done = find_tours(search, limit, QUICK_TRY_CONFLICTS)
    search.deductions, search.conflicts = deductions, 0
    return is_done


cdef bint start(Search* search, bint is_learning) noexcept nogil:
    """Set up what the clues say, and return False if that is already a contradiction."""
    cdef Puzzle* puzzle = &search.puzzle
    cdef Derived* derived = &search.derived
    cdef int index, axis, cell
    if search.nogoods.count:
        forget_nogoods(search)
    forget_causes(&search.causes)  # the last search may have stopped at a contradiction
    search.is_learning, search.has_failed_event = is_learning, False
    search.level = search.trail_size = search.nogoods.applied = 0
    search.place_count = puzzle.size if puzzle.tracks_every_step else 0
    for axis in range(MAX_AXES):
        search.sets[POSSIBLE + axis] = search.sets[AVOIDABLE + axis] = derived.seen[axis] = puzzle.links[axis]
        derived.joined[axis] = no_cells()
    search.sets[POSSIBLE + END] = search.sets[AVOIDABLE + END] = derived.unused = puzzle.cells
    memset(derived.nearest_number, 0, sizeof(derived.nearest_number))
    for cell in range(MAX_CELLS):
        derived.far_end[cell], search.cell_of[cell] = cell, 0
    derived.unplaced = no_cells()
    for index in range(search.place_count):
        search.sets[PLACES + index] = without(puzzle.cells, puzzle.numbered)
        add(&derived.unplaced, index)
    search.stale = derived.unplaced
    place_clues(search)
    return group_ends(search) and propagate(search)


cdef void place_clues(Search* search) noexcept nogil:
    cdef Puzzle* puzzle = &search.puzzle
    cdef Cells cells = puzzle.numbered
    cdef int cell, clue
    cdef int final_clue = count(puzzle.numbered) if puzzle.is_zip else puzzle.size
    while (cell := pop_cell(&cells)) != NO_CELL:
        clue = puzzle.clues[cell]
        if clue in (1, final_clue):
            remove(&search.sets[AVOIDABLE + END], cell)
        else:
            remove(&search.sets[POSSIBLE + END], cell)
        if puzzle.is_zip:
            search.derived.nearest_number[cell] = clue
        elif puzzle.tracks_every_step:
            search.sets[PLACES + clue - 1] = only(cell)
    cells = puzzle.numbered
    while puzzle.is_zip and (cell := pop_cell(&cells)) != NO_CELL:
        drop_bad_joins(search, cell)


cdef int find_tours(Search* search, uint64_t limit, int64_t most_conflicts) except -1 nogil:
    """Return False if time or conflicts ran out. A tour found by an earlier try still counts."""
    cdef int64_t restarts = 0, next_restart = CONFLICTS_PER_RESTART
    cdef int64_t clearings = 0, next_clearing = CONFLICTS_PER_CLEARING
    cdef bint is_open = start(search, True)
    start_activities(search)
    while search.count < limit:
        if search.conflicts == most_conflicts or out_of_time(&search.watch, 1 + search.place_count // 8):
            return False
        if is_open and (search.conflicts >= next_restart or is_short_of_memory(search)):
            backtrack(search, 0)
            restarts += 1
            next_restart = search.conflicts + CONFLICTS_PER_RESTART * luby(restarts)
            if search.conflicts >= next_clearing or is_short_of_memory(search):
                clear_out_nogoods(search)
                clearings += 1
                next_clearing = search.conflicts + CONFLICTS_PER_CLEARING * (10 + clearings) // 10
        if is_open and make_guess(search):
            is_open = propagate(search)
            continue
        if is_open:  # the tour is then blamed as if it were a contradiction, so that the search goes elsewhere
            record_tour(search)
            blame_tour(search)
        save_phases(search)
        if not learn(search):
            break
        search.conflicts += 1
        decay_activities(search)
        is_open = propagate(search)
    return True


cdef inline bint is_short_of_memory(const Search* search) noexcept nogil:
    return search.nogoods.size > MAX_NOGOOD_WORDS * 3 // 4


cdef int64_t luby(int64_t index) noexcept nogil:
    """1, 1, 2, 1, 1, 2, 4, 1, ..., counted from 1."""
    cdef int64_t run = 1
    while run < index:
        run = 2 * run + 1
    return (run + 1) // 2 if run == index else luby(index - run // 2)


cdef void blame_tour(Search* search) noexcept nogil:
    if search.puzzle.tracks_every_step:
        blame_places_at(search, search.puzzle.cells)
    else:
        blame_links_at(search, AVOIDABLE, search.puzzle.cells)


cdef int enumerate_tours(Search* search, uint64_t limit) except -1 nogil:
    """Each guess is tried as true and then as false, so each tour is met once."""
    cdef Event guess
    cdef bint is_open = start(search, False)
    while search.count < limit:
        if out_of_time(&search.watch, 1 + search.place_count // 8):
            return False
        if is_open and make_guess(search):
            is_open = propagate(search)
            continue
        if is_open:
            search.count += 2 if runs_both_ways(&search.puzzle) else 1
        if search.level == 0:
            break
        guess = search.trail[search.levels[search.level - 1].first_event]
        backtrack(search, search.level - 1)
        if guess.set < PLACES:
            rule_out(search, opposite(guess.set), guess.removed, GUESS, 0)
        else:
            restrict(search, guess.set, guess.removed, GUESS, 0)
        is_open = propagate(search)
    return True


cdef inline bint runs_both_ways(const Puzzle* puzzle) noexcept nogil:
    return is_empty(puzzle.numbered)


cdef void record_tour(Search* search) noexcept nogil:
    cdef Puzzle* puzzle = &search.puzzle
    cdef uint8_t tour[MAX_CELLS]
    cdef Cells here = taken_on(search, END), visited = no_cells()
    cdef int step, first = first_cell(here)
    if not puzzle.tracks_every_step:
        here = without(here, only(first))
        if clue_of(puzzle, first) <= 1 and clue_of(puzzle, first_cell(here)) != 1:
            here = only(first)
    for step in range(puzzle.size):
        here = search.sets[PLACES + step] if puzzle.tracks_every_step else here
        tour[step] = first_cell(here)
        visited = either(visited, here)
        here = without(linked_to(puzzle, search.derived.joined, here), visited)
    # The nogood that kept the search from the first tour may have been forgotten.
    if search.count == 0 or memcmp(search.tours[0], tour, puzzle.size) != 0:
        memcpy(search.tours[search.count], tour, puzzle.size)
        search.count += 1
    if runs_both_ways(puzzle):
        for step in range(puzzle.size):
            search.tours[1][step] = tour[puzzle.size - 1 - step]
        search.count = 2
