"""What the deductions of Zip and those of Numbrix and Hidato have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from ..._common.types import Cell
from ..board import Mark

EASY, MEDIUM, TRICKY, HARD = range(4)  # the order of DIFFICULTIES

Move = int
"""A mark, as a position encodes it."""
Same = TypeVar("Same", bound="Position")


class Reason(NamedTuple):
    """A deduction in words."""

    rule: str
    text: str
    cells: tuple[Cell, ...]
    added: tuple[Move, ...] = ()
    ruled_out: tuple[Move, ...] = ()
    supposed: tuple[Move, ...] = ()
    """What would follow from the move that is ruled out."""
    barred: tuple[Move, ...] = ()
    """What could not be made then, and has a part in the reason."""


class Fault(NamedTuple):
    """Why a position has no tour."""

    rule: str
    outcome: str
    """It follows "would" in a sentence."""
    cells: tuple[Cell, ...]


class Chain(NamedTuple):
    """All that a player needs to follow a what-if to its fault."""

    forced: dict[Move, str]
    """The words for each move, in the order in which the moves follow."""
    fault: Fault
    barred: tuple[Move, ...] = ()


def ruling_out(name: str, outcome: str) -> str:
    return f"Rule out {name}: it would {outcome}."


class Fork(NamedTuple):
    """A cell or a number, its `subject`, must have `needed` of the `options`."""

    subject: int
    options: list[Move]
    needed: int


class Position(ABC):
    level_of_direct_what_if: int
    """The level of a what-if that breaks at once, with no move to follow."""

    @abstractmethod
    def is_solved(self) -> bool: ...

    @abstractmethod
    def after(self: Same, moves: Iterable[Move]) -> Same:
        """Return a new position, which has a fault if the moves clash."""

    @abstractmethod
    def forced(self, level: int) -> list[Move]:
        """Return the moves that follow directly, by the rules up to this level."""

    def consequences(self) -> list[Move]:
        """Return the forced moves that a person follows in a what-if."""
        return self.forced(EASY)

    @abstractmethod
    def fault(self) -> Fault | None: ...

    @abstractmethod
    def forks(self) -> Iterator[Fork]:
        """Yield the choices that are still open, the narrowest first."""

    @abstractmethod
    def explain_forced(self, near: Cell) -> Iterator[Reason]:
        """Yield the reasons for one of the plainest forced moves, close to the cell."""

    @abstractmethod
    def explain_fork(self, fork: Fork, left: list[Move]) -> Iterator[Reason]:
        """Yield the reasons for the moves that are left of a fork, after its others were ruled out."""

    @abstractmethod
    def name_move(self, move: Move, fork: Fork) -> str:
        """Return words that can follow "Rule out"."""

    @abstractmethod
    def explain_chain(self, supposed: Move, following: list[Move]) -> Chain:
        """The supposed move must force those that follow, in their order, and they must end in a fault."""

    @abstractmethod
    def encode(self, mark: Mark) -> Move: ...

    @abstractmethod
    def decode(self, move: Move) -> Mark: ...
