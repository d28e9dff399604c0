"""The solvers of the chosen backend."""

from .._backend import backend

TYPE_CHECKING = False
# A compiled function has the signature of its Python twin, so a type checker need see only that.
if TYPE_CHECKING or backend() == "python":
    from . import reference as chosen
else:
    from . import core as chosen

best_moves = chosen.best_moves
make_block = chosen.make_block
max_block = chosen.max_block
max_blocks = chosen.max_blocks
slide = chosen.slide
slide_all = chosen.slide_all
