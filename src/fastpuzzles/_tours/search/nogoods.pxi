"""The learnt clauses. A nogood lists atoms that cannot all be ruled out, as some cells of each of some sets.

A variable is a step, with all its atoms, or any other single atom. Each nogood watches atoms of two variables,
and is looked at only when one of those goes. If just one variable is then left, it must hold.

Provides `keep_nogood` to store one, `enforce` and `apply_nogoods` to apply them, `blame_nogood` to explain
that, and `clear_out_nogoods` to forget the least useful.
"""

from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport realloc
from libc.string cimport memmove, memset

cdef enum:
    NO_WATCHER = -1
    FIRST_NOGOOD_WORDS = 1 << 14
    MAX_NOGOOD_WORDS = 1 << 23  # 64 MiB; the last quarter holds more than can be learnt between two guesses
    MAX_GLUE = 63
    LASTING_GLUE = 2  # a nogood with no more than this is kept even if it is not used

cdef struct Literal:
    Cells cells
    int64_t set

# Its literals follow it. A watcher is twice the word at which a nogood starts, plus which watch it is.
cdef struct Nogood:
    int watches[2]  # the watched atoms
    int next_watchers[2]  # in the list of each of those
    int size  # in literals
    short glue  # its literal block distance: over how many levels it spread when it was learnt
    short is_used  # since the last clearing out

cdef enum:
    LONGEST_NOGOOD_WORDS = 3 + 5 * SET_COUNT


cdef inline Nogood* nogood_at(const Search* search, int word) noexcept nogil:
    return <Nogood*>(search.nogoods.words + word)


cdef inline Literal* literals_of(const Nogood* nogood) noexcept nogil:
    return <Literal*>(nogood + 1)


cdef inline int words_of(const Nogood* nogood) noexcept nogil:
    return (sizeof(Nogood) + nogood.size * sizeof(Literal)) // sizeof(uint64_t)


cdef int make_room_for_nogood(Nogoods* nogoods) except -1 nogil:
    cdef int capacity = max(2 * nogoods.capacity, <int>FIRST_NOGOOD_WORDS)
    cdef void* words
    if nogoods.size + LONGEST_NOGOOD_WORDS > nogoods.capacity:
        words = realloc(nogoods.words, capacity * sizeof(uint64_t))
        if words == NULL:
            raise MemoryError
        nogoods.words, nogoods.capacity = <uint64_t*>words, capacity
    return 0


cdef inline void watch_atom(Search* search, int word, int which, int atom) noexcept nogil:
    cdef Nogoods* nogoods = &search.nogoods
    cdef Nogood* nogood = nogood_at(search, word)
    cdef Cells* watched = &nogoods.watched[atom_set(atom)]
    nogood.watches[which] = atom
    nogood.next_watchers[which] = nogoods.first_watchers[atom] if has(watched, atom_cell(atom)) else NO_WATCHER
    nogoods.first_watchers[atom] = 2 * word + which
    add(watched, atom_cell(atom))


cdef void keep_nogood(Search* search, int first_atom, int second_atom) noexcept nogil:
    """Keep the one that has been written after all the others."""
    cdef int word = search.nogoods.size
    watch_atom(search, word, 0, first_atom)
    watch_atom(search, word, 1, second_atom)
    search.nogoods.size += words_of(nogood_at(search, word))
    search.nogoods.count += 1


cdef inline int find_watch(const Search* search, const Nogood* nogood, int other_atom) noexcept nogil:
    """Return an atom that is left, of another variable than `other_atom`'s, or NO_ATOM."""
    cdef const Literal* literal = literals_of(nogood)
    cdef int other_set = NO_SET if other_atom == NO_ATOM else atom_set(other_atom)
    cdef Cells left
    for _ in range(nogood.size):
        left = both(literal.cells, search.sets[literal.set])
        if literal.set == other_set:
            left = no_cells() if is_step(literal.set) else without(left, only(atom_cell(other_atom)))
        if not is_empty(left):
            return atom_of(literal.set, first_cell(left))
        literal += 1
    return NO_ATOM


cdef bint enforce(Search* search, int word, int atom) noexcept nogil:
    """Make this atom's variable satisfy the nogood, since all its other variables are ruled out."""
    cdef Nogood* nogood = nogood_at(search, word)
    cdef const Literal* literal = literals_of(nogood)
    cdef int set = atom_set(atom), cell = atom_cell(atom)
    if is_step(set):
        while literal.set != set:
            literal += 1
        return restrict(search, set, literal.cells, NOGOOD, word)
    if not has(&search.sets[set], cell):
        blame_nogood(search, word, NO_SET)
        return False
    return rule_out(search, opposite(set), only(cell), NOGOOD, word)


cdef void blame_nogood(Search* search, int word, int narrowed_set) noexcept nogil:
    cdef Nogood* nogood = nogood_at(search, word)
    cdef const Literal* literal = literals_of(nogood)
    nogood.is_used = True
    for _ in range(nogood.size):
        if literal.set != narrowed_set or not is_step(narrowed_set):
            blame(search, literal.set, literal.cells)
        literal += 1


cdef inline bint is_certain(const Search* search, int atom) noexcept nogil:
    """Whether this is a link's atom that can no longer go."""
    cdef int set = atom_set(atom)
    return not is_step(set) and not has(&search.sets[opposite(set)], atom_cell(atom))


cdef inline bint visit_watchers(Search* search, int atom) noexcept nogil:
    cdef int* watcher = &search.nogoods.first_watchers[atom]
    cdef Nogood* nogood
    cdef int word, which, other, replacement
    while watcher[0] != NO_WATCHER:
        word = <unsigned>watcher[0] // 2
        which = <unsigned>watcher[0] % 2
        nogood = nogood_at(search, word)
        other = nogood.watches[1 - which]
        if not is_certain(search, other):
            replacement = find_watch(search, nogood, other)
            if replacement != NO_ATOM:
                watcher[0] = nogood.next_watchers[which]
                watch_atom(search, word, which, replacement)
                continue
            if not enforce(search, word, other):
                return False
        watcher = &nogood.next_watchers[which]
    return True


cdef bint apply_nogoods(Search* search) noexcept nogil:
    cdef Nogoods* nogoods = &search.nogoods
    cdef const Event* event
    cdef Cells cells
    cdef int cell
    while nogoods.count and nogoods.applied < search.trail_size:
        event = &search.trail[nogoods.applied]
        nogoods.applied += 1
        cells = both(event.removed, nogoods.watched[event.set])
        while (cell := pop_cell(&cells)) != NO_CELL:
            if not visit_watchers(search, atom_of(event.set, cell)):
                return False
    nogoods.applied = search.trail_size
    return True


cdef void forget_nogoods(Search* search) noexcept nogil:
    search.nogoods.size = search.nogoods.count = 0
    memset(search.nogoods.watched, 0, sizeof(search.nogoods.watched))


cdef void clear_out_nogoods(Search* search) noexcept nogil:
    """Before any guess, keep those that have been used and have the least glue. To forget one loses no tour."""
    cdef int word = 0, end = search.nogoods.size, words, first, second
    cdef Nogood* nogood
    cdef int most_glue = median_glue(search)
    forget_nogoods(search)
    while word < end and search.nogoods.size < MAX_NOGOOD_WORDS // 2:
        nogood = nogood_at(search, word)
        words = words_of(nogood)
        word += words
        if nogood.glue > (most_glue if nogood.is_used else LASTING_GLUE):
            continue
        first = find_watch(search, nogood, NO_ATOM)
        second = find_watch(search, nogood, first)
        if second != NO_ATOM:
            nogood.is_used = False
            memmove(nogood_at(search, search.nogoods.size), nogood, words * sizeof(uint64_t))
            keep_nogood(search, first, second)


cdef int median_glue(const Search* search) noexcept nogil:
    cdef int counts[MAX_GLUE + 1]
    cdef int word = 0, glue = 0
    memset(counts, 0, sizeof(counts))
    while word < search.nogoods.size:
        counts[nogood_at(search, word).glue] += 1
        word += words_of(nogood_at(search, word))
    cdef int at_or_below = counts[0]
    while at_or_below < search.nogoods.count // 2:
        glue += 1
        at_or_below += counts[glue]
    return glue
