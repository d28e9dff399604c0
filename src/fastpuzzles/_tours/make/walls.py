"""Places walls. They stand only between cells that share a side, where they are easy to see.

A point is a corner of the grid, named after the cell at whose top left it lies.
"""

from collections.abc import Collection, Iterator
from itertools import pairwise

from ..._common.dice import Dice
from ..._common.types import Cell
from ..board import CellPair, Link, Puzzle, Wall
from .paths import Neighbors
from .symmetry import Images

HEADINGS = ((0, 1), (1, 0), (0, -1), (-1, 0))
# The lengths of a shape's straight parts: bars, corners and brackets.
SHAPES = ((2,), (3,), (4,), (1, 1), (2, 1), (2, 2), (3, 1), (3, 2), (1, 1, 1), (1, 2, 1), (1, 3, 1), (2, 1, 2))
TRIES_PER_WALL = 20


def is_diagonal(a: Cell, b: Cell) -> bool:
    return a[0] != b[0] and a[1] != b[1]


def _points_of(link: CellPair) -> set[Cell]:
    """Return both ends of a wall across the link, or the one point that a diagonal link passes."""
    (r, c), (other_r, other_c) = link
    corner = max(r, other_r), max(c, other_c)
    if is_diagonal(*link):
        return {corner}
    other_corner = (r + 1, corner[1]) if r == other_r else (corner[0], c + 1)
    return {corner, other_corner}


def _points_of_all(walls: Collection[CellPair]) -> set[Cell]:
    return {point for wall in walls for point in _points_of(wall)}


def _with_image(wall: Wall, images: Images) -> set[Wall]:
    return {wall, Wall.between(images[wall.first], images[wall.second])}


def clear_neighbors(puzzle: Puzzle) -> Neighbors:
    """Leave out each diagonal that touches a wall, which a player might take to be blocked."""
    points = _points_of_all(puzzle.walls)
    return {
        a: [b for b in others if not (is_diagonal(a, b) and _points_of((a, b)) <= points)]
        for a, others in puzzle.neighbors().items()
    }


def free_sides(shape: Puzzle, path: list[Cell]) -> list[Wall]:
    """Return where a wall would neither cross the path nor touch it."""
    steps = {Link.between(a, b) for a, b in pairwise(path)}
    passed = _points_of_all([step for step in steps if is_diagonal(*step)])
    links = [(a, b) for a, others in shape.neighbors().items() for b in others if a < b]
    return sorted(
        Wall(*link) for link in links if not (is_diagonal(*link) or link in steps or _points_of(link) & passed)
    )


def in_shapes(shape: Puzzle, count: int, images: Images, dice: Dice) -> set[Wall] | None:
    """Return symmetric walls in shapes that do not touch, or None if they do not fit."""
    walls: set[Wall] = set()
    for _ in range(TRIES_PER_WALL * count):
        drawn = list(_draw_shape(shape, dice))
        if not all(a in images and b in images for a, b in drawn):
            continue
        added: set[Wall] = set()
        for wall in drawn:
            if len(walls) + len(added | _with_image(wall, images)) <= count:
                added |= _with_image(wall, images)
            elif count % 2 and len(walls) + len(added) == count - 1:
                added.add(wall)
        has_lone_wall = count > 3 and any(
            not _points_of(wall) & _points_of_all(added - {wall}) for wall in added
        )
        if not has_lone_wall and not _points_of_all(added) & _points_of_all(walls):
            walls |= added
        if len(walls) == count:
            return walls
    return None


def _draw_shape(shape: Puzzle, dice: Dice) -> Iterator[Wall]:
    r, c = dice.below(len(shape.board) + 1), dice.below(len(shape.board[0]) + 1)
    heading, turn = dice.below(4), dice.pick((1, 3))
    for length in dice.pick(SHAPES):
        down, right = HEADINGS[heading]
        for _ in range(length):
            top, left = min(r, r + down), min(c, c + right)
            beside = (top, left - 1) if down else (top - 1, left)
            yield Wall(beside, (top, left))
            r, c = r + down, c + right
        heading = (heading + turn) % 4


def among(free: list[Wall], count: int, images: Images, dice: Dice) -> set[Wall]:
    """Choose symmetric pairs as far as they go, and each next to those before if it can be."""
    walls: set[Wall] = set()
    points: set[Cell] = set()
    left = dice.sample(free, len(free))
    paired = {wall for wall in free if _with_image(wall, images) <= set(free)}
    while len(walls) < count:
        wall = max(left, key=lambda wall: (wall in paired, bool(_points_of(wall) & points)))
        added = _with_image(wall, images) if wall in paired and len(walls) + 2 <= count else {wall}
        walls |= added
        points |= _points_of_all(added)
        left = [wall for wall in left if wall not in added]
    return walls
