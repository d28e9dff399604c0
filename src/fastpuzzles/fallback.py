"""The solvers in plain Python: the same functions, results and errors, only slower."""

from ._blocks.new_tiles.reference import rate_moves, solve_game
from ._blocks.reference import best_moves, make_block, max_block, max_blocks, slide, slide_all
from ._blocks.steps.reference import legal_moves, legal_moves_all, spawn, spawn_all
from ._blocks.verifier import verify_moves
from ._combos.reference import best_combo, best_landings, combo_odds, make_combo, max_combo, max_combos
from ._combos.verify import verify_combo
from ._tours.reference import count_tours, explain_tour, make_tour, solve_tour
from ._tours.verify import verify_tour

__all__ = [
    "best_combo",
    "best_landings",
    "best_moves",
    "combo_odds",
    "count_tours",
    "explain_tour",
    "legal_moves",
    "legal_moves_all",
    "make_block",
    "make_combo",
    "make_tour",
    "max_block",
    "max_blocks",
    "max_combo",
    "max_combos",
    "rate_moves",
    "slide",
    "slide_all",
    "solve_game",
    "solve_tour",
    "spawn",
    "spawn_all",
    "verify_combo",
    "verify_moves",
    "verify_tour",
]
