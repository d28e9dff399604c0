"""Provides `Node`, `list_children` and `make_child`, through which both searches apply the pruning rules.

No rule ever cuts the first shortest sequence that makes the target: each cuts only sequences that
fail, or that have a shorter or an earlier equal.

Mirroring or transposing a board changes no answer, so each board is kept turned as if the move that
made it had been "up".
"""

from libc.stdint cimport int64_t, uint8_t, uint64_t

cdef enum:
    NO_MOVE = -1
    NO_TILE = 255
    # Sets of children, as bits.
    ALONG_CHILDREN = 0b0011
    ACROSS_CHILDREN = 0b1100
    FORWARD_CHILDREN = 0b0101

cdef struct Node:
    const uint8_t* cells  # in a ply
    int rows, cols
    int up, left  # the real directions toward its row 0 and its column 0
    Covered covered
    # Mass bound: a move at most doubles a tile, so 2**target, if it is made within m moves, is built from
    # tiles of exponent target - m or more. The slack is how far those useful tiles exceed 2**target.
    # This is the slack after a move on each axis. If it is negative, that move is not worth making.
    int64_t slack[2]

# A node's four children.
cdef struct Family:
    const uint8_t* cells
    Survey survey
    int lost_exponent  # of the tiles that the survey counts
    int winning_move  # or NO_MOVE
    # Each has a bit for each child.
    unsigned worthwhile, covers_nothing, covers_realigning


cdef inline int smallest_useful(int target, int moves) noexcept nogil:
    return target - moves if target > moves else NO_TILE


cdef inline int64_t slack_after(int64_t slack, uint64_t stranded, int exponent) noexcept nogil:
    """A smallest useful tile that a move leaves unmerged is of no use after it.

    Opposite moves make the same tiles, so one count for each axis settles all four without making them.
    """
    return slack - <int64_t>(stranded << exponent)


cdef inline void list_children(
    Kernel kernel, int ply, const Node* node, int target, int moves, bint in_order, Family* family
) noexcept nogil:
    """Make the moves that are worth making, in `ply`. The node has `moves` left.

    If `in_order`, the children will be tried in the order of `Direction`.
    """
    cdef int axes = (node.slack[ALONG] >= 0) << ALONG | (node.slack[ACROSS] >= 0) << ACROSS
    # With no move left, only the target itself is useful, so any slack means that it is there.
    if moves == 1:
        family.winning_move = first_move_on(node, axes)
        return

    cdef int side = max(node.rows, node.cols)
    kernel.expand(ply, node.cells, side, axes, target, smallest_useful(target, moves - 1), &family.survey)
    family.cells, family.lost_exponent = &kernel.rows[ply, 0, 0], max(target - (moves - 1), 0)
    cdef unsigned children = (axes & 1) * ALONG_CHILDREN | (axes >> 1) * ACROSS_CHILDREN
    cdef unsigned winners = children & family.survey.made_target
    if winners:
        family.winning_move = first_move_on(node, (winners & 1) << ALONG | (winners >> 2 & 1) << ACROSS)
        return
    family.winning_move = NO_MOVE
    apply_same_axis_rules(node, in_order, family)
    children &= ~redundant_children(node, family.survey.merged)
    family.worthwhile = children & children_with_slack(node, family)


cdef inline void apply_same_axis_rules(const Node* node, bint in_order, Family* family) noexcept nogil:
    """Without three equal tiles running, opposite moves leave the same tiles in the same order in every line.

    A second move on this axis then does the same to both children, so only the first child tries it.
    If that move merges nothing, it only gives one of the two children again, and is cut.
    If the children themselves merged nothing, neither tries it.
    """
    cdef unsigned firsts = FORWARD_CHILDREN
    if in_order:
        firsts = 1 << child_toward(node, RIGHT) | 1 << child_toward(node, DOWN)
    family.covers_nothing = family.survey.had_triple
    family.covers_realigning = family.survey.merged & firsts


cdef inline unsigned redundant_children(const Node* node, unsigned merged) noexcept nogil:
    cdef unsigned realigning = ALONG_CHILDREN & ~merged
    if node.covered == NO_PREVIOUS_MOVE:
        return 0
    # Repeating a move changes nothing unless it merges.
    return realigning if node.covered == REALIGNING else realigning & FORWARD_CHILDREN


cdef inline unsigned children_with_slack(const Node* node, const Family* family) noexcept nogil:
    cdef unsigned along = 0, across = 0
    cdef uint64_t spare_tiles
    cdef int child
    for child in range(4):
        spare_tiles = <uint64_t>node.slack[child // 2] >> family.lost_exponent
        along |= (family.survey.stranded[ALONG][child] <= spare_tiles) << child
        across |= (family.survey.stranded[ACROSS][child] <= spare_tiles) << child
    return across | along & (family.covers_nothing | family.covers_realigning)


cdef inline int direction_of(const Node* node, int child) noexcept nogil:
    cdef int forward = node.up if child >> 1 == ALONG else node.left
    return forward ^ 2 * (child & 1)


cdef inline int child_toward(const Node* node, int direction) noexcept nogil:
    if direction % 2 == node.up % 2:
        return 2 * ALONG + (direction != node.up)
    return 2 * ACROSS + (direction != node.left)


cdef inline int first_move_on(const Node* node, int axes) noexcept nogil:
    """Return the first direction, in the order of `Direction`, that lies on one of `axes`, a set of bits."""
    cdef int horizontal_axis = child_toward(node, RIGHT) // 2
    if axes & (1 << horizontal_axis):
        return RIGHT
    return DOWN


cdef inline void make_child(const Node* node, const Family* family, int child, Node* made) noexcept nogil:
    cdef int axis = child >> 1
    cdef bint is_open = (family.covers_nothing | family.covers_realigning) >> child & 1
    made.cells, made.up = family.cells + 8 * child, direction_of(node, child)
    if family.covers_nothing >> child & 1:
        made.covered = NOTHING
    else:
        made.covered = REALIGNING if is_open else EVERYTHING
    cdef int64_t slack = node.slack[axis]
    made.slack[ACROSS] = slack_after(slack, family.survey.stranded[ACROSS][child], family.lost_exponent)
    made.slack[ALONG] = slack_after(slack, family.survey.stranded[ALONG][child], family.lost_exponent)
    if not is_open:
        made.slack[ALONG] = -1
    made.rows = node.rows if axis == ALONG else node.cols
    made.cols = node.cols if axis == ALONG else node.rows
    made.left = node.left if axis == ALONG else node.up
    # Boards shrink as they empty, and equal ones get the same size.
    while made.rows > 1 and is_empty_row(made, made.rows - 1):
        made.rows -= 1


cdef inline bint is_empty_row(const Node* node, int row) noexcept nogil:
    cdef int strip = 0
    while not load_word(node.cells + strip * STRIP_PITCH + row * ROW_PITCH):
        strip += 1
        if 8 * strip >= node.cols:
            return True
    return False
