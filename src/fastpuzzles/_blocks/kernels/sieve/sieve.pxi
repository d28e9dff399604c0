"""Provides `VectorSieveCode`, which finds the boards that can make their targets, with one in each lane.

A board waits in a queue for each axis on which it is worth moving, turned so that the move pushes its
columns. When a queue is full, both of that axis's moves are made. The children that pass the mass bound
and the same-axis rules join the next queues. search/pruning.pxi has the reasons.
"""

cimport cython
from libc.stdint cimport uint8_t, uint64_t

from fastpuzzles._common.native.bits cimport lowest_bit

from .kernel cimport (
    ACROSS, ALONG, EVERYTHING, MAX_SIDE, NO_PREVIOUS_MOVE, NOTHING, REALIGNING, SIEVE_MOVES,
    Bundle, Grid, Query, Sieve, SieveCode,
)

include "bundles.pxi"
include "incoming.pxi"
include "mass_bound.pxi"

cdef enum:
    MOVES_BETWEEN_POLLS = 4  # a queue with fewer moves left is searched in under a millisecond

# What the sweeps of one column need.
cdef struct ColumnMove:
    const uint8_t* source
    uint8_t* line
    Lanes* last_in_row
    Merges* merges
    MassCount* counted
    bint is_up


@cython.final
cdef class VectorSieveCode(SieveCode):
    def __cinit__(self):
        self.lane_count = LANE_COUNT

    cdef void add(self, Sieve* sieve, const Query* query) noexcept nogil:
        cdef Bundle* incoming = &sieve.stages[query.moves].incoming
        add_incoming(incoming, query)
        if incoming.count == LANE_COUNT:
            queue_incoming(sieve, query.moves)

    cdef void drain(self, Sieve* sieve) noexcept nogil:
        cdef int moves
        for moves in range(SIEVE_MOVES, 1, -1):
            if sieve.stages[moves].incoming.count:
                queue_incoming(sieve, moves)
            search_queue(sieve, moves, ACROSS)
            search_queue(sieve, moves, ALONG)

    cdef int try_five_moves(self, uint8_t* memory, const Grid* grid, int bound) noexcept nogil:
        return best_of_five_moves(memory, grid, bound)


cdef void queue_incoming(Sieve* sieve, int moves) noexcept nogil:
    """Count the mass of the incoming boards, and queue those that have enough."""
    cdef Bundle* incoming = &sieve.stages[moves].incoming
    cdef Lanes last_in_row[MAX_SIDE]
    cdef MassCount counted
    cdef int col
    spread_to_lanes(incoming)
    start_mass_count(&counted, load(note_of(incoming, TARGET)), moves, last_in_row, MAX_SIDE)
    for col in range(incoming.cols):
        count_line_mass(&counted, cell_of(incoming, 0, col), incoming.heights[col], last_in_row, True, True)
    queue_promising(sieve, incoming, moves, &counted, first_lanes(incoming.count))
    clear(incoming)


cdef void search_queue(Sieve* sieve, int moves, int axis) noexcept nogil:
    """Make the children of the boards in one queue, and empty it."""
    cdef Bundle* parents = &sieve.stages[moves].queues[axis]
    if moves > MOVES_BETWEEN_POLLS and sieve.must_stop != NULL and not sieve.is_stopped:
        sieve.is_stopped = sieve.must_stop(sieve.context)
    if parents.count and not sieve.is_stopped:
        sieve.work += parents.count
        make_children(sieve, parents, moves)
    clear(parents)


cdef inline void make_children(Sieve* sieve, Bundle* parents, int moves) noexcept nogil:
    cdef Bundle* children = &sieve.stages[moves].children
    cdef Lanes parent_covered = load(note_of(parents, COVERED))
    cdef MassCount counted
    cdef Merges merges
    copy_outline(parents, children)

    # Opposite moves make the same tiles, so only the first needs its merges and its mass found.
    merges = move_and_count_mass(parents, children, moves - 1, &counted, True)
    cdef Flags is_idle = is_zero(merges.largest_pair)
    cdef Flags repeats_move = unless(is_idle, equal(parent_covered, splat(NO_PREVIOUS_MOVE)))
    cdef Lanes covered = choose(is_idle, splat(EVERYTHING), splat(REALIGNING))
    store(note_of(children, COVERED), choose(merges.has_triple, splat(NOTHING), covered))
    cdef uint64_t lanes = first_lanes(parents.count) & ~bits_of(repeats_move)
    queue_promising(sieve, children, moves - 1, &counted, lanes)

    cdef Flags is_covered = both(is_idle, equal(parent_covered, splat(REALIGNING)))
    lanes = first_lanes(parents.count) & ~bits_of(is_covered) & ~winners(sieve, parents)
    if not lanes or sieve.is_stopped:
        return
    move_and_count_mass(parents, children, moves - 1, &counted, False)
    store(note_of(children, COVERED), choose(merges.has_triple, splat(NOTHING), splat(EVERYTHING)))
    queue_promising(sieve, children, moves - 1, &counted, lanes)


cdef inline Merges move_and_count_mass(
    const Bundle* parents, Bundle* children, int moves, MassCount* counted, bint is_up
) noexcept nogil:
    """Move every column up, or down and then turn it over. `moves` are left after that."""
    cdef Lanes last_in_row[MAX_SIDE]
    cdef Lanes mass = splat(0) if is_up else counted.mass
    cdef Merges merges = no_merges()
    cdef ColumnMove move = ColumnMove(NULL, NULL, &last_in_row[0], &merges, counted, is_up)
    cdef int col, height
    start_mass_count(counted, load(note_of(parents, TARGET)), moves, last_in_row, parents.rows)
    for col in range(parents.cols):
        height = parents.heights[col]
        move.source, move.line = cell_of(parents, 0, col), cell_of(children, 0, col)
        # With a constant height, the compiler unrolls the sweeps and keeps the rows in registers.
        if height == 4:
            move_column(move, 4)
        elif height == 8:
            move_column(move, 8)
        elif height == 12:
            move_column(move, 12)
        elif height == 16:
            move_column(move, 16)
        elif height == 20:
            move_column(move, 20)
        elif height:
            move_column(move, height)
    if not is_up:
        counted.mass = mass
    return merges


cdef inline void move_column(ColumnMove move, int height) noexcept nogil:
    if move.is_up:
        add_merges(move.merges, merge_pairs(move.source, LANE_COUNT, move.line, LANE_COUNT, height, NULL))
    else:
        merge_pairs(move.source + (height - 1) * LANE_COUNT, -LANE_COUNT, move.line, LANE_COUNT, height, NULL)
    close_gaps(move.line, LANE_COUNT, height)
    count_line_mass(move.counted, move.line, height, move.last_in_row, move.is_up, False)


cdef inline void queue_promising(
    Sieve* sieve, Bundle* boards, int moves, const MassCount* counted, uint64_t lanes
) noexcept nogil:
    """Of these lanes, which have `moves` left, queue each for the axes on which it has enough mass."""
    cdef Flags is_covered = equal(load(note_of(boards, COVERED)), splat(EVERYTHING))
    cdef uint64_t across = lanes & bits_of(has_enough_mass(counted, ACROSS, moves))
    cdef uint64_t along = lanes & bits_of(unless(has_enough_mass(counted, ALONG, moves), is_covered))
    if moves == 1:  # after the last move only the target is useful, so enough mass means that it is there
        record_wins(sieve, boards, across | along)
        return
    if across:
        enqueue(sieve, boards, across, moves, ACROSS)
    if along:
        enqueue(sieve, boards, along, moves, ALONG)


cdef void enqueue(Sieve* sieve, const Bundle* boards, uint64_t lanes, int moves, int axis) noexcept nogil:
    cdef Bundle* queue = &sieve.stages[moves].queues[axis]
    while not sieve.is_stopped:
        lanes &= ~winners(sieve, boards)
        if not lanes:
            return
        lanes = append(queue, boards, lanes, axis)
        if queue.count == LANE_COUNT:
            search_queue(sieve, moves, axis)


cdef inline void record_wins(Sieve* sieve, const Bundle* boards, uint64_t lanes) noexcept nogil:
    cdef int lane
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        sieve.has_won[note_of(boards, WIN_BYTE)[lane]] |= note_of(boards, WIN_BIT)[lane]
        sieve.has_winner = True
        sieve.is_stopped |= sieve.wants_one


cdef inline uint64_t winners(const Sieve* sieve, const Bundle* boards) noexcept nogil:
    """Return the lanes whose queries are already won, and so need no more search."""
    cdef Lanes won = pick(load(sieve.has_won), load(note_of(boards, WIN_BYTE)))
    cdef Lanes own_bit = load(note_of(boards, WIN_BIT))
    return bits_of(equal(overlay(won, own_bit), won))
