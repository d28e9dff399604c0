"""The kinds of line of four cells that a push can tell apart."""

from collections.abc import Hashable
from functools import cache
from itertools import product

LENGTH = 4


@cache
def features(line: bytes) -> Hashable:
    """Where the gaps are, and which tiles could merge: next to each other, past a tile, or twice."""
    tiles = bytes(filter(None, line))
    triples = list(zip(tiles, tiles[1:], tiles[2:], strict=False))
    return (
        tuple(map(bool, line)),
        tuple(tiles[at] == tiles[at + 1] for at in range(len(tiles) - 1)),
        tuple((a == c, a == b == c - 1, a - 1 == b == c) for a, b, c in triples),
    )


@cache
def patterns() -> dict[Hashable, bytes]:
    """Return the line with the smallest tiles of each kind."""
    found: dict[Hashable, bytes] = {}
    for line in sorted(map(bytes, product(range(LENGTH + 1), repeat=LENGTH)), key=sum):
        if any(line):
            found.setdefault(features(line), line)
    return found
