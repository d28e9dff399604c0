"""Learns from random guesses, and holds every nogood to a tour that is known."""

from libc.math cimport INFINITY

from fastpuzzles._common.native.watch cimport start_watch

include "fastpuzzles/_tours/search/all.pxi"
include "fastpuzzles/_tours/bridge/boards.pxi"


cdef class Learner:
    cdef Search search
    cdef Cells truth[SET_COUNT]  # the atoms that hold in the known tour
    cdef readonly int hall_set_nogoods  # how many of those checked were traced through a Hall set

    def __cinit__(self, board, kind, walls, unsigned deductions):
        allocate(&self.search)
        load_puzzle(&self.search.puzzle, board, kind, walls)
        self.search.deductions = deductions

    def __dealloc__(self):
        deallocate(&self.search)

    cdef plant(self, list path):
        cdef Puzzle* puzzle = &self.search.puzzle
        cdef int a, b, axis, step
        for a, b in zip(path, path[1:]):
            add(&self.truth[POSSIBLE + axis_between(puzzle, a, b)], min(a, b))
        self.truth[POSSIBLE + END] = either(only(path[0]), only(path[len(path) - 1]))
        for axis in range(AVOIDABLE):
            links = puzzle.cells if axis == END else puzzle.links[axis]
            self.truth[AVOIDABLE + axis] = without(links, self.truth[POSSIBLE + axis])
        for step, a in enumerate(path):
            add(&self.truth[PLACES + step], a)

    def count_by_backtracking(self, limit):
        start_watch(&self.search.watch, INFINITY, NULL)
        enumerate_tours(&self.search, limit)
        return min(self.search.count, limit)

    def check_nogoods(self, path, int rounds, seed):
        """Return how many it checked."""
        self.plant([row * MAX_SIDE + col for row, col in path])
        cdef Search* search = &self.search
        cdef int word, checked = 0
        cdef unsigned deductions = search.deductions
        cdef bint is_open = start(search, True)
        start_activities(search)
        search.random.state = seed
        for turn in range(rounds):
            if search.level == 0:
                assert is_open, "the tour was refuted"
                self.check_root()
            if not is_open:
                word = search.nogoods.size
                assert learn(search), "a contradiction was blamed on no guess"
                self.check_nogood(nogood_at(search, word))
                checked += 1
                self.hall_set_nogoods += search.is_all_matched  # only explain_hall_set sets it
            elif turn % 200 == 199 or not self.guess():
                backtrack(search, 0)
                if turn % 3 == 0:
                    clear_out_nogoods(search)
            # Now and then the optional deductions are left out, so that their rules fire a level late.
            search.deductions = 0 if turn % 4 == 1 else deductions
            is_open = propagate(search)
        return checked

    cdef bint guess(self) noexcept:
        cdef Search* search = &self.search
        cdef int axis, cell
        for cell in range(MAX_CELLS):
            search.step_activity[cell] = 1 + random_below(&search.random, 9)
            search.last_place[cell] = random_below(&search.random, MAX_CELLS)
            for axis in range(AVOIDABLE):
                search.link_activity[axis][cell] = 1 + random_below(&search.random, 1000)
                remove(&search.was_taken[axis], cell)
                if random_below(&search.random, 2):
                    add(&search.was_taken[axis], cell)
        return make_guess(search)

    cdef check_root(self):
        for index in range(PLACES + self.search.place_count):
            assert is_empty(without(self.truth[index], self.search.sets[index])), f"set {index} lost the tour"

    cdef check_nogood(self, const Nogood* nogood):
        for index in range(nogood.size):
            if not is_empty(both(literals_of(nogood)[index].cells, self.truth[literals_of(nogood)[index].set])):
                return
        raise AssertionError("a nogood excludes the tour")
