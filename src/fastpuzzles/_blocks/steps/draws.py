"""Where new tiles come from: one draw from the caller's generator seeds those of a whole call."""

import random
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from ..._common.errors import describe
from ..new_tiles.question import check_four

if TYPE_CHECKING:
    import numpy

    Rng: TypeAlias = random.Random | numpy.random.Generator
else:
    Rng = object  # NumPy is optional


class Draws(NamedTuple):
    """Steele, Lea and Flood's SplitMix64. It is counter-based, so boards can take their draws in any order."""

    seed: int
    fours: int
    """Of every 2**32 tiles, so many are 4s."""

    def new_tile(self, index: int, gap_count: int) -> tuple[int, int]:
        """Return which of its empty cells the board at `index` fills, in reading order, and the exponent."""
        bits = (self.seed + (index + 1) * 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        high, low = divmod(bits ^ bits >> 31, 2**32)
        return high * gap_count // 2**32, 2 if low < self.fours else 1


def check_draws(rng: Any, four: object) -> Callable[[], Draws]:
    """Return a function that draws the seed. Call it after every check, so that an error leaves `rng` alone."""
    if rng is None:
        rng = random
    elif not isinstance(rng, random.Random) and not _is_numpy_generator(rng):
        raise TypeError(f"rng must be a random.Random, a NumPy Generator or None, not {describe(rng)}")
    fours = round(check_four(four) * 2**32)
    # Both kinds have `random`, which gives 53 bits. Python keeps its sequence the same in every version.
    return lambda: Draws(int(rng.random() * 2**53), fours)


def _is_numpy_generator(rng: object) -> bool:
    return isinstance(rng, getattr(sys.modules.get("numpy.random"), "Generator", ()))
