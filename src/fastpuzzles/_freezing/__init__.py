"""Tells PyInstaller what it cannot see: the modules that load on first use, or from compiled code."""

from pathlib import Path


def hook_folders() -> list[str]:
    return [str(Path(__file__).parent)]
