"""Provides `BranchAndCut`, the solver for open ground, where the route bound is too loose."""

cimport cython
from libc.stdint cimport int64_t
from libc.stdlib cimport free, malloc

cdef enum:
    # Past these, a node is split whatever state its relaxation is in.
    MAX_CUT_ROUNDS = 30
    MAX_PIVOTS = 3000
    TRIAL_PIVOTS = 40  # for a side that is solved only to estimate its bound
    # Loose cuts are kept up to this many, and for this many rounds, since they are often needed again.
    SPARE_CUTS = 20
    LOOSE_ROUNDS = 5
    FIRST_RUN_CONFLICTS = 16
    # Most trees are one dive to a walk, which trials would only slow down.
    CONFLICTS_BEFORE_TRIALS = 4
    WORK_PER_SHAKE = 20  # local search's patience grows with the work that led to the walk
    # A pivot updates a square matrix. This many of its entries are a unit of work.
    ENTRIES_PER_WORK = 1500
    PIVOT_WORK = 2

# A column above this is tried at 1 first: taking a cell leads to a walk sooner than leaving it.
cdef double LEANS_TO_ONE = 0.3
# The objective is perturbed, so a proof is tried only once it is this far below what is needed.
cdef double PROOF_MARGIN = 0.05

cdef struct Tree:
    Model model
    Support support
    Trail trail
    Nogoods nogoods
    double priority[MAX_COLUMNS]
    Pseudocosts costs
    Split splits[MAX_COLUMNS]  # by depth
    const Split* latest_split  # the one that has just led to this node, or NULL
    # After the root, it seeks only a chain as long as the bound, and then lowers that. So it never
    # spends long on a branch that is merely better than the best. It is 0 at the root.
    int aim
    int fixed_at_root  # these hold whatever the aim
    Levels conflict  # the decisions that refute the latest node
    int64_t conflicts, conflicts_left, conflicts_per_run


@cython.final
cdef class BranchAndCut(Subsolver):
    cdef LocalSearch local_search
    cdef const Question* question
    cdef bint is_started
    cdef int bound  # of the whole question
    cdef int64_t work_at_rounding
    cdef Tree* tree  # megabytes, which most boards never need

    def __cinit__(self, Scheduler scheduler not None, LocalSearch local_search not None):
        self.join(scheduler, BRANCH_AND_CUT)
        self.local_search = local_search

    def __dealloc__(self):
        free(self.tree)

    cdef inline void release(self) noexcept nogil:
        if self.tree != NULL:
            free(self.tree)
            self.tree = NULL

    cdef void ask(self, const Question* question) noexcept nogil:
        self.question, self.is_started = question, False

    cdef int start(self, int bound) except -1 nogil:
        if self.tree == NULL:
            self.tree = <Tree*>malloc(sizeof(Tree))
            if self.tree == NULL:
                raise MemoryError
        self.is_started, self.bound = True, bound
        self.tree.conflicts_left = self.tree.conflicts_per_run = FIRST_RUN_CONFLICTS
        self.work_at_rounding = self.scheduler.work_by[<int>BRANCH_AND_CUT]
        self.tree.aim = self.tree.conflicts = self.tree.nogoods.learned = 0
        self.tree.latest_split = NULL
        forget_pseudocosts(&self.tree.costs)
        start_trail(&self.tree.trail)
        build_model(&self.tree.model, self.question)
        set_priorities(self.tree.priority, &self.tree.model, self.question)
        return 0

    cdef int take_turn(self, int bound) except -1 nogil:
        """Search the tree depth first, carrying on from wherever work last had to stop."""
        if not self.is_started:
            self.start(bound)
        cdef Tree* tree = self.tree
        cdef int side, node_bound
        while True:
            node_bound = self.bound_node()
            if tree.trail.depth == 0:
                self.bound = min(self.bound, max(node_bound, self.to_beat()))
            if self.scheduler.is_done(self.bound):
                return self.bound
            if tree.latest_split != NULL:
                side = tree.model.lp.lower[tree.latest_split.column]
                self.note_outcome(tree.latest_split[0], side, node_bound <= self.to_beat())
            if not tree.aim and node_bound > self.best.length:
                tree.aim, tree.fixed_at_root = self.bound, tree.trail.size
            if node_bound > self.to_beat():
                if self.branch():
                    continue
                self.try_only_solution()
            if not self.leave_refuted_node():
                self.bound = min(self.bound, self.to_beat())
                if self.best.settles(self.bound):
                    return self.bound
                self.lower_aim()
            tree.conflicts += 1
            tree.conflicts_left -= 1
            if tree.conflicts_left <= 0:
                tree.conflicts_per_run += tree.conflicts_per_run // 2
                tree.conflicts_left = tree.conflicts_per_run
                self.restart()

    cdef bint leave_refuted_node(self) noexcept nogil:
        """Return False if the whole tree is refuted."""
        cdef Tree* tree = self.tree
        learn_nogood(&tree.nogoods, &tree.trail, &tree.model.lp, tree.conflict)
        cdef bint has_other_side = backjump(&tree.trail, &tree.model.lp, tree.conflict)
        tree.latest_split = &tree.splits[tree.trail.depth] if has_other_side else NULL
        return has_other_side

    cdef void lower_aim(self) noexcept nogil:
        """What ruled out the longer chains may not rule out these."""
        cdef Tree* tree = self.tree
        undo_fixings(&tree.trail, &tree.model.lp, tree.fixed_at_root)
        tree.nogoods.learned = 0
        tree.aim = self.bound

    cdef void restart(self) noexcept nogil:
        """Early decisions are made blind. The next run begins with those that were in conflicts."""
        cdef Tree* tree = self.tree
        while tree.trail.depth:
            undo_decision(&tree.trail, &tree.model.lp)
        tree.latest_split = NULL

    cdef void try_only_solution(self) noexcept nogil:
        """Every column is fixed, so the node is settled without trusting any floating-point value."""
        cdef Simplex* lp = &self.tree.model.lp
        cdef int column
        for column in range(lp.column_count):
            lp.value[column] = lp.lower[column]
        self.try_walk(self.bound)

    cdef void try_walk(self, int bound) noexcept nogil:
        cdef int64_t work = self.scheduler.work_by[<int>BRANCH_AND_CUT] - self.work_at_rounding
        cdef int patience = <int>(work // WORK_PER_SHAKE)
        find_support(&self.tree.model, &self.tree.support)
        round_to_walk(self.local_search, self.question, &self.tree.model, &self.tree.support, bound, patience)
        self.work_at_rounding = self.scheduler.work_by[<int>BRANCH_AND_CUT]

    cdef int bound_node(self) except -1 nogil:
        """Solve and tighten the relaxation, trying its walks. Return a bound on the chains of this node."""
        cdef Model* model = &self.tree.model
        cdef Progress progress
        cdef bint has_room
        cdef int64_t proven = 0
        cdef int bound = self.bound
        if not propagate_nogoods(&self.tree.nogoods, &self.tree.trail, &model.lp, &self.tree.conflict):
            return min(bound, self.to_beat())
        refresh(&model.lp)
        for _ in range(MAX_CUT_ROUNDS):
            progress = self.optimize(MAX_PIVOTS)
            proven = prove_bound(&model.lp, progress == INFEASIBLE)
            bound = min(bound, self.as_length(proven))
            if bound <= self.to_beat() or self.scheduler.is_stopped():
                break
            self.try_walk(bound)
            if self.best.settles(bound):
                break
            fix_by_reduced_cost(&self.tree.trail, &model.lp, self.margin(proven))
            if model.lp.row_count > model.fixed_row_count + SPARE_CUTS:
                has_room = model.lp.row_count + SPARE_CUTS < model.lp.stride
                drop_loose_rows(&model.lp, model.fixed_row_count, LOOSE_ROUNDS if has_room else 0)
            self.scheduler.spend(model.node_count)
            if progress != OPTIMAL or not add_cuts(model, &self.tree.support):
                break
        cdef int64_t spare = -self.margin(proven) - 1
        if spare >= 0:
            self.tree.conflict = explain_refutation(&self.tree.trail, &model.lp, spare)
        else:
            self.tree.conflict = every_level(&self.tree.trail)
        return bound

    cdef inline int to_beat(self) noexcept nogil:
        return max(self.best.length, self.tree.aim - 1)

    cdef inline int cells_needed(self) noexcept nogil:
        """The size of a walk that is long enough."""
        return self.to_beat() + 1 + self.question.landing

    cdef inline int64_t margin(self, int64_t proven) noexcept nogil:
        return proven - (<int64_t>self.cells_needed() << SCALE_BITS)

    cdef inline int as_length(self, int64_t proven) noexcept nogil:
        """A walk has a whole number of cells, so a bound on them rounds down."""
        cdef int64_t cells = min(proven >> SCALE_BITS, <int64_t>MAX_CELLS)
        return <int>max(cells - self.question.landing, 0)

    cdef Progress optimize(self, int most_pivots) except? PIVOTED nogil:
        """Pivot until the relaxation is solved, or is proven too small to matter."""
        cdef Simplex* lp = &self.tree.model.lp
        cdef Progress progress = PIVOTED
        cdef int work
        cdef double hopeless = self.cells_needed() - PROOF_MARGIN
        for _ in range(most_pivots):
            progress = pivot(lp)
            work = PIVOT_WORK + lp.row_count * lp.row_count // ENTRIES_PER_WORK
            if progress != PIVOTED or self.scheduler.spend(work):
                break
            if lp.objective < hopeless:
                if self.as_length(prove_bound(lp, False)) <= self.to_beat():
                    break
                hopeless -= PROOF_MARGIN
        return progress

    cdef int branch(self) except -1 nogil:
        """Reliability branching: decide the shortlisted column that should lower both sides the most.

        Return False if every column is fixed.
        """
        cdef Tree* tree = self.tree
        cdef Shortlist shortlist = make_shortlist(&tree.model.lp, &tree.trail, tree.priority)
        if shortlist.size == 0:
            return False
        cdef Split split, chosen = shortlist.splits[0]
        cdef int at, side
        cdef double score, highest = 0
        for at in range(shortlist.size if tree.conflicts >= CONFLICTS_BEFORE_TRIALS else 0):
            split = shortlist.splits[at]
            if not is_fractional(split) or self.scheduler.is_stopped():
                break
            for side in range(2):
                if not tree.costs.samples[split.column][side] and self.is_refuted_on_trial(split, side):
                    self.take_side(split, side)  # `bound_node` will find the conflict
                    return True
            score = expected_drop(&tree.costs, split, 0) * expected_drop(&tree.costs, split, 1)
            if score > highest:
                chosen, highest = split, score
        self.take_side(chosen, chosen.value > LEANS_TO_ONE)
        return True

    cdef int is_refuted_on_trial(self, Split split, int side) except -1 nogil:
        """Strong branching: give a pseudocost its first sample, from a few pivots and no cuts."""
        cdef Tree* tree = self.tree
        cdef Simplex* lp = &tree.model.lp
        decide(&tree.trail, lp, split.column, side)
        refresh(lp)
        cdef Progress progress = self.optimize(TRIAL_PIVOTS)
        cdef bint is_refuted = self.margin(prove_bound(lp, progress == INFEASIBLE)) < 0
        self.note_outcome(split, side, is_refuted)
        undo_decision(&tree.trail, lp)
        return is_refuted

    cdef void take_side(self, Split split, int side) noexcept nogil:
        cdef Tree* tree = self.tree
        tree.splits[tree.trail.depth] = split
        tree.latest_split = &tree.splits[tree.trail.depth]
        decide(&tree.trail, &tree.model.lp, split.column, side)

    cdef inline void note_outcome(self, Split split, int side, bint is_refuted) noexcept nogil:
        """Pivoting stops early at a refuted node, so that counts as a whole cell too few."""
        cdef double objective = self.cells_needed() - 1 if is_refuted else self.tree.model.lp.objective
        note_drop(&self.tree.costs, split, side, objective)
