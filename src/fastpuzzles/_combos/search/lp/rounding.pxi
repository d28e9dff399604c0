"""Provides `round_to_walk`, a heuristic that turns a solution of the relaxation into a legal walk.

Such a solution is mostly a walk and some subtours. Patching those into the walk, as Karp did for the
travelling salesman, often meets the bound long before cuts have ruled them all out.
"""

cdef enum:
    PATCHING_PATIENCE = 3

# A cell of another colour that the relaxation uses this much gets any recolouring left over.
cdef double WORTH_RECOLORING = 0.4


cdef void round_to_walk(
    LocalSearch local_search,
    const Question* question,
    const Model* model,
    const Support* support,
    int bound,
    int patience,
) noexcept nogil:
    """Walk along the heaviest edges, then improve that walk. It is the solution if that is a walk."""
    cdef Cells allowed = follow_from_source(question, model, support, &local_search.walk)
    cdef int idle = 0
    if not local_search.begin(question, allowed):
        return
    while idle < PATCHING_PATIENCE and local_search.walk.size - question.landing < bound:
        if not patch_pieces(local_search, model, support):
            local_search.rotate()
            idle += 1
    local_search.improve(question, allowed, bound, patience)


cdef Cells follow_from_source(
    const Question* question, const Model* model, const Support* support, Walk* walk
) noexcept nogil:
    """Write a walk. Return a set of cells that holds it, and within which any walk is within the budget."""
    cdef Cells affordable, unused = either(question.free, question.paid), allowed = question.free
    cdef int cell, node = SOURCE, budget = question.budget
    cdef bint must_pay
    walk.size = 0
    while True:
        must_pay = walk.size >= question.landing
        affordable = both(unused, question.free) if must_pay and not budget else unused
        cell = heaviest_step(model, support, node, affordable)
        if cell == NO_CELL:
            break
        budget -= must_pay and has(&question.paid, cell)
        remove(&unused, cell)
        add(&allowed, cell)
        walk.cells[walk.size], node = cell, model.node_of[cell]
        walk.size += 1
    if question.end != NO_CELL:
        lead_to_end(question, walk)
    for node in range(FIRST_CELL_NODE, model.node_count):
        if budget and model.lp.value[node] > WORTH_RECOLORING and not has(&allowed, model.cell[node]):
            add(&allowed, model.cell[node])
            budget -= 1
    return allowed


cdef void lead_to_end(const Question* question, Walk* walk) noexcept nogil:
    """If the walk misses the end cell, let it turn there at its last chance."""
    if size_up_to(walk.cells, walk.size, question.end):
        return
    while walk.size and not are_neighbors(question.adjacency, walk.cells[walk.size - 1], question.end):
        walk.size -= 1
    if walk.size:
        walk.cells[walk.size] = question.end
        walk.size += 1


cdef inline int heaviest_step(const Model* model, const Support* support, int node, Cells cells) noexcept nogil:
    """Return the one of `cells` to which the heaviest edge leads from `node`, or NO_CELL."""
    cdef int other, chosen = NO_CELL, half_edge = support.first[node]
    cdef double heaviest = 0
    while half_edge >= 0:
        other = far_node(model, half_edge)
        if other >= FIRST_CELL_NODE and has(&cells, model.cell[other]):
            if model.lp.value[half_edge >> 1] > heaviest:
                chosen, heaviest = model.cell[other], model.lp.value[half_edge >> 1]
        half_edge = support.following[half_edge]
    return chosen


cdef bint patch_pieces(LocalSearch local_search, const Model* model, const Support* support) noexcept nogil:
    """Cut the spare cells into pieces along the heaviest edges. Return whether the walk took any in."""
    cdef Cells untried = local_search.spare
    cdef Walk piece
    cdef int size = local_search.walk.size
    while not is_empty(untried):
        piece.size, piece.cells[0] = 1, pop_cell(&untried)
        extend_piece(model, support, &piece, &untried)
        turn_round(&piece)
        extend_piece(model, support, &piece, &untried)
        if piece.size > 1:
            local_search.take_in_piece(&piece)
    return local_search.walk.size > size


cdef void extend_piece(const Model* model, const Support* support, Walk* piece, Cells* cells) noexcept nogil:
    cdef int cell
    while True:
        cell = heaviest_step(model, support, model.node_of[piece.cells[piece.size - 1]], cells[0])
        if cell == NO_CELL:
            return
        remove(cells, cell)
        piece.cells[piece.size] = cell
        piece.size += 1


cdef inline void turn_round(Walk* walk) noexcept nogil:
    cdef int at, last = walk.size - 1
    for at in range(walk.size // 2):
        walk.cells[at], walk.cells[last - at] = walk.cells[last - at], walk.cells[at]
