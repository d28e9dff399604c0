"""Provides what both tables share: the rules of a move, `Allowance`, `Arena` and their base `SolvedGame`.

A direction is an axis (0 for rows, 1 for columns) and a side (0 for right or down, 1 for left or up).
"""

cdef enum:
    # What a move does to some lines. The flags of several lines combine by OR.
    LINE_MOVES = 1
    LINE_BREAKS_LOCK = 2
    LINE_MAKES_TARGET = 4
    LINE_FLAG_BITS = 3

cdef struct Tiles:
    uint8_t at[16]  # exponents, by 4 * row + col

cdef struct GameRules:
    int line_count[2]  # by axis; the other axis has the length of its lines
    int target
    uint32_t on_board  # a bit for each cell
    uint32_t locked
    double chance[3]  # of a new tile, by exponent


cdef inline int cell_on_line(int axis, int line, int place) noexcept nogil:
    return 4 * place + line if axis else 4 * line + place


cdef inline bint flags_allow(int flags) noexcept nogil:
    return flags & (LINE_MOVES | LINE_BREAKS_LOCK) == LINE_MOVES


cdef int slide_one_line(
    const GameRules* rules, Tiles* tiles, int axis, int side, int line, uint32_t* score
) noexcept nogil:
    """Slide in place, add what is merged to `score`, and return the flags."""
    cdef int length = rules.line_count[1 - axis]
    cdef int first = cell_on_line(axis, line, 0 if side else length - 1)
    cdef int step = cell_on_line(axis, 0, 1 if side else -1)
    cdef int place, cell, tile, count = 0, unmerged = 0, flags = 0
    cdef uint8_t slid[4]
    memset(slid, 0, sizeof(slid))
    for place in range(length):
        tile = tiles.at[first + place * step]
        if tile and tile == unmerged:
            slid[count - 1] = tile + 1
            unmerged = 0
            score[0] += 2 << tile
            if tile + 1 == rules.target:
                flags |= LINE_MAKES_TARGET
        elif tile:
            slid[count] = tile
            unmerged = tile
            count += 1
    for place in range(length):
        cell = first + place * step
        if tiles.at[cell] != slid[place]:
            tiles.at[cell] = slid[place]
            flags |= LINE_BREAKS_LOCK if rules.locked >> cell & 1 else LINE_MOVES
    return flags


cdef int slide_every_line(const GameRules* rules, Tiles* tiles, int direction, uint32_t* score) noexcept nogil:
    cdef int line, flags = 0
    score[0] = 0
    for line in range(rules.line_count[direction & 1]):
        flags |= slide_one_line(rules, tiles, direction & 1, direction >> 1, line, score)
    return flags


cdef Tiles tiles_of_grid(grid) except *:
    cdef Tiles tiles
    memset(&tiles, 0, sizeof(Tiles))
    for row, line in enumerate(grid):
        for col, exponent in enumerate(line):
            tiles.at[4 * row + col] = exponent
    return tiles


@cython.final
cdef class Allowance:
    """The time that is left for one question."""

    cdef Watch watch

    def __init__(self, double seconds):
        start_watch(&self.watch, seconds, NULL)

    cdef inline int spend(self, int work) except -1 nogil:
        if out_of_time(&self.watch, work):
            with gil:
                raise timeout_error()
        return 0


@cython.final
cdef class Arena:
    """Owns zeroed memory, and frees it all at once. The system backs only the pages that get used."""

    cdef object question
    cdef list addresses
    cdef int64_t nbytes

    def __init__(self, question):
        self.question = question
        self.addresses = []

    def __dealloc__(self):
        for address in self.addresses or ():
            free(<void*> <size_t> address)

    cdef void* take(self, int64_t count, int64_t item_size) except NULL:
        cdef void* memory
        if self.nbytes + count * item_size > MAX_BYTES:
            raise too_large(self.question)
        memory = calloc(<size_t> max(count, 1), <size_t> item_size)
        if memory == NULL:
            raise MemoryError()
        self.addresses.append(<size_t> memory)
        self.nbytes += count * item_size
        return memory


cdef class SolvedGame:
    """Fits the `Table` protocol, once a subclass has valued the afterstates."""

    cdef GameRules rules
    cdef object question
    cdef Allowance allowance
    cdef Arena arena

    def __init__(self, question, Allowance allowance):
        self.question = question
        self.allowance = allowance
        self.arena = Arena(question)
        self.rules.line_count = [len(question.grid), len(question.grid[0])]
        self.rules.target = question.target
        self.rules.chance = [0, 1 - question.four, question.four]
        for row in range(self.rules.line_count[0]):
            self.rules.on_board |= ((1 << self.rules.line_count[1]) - 1) << (4 * row)
        for row, col in question.locked:
            self.rules.locked |= 1 << (4 * row + col)

    @property
    def nbytes(self):
        return self.arena.nbytes

    @property
    def value(self):
        total = 0.0
        for chance, grid in self.starts():
            total += chance * max([value or 0.0 for value in self.values_of(grid)])
        return total

    def rate(self, grid):
        return self.values_of(grid)

    cdef double value_after(self, const Tiles* before, const Tiles* after, int direction) except? -1:
        """Return the value of the afterstate of an allowed move, or -1 if the table lacks it."""
        raise NotImplementedError

    cdef tuple values_of(self, grid):
        cdef Tiles after, before = tiles_of_grid(grid)
        cdef uint32_t score
        cdef int direction, flags
        values = []
        for direction in range(4):
            after = before
            flags = slide_every_line(&self.rules, &after, direction, &score)
            if not flags_allow(flags):
                values.append(None)
            elif flags & LINE_MAKES_TARGET:
                values.append(1.0)
            else:
                later = self.value_after(&before, &after, direction)
                if later < 0:
                    return None
                values.append(later if self.rules.target else later + score)
        return tuple(values)

    cdef list starts(self):
        """Return each first position with its chance. A new game gets two tiles, if it has room for them."""
        starts = [(1.0, self.question.grid)]
        if any(map(any, self.question.grid)):
            return starts
        cell_count = self.rules.line_count[0] * self.rules.line_count[1]
        for empty_count in range(cell_count, max(cell_count - 2, 0), -1):
            starts = [
                (chance * self.rules.chance[exponent] / empty_count, with_tile_at(grid, row, col, exponent))
                for chance, grid in starts
                for row in range(self.rules.line_count[0])
                for col in range(self.rules.line_count[1])
                for exponent in (1, 2)
                if self.rules.chance[exponent] and not grid[row][col]
            ]
        return starts


cdef tuple with_tile_at(grid, row, col, exponent):
    line = bytearray(grid[row])
    line[col] = exponent
    return (*grid[:row], bytes(line), *grid[row + 1:])
