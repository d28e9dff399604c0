"""The solvers of the chosen backend."""

from .._backend import backend

TYPE_CHECKING = False
# A compiled function has the signature of its Python twin, so a type checker need see only that.
if TYPE_CHECKING or backend() == "python":
    from . import reference as chosen
else:
    from . import core as chosen

best_combo = chosen.best_combo
best_landings = chosen.best_landings
combo_odds = chosen.combo_odds
find_chain = chosen.find_chain
make_combo = chosen.make_combo
max_combo = chosen.max_combo
max_combos = chosen.max_combos
