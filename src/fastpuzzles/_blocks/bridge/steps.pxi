"""The compiled loops behind steps/core.pyx: legal moves and new tiles."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t

from .kernels.kernel cimport (
    ADD_TILES, CHECK_CELLS, DOWN, FIND_MOVES, LEFT, RIGHT, UP, Kernel, Step, draw_for, new_exponent, rank_among,
)


cdef inline bint can_enter(uint8_t tile, uint8_t neighbor) noexcept nogil:
    return (tile != 0) & ((neighbor == 0) | (neighbor == tile))


cdef int legal_bits(const Grid* grid) noexcept nogil:
    """Return a bit for each direction in which some tile can enter the next cell."""
    cdef int row, col, bits = 0
    for row in range(grid.rows):
        for col in range(1, grid.cols):
            bits |= can_enter(grid.cells[row][col - 1], grid.cells[row][col]) << RIGHT
            bits |= can_enter(grid.cells[row][col], grid.cells[row][col - 1]) << LEFT
        for col in range(grid.cols if row else 0):
            bits |= can_enter(grid.cells[row - 1][col], grid.cells[row][col]) << DOWN
            bits |= can_enter(grid.cells[row][col], grid.cells[row - 1][col]) << UP
        if bits == 0b1111:
            break
    return bits


cdef bint add_tile(Grid* grid, const Step* step, Py_ssize_t index, int* row, int* col) noexcept nogil:
    """Return whether there was an empty cell. If so, give the new tile's row and column."""
    cdef uint16_t gaps[MAX_SIDE * MAX_SIDE]
    cdef uint64_t draw = draw_for(step, index)
    cdef int r, c, count = 0
    for r in range(grid.rows):
        for c in range(grid.cols):
            gaps[count] = r * MAX_SIDE + c
            count += grid.cells[r][c] == 0
    if count == 0:
        return False
    cdef int gap = gaps[rank_among(draw, count)]
    row[0], col[0] = gap // MAX_SIDE, gap % MAX_SIDE
    grid.cells[row[0]][col[0]] = new_exponent(draw, step)
    return True


cdef bint step_grid(Grid* grid, const Step* step, Py_ssize_t index) noexcept nogil:
    """Return whether the grid changed."""
    cdef int bits, column, row, col
    if step.task == FIND_MOVES:
        bits = legal_bits(grid)
        for column in range(4):
            step.legal[4 * index + column] = bits >> step.order[column] & 1
    return step.task == ADD_TILES and step.where[index] and add_tile(grid, step, index, &row, &col)


cdef Py_ssize_t step_from(Py_ssize_t index, const Run* run, const Step* step, Kernel kernel) noexcept nogil:
    """Return the first board that is declined, or the count."""
    cdef GameArray games
    cdef Grid grid
    cdef char* board
    cdef Py_ssize_t end
    games.size, games.exponents, games.limit = run.layout.kind.size, run.exponents, MAX_GAME_EXPONENT
    while tile_value(games.limit, run.exponents) > run.layout.kind.largest:
        games.limit -= 1
    while index < run.count:
        end = min(index + GAMES_AT_ONCE, run.count)
        games.cells, games.count = run.data + index * run.stride, <int>(end - index)
        if run.are_games and kernel.step_games(&games, step, index):
            index = end
        while index < end:
            board = run.data + index * run.stride
            if not load_cells(board, &run.layout, run.exponents, &grid):
                return index
            if step_grid(&grid, step, index):
                store_cells(board, &run.layout, run.exponents, &grid)
            index += 1
    return index


cdef int step_boards(object boards, Py_ssize_t first, bint exponents, const Step* step) except -1:
    """A board that the fast path declines goes to the validator."""
    cdef Py_buffer view
    cdef Run run
    cdef Grid grid
    cdef Py_ssize_t index = 0, count = len(boards)
    # A step uses none of the kernel's memory, so threads share one, and none can run out halfway.
    cdef Solver solver = take_solver()
    cdef Kernel kernel = solver.kernel
    return_solver(solver)
    cdef int access = PyBUF_RECORDS if step.task == ADD_TILES else PyBUF_RECORDS_RO
    cdef bint has_view = try_get_buffer(boards, &view, access, 3)
    cdef bint is_quick = has_view and start_run(&run, &view, exponents)
    try:
        while True:
            if is_quick:
                with nogil:
                    index = step_from(index, &run, step, kernel)
            if index == count:
                return 0
            try:
                load_board(boards[index], exponents, &grid)
            except (TypeError, ValueError) as error:
                raise in_board(first + index, error) from None
            if step_grid(&grid, step, index):
                store_board(boards[index], exponents, &grid)
            index += 1
    finally:
        if has_view:
            PyBuffer_Release(&view)


def check_chunk(boards, Py_ssize_t first, bint exponents):
    """See `Check` in steps/batch.py."""
    cdef Step step
    step.task = CHECK_CELLS
    step_boards(boards, first, exponents, &step)


def find_moves_in_chunk(boards, Py_ssize_t first, bint exponents, order, uint8_t[:, ::1] legal not None):
    """See `FindMoves` in steps/batch.py."""
    cdef Step step
    step.task, step.legal = FIND_MOVES, &legal[0, 0]
    step.order = order
    step_boards(boards, first, exponents, &step)


def add_tiles_to_chunk(boards, Py_ssize_t first, bint exponents, draws, const uint8_t[::1] where not None):
    """See `AddTiles` in steps/batch.py."""
    cdef Step step
    step.task, step.first, step.where = ADD_TILES, first, &where[0]
    step.seed, step.fours = draws
    step_boards(boards, first, exponents, &step)


def find_moves_on_board(board, exponents):
    """Return a bit for each legal direction."""
    cdef Grid grid
    load_board(board, exponents if type(exponents) is bool else check_flag("exponents", exponents), &grid)
    return legal_bits(&grid)


def add_tile_to_board(board, bint exponents, start_draws):
    """Return the new tile's cell, or None. `start_draws` is called once the board has been checked."""
    cdef Grid grid
    cdef Step step
    cdef int row, col
    if type(board) is not list and not PyObject_CheckBuffer(board):
        board = board_to_move(board, "spawn", "change")
    load_board(board, exponents, &grid)
    if not are_separate_lists(board, &grid) and not is_plainly_writable(board):
        check_writable(board, grid.rows, grid.cols, "spawn", "change")
    step.first = 0
    step.seed, step.fours = start_draws()
    if not add_tile(&grid, &step, 0, &row, &col):
        return None
    store_board(board, exponents, &grid)
    return row, col
