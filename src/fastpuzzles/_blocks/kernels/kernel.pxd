"""Declares what the searches and the kernels share. kernel.pyx says what each method does."""

from libc.stdint cimport int64_t, uint8_t, uint64_t

cdef enum:
    MAX_SIDE = 32
    MAX_EXPONENT = 62
    MAX_MOVES = 100

# In the order of `Direction`. Opposites differ by 2.
cdef enum:
    RIGHT, DOWN, LEFT, UP

# One exponent to a byte. Beyond its columns, a row holds zeros.
cdef struct Grid:
    uint8_t cells[MAX_SIDE][MAX_SIDE]
    int rows, cols

# A ply holds a board's four children in strips of 8 columns. A row of a strip has a word of each child.
# TURNED bytes on are the children transposed.
cdef enum:
    ROW_PITCH = 4 * 8
    STRIP_PITCH = MAX_SIDE * ROW_PITCH
    TURNED = 4 * STRIP_PITCH
    PLY_ROWS = 2 * 4 * MAX_SIDE + 10  # the spare rows stagger the plies in the cache
    PLY_COUNT = MAX_MOVES + 3

# A board's last move was toward its row 0. The next is ALONG that axis or ACROSS it.
# Child 2 * axis moves toward row or column 0, and the next child the opposite way.
cdef enum:
    ALONG, ACROSS

cdef struct Survey:
    uint64_t stranded[2][4]  # by axis and child: the tiles that a move would leave unmerged
    # Each has a bit for each child.
    unsigned merged, had_triple, made_target

# What another branch already covers of the moves along the axis of the previous move.
cdef enum Covered:
    NOTHING
    REALIGNING  # the moves that merge nothing
    EVERYTHING
    NO_PREVIOUS_MOVE

cdef enum:
    SIEVE_MOVES = 10  # with more, the mass that the target needs is too far beyond a byte
    MAX_LANES = 64
    NOTE_COUNT = 4
    COLUMN_VECTORS = MAX_SIDE + 1  # the spare one staggers the columns in the cache
    BUNDLE_BYTES = MAX_LANES * (NOTE_COUNT + MAX_SIDE * COLUMN_VECTORS)

# Asks the sieve whether a board can make the tile 2**target in so many moves. If it can, the query is won.
# The cells lie in strips of 8 columns.
cdef struct Query:
    const uint8_t* cells
    size_t row_pitch, strip_pitch
    int rows, cols, moves, target
    int number  # the caller's, under which a win is recorded
    Covered covered

# See sieve/bundles.pxi.
cdef struct Bundle:
    uint8_t* vectors
    int count  # of its boards
    int rows, cols
    uint8_t heights[MAX_SIDE]  # the outline: how many rows each column has

# The boards with one count of moves left.
cdef struct Stage:
    Bundle incoming  # new boards whose mass has not been counted; see sieve/incoming.pxi
    Bundle queues[2]  # by axis
    Bundle children

cdef struct Sieve:
    Stage stages[SIEVE_MOVES + 1]
    uint8_t has_won[MAX_LANES]  # a bit for each query's number
    bint has_winner
    bint wants_one  # so that the first win stops the sieve
    bint is_stopped
    bint (*must_stop)(void* context) noexcept nogil  # or NULL
    void* context
    int64_t work

cdef enum:
    GAMES_AT_ONCE = 64
    MAX_GAME_EXPONENT = 28  # so that a game's score fits 32 bits

# Up to GAMES_AT_ONCE 4x4 boards of the caller's, one after the other.
cdef struct GameArray:
    void* cells
    int count
    int size  # of each integer
    bint exponents
    int limit  # on the exponents, such that a merged tile fits such an integer

cdef enum StepTask:
    CHECK_CELLS, FIND_MOVES, ADD_TILES

# What to do with each board of a chunk, between two moves of its game.
cdef struct Step:
    StepTask task
    # To find moves:
    uint8_t* legal  # four flags for each board
    uint8_t order[4]  # the direction of each flag
    # To add tiles:
    const uint8_t* where  # a flag for each board
    uint64_t first  # the index of the chunk's first board among all the boards
    uint64_t seed, fours  # see `Draws` in steps/draws.py, which the next three functions follow


cdef inline uint64_t draw_for(const Step* step, uint64_t index) noexcept nogil:
    cdef uint64_t bits = step.seed + (step.first + index + 1) * 0x9E3779B97F4A7C15ULL
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31


cdef inline int rank_among(uint64_t draw, int gap_count) noexcept nogil:
    return <int>((draw >> 32) * gap_count >> 32)


cdef inline uint8_t new_exponent(uint64_t draw, const Step* step) noexcept nogil:
    return 1 + ((draw & 0xFFFFFFFFULL) < step.fours)


cdef class SieveCode:
    cdef int lane_count

    cdef void add(self, Sieve* sieve, const Query* query) noexcept nogil
    cdef void drain(self, Sieve* sieve) noexcept nogil
    cdef int try_five_moves(self, uint8_t* memory, const Grid* grid, int bound) noexcept nogil

cdef class Kernel:
    cdef uint8_t[:, :, ::1] rows
    cdef uint8_t[:, :, ::1] bundles
    cdef void* memory
    cdef SieveCode sieve_code  # or None
    cdef Sieve sieve

    cdef int largest_tile(self, const Grid* grid) noexcept nogil
    cdef int count_tiles(self, const Grid* grid, int exponent) noexcept nogil
    cdef void survey(self, int ply, int side, int exponent, Survey* survey) noexcept nogil
    cdef void expand(
        self, int ply, const uint8_t* board, int side, int axes, int target, int exponent, Survey* survey
    ) noexcept nogil
    cdef int dive(self, const Grid* grid, int moves) noexcept nogil
    cdef int try_five_moves(self, const Grid* grid, int bound) noexcept nogil
    cdef bint slide_games(self, const GameArray* array, uint8_t* codes, int64_t* scores) noexcept nogil
    cdef bint step_games(self, const GameArray* array, const Step* step, Py_ssize_t index) noexcept nogil
