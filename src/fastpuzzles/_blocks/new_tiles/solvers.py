"""The solvers of the chosen backend."""

from ..._backend import backend

TYPE_CHECKING = False
# A compiled function has the signature of its Python twin, so a type checker need see only that.
if TYPE_CHECKING or backend() == "python":
    from . import reference as chosen
else:
    from . import core as chosen

rate_moves = chosen.rate_moves
solve_game = chosen.solve_game
