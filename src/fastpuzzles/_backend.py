"""Chooses which implementation runs, once, when the package is imported."""

import os
import sys

from ._puzzles import PUZZLES


def _is_built(module: str) -> bool:
    """Look for a compiled module without loading it, the packages above it, or importlib."""
    name = f"{__package__}.{module}"
    folder = os.path.join(os.path.dirname(__file__), *module.split(".")[:-1])
    if name in sys.modules:
        return sys.modules[name] is not None  # None is Python's way to forbid an import
    return any(finder.find_spec(name, [folder]) for finder in sys.meta_path if hasattr(finder, "find_spec"))


def _find_kernels() -> tuple[str, ...]:
    """Return those that can run here, fastest first. Every core must be there, or none is used."""
    from ._common import processor

    cores = [f"_{puzzle.name}.core" for puzzle in PUZZLES]
    for module in (
        "_cython_runtime",
        *cores,
        "_blocks.new_tiles.core",
        "_blocks.steps.core",
        "_blocks.kernels.kernel",
        "_blocks.kernels.portable",
    ):
        if not _is_built(module):
            raise ImportError(f"{__package__}.{module} is missing")
    # A build has only the kernels of its architecture. That for AVX-512 leaves some work to that for AVX2.
    has_avx2 = processor.HAS_AVX2 and _is_built("_blocks.kernels.avx2")
    can_run = {
        "avx512": has_avx2 and processor.HAS_AVX512 and _is_built("_blocks.kernels.avx512"),
        "avx2": has_avx2,
        "neon": not has_avx2 and _is_built("_blocks.kernels.neon"),
        "portable": True,
    }
    return tuple(name for name in can_run if can_run[name])


_missing_core = ""
try:
    KERNELS = _find_kernels()
except ImportError as error:
    KERNELS = ()
    _missing_core = f"the compiled core could not be loaded ({error})"
_available = (*KERNELS, "python")


def _choose() -> str:
    forced = os.environ.get("FASTPUZZLES_BACKEND", "")
    if forced and forced not in _available:
        raise ImportError(
            f"FASTPUZZLES_BACKEND is {forced!r}, but this machine can only run {', '.join(_available)}"
            + (f": {_missing_core}" if _missing_core else "")
        )
    if _missing_core and not forced:
        import warnings

        warnings.warn(
            f"fastpuzzles is using its much slower Python fallback, because {_missing_core}."
            " If you chose the pure-Python install, set FASTPUZZLES_BACKEND=python to silence this."
            " Otherwise, reinstall fastpuzzles.",
            RuntimeWarning,
            stacklevel=2,
        )
    return forced or _available[0]


_chosen = _choose()


def backend() -> str:
    """Name what runs: "avx512", "avx2", "neon", "portable" or "python"."""
    return _chosen


def available_backends() -> tuple[str, ...]:
    """List the backends that this machine can run, fastest first."""
    return _available
