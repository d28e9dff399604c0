"""Provides `Groups`, which splits the lines of each axis into three groups and tabulates every move of each.

The filling of a group's open cells is a number in the base of the alphabet. Its code is that number plus the
group's offset in the tables. A board is written as six codes: three for each axis.
"""

cdef enum:
    MAX_GROUP_CODES = 1 << 22  # tabulating more would take seconds
    # An effect is a word of fields that add up over the three groups. From the lowest: the key of the block in
    # a directory, the score, and a two-bit tally for each flag of each side.
    EFFECT_SCORE_SHIFT = 28
    EFFECT_TALLY_SHIFT = 52
    # A census is a word of counters, one for each of these symbols: the tiles that are at least that large.
    CENSUS_BITS = 5
    FIRST_COUNTED_SYMBOL = 3
    COUNTED_SYMBOLS = 12

cdef struct GroupCodes:
    uint32_t of[2][3]  # by axis and group

cdef struct SlidPart:
    # A group's share of an afterstate. The shares add up, field by field.
    GroupCodes codes
    uint32_t empty  # a bit for each cell
    uint32_t empty_count
    uint64_t census

cdef struct SumClass:
    # The slid fillings of a group that have one sum.
    int layer
    int width  # the larger count
    int count[2]  # by side
    int moved_count[2]  # those that a move can give by changing the group, which have the lowest ranks
    SlidPart* parts[2]  # by side, in order of rank

cdef struct LineGroup:
    int axis
    int line_count
    int lines[4]
    int cell_count
    int cells[16]  # the open ones, from the lowest digit
    int first_code
    int code_count
    int class_count
    SumClass* classes  # in order of sum
    int* class_of_layer  # or -1


cdef inline void add_codes(GroupCodes* total, const GroupCodes* one, const GroupCodes* other) noexcept nogil:
    """No code overflows, so they can be added two to a word."""
    cdef uint64_t words[3]
    cdef uint64_t added[3]
    cdef int index
    memcpy(words, one, sizeof(GroupCodes))
    memcpy(added, other, sizeof(GroupCodes))
    for index in range(3):
        words[index] += added[index]
    memcpy(total, words, sizeof(GroupCodes))


cdef inline uint64_t tallies_of(int flags) noexcept nogil:
    """Give each flag of both sides two bits."""
    cdef uint64_t tallies = 0
    cdef int bit
    for bit in range(2 * LINE_FLAG_BITS):
        tallies |= (flags >> bit & 1) << 2 * bit
    return tallies


cdef inline int flags_of(int tallies, int side) noexcept nogil:
    cdef int bit, flags = 0
    for bit in range(LINE_FLAG_BITS):
        flags |= (tallies >> 2 * (LINE_FLAG_BITS * side + bit) & 3 != 0) << bit
    return flags


@cython.final
cdef class Groups:
    cdef GameRules rules
    cdef Tiles start
    cdef Arena arena
    cdef Allowance allowance
    # Without locks, a board and its reflections have one value. Then the table holds one side, of the two
    # orders of the outer groups one, and on a square board one axis.
    cdef bint is_symmetric
    cdef int axis_count, side_count
    cdef int top_layer
    cdef int symbol_count
    cdef uint8_t exponent_of[32]
    cdef int symbol_of[32]  # or -1
    cdef LineGroup of[2][3]
    cdef GroupCodes weights[16]  # what a 2 in this cell adds to the codes
    cdef GroupCodes empty_codes
    # These two say, by code, what the two moves along a group's axis do to it.
    cdef uint64_t[::1] ranks  # of each result among those of the same sum; side 1 has the high half
    cdef uint64_t[::1] effects
    # A counter that starts at its bias reaches its top bit just when it passes its bound.
    cdef uint64_t census_bias, census_overflow

    def __init__(self, SolvedGame game, bounds):
        cdef int axis, index, code_count = 0
        self.rules = game.rules
        self.arena = game.arena
        self.allowance = game.allowance
        self.start = tiles_of_grid(game.question.grid)
        self.is_symmetric = not self.rules.locked
        self.side_count = 1 if self.is_symmetric else 2
        self.axis_count = 1 if self.is_symmetric and self.rules.line_count[0] == self.rules.line_count[1] else 2
        self.top_layer = bounds.last_layer + 2
        self.read_alphabet(bounds)
        for axis in range(2):
            if axis == self.axis_count:
                code_count = 0  # the columns share the tables of the rows
            for index, lines in enumerate(self.split_lines(axis)):
                code_count = self.assign_codes(axis, index, lines, code_count)
        self.ranks = <uint64_t[:code_count]> <uint64_t*> self.arena.take(code_count, sizeof(uint64_t))
        self.effects = <uint64_t[:code_count]> <uint64_t*> self.arena.take(code_count, sizeof(uint64_t))
        for axis in range(self.axis_count):
            for index in range(3):
                self.classify(&self.of[axis][index])
            self.tabulate(&self.of[axis][0], self.of[axis][1].class_count)
            self.tabulate(&self.of[axis][1], 1)
            self.tabulate(&self.of[axis][2], 0)

    cdef int read_alphabet(self, bounds) except -1:
        self.symbol_count = len(bounds.alphabet)
        memset(self.symbol_of, -1, sizeof(self.symbol_of))
        for symbol, exponent in enumerate(bounds.alphabet):
            self.exponent_of[symbol] = exponent
            self.symbol_of[exponent] = symbol
        top_bit = 1 << CENSUS_BITS - 1
        for counter, exponent in enumerate(bounds.alphabet[FIRST_COUNTED_SYMBOL:][:COUNTED_SYMBOLS]):
            self.census_bias += max(top_bit - 1 - bounds.most_tiles[exponent], 0) << CENSUS_BITS * counter
            self.census_overflow += <object> top_bit << CENSUS_BITS * counter
        return 0

    cdef list open_cells(self, int axis, lines):
        length = self.rules.line_count[1 - axis]
        cells = [cell_on_line(axis, line, place) for line in lines for place in range(length)]
        return [cell for cell in cells if not self.rules.locked >> cell & 1]

    cdef list split_lines(self, int axis):
        lines = list(range(self.rules.line_count[axis]))
        half = len(lines) // 2
        if self.is_symmetric:
            return [lines[:half], lines[half:len(lines) - half], lines[::-1][:half]]
        # Groups of like size have the smallest tables. The last is the innermost loop, so it is filled first.
        groups = [[], [], []]
        for _, line in sorted([(-len(self.open_cells(axis, [line])), line) for line in lines]):
            sizes = [len(self.open_cells(axis, group)) for group in groups]
            groups[sizes.index(min(sizes))].append(line)
        return groups[::-1]

    cdef int assign_codes(self, int axis, int index, lines, int first_code) except -1:
        """Return the first code that is still free."""
        cdef LineGroup* group = &self.of[axis][index]
        group.axis = axis
        group.first_code = first_code
        group.code_count = 1
        self.empty_codes.of[axis][index] = first_code
        for line in lines:
            group.lines[group.line_count] = line
            group.line_count += 1
        for cell in self.open_cells(axis, lines):
            group.cells[group.cell_count] = cell
            group.cell_count += 1
            self.weights[cell].of[axis][index] = group.code_count
            group.code_count *= self.symbol_count
            if first_code + group.code_count > MAX_GROUP_CODES:
                raise too_large(self.arena.question)
        return first_code + group.code_count

    cdef int decode(self, const LineGroup* group, int filling, Tiles* tiles) noexcept nogil:
        """Write the filling over the start, and return half its sum."""
        cdef int digit, exponent, layer = 0
        tiles[0] = self.start
        for digit in range(group.cell_count):
            exponent = self.exponent_of[filling % self.symbol_count]
            filling //= self.symbol_count
            tiles.at[group.cells[digit]] = exponent
            layer += 1 << exponent >> 1
        return layer

    cdef int encode(self, const LineGroup* group, const Tiles* tiles, bint is_mirrored) noexcept nogil:
        """Return the filling, or -1 if a tile is not in the alphabet. Mirroring reverses each line."""
        cdef int length = self.rules.line_count[1 - group.axis]
        cdef int digit, place, symbol, filling = 0
        for digit in reversed(range(group.cell_count)):
            place = digit + length - 1 - 2 * (digit % length) if is_mirrored else digit
            symbol = self.symbol_of[tiles.at[group.cells[place]]]
            if symbol < 0:
                return -1
            filling = filling * self.symbol_count + symbol
        return filling

    cdef int classify(self, LineGroup* group) except -1:
        """Give a class to each sum that the group can have."""
        cdef Tiles tiles
        cdef int filling, layer
        cdef uint8_t[::1] occurs = bytearray(self.top_layer + 1)
        with nogil:
            for filling in range(group.code_count):
                layer = self.decode(group, filling, &tiles)
                if layer <= self.top_layer and not occurs[layer]:
                    occurs[layer] = True
                    group.class_count += 1
        group.classes = <SumClass*> self.arena.take(group.class_count, sizeof(SumClass))
        group.class_of_layer = <int*> self.arena.take(self.top_layer + 1, sizeof(int))
        cdef int index = 0
        for layer in range(self.top_layer + 1):
            group.class_of_layer[layer] = index if occurs[layer] else -1
            if occurs[layer]:
                group.classes[index].layer = layer
                index += 1
        return 0

    cdef int tabulate(self, LineGroup* group, int key_step) except -1:
        cdef Arena scratch = Arena(self.arena.question)
        cdef int side, size = group.code_count
        cdef int[:, ::1] ranks = <int[:2, :size]> <int*> scratch.take(2 * size, sizeof(int))
        ranks[:, :] = -1
        with nogil:
            for side in range(2):
                self.slide_fillings(group, side, True, key_step, ranks[side % self.side_count])
            for side in range(2):
                self.slide_fillings(group, side, False, key_step, ranks[side % self.side_count])
        for side in range(self.side_count):
            self.list_parts(group, side, ranks[side])
        return 0

    cdef int slide_fillings(
        self, LineGroup* group, int side, bint that_move, int key_step, int[::1] ranks
    ) except -1 nogil:
        """Tabulate the fillings that move, or the others. Each new result gets the next rank in its class."""
        cdef Tiles tiles
        cdef SumClass* sum_class
        cdef uint32_t score
        cdef int filling, code, layer, line, flags, result, kept_side = side % self.side_count
        for filling in range(group.code_count):
            self.allowance.spend(1)
            layer = self.decode(group, filling, &tiles)
            if layer > self.top_layer:
                continue
            flags = score = 0
            for line in range(group.line_count):
                flags |= slide_one_line(&self.rules, &tiles, group.axis, side, group.lines[line], &score)
            if flags & LINE_MOVES != that_move:
                continue
            result = self.encode(group, &tiles, side != kept_side)
            if result < 0 and not flags & LINE_MAKES_TARGET:
                flags |= LINE_BREAKS_LOCK  # only a board outside the bounds has this move, so bar it
            code = group.first_code + filling
            self.effects[code] |= <uint64_t> group.class_of_layer[layer] * key_step
            self.effects[code] |= <uint64_t> score << EFFECT_SCORE_SHIFT  # the same for both sides
            self.effects[code] |= tallies_of(flags << LINE_FLAG_BITS * side) << EFFECT_TALLY_SHIFT
            if flags & (LINE_BREAKS_LOCK | LINE_MAKES_TARGET):
                continue
            if ranks[result] < 0:
                sum_class = &group.classes[group.class_of_layer[layer]]
                ranks[result] = sum_class.count[kept_side]
                sum_class.count[kept_side] += 1
                sum_class.moved_count[kept_side] += that_move
                sum_class.width = max(sum_class.width, sum_class.count[kept_side])
            self.ranks[code] |= <uint64_t> ranks[result] << 32 * side
        return 0

    cdef int list_parts(self, LineGroup* group, int side, int[::1] ranks) except -1:
        cdef Tiles tiles
        cdef SumClass* sum_class
        cdef SlidPart* part
        cdef int index, filling, total = 0
        for index in range(group.class_count):
            total += group.classes[index].count[side]
        part = <SlidPart*> self.arena.take(total, sizeof(SlidPart))
        for index in range(group.class_count):
            group.classes[index].parts[side] = part
            part += group.classes[index].count[side]
        for filling in range(group.code_count):
            if ranks[filling] >= 0:
                sum_class = &group.classes[group.class_of_layer[self.decode(group, filling, &tiles)]]
                self.describe(group, &tiles, &sum_class.parts[side][ranks[filling]])
        return 0

    cdef void describe(self, const LineGroup* group, const Tiles* tiles, SlidPart* part) noexcept nogil:
        """Add the group's tiles to `part`."""
        cdef int digit, cell, symbol, counter, _
        for digit in range(group.cell_count):
            cell = group.cells[digit]
            symbol = self.symbol_of[tiles.at[cell]]
            for _ in range(symbol):
                add_codes(&part.codes, &part.codes, &self.weights[cell])
            part.empty |= (symbol == 0) << cell
            part.empty_count += symbol == 0
            for counter in range(min(symbol + 1 - FIRST_COUNTED_SYMBOL, <int> COUNTED_SYMBOLS)):
                part.census += <uint64_t> 1 << CENSUS_BITS * counter
