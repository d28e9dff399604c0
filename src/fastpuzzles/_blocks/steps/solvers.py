"""The functions of the chosen backend."""

from ..._backend import backend

TYPE_CHECKING = False
# A compiled function has the signature of its Python twin, so a type checker need see only that.
if TYPE_CHECKING or backend() == "python":
    from . import reference as chosen
else:
    from . import core as chosen

legal_moves = chosen.legal_moves
legal_moves_all = chosen.legal_moves_all
spawn = chosen.spawn
spawn_all = chosen.spawn_all
