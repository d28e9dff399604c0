"""All that sets Zip, Numbrix and Hidato apart. Other code asks a kind's record, and never tests its name."""

from typing import Literal, NamedTuple

KindName = Literal["zip", "numbrix", "hidato"]


class Kind(NamedTuple):
    name: KindName
    neighbors: int
    """4 if a step crosses a side of a cell, and 8 if it may also cross a corner."""
    clues_give_order: bool
    """If so, the tour meets the clues in order, from the first to the last. If not, a clue is an exact step."""
    draws_links: bool
    """If not, a player writes numbers."""
    always_shows_ends: bool
    """Whether even a hard puzzle is made with clues on both ends of its tour."""
    rules: tuple[str, ...]
    """For a player. One who writes numbers is first told how many there are."""

    @property
    def title(self) -> str:
        return self.name.title()

    @property
    def rings_ends(self) -> bool:
        """Whether the first and last number are ringed, so that a player finds them among the others."""
        return self.always_shows_ends and not self.draws_links

    @property
    def has_diagonals(self) -> bool:
        return self.neighbors == 8


ZIP = Kind(
    "zip",
    neighbors=4,
    clues_give_order=True,
    draws_links=True,
    always_shows_ends=True,
    rules=(
        "Draw one line that visits every cell once, with no diagonal step.",
        "Start on 1, meet the numbers in order, and end on the highest.",
    ),
)
NUMBRIX = Kind(
    "numbrix",
    neighbors=4,
    clues_give_order=False,
    draws_links=False,
    always_shows_ends=False,
    rules=("Each number shares a side with the next.",),
)
HIDATO = Kind(
    "hidato",
    neighbors=8,
    clues_give_order=False,
    draws_links=False,
    always_shows_ends=True,
    rules=("Each number touches the next, if only at a corner.",),
)
KINDS: dict[KindName, Kind] = {kind.name: kind for kind in (ZIP, NUMBRIX, HIDATO)}
