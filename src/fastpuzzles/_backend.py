"""Chooses which implementation runs, once, when the package is imported."""

import os
import warnings
from importlib import import_module

try:
    _blocks_core = import_module("._blocks.core", __package__)
    KERNELS = import_module("._blocks.kernels.kernel", __package__).KERNELS
    for _puzzle in ("combos", "tours"):  # every core must load, or none is used
        import_module(f"._{_puzzle}.core", __package__)
except ImportError as error:
    _available: tuple[str, ...] = ("python",)
    _missing_core = f"the compiled core could not be loaded ({error})"
else:
    _available = (*KERNELS, "python")
    _missing_core = ""


def _choose() -> str:
    forced = os.environ.get("FASTPUZZLES_BACKEND", "")
    if forced and forced not in _available:
        raise ImportError(
            f"FASTPUZZLES_BACKEND is {forced!r}, but this machine can only run {', '.join(_available)}"
            + (f": {_missing_core}" if _missing_core else "")
        )
    if _missing_core and not forced:
        warnings.warn(
            f"fastpuzzles is using its much slower Python fallback, because {_missing_core}."
            " If you chose the pure-Python install, set FASTPUZZLES_BACKEND=python to silence this."
            " Otherwise, reinstall fastpuzzles.",
            RuntimeWarning,
            stacklevel=2,
        )
    name = forced or _available[0]
    if name != "python":
        _blocks_core.use_kernel(name)
    return name


_chosen = _choose()


def backend() -> str:
    """Name what runs: "avx512", "avx2", "neon", "portable" or "python"."""
    return _chosen


def available_backends() -> tuple[str, ...]:
    """List the backends that this machine can run, fastest first."""
    return _available
