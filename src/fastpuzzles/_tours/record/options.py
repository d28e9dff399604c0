"""The options of tours."""

from ..._record.options import Option, flag, read_integer
from ..board import SYMMETRIES
from ..kinds import KINDS

KIND = Option("kind", "the kind of puzzle", str.lower, choices=tuple(KINDS), is_positional=True)
HINT = flag("hint", "give only the next step, with its reason")
EXPLAIN = flag("explain", "give the grade, and every step")
COUNT = flag("count", "print the number of tours instead")
LIMIT = Option("limit", f"with {COUNT.flag}: stop at N", read_integer, metavar="N")
SYMMETRY = Option("symmetry", "of a tour's clues and walls (default: auto)", str, "auto", choices=SYMMETRIES)
WALLS = Option("walls", "how many walls each tour has", read_integer, default=0, metavar="N")
