"""The known mistakes in a move."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import combinations, islice, permutations, product

from ..._blocks.rules import Direction
from ..blocks import pushes
from ..blocks.pushes import DOWN, LEFT, RIGHT, UP, Push, board_of, by_the_rules, grid_of, moved
from ..engine.squares import Square, spaced_rows, turned_clockwise
from ..engine.task import Mistake
from .cases import Move, cases

Change = Callable[[Move], Square]
# A mistake is in all directions, in one, or in the code that two of them share.
DIRECTION_GROUPS = [group for size in (4, 1, 2) for group in combinations((LEFT, RIGHT, UP, DOWN), size)]
NOT_TURNED_BACK = "the board is not turned back after the move"


def _pushed(push: Push, move: Move) -> Square:
    return board_of(moved(grid_of(move.board), move.direction, push))


def _instead(direction: Direction, move: Move) -> Square:
    return _pushed(by_the_rules, Move(move.board, direction))


def _opposite(move: Move) -> Square:
    return _instead(pushes.turned_direction(move.direction, 2), move)


def _left_turned(quarters: int, is_flipped: bool, move: Move) -> Square:
    board = _pushed(by_the_rules, move)
    for _ in range(quarters):
        board = turned_clockwise(board)
    return board[::-1] if is_flipped else board


def _mistake(hint: tuple[str, ...], group: tuple[Direction, ...], change: Change) -> Mistake:
    def predict(move: Move) -> Hashable:
        board = change(move) if move.direction in group else _pushed(by_the_rules, move)
        return tuple(spaced_rows(board).split())

    return Mistake(hint, predict)


class MoveMistakes:
    max_cells = 400

    def mistakes(self) -> Iterator[list[Mistake]]:
        changes: list[tuple[str, Change]] = [
            (hint, partial(_pushed, push)) for push, hint in pushes.WRONG_PUSHES.items()
        ]
        changes.append(("the board does not change", partial(_pushed, pushes.staying)))
        changes.append(("the tiles move the opposite way", _opposite))
        turns = list(product(range(4), (False, True)))[1:]
        changes += [(NOT_TURNED_BACK, partial(_left_turned, *turn)) for turn in turns]
        yield [
            _mistake((hint, pushes.when_moving(group)), group, change)
            for hint, change in changes
            for group in DIRECTION_GROUPS
        ]
        yield [
            _mistake((f"the move {asked} goes {made} instead",), (asked,), partial(_instead, made))
            for asked, made in permutations(Direction, 2)
        ]

    def observe(self, answer: str) -> Hashable:
        return tuple(answer.split())

    def witnesses(self, failure: Move) -> Iterator[Move]:
        # Every format allows 4x4.
        return (move for move, _ in islice(cases(0), 200) if len(move.board) == 4)
