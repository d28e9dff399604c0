"""Keeps idle solvers for reuse, since making one takes longer than most searches."""

cimport cython

from .._backend import KERNELS, backend
from .kernels.kernel import load_kernel

# With the backend "python", only a test or an unpickled job loads this module.
cdef object new_kernel = load_kernel(backend() if backend() in KERNELS else KERNELS[0])
cdef list idle_solvers = []
cdef Solver spare_solver = None  # a list would reallocate on every call


def use_kernel(str name not None):
    """Choose the kernel for later calls. Not safe while other threads solve."""
    global new_kernel, spare_solver
    if name not in KERNELS:
        raise ValueError(f"this machine cannot run the kernel {name!r}")
    new_kernel = load_kernel(name)
    spare_solver = None
    idle_solvers.clear()


cdef Solver take_solver():
    """Return a solver that no other call is using."""
    global spare_solver
    cdef Solver solver
    with cython.critical_section(idle_solvers):
        solver, spare_solver = spare_solver, None
    if solver is not None:
        return solver
    try:
        return idle_solvers.pop()
    except IndexError:
        return Solver(new_kernel())


cdef int return_solver(Solver solver) except -1:
    global spare_solver
    solver.search.table.release()
    with cython.critical_section(idle_solvers):
        solver, spare_solver = spare_solver, solver
    if solver is not None:
        idle_solvers.append(solver)
    return 0
