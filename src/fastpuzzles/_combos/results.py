"""What the combos functions return."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .._common.arguments import check_flag
from .._common.public import public
from .._common.types import Cell
from .board import BLOCKED, COLORS, PLAYER, RAINBOW
from .rules import Rules

if TYPE_CHECKING:
    from .._scene.scene import Picture


@public
@dataclass(frozen=True)
class Combo:
    """The longest chain, and how to draw it. Any longest path will do, so `==` ignores which.

    Attributes:
        length: The number of cells in the chain.
        color: Its colour, or None when there is no chain.
        start: The player's cell, the landing of a teleport, or None after a free start.
        path: The cells of the chain, in order.
        recolored: The cells of the path that must be recoloured.
        optimal: False if time ran out first. The plan is then legal, but may not be the best.
        bound: No chain is longer than this.
        board: The rows of the board.
        end: The cell on which the chain had to end, if one was given.
    """

    length: int
    color: str | None
    start: Cell | None = field(compare=False)
    path: tuple[Cell, ...] = field(compare=False)
    recolored: tuple[Cell, ...] = field(compare=False)
    optimal: bool
    bound: int
    board: tuple[str, ...] = field(repr=False)
    end: Cell | None = field(default=None, repr=False)
    # What was asked, which a picture of the puzzle must state. Read it through `rules_of`.
    _rules: Rules | None = field(default=None, repr=False, compare=False)

    def __getstate__(self) -> dict[str, Any]:
        """A pickle holds the rules by name, so that it names no private class."""
        return {**vars(self), "_rules": rules_of(self)._asdict()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        fields = vars(self)
        fields.update(state)
        if "_rules" in fields:
            fields["_rules"] = Rules(**fields["_rules"])
        elif "_options" in fields:  # as earlier releases stored them
            fields["_rules"] = _infer_rules(self, *fields.pop("_options"))

    def to_svg(self, *, solution: bool = True) -> str:
        """Return a picture of the chain, or with `solution=False` of the puzzle alone."""
        from .._scene.svg import draw

        return draw(picture_of(self, check_flag("solution", solution)))

    def _repr_svg_(self) -> str:
        return self.to_svg()


def rules_of(combo: Combo) -> Rules:
    """Return the rules under which the chain was found."""
    return combo._rules or _infer_rules(combo)


def _infer_rules(
    combo: Combo, color: str | None = None, teleport: bool = False, recolor: int = 0, neighbors: int = 8
) -> Rules:
    """For a result that was built by hand, or stored without all its rules."""
    letters = set("".join(combo.board) + (color or "")) - {PLAYER, RAINBOW, BLOCKED}
    colors = COLORS if letters <= set(COLORS) else "".join(sorted(letters))
    free_start = combo.start is None
    return Rules(color, teleport, recolor, neighbors, free_start, combo.end, colors)


def picture_of(combo: Combo, solution: bool = True) -> "Picture":
    from .._scene.scene import Picture
    from .options import COLOR_NAMES, rules_in_words
    from .scenes import legend_of, scene_of

    if not solution:
        rules = tuple(rules_in_words(rules_of(combo)))
        return Picture("Find the longest chain", [scene_of(combo.board, combo.end)], rules)
    chain = f"A chain of {combo.length} in {combo.color}" if combo.color else "No chain"
    if combo.color in COLOR_NAMES:
        chain = f"A {COLOR_NAMES[combo.color]} chain of {combo.length}"
    doubt = "" if combo.optimal else f" (out of time; at most {combo.bound})"
    scene = scene_of(combo.board, combo.end, combo.start, combo.path, combo.color)
    return Picture(chain + doubt, [scene], legend_of(scene))


@public
@dataclass(frozen=True)
class Odds:
    """How long the best chain is after the random skill.

    Attributes:
        chances: The probability of each length, from 0 to the longest that was seen.
        mean: The expected length.
        standard_error: The standard error of `mean`: 0 when exact, and infinite after a single sample.
        exact: Whether every possible draw was tried.
    """

    chances: tuple[float, ...]
    mean: float
    standard_error: float
    exact: bool
