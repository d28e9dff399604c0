"""Draws boards until one has the grade. Both backends share it, so a seed gives the same puzzle on each."""

import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from .._common.arguments import check_choice, check_integer, check_timeout
from .._common.dice import Dice, check_seed
from .board import Grid, check_grid, grid_values
from .results import Play
from .rules import Direction, move


class Grade(NamedTuple):
    moves: int
    doublings: tuple[int, ...]
    """How often the largest tile must double. It varies, so that the largest tile does not tell the answer."""
    min_cells: int


GRADES = {
    "easy": Grade(3, (1, 1, 2, 2, 2), 6),
    "medium": Grade(4, (1, 1, 2, 2, 2), 6),
    "tricky": Grade(5, (1, 2, 2, 3), 8),
    "hard": Grade(7, (1, 2, 2, 3), 9),
}
# No larger tile can be made in this many moves, so a board alone tells its goal.
HORIZON = max(grade.moves for grade in GRADES.values())
MAX_SIDE = 8
GOAL_EXPONENTS = (6, 7, 8)
MAX_TILES = 24
# After this many draws, the board is taken to have no room for so many doublings.
DRAWS_PER_GOAL = 5000


def make(
    max_block: Callable[..., int],
    best_moves: Callable[..., Play],
    rows: Any,
    cols: Any,
    difficulty: Any,
    seed: Any,
    timeout: Any,
) -> Play:
    rows, cols = check_integer("rows", rows, 1, MAX_SIDE), check_integer("cols", cols, 1, MAX_SIDE)
    difficulty, seed = check_choice("difficulty", difficulty, list(GRADES)), check_seed(seed)
    deadline = time.monotonic() + check_timeout(timeout)
    grade = GRADES[difficulty]
    if min(rows, cols) < 2 or rows * cols < grade.min_cells:
        needs = f"at least 2 rows, 2 columns and {grade.min_cells} cells"
        raise ValueError(f"a {rows}x{cols} board is too small for the grade {difficulty}, which needs {needs}")
    drafts = _drafts(rows, cols, grade, Dice(f"block {difficulty} {seed}"))
    while time.monotonic() < deadline:
        board, goal = next(drafts)
        if max_block(board, grade.moves) != goal or max_block(board, grade.moves - 1) == goal:
            continue
        play = best_moves(board, grade.moves)
        steps = list(_steps(play))
        if difficulty != "easy" and all(map(_is_greedy, steps)):
            continue
        if not any(_has_rival(step, goal, max_block) for step in steps) and max_block(board, HORIZON) == goal:
            return play
    raise TimeoutError(f"the timeout ran out on the puzzle with the seed {seed}")


def _drafts(rows: int, cols: int, grade: Grade, dice: Dice) -> Iterator[tuple[list[list[int]], int]]:
    """Yield boards without end, each with the tile that some of its tiles sum to."""
    size = rows * cols
    room = min(size, MAX_TILES)
    while True:
        # The goal is kept for many draws, or the kind that is easiest to find would be nearly every puzzle.
        goal = 1 << dice.pick(GOAL_EXPONENTS)
        largest = goal >> dice.pick(grade.doublings)
        if goal // largest >= room * 2 // 3:  # the tiles would have no room to move
            continue
        for _ in range(DRAWS_PER_GOAL):
            tiles = _parts(goal, largest, min(dice.below(grade.moves) + 1, room - goal // largest), dice)
            decoys = [tile for tile in (2, 2, 4, 4, 8, 8, 16, 32) if tile < largest]
            count = room - dice.below(room // 2)
            tiles += [dice.pick(decoys) for _ in range(count - len(tiles))]
            cells = dice.sample(tiles + [0] * (size - len(tiles)), size)
            yield [cells[start : start + cols] for start in range(0, size, cols)], goal


def _parts(goal: int, largest: int, splits: int, dice: Dice) -> list[int]:
    """Return tiles that sum to `goal`. The first is `largest`, and none is larger."""
    parts = [largest] * (goal // largest)
    for _ in range(splits):
        index = 1 + dice.below(len(parts) - 1)
        if parts[index] > 2:
            parts[index] //= 2
            parts.append(parts[index])
    return parts


class Step(NamedTuple):
    grid: Grid
    direction: Direction
    moves_after: int


def _steps(play: Play) -> Iterator[Step]:
    """The last move is left out, since its opposite makes the same tile."""
    grid = check_grid(play.board, exponents=False)
    for number, direction in enumerate(play.moves[:-1], 1):
        yield Step(grid, direction, len(play.moves) - number)
        grid, _ = move(grid, direction)


def _is_greedy(step: Step) -> bool:
    return _score(step.grid, step.direction) == max(_score(step.grid, direction) for direction in Direction)


def _score(grid: Grid, direction: Direction) -> int:
    after, merged = move(grid, direction)
    return sum(1 << after[row][col] for row, col in merged)


def _has_rival(step: Step, goal: int, max_block: Callable[..., int]) -> bool:
    """Whether another move would also make the goal in time."""
    rivals = (move(step.grid, direction)[0] for direction in Direction if direction != step.direction)
    return any(max_block(grid_values(grid, exponents=False), step.moves_after) >= goal for grid in rivals)
