"""Provides `DepthFirstSearch`, the exact search. It works in slices, between which its limit may fall."""

cimport cython
from libc.stdint cimport int64_t

cdef enum Verdict:
    EXHAUSTED, FOUND, PAUSED

cdef enum:
    # Threads share out the openings, of up to this many moves.
    MAX_OPENING_MOVES = 6
    # Nearer the end, searching a board again is quicker than looking it up.
    MIN_MOVES_TO_REMEMBER = 5
    MIN_MOVES_TO_REMEMBER_LARGE = 7
    MIN_LARGE_CELLS = 40
    # The beam search is worth a turn only if an opening of this many moves takes long.
    GAUGED_MOVES = 3
    # The sieve's lanes would stay half empty on a question that a few boards answer, or on a thin tree.
    CELL_WORK_BEFORE_SIEVE = 25_000  # boards searched, times this one's cells
    MIN_SIEVE_SIDE = 5
    MIN_SIEVE_MOVES = 5
    MAX_SIEVE_MOVES = 7
    SIEVE_SPEEDUP = 4


@cython.final
cdef class DepthFirstSearch:
    cdef Kernel kernel
    cdef TranspositionTable table
    cdef Endgame endgame
    cdef Goal goal
    cdef int opening_moves
    cdef int limit  # on the length of a sequence
    # Where the search is. After a pause it goes down this way again, and carries on from its end.
    cdef Path path
    cdef int resume_depth
    cdef int root_depth  # the search stays below the board that so many moves of `path` lead to
    cdef int64_t work, pause_at, work_before_opening

    def __cinit__(self, Kernel kernel not None, Goal goal not None, size_t memory):
        self.kernel, self.goal = kernel, goal
        self.table, self.endgame = TranspositionTable(memory), Endgame(kernel)

    cdef void start(self) noexcept nogil:
        self.table.clear()
        self.endgame.sieve.wants_one = not self.goal.wants_shortest
        self.opening_moves = min(self.goal.moves - MAX_SIEVE_MOVES, <int>MAX_OPENING_MOVES)
        self.limit, self.path.length, self.work, self.work_before_opening = self.goal.moves, 0, 0, 0

    cdef bint advance(self, int64_t work) noexcept nogil:
        """Search on for about that many boards, offering finds to the goal. Return whether there is more."""
        cdef Verdict verdict
        self.pause_at = self.work + work
        while self.work < self.pause_at:
            if self.path.length or self.goal.wants_shortest:
                self.limit = min(self.limit, self.goal.moves_allowed(&self.path))
            verdict = self.descend()
            if verdict == FOUND:
                self.goal.offer(&self.path)
            if self.endgame.count:
                self.find_winning_moves()
            if verdict == EXHAUSTED or (verdict == FOUND and not self.goal.wants_shortest):
                return False
            if verdict == FOUND:  # branch and bound on the length
                self.limit = self.path.length - 1
        return True

    cdef void find_winning_moves(self) noexcept nogil:
        """The sieve says only whether a board can win. This search then finds how."""
        cdef Path progress = self.path
        cdef int number, limit = self.limit
        self.endgame.sieve_code.drain(self.endgame.sieve)
        for number in range(self.endgame.count):
            if has_won(self.endgame.sieve, number):
                self.path = self.endgame.paths[number]
                self.root_depth = self.path.length
                self.limit = min(self.limit, self.goal.moves_allowed(&self.path))
                while self.limit > self.root_depth and self.descend() == FOUND:
                    self.goal.offer(&self.path)
                    self.limit = self.path.length - 1 if self.goal.wants_shortest else 0
        self.endgame.clear()
        self.path, self.limit, self.root_depth = progress, limit, 0

    cdef inline Verdict descend(self) noexcept nogil:
        cdef Node start
        if not self.goal.make_start(self.kernel, self.goal.target, self.limit, &start):
            return EXHAUSTED
        self.resume_depth = self.path.length
        return self.explore(&start, 0, 0)

    cdef Verdict explore(self, const Node* node, int depth, int opening) noexcept nogil:
        """`opening` numbers the moves so far, in the order in which they are tried."""
        cdef int moves = self.limit - depth
        if depth > self.resume_depth and not self.root_depth:
            if not self.may_enter(node, depth, opening):
                return EXHAUSTED
            self.path.length = depth
            if self.work >= self.pause_at or self.endgame.must_drain():
                return PAUSED
        self.work += 1
        if depth >= self.resume_depth and self.suits_sieve(node, moves):
            self.endgame.sieve.work = 0
            self.endgame.take(node, &self.path, moves, self.goal.target)
            self.work += self.endgame.sieve.work // SIEVE_SPEEDUP
            return EXHAUSTED

        cdef Family family
        cdef bint in_order = self.goal.wants_shortest
        list_children(self.kernel, depth + 1, node, self.goal.target, moves, in_order, &family)
        if family.winning_move != NO_MOVE:
            self.path.moves[depth], self.path.length = family.winning_move, depth + 1
            return FOUND
        if not family.worthwhile:
            return EXHAUSTED

        cdef Node child
        cdef Verdict verdict
        cdef int rank, resumed_rank = 0
        cdef unsigned ranks = ranks_of(node, family.worthwhile, in_order)
        if depth < self.resume_depth:
            while direction_of(node, child_of_rank(node, resumed_rank, in_order)) != self.path.moves[depth]:
                resumed_rank += 1
            ranks &= (0b0001 if depth < self.root_depth else 0b1111) << resumed_rank
        while ranks:
            rank = lowest_bit(ranks)
            ranks &= ranks - 1
            if rank > resumed_rank:
                self.resume_depth = min(self.resume_depth, depth)
            make_child(node, &family, child_of_rank(node, rank, in_order), &child)
            self.path.moves[depth] = child.up
            verdict = self.explore(&child, depth + 1, 4 * opening + rank if depth < self.opening_moves else 0)
            if verdict != EXHAUSTED:
                return verdict
        return EXHAUSTED

    cdef inline bint may_enter(self, const Node* node, int depth, int opening) noexcept nogil:
        if depth == GAUGED_MOVES:
            self.work_before_opening = self.work
        cdef bint is_large = node.rows * node.cols >= MIN_LARGE_CELLS
        cdef int least_moves = MIN_MOVES_TO_REMEMBER_LARGE if is_large else MIN_MOVES_TO_REMEMBER
        if self.limit - depth >= least_moves and not self.table.visit(node, depth):
            return False
        return depth != self.opening_moves or self.goal.claim(opening)

    cdef inline bint suits_sieve(self, const Node* node, int moves) noexcept nogil:
        if self.root_depth or not self.endgame.capacity:
            return False
        if self.work * node.rows * node.cols < CELL_WORK_BEFORE_SIEVE:
            return False
        return MIN_SIEVE_MOVES <= moves <= MAX_SIEVE_MOVES and max(node.rows, node.cols) >= MIN_SIEVE_SIDE


cdef inline unsigned ranks_of(const Node* node, unsigned children, bint in_order) noexcept nogil:
    cdef unsigned ranks = 0
    cdef int rank
    if not in_order:
        return (children & ACROSS_CHILDREN) >> 2 | (children & ALONG_CHILDREN) << 2
    for rank in range(4):
        ranks |= (children >> child_toward(node, rank) & 1) << rank
    return ranks


cdef inline int child_of_rank(const Node* node, int rank, bint in_order) noexcept nogil:
    """Unless the order matters, the moves across come first, since they merge more."""
    return child_toward(node, rank) if in_order else rank ^ (2 * ACROSS)
