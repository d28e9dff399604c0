"""The known mistakes in a blocks solution. Each changes some of a right model's choices.

Only the usual forms of a mistake are listed. A program with a rarer form gets a symptom instead of a hint.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import combinations, product
from operator import mul
from typing import Any, NamedTuple

from ..._blocks.rules import Direction
from ..._blocks.solvers import max_block
from ..engine.squares import Square, mapped, orientations
from ..engine.task import Mistake
from . import pushes, searches
from .boards import JUDGES_MOVES, MAX_MOVES, is_allowed, telling_boards
from .model import Model, Search, Skip
from .pushes import CLOCKWISE, DOWN, LEFT, RIGHT, UP, WRONG_PUSHES, Grid, lines_of, when_moving

# The orders of the directions that people write most.
ORDERS = (
    CLOCKWISE,
    (UP, DOWN, LEFT, RIGHT),
    (UP, RIGHT, DOWN, LEFT),
    (LEFT, RIGHT, UP, DOWN),
    (RIGHT, LEFT, DOWN, UP),
)
# A mistake is usually in every direction, or in the two whose loops run backward.
USUAL_GROUPS = (CLOCKWISE, (RIGHT, DOWN))
SINGLE_DIRECTIONS = ((RIGHT,), (DOWN,), (LEFT,), (UP,))
# These are often in just one of four copies of the move.
IN_ONE_DIRECTION = (
    pushes.merging_with_the_next,
    pushes.merging_again_before_a_gap,
    pushes.pairing_from_the_far_end,
)
NOT_UNDONE = "a move is not undone before the next is tried, because the board is not copied or restored"
MAX_OF_MAX = "max(max(board)) finds the row that sorts last, not the largest tile: use max(map(max, board))"
ONLY_MERGED = "it counts only tiles that a merge makes, and misses a largest tile that never merges"
NO_ANSWER = 2
"""With nothing recorded, a solution prints what its answer began as. That is at most the smallest tile."""


class Fault(NamedTuple):
    hint: tuple[str, ...]
    choices: dict[str, Any]


def _push_faults() -> Iterator[Fault]:
    for push, hint in WRONG_PUSHES.items():
        if push is pushes.resting_at_the_far_wall:  # to a search, that is a missing move
            continue
        groups = USUAL_GROUPS + SINGLE_DIRECTIONS if push in IN_ONE_DIRECTION else USUAL_GROUPS
        for group in groups:
            yield Fault((hint, when_moving(group)), {"pushes": dict.fromkeys(group, push)})


def _direction_faults() -> Iterator[Fault]:
    hint = "a direction is never tried, or repeats another, as when its rotation or reversal is left out"
    for way in Direction:
        yield Fault((hint, f": the move {way} is missing"), {"missing": (way,)})
    for one, other in combinations(Direction, 2):
        yield Fault((hint, f": the move {one} and the move {other} are missing"), {"missing": (one, other)})
    # With one direction left, nothing shows which of these it is.
    alone = "only one sequence of moves counts: the answer is overwritten, or only one direction is tried"
    for missing in combinations(Direction, 3):
        yield Fault((alone,), {"missing": missing})
    # A board that is left rotated turns the missing direction with it.
    for turn in range(4):
        for facing in Direction:
            yield Fault((hint, ": which one depends on the move before"), {"skip": _turning(turn, facing)})


def _turning(turn: int, facing: Direction | None = None) -> Skip:
    """Skip the move that is `turn` quarters clockwise from the one before. `facing` precedes the first."""

    def skip(before: Grid, after: Grid, previous: Direction | None, direction: Direction) -> bool:
        previous = previous or facing
        return previous is not None and direction == pushes.turned_direction(previous, turn)

    return skip


def _state_faults() -> Iterator[Fault]:
    shared = ": one backup is shared by all depths, so deeper calls overwrite it"
    by_reference = ": the board is restored by reference, so moves change the backup"
    marks = "the marks on merged cells are not cleared between moves"
    for order in ORDERS:
        yield Fault((NOT_UNDONE, shared), {"search": searches.with_one_backup, "order": order})
        yield Fault((NOT_UNDONE, by_reference), {"search": searches.restoring_by_reference, "order": order})
        yield Fault((NOT_UNDONE, ""), {"search": searches.queueing_one_board, "order": order})
        yield Fault((marks,), {"search": searches.keeping_the_flags, "order": order})
    for search in (searches.without_restoring, searches.copying_after_the_move, searches.changing_the_start):
        yield from _in_place_faults(search, USUAL_GROUPS)
    # Pushing left is the one move that needs no turned copy of the board.
    yield from _in_place_faults(searches.copying_after_the_move, [(LEFT,)])


def _in_place_faults(search: Search, groups: Iterable[tuple[Direction, ...]]) -> Iterator[Fault]:
    for order, group in product(ORDERS, groups):
        moves = "each move" if group == CLOCKWISE else f"moving {' or '.join(group)}"
        is_plain = search is searches.without_restoring and group == CLOCKWISE
        detail = "" if is_plain else f": {moves} changes the saved board that later tries start from"
        yield Fault((NOT_UNDONE, detail), {"search": search, "order": order, "in_place": group})


def _is_idle(before: Grid, after: Grid, previous: Direction | None, direction: Direction) -> bool:
    return before == after


def _merges_nothing(before: Grid, after: Grid, previous: Direction | None, direction: Direction) -> bool:
    return before.count(0) == after.count(0)


def _keeps_axis(before: Grid, after: Grid, previous: Direction | None, direction: Direction) -> bool:
    return previous is not None and (previous in (LEFT, RIGHT)) == (direction in (LEFT, RIGHT))


def _changes_direction(before: Grid, after: Grid, previous: Direction | None, direction: Direction) -> bool:
    return previous not in (None, direction)


def _pruning_faults() -> Iterator[Fault]:
    hint = "the answer is recorded only at full depth, which is not reached when idle moves are skipped"
    yield Fault((hint,), {"skip": _is_idle, "reads_only_at_full_depth": True})
    for only_at_full_depth in (False, True):
        hint = "it skips moves that merge nothing, but they can line tiles up"
        yield Fault((hint,), {"skip": _merges_nothing, "reads_only_at_full_depth": only_at_full_depth})
    yield Fault(("it never makes the same move twice running",), {"skip": _turning(0)})
    yield Fault(("it never follows a move by its opposite",), {"skip": _turning(2)})
    yield Fault(("it never makes two moves running along one axis",), {"skip": _keeps_axis})
    yield Fault(("it only repeats one direction, and never mixes them",), {"skip": _changes_direction})
    hint = "it tries combinations of the moves, not every order of them"
    for order in ORDERS:
        yield Fault((hint,), {"search": searches.listing_combinations, "order": order})


def _memory_faults() -> Iterator[Fault]:
    hint = "it skips boards that it has seen, even when it now has more moves left"
    styles: list[dict[str, Any]] = [{"order": order} for order in ORDERS]
    styles.append({"turns_the_board": True})
    memories = (searches.remembering_without_depth, searches.remembering_on_arrival)
    for style, search, only_at_full_depth in product(styles, memories, (False, True)):
        yield Fault((hint,), style | {"search": search, "reads_only_at_full_depth": only_at_full_depth})


def _of_the_largest_row(grid: Grid, start: Grid) -> int:
    return max(max(lines_of(grid, LEFT)))


def _made_by_a_merge(grid: Grid, start: Grid) -> int:
    return max((tile for tile in set(grid) if grid.count(tile) > start.count(tile)), default=0)


def _after_any_merge(grid: Grid, start: Grid) -> int:
    return max(grid) if grid.count(0) > start.count(0) else 0


def _without_edges(edges: tuple[Direction, ...], grid: Grid, start: Grid) -> int:
    rows = lines_of(grid, LEFT)
    top, left = int(UP in edges), int(LEFT in edges)
    bottom, right = len(rows) - (DOWN in edges), len(rows) - (RIGHT in edges)
    return max(b"".join([row[left:right] for row in rows[top:bottom]]), default=0)


def _reading_faults() -> Iterator[Fault]:
    for turns_the_board, only_at_full_depth in product((False, True), (True, False)):
        choices = {"read": _of_the_largest_row, "turns_the_board": turns_the_board}
        yield Fault((MAX_OF_MAX,), choices | {"reads_only_at_full_depth": only_at_full_depth})
    yield Fault((ONLY_MERGED,), {"read": _made_by_a_merge})
    hint = "the answer is recorded only after a merge, so there is none if nothing can merge"
    yield Fault((hint,), {"read": _after_any_merge})
    for edges, name in (
        ((UP,), "first row is"),
        ((DOWN,), "last row is"),
        ((LEFT,), "first column is"),
        ((RIGHT,), "last column is"),
        ((UP, LEFT), "first row and column are"),
        ((DOWN, RIGHT), "last row and column are"),
    ):
        hint = f"the {name} left out when it looks for the largest tile"
        yield Fault((hint,), {"read": partial(_without_edges, edges), "reads_only_at_full_depth": True})


def _depth_hint(depth: int, moves: int) -> tuple[str, ...]:
    near_misses = {moves + 1: "one move too many", moves - 1: "one move too few"}
    difference = near_misses.get(depth, "the wrong number of moves")
    option = f". If that is meant, pass --moves {depth}" if depth in JUDGES_MOVES else ""
    return (
        f"it makes {difference}",
        f": its answers are those of {depth} moves, and it was checked for {moves}{option}",
    )


class BlockMistakes:
    max_cells = 36

    def __init__(self, moves: int) -> None:
        self._moves = moves

    def mistakes(self) -> Iterator[list[Mistake]]:
        moves = self._moves
        depths = [
            Mistake(_depth_hint(depth, moves), partial(max_block, moves=depth))
            for depth in range(MAX_MOVES + 4)
            if depth != moves
        ]
        # Merging too much makes what more moves would, so a model of that stands beside the depths as a rival.
        too_eager = [fault for fault in _push_faults() if fault.hint == (pushes.TWICE, "")]
        yield [*depths, *map(self._mistake, too_eager[:1])]
        # Cheap groups come first, so that most hints never pay for the later ones.
        cheap = [*_reading_faults(), *_direction_faults(), *_push_faults(), *_pruning_faults()]
        replaying = _in_place_faults(searches.replaying_on_the_start, [*USUAL_GROUPS, (RIGHT,)])
        for faults in (cheap, _state_faults(), replaying, _memory_faults()):
            yield list(map(self._mistake, faults))

    def _mistake(self, fault: Fault) -> Mistake:
        model = Model(self._moves, **fault.choices)
        return Mistake(fault.hint, lambda board: max(model(board), NO_ANSWER))

    def observe(self, answer: str) -> Hashable:
        try:
            return max(int(answer), NO_ANSWER)
        except ValueError:
            return answer

    def witnesses(self, failure: Square) -> Iterator[Square]:
        yield from orientations(failure)
        yield from filter(is_allowed, (mapped(failure, partial(mul, factor)) for factor in (2, 4)))
        yield from telling_boards(self._moves)
