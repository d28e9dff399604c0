"""Makes drafts until one has the grade that was asked for."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from ..._common.arguments import check_choice, check_integer, check_timeout
from ..._common.dice import Dice, check_seed
from ..._common.shape import check_cell, check_iterable
from ..board import (
    DIFFICULTIES,
    HOLE,
    MAX_SIDE,
    MAX_WALLS,
    OPEN,
    SYMMETRIES,
    Puzzle,
    Symmetry,
    check_kind,
)
from ..deadline import Deadline
from ..human.position import HARD
from ..kinds import Kind
from ..results import UNIQUE, Tour
from .answers import Answers
from .clues import Clues, Count
from .symmetry import choose_images

# After this many drafts, the board is taken to be too small for the grade.
MAX_DRAFTS = 150
# With these sides and few walls every grade exists, but a hard Zip can be one draft in 150.
SIDES_WITH_EVERY_GRADE = range(5, 8)
MIN_CELLS_PER_WALL = 8
MAX_DRAFTS_IF_GRADE_EXISTS = 1500
# Published Zips show a number in about one cell of five. A few more drafts try for that.
CELLS_PER_ZIP_CLUE = 5
EXTRA_ZIP_DRAFTS = 10
MAX_CELLS_FOR_EXTRA_DRAFTS = 100  # beyond that, they would take seconds


class Draft(NamedTuple):
    levels_off: int
    clue_count: int
    tour: Tour


def make(
    count: Count,
    kind: Any,
    rows: Any,
    cols: Any,
    difficulty: Any,
    holes: Any,
    walls: Any,
    symmetry: Any,
    seed: Any,
    timeout: Any,
) -> Tour:
    shape = _check_shape(check_kind(kind), rows, cols, holes)
    level = DIFFICULTIES.index(check_choice("difficulty", difficulty, DIFFICULTIES))
    wall_count = check_integer("walls", walls, 0, MAX_WALLS)
    symmetry = check_choice("symmetry", symmetry, SYMMETRIES)
    seed = check_seed(seed)
    deadline = Deadline(check_timeout(timeout))
    dice = Dice(f"{shape.kind.name} {DIFFICULTIES[level]} {seed}")
    if symmetry == "auto" and level == HARD:  # a clue's symmetric image would often be unneeded
        symmetry = "none"
    try:
        return _choose(_drafts(count, shape, level, wall_count, symmetry, dice, deadline), shape, wall_count)
    except TimeoutError:
        raise TimeoutError(f"the timeout ran out on the puzzle with the seed {seed}") from None


def _check_shape(kind: Kind, rows: object, cols: object, holes: Any) -> Puzzle:
    height, width = check_integer("rows", rows, 1, MAX_SIDE), check_integer("cols", cols, 1, MAX_SIDE)
    holes = check_iterable("holes", holes, "(row, col) cells")
    listed = list(islice(holes, MAX_WALLS + 1))
    if len(listed) > MAX_WALLS:
        raise ValueError(f"there are over {MAX_WALLS} holes")
    missing = {check_cell(f"holes[{index}]", hole, height, width) for index, hole in enumerate(listed)}
    if height * width - len(missing) < (2 if kind.clues_give_order else 1):
        raise ValueError(f"this shape has no tour: it has too few open cells for {kind.name}")
    board = tuple(tuple(HOLE if (r, c) in missing else OPEN for c in range(width)) for r in range(height))
    return Puzzle(board, kind, ())


def _drafts(
    count: Count, shape: Puzzle, level: int, wall_count: int, symmetry: Symmetry, dice: Dice, deadline: Deadline
) -> Iterator[Draft]:
    answers = Answers(shape, wall_count, count, deadline)
    while True:
        images = choose_images(shape, symmetry, dice)
        walled, path = answers.draw(images, dice)
        clues = Clues(walled, path, images, count, deadline)
        clues.drop_unneeded(level, dice)
        reached = clues.level()
        tour = Tour(
            UNIQUE, tuple(path), (), *clues.puzzle(clues.given).plain(), difficulty=DIFFICULTIES[reached]
        )
        yield Draft(abs(reached - level), len(clues.given), tour)


def _choose(drafts: Iterator[Draft], shape: Puzzle, wall_count: int) -> Tour:
    size = len(shape.clues())
    sides = len(shape.board), len(shape.board[0])
    has_few_walls = wall_count <= size // MIN_CELLS_PER_WALL
    grade_exists = has_few_walls and all(side in SIDES_WITH_EVERY_GRADE for side in sides)
    made = []
    for draft in islice(drafts, MAX_DRAFTS_IF_GRADE_EXISTS if grade_exists else MAX_DRAFTS):
        made.append(draft)
        if draft.levels_off == 0:
            break
    if shape.kind.clues_give_order and size <= MAX_CELLS_FOR_EXTRA_DRAFTS:
        for _ in range(EXTRA_ZIP_DRAFTS):
            if made[-1].levels_off == 0 and made[-1].clue_count <= 2 + size // CELLS_PER_ZIP_CLUE:
                break
            made.append(next(drafts))
    return min(made, key=lambda draft: (draft.levels_off, draft.clue_count)).tour
