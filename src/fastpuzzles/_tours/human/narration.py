"""Tells a solution a deduction at a time, the easiest first."""

from collections.abc import Callable, Iterator

from ..._common.types import Cell
from .position import EASY, HARD, MEDIUM, TRICKY, Fork, Move, Position, Reason, ruling_out
from .what_if import DIRECT, ENDLESS, SHORT, Refutation, Verdict, refute, settle_a_fork, trimmed

Search = Callable[[Move], bool]
"""Searches exhaustively for a tour with the move."""


def narrate(position: Position, search: Search) -> Iterator[tuple[int, Reason]]:
    """Yield each reason with its level. The position must have a tour. If it has several, this stops short."""
    near = (0, 0)
    while not position.is_solved():
        level, reasons = _next_reasons(position, near, search)
        if not reasons:
            return
        for reason in reasons:
            yield level, reason
        position = position.after(reasons[-1].added)
        near = reasons[-1].cells[0]


def _next_reasons(position: Position, near: Cell, search: Search) -> tuple[int, list[Reason]]:
    """Only the last of them adds a mark."""
    for level in (EASY, MEDIUM):
        if position.forced(level):
            return level, list(position.explain_forced(near))
    depths = [
        (position.level_of_direct_what_if, DIRECT),
        (TRICKY, SHORT._replace(rounds=2)),
        (TRICKY, SHORT),
        (HARD, ENDLESS),
    ]
    for level, depth in depths:
        if verdict := settle_a_fork(position, depth):
            return level, list(_explain_verdict(position, verdict))
    return HARD, _explain_nested_guess(position, search)


def _explain_verdict(position: Position, verdict: Verdict) -> Iterator[Reason]:
    for refutation in verdict.refutations:
        yield _explain_refutation(position, verdict.fork, refutation)
    yield from position.explain_fork(verdict.fork, verdict.left)


def _explain_refutation(position: Position, fork: Fork, refutation: Refutation) -> Reason:
    move, following, _ = trimmed(position, refutation)
    forced, (rule, outcome, cells), barred = position.explain_chain(move, following)
    if forced:
        # Semicolons part the moves, since their places have commas.
        rule, outcome = "what if", f"force {'; then '.join(forced.values())}; and so {outcome}"
    text = ruling_out(position.name_move(move, fork), outcome)
    return Reason(rule, text, cells, ruled_out=(move,), supposed=tuple(forced), barred=barred)


def _explain_nested_guess(position: Position, search: Search) -> list[Reason]:
    """No what-if settles the fork, but one may still rule out some of its options."""
    fork = next(position.forks())
    left = [move for move in fork.options if search(move)]
    if len(left) > fork.needed:
        return []
    *reasons, conclusion = position.explain_fork(fork, left)
    for move in fork.options:
        if move in left:
            continue
        if refutation := refute(position, move, ENDLESS.rounds):
            reasons.append(_explain_refutation(position, fork, refutation))
        else:
            text = ruling_out(position.name_move(move, fork), "fail, but only a guess inside a guess shows it")
            reasons.append(Reason("nested guess", text, conclusion.cells, ruled_out=(move,)))
    return [*reasons, conclusion]
