"""Settles a fork by supposing each option in turn, and following what it forces until something breaks."""

import math
from collections.abc import Collection
from typing import NamedTuple

from .position import Fault, Fork, Move, Position


class Depth(NamedTuple):
    """How far a person follows a what-if. In a round, every move that is forced is made."""

    rounds: float
    options: float


DIRECT = Depth(rounds=0, options=4)
SHORT = Depth(rounds=4, options=4)
ENDLESS = Depth(math.inf, math.inf)


class Refutation(NamedTuple):
    move: Move
    following: list[Move]
    fault: Fault


class Verdict(NamedTuple):
    fork: Fork
    refutations: list[Refutation]
    left: list[Move]


def settle_a_fork(position: Position, depth: Depth, in_a_tour: Collection[Move] = ()) -> Verdict | None:
    """A move that is known to be in a tour cannot be refuted, so to skip it only saves time."""
    tried: dict[Move, Refutation | None] = dict.fromkeys(in_a_tour)
    for fork in position.forks():
        if len(fork.options) > depth.options:
            break
        refutations, left = [], []
        for move in sorted(fork.options, key=lambda move: move not in in_a_tour):
            if move not in tried:
                tried[move] = refute(position, move, depth.rounds)
            if refutation := tried[move]:
                refutations.append(refutation)
            else:
                left.append(move)
            if len(left) > fork.needed:
                break
        else:
            return Verdict(fork, refutations, left)
    return None


def refute(
    position: Position, move: Move, rounds: float, among: Collection[Move] | None = None
) -> Refutation | None:
    following: list[Move] = []
    position = position.after([move])
    while not (fault := position.fault()):
        moves = position.consequences() if rounds else []
        if among is not None:
            moves = [forced for forced in moves if forced in among]
        if not moves:
            return None
        following += moves
        position = position.after(moves)
        rounds -= 1
    return Refutation(move, following, fault)


def trimmed(position: Position, refutation: Refutation) -> Refutation:
    """Leave out each forced move that has no part in the fault."""
    for move in reversed(refutation.following):
        if move in refutation.following:
            others = set(refutation.following) - {move}
            refutation = refute(position, refutation.move, math.inf, others) or refutation
    return refutation
