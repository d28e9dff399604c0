"""Bounds on the positions that play can reach, which size the dense table. docs/new-tiles-table.md has proofs.

They speak only of the open cells, which are those that are not locked. A layer is half the sum of their tiles.
"""

from ...._common.shape import cells
from ..question import Question

EXPONENTS = range(1, 21)  # sixteen of the largest tile, and all that play can add, stay under 2**20


class Bounds:
    """A set of positions that holds the start, and that no move or new tile leads out of."""

    def __init__(self, question: Question) -> None:
        self._locked = question.locked
        self._start = self.open_tiles(question.grid)
        # Making the target ends the game, so no smaller tile grows that large. But a 4 can also be a new tile.
        self._ceiling = question.target if question.target > 2 else EXPONENTS.stop
        is_new_game = not any(map(any, question.grid))
        new_tile_count = min(len(self._start), 2) if is_new_game else 0
        self.first_layer = layer_of(self._start) + new_tile_count
        self.last_layer = layer_of(self._start) + 2 * new_tile_count
        # A new tile leads one or two layers on, so play cannot cross two layers that have no afterstate.
        while self._has_afterstate(self.last_layer + 1) or self._has_afterstate(self.last_layer + 2):
            self.last_layer += 1
        self.alphabet = [0, *filter(self._can_occur, EXPONENTS)]
        self.most_tiles = self._most_tiles()

    def open_tiles(self, grid: tuple[bytes, ...]) -> list[int]:
        return [exponent for cell, exponent in cells(grid) if cell not in self._locked]

    def hold(self, tiles: list[int]) -> bool:
        """Return whether a position with these open tiles is in the set."""
        return (
            self.first_layer <= layer_of(tiles) <= self.last_layer + 2
            and layer_of(tiles, self._ceiling) == layer_of(self._start, self._ceiling)
            and all(exponent in self.alphabet for exponent in tiles)
            and all(
                layer_of(tiles, lowest) >= layer_of(self._start, lowest)
                and _count(tiles, lowest) <= self.most_tiles[lowest]
                for lowest in self.alphabet[3:]
            )
        )

    def _has_afterstate(self, layer: int) -> bool:
        """Return whether the fewest tiles that make up this layer leave a cell empty."""
        large = layer_of(self._start, self._ceiling)
        just_under_ceiling, rest = divmod(layer - large, 1 << (self._ceiling - 2))
        return large.bit_count() + just_under_ceiling + rest.bit_count() < len(self._start)

    def _can_occur(self, exponent: int) -> bool:
        """A tile is new, or was there at the start, or is made of smaller ones."""
        if exponent <= 2 or exponent in self._start:
            return True
        last = self.last_layer + 2
        available = last if exponent < self._ceiling else layer_of(self._start, self._ceiling)
        return available - layer_of(self._start, exponent) >= 1 << exponent - 1

    def _most_tiles(self) -> dict[int, int]:
        """Bound the count of tiles that are at least each size. One more takes two of half that size."""
        most = {2: len(self._start)}
        for exponent in EXPONENTS[2:]:
            most[exponent] = max(most[exponent - 1] - 1, _count(self._start, exponent))
        return most


def layer_of(tiles: list[int], lowest: int = 1) -> int:
    """Return half the sum of the tiles whose exponent is at least `lowest`."""
    return sum(1 << exponent - 1 for exponent in tiles if exponent >= lowest)


def _count(tiles: list[int], lowest: int) -> int:
    return sum(exponent >= lowest for exponent in tiles)
