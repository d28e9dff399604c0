"""Fast exact solvers for grid puzzles: blocks, combos and tours."""

from . import _backend  # noqa: F401 (a bad choice of backend is reported at import)

# Each name is loaded on first use, by PEP 562. __init__.pyi has the same for type checkers.
_NAMES_BY_MODULE = {
    "_backend": ["available_backends", "backend"],
    "_blocks.new_tiles.results": ["Ratings", "Tablebase"],
    "_blocks.new_tiles.solvers": ["rate_moves", "solve_game"],
    "_blocks.record.notation": ["read_blocks"],
    "_blocks.results": ["Play", "Slide", "Slides"],
    "_blocks.rules": ["Direction"],
    "_blocks.solvers": ["best_moves", "make_block", "max_block", "max_blocks", "slide", "slide_all"],
    "_blocks.steps.solvers": ["legal_moves", "legal_moves_all", "spawn", "spawn_all"],
    "_blocks.verifier": ["verify_moves"],
    "_check": ["check_blocks", "check_combos", "check_slides"],
    "_combos.record.notation": ["read_combos"],
    "_combos.results": ["Combo", "Odds"],
    "_combos.solvers": ["best_combo", "best_landings", "combo_odds", "make_combo", "max_combo", "max_combos"],
    "_combos.verify": ["verify_combo"],
    "_common.errors": ["BoardError"],
    "_tours.explanations": ["Explanation", "Step"],
    "_tours.record.notation": ["read_tours"],
    "_tours.results": ["Tour"],
    "_tours.solvers": ["count_tours", "explain_tour", "make_tour", "solve_tour"],
    "_tours.verify": ["verify_tour"],
    "_version": ["__version__"],
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names}

__all__ = sorted({*_MODULES, "fallback"} - {"__version__"})


def __getattr__(name: str) -> object:
    # __import__ does what an import statement would. importlib takes a tenth of the start to load.
    if name == "fallback":
        return __import__(name, globals(), level=1)
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = __import__(_MODULES[name], globals(), fromlist=[name], level=1)
    globals()[name] = getattr(module, name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *_MODULES, *__all__})
