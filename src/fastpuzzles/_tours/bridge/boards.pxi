"""Loads an ordinary puzzle directly, and hands anything else to the validator."""

from cpython.long cimport PyLong_AsLongAndOverflow

from fastpuzzles._common.native.bitboard cimport list_cells

from fastpuzzles._tours.board import check_cell_pairs, check_puzzle
from fastpuzzles._tours.kinds import KINDS

cdef tuple CELLS = list_cells()


cdef tuple load_puzzle(Puzzle* puzzle, object board, object kind_name, object walls):
    """Return the board, the kind's name and the walls, as a `Tour` holds them."""
    cdef tuple rows = as_rows(board)
    kind = KINDS.get(kind_name) if type(kind_name) is str else None
    cdef bint is_ordinary = (
        rows is not None and kind is not None and load_ordinary_cells(puzzle, rows, kind.clues_give_order)
    )
    if not is_ordinary:
        rows, kind, walls = check_puzzle(board, kind_name, walls)
        load_checked_cells(puzzle, rows, kind.clues_give_order)
    cdef Cells walled[MAX_AXES]
    cdef int height = <int>len(rows), width = <int>len(rows[0])
    cdef const Adjacency* adjacency = adjacency_of(kind.neighbors)
    describe_links(puzzle, adjacency)
    if not is_ordinary:
        load_checked_walls(puzzle, walls, walled)
    elif not load_ordinary_walls(puzzle, adjacency, walls, height, width, walled):
        load_checked_walls(puzzle, check_cell_pairs("walls", walls, height, width, kind.neighbors), walled)
    return rows, kind.name, build_walls(puzzle, walled)


cdef tuple as_rows(object board):
    """Return a copy that no other thread can change, or None."""
    if type(board) not in (list, tuple) or len(board) > MAX_SIDE:
        return None
    rows = tuple(board)
    for row in rows:
        if type(row) not in (list, tuple) or len(row) > MAX_SIDE:
            return None
    return tuple([tuple(row) for row in rows])


cdef int load_ordinary_cells(Puzzle* puzzle, tuple rows, bint is_zip) except -1:
    """Return False unless the rows are a rectangle of plain integers, with clues that are plainly in order."""
    cdef Cells numbers = no_cells()
    cdef int row, col, overflow, highest = 0
    cdef long value
    cdef tuple values
    puzzle.cells = puzzle.numbered = no_cells()
    if len(rows) > MAX_SIDE:
        return False
    for row in range(len(rows)):
        values = rows[row]
        if len(values) != len(<tuple>rows[0]) or len(values) > MAX_SIDE:
            return False
        for col in range(len(values)):
            if type(values[col]) is not int:
                return False
            value = PyLong_AsLongAndOverflow(values[col], &overflow)
            if overflow or not -1 <= value <= MAX_CELLS or (value > 0 and has(&numbers, value - 1)):
                return False
            put_cell(puzzle, row * MAX_SIDE + col, value, &numbers)
            highest = max(highest, value)
    puzzle.size = count(puzzle.cells)
    if puzzle.size < max(highest, 1) or (is_zip and not 2 <= highest == count(numbers)):
        return False
    choose_tracked_steps(puzzle, is_zip, numbers)
    return True


cdef int load_checked_cells(Puzzle* puzzle, tuple rows, bint is_zip) except -1:
    """Load what the validator returned."""
    cdef Cells numbers = no_cells()
    cdef int row, col
    puzzle.cells = puzzle.numbered = no_cells()
    for row, values in enumerate(rows):
        for col, value in enumerate(<tuple>values):
            put_cell(puzzle, row * MAX_SIDE + col, value, &numbers)
    puzzle.size = count(puzzle.cells)
    choose_tracked_steps(puzzle, is_zip, numbers)
    return 0


cdef inline void put_cell(Puzzle* puzzle, int cell, int value, Cells* numbers) noexcept:
    """`numbers` gathers the clues, each less 1."""
    if value >= 0:
        add(&puzzle.cells, cell)
    if value > 0:
        add(&puzzle.numbered, cell)
        add(numbers, value - 1)
        puzzle.clues[cell] = value


cdef inline void choose_tracked_steps(Puzzle* puzzle, bint is_zip, Cells numbers) noexcept:
    remove(&numbers, 0)
    remove(&numbers, puzzle.size - 1)
    puzzle.is_zip = is_zip
    puzzle.tracks_every_step = not is_zip and not is_empty(numbers)


cdef int load_ordinary_walls(
    const Puzzle* puzzle, const Adjacency* adjacency, object walls, int height, int width, Cells* walled
) except -1:
    """Return False unless each is two neighbours, given as pairs of plain integers."""
    cdef int a, b
    memset(walled, 0, MAX_AXES * sizeof(Cells))
    if type(walls) not in (tuple, list) or len(walls) > MAX_AXES * MAX_CELLS:
        return False
    for wall in tuple(walls):
        pair = as_pair(wall)
        if pair is None:
            return False
        a, b = as_cell(pair[0], height, width), as_cell(pair[1], height, width)
        if a == NO_CELL or b == NO_CELL or not are_neighbors(adjacency, a, b):
            return False
        add(&walled[axis_between(puzzle, a, b)], min(a, b))
    return True


cdef int load_checked_walls(const Puzzle* puzzle, tuple walls, Cells* walled) except -1:
    """Load what the validator returned, which has the lower cell of each wall first."""
    cdef int row, col, other_row, other_col, cell
    memset(walled, 0, MAX_AXES * sizeof(Cells))
    for (row, col), (other_row, other_col) in walls:
        cell = row * MAX_SIDE + col
        add(&walled[axis_between(puzzle, cell, other_row * MAX_SIDE + other_col)], cell)
    return 0


cdef tuple as_pair(object value):
    if type(value) not in (tuple, list):
        return None
    pair = tuple(value[:3])
    return pair if len(pair) == 2 else None


cdef int as_cell(object value, int height, int width) except -2:
    pair = as_pair(value)
    if pair is None or type(pair[0]) is not int or type(pair[1]) is not int:
        return NO_CELL
    return pair[0] * MAX_SIDE + pair[1] if 0 <= pair[0] < height and 0 <= pair[1] < width else NO_CELL


cdef tuple build_walls(Puzzle* puzzle, Cells* walled):
    """Take away their links, and return them in order."""
    cdef list walls = []
    cdef int axis, cell
    for axis in range(puzzle.axes):
        puzzle.links[axis] = without(puzzle.links[axis], walled[axis])
        while (cell := pop_cell(&walled[axis])) != NO_CELL:
            walls.append((CELLS[cell], CELLS[cell + puzzle.offsets[axis]]))
    walls.sort()
    return tuple(walls)
