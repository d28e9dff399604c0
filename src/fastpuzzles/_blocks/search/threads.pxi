"""Provides `SearchThreads`, which share a long search by claiming its openings from the goal."""

cimport cython
from libc.stdint cimport uint8_t

cdef enum:
    TABLE_MEMORY = 200 << 20  # for all threads together. With the beam's, it is under 256 MiB.
    SIEVE_MEMORY = 2 << 20  # which each thread takes from its share
    MAX_THREADS = 64
    SLICE_WORK = 8192  # boards between looks at the clock


@cython.final
cdef class SearchThreads:
    cdef DepthFirstSearch main_search  # the calling thread's
    cdef int size  # with the calling thread
    cdef bint are_running
    cdef object pool
    cdef list jobs

    def __cinit__(self, DepthFirstSearch main_search not None):
        self.main_search, self.size = main_search, 1

    cdef int start(self, int workers) except -1:
        """0 workers stands for one on each core."""
        from fastpuzzles._common.threads import ThreadPool, count_workers

        cdef int size = min(count_workers(workers or None), <int>MAX_THREADS)
        self.pool = ThreadPool(size - 1)
        self.size, self.are_running = size, True
        self.main_search.table.allow(TABLE_MEMORY // size - SIEVE_MEMORY)
        self.jobs = self.pool.submit_to_every_thread(self.search_openings)
        return 0

    cdef int wait(self, object must_stop) except -1:
        """Return whether every thread finished before `must_stop()` came true."""
        from fastpuzzles._common.threads import finishes

        for job in self.jobs:
            if not finishes(job, must_stop):
                return False
            job.result()  # raises the thread's error, if it had one
        return True

    cdef int join(self) except -1:
        self.are_running = False
        try:
            self.pool.shutdown()
        finally:
            self.pool = self.jobs = None
            self.size = 1
            self.main_search.table.allow(TABLE_MEMORY)
        return 0

    def search_openings(self):
        """Search the openings that no other thread has claimed."""
        cdef DepthFirstSearch search, main = self.main_search
        try:
            kernel = type(main.kernel)(main.kernel.sieve_code)
            search = DepthFirstSearch(kernel, main.goal, TABLE_MEMORY // self.size - SIEVE_MEMORY)
        except MemoryError:
            return  # it has claimed nothing, so the others do it all
        with nogil:
            place_start(search.kernel, &search.goal.board)
            search.start()
            while search.advance(SLICE_WORK):
                pass


cdef inline void place_start(Kernel kernel, const Grid* grid) noexcept nogil:
    place_board(&kernel.rows[0, 0, 0], <const uint8_t*>grid.cells, grid.rows, grid.cols, MAX_SIDE, 8)
