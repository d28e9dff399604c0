"""What a stroke does on a tour's board."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise, takewhile

from ..._common.types import Cell
from ..board import Link, Puzzle, Wall
from .draft import crosses_unbroken_wall


def trail_of(points: Sequence[Cell]) -> list[Cell]:
    """Return the stroke without the parts that it went back along."""
    trail = [points[0]]
    for point in _without_jumps(points):
        if len(trail) > 1 and point == trail[-2]:
            trail.pop()
        elif point != trail[-1]:
            trail.append(point)
    return trail


def _without_jumps(points: Sequence[Cell]) -> Iterator[Cell]:
    """A quick pointer skips points. Along a row or a column, it is plain which."""
    for (row, col), end in pairwise(points):
        down, right = end[0] - row, end[1] - col
        if not down or not right:
            length = abs(down + right)
            for step in range(1, length):
                yield row + down * step // length, col + right * step // length
        yield end


def allowed_steps(puzzle: Puzzle, trail: Sequence[Cell]) -> list[tuple[Cell, Cell]]:
    """Return the steps before the first wall, hole or jump."""
    neighbors, walls = puzzle.neighbors(), set(puzzle.walls)

    def is_allowed(step: tuple[Cell, Cell]) -> bool:
        return step[1] in neighbors.get(step[0], ()) and not crosses_unbroken_wall(step, walls)

    return list(takewhile(is_allowed, pairwise(trail)))


def line_from(start: Cell, links: Collection[Link]) -> list[Cell]:
    line = [start]
    while ahead := [cell for cell in _joined_to(line[-1], links) if cell not in line]:
        line.append(min(ahead))
    return line


def _joined_to(cell: Cell, links: Collection[Link]) -> list[Cell]:
    return [b if a == cell else a for a, b in links if cell in (a, b)]


def redrawn(links: Collection[Link], steps: Sequence[tuple[Cell, Cell]], first_clue: Cell) -> set[Link]:
    """A stroke erases if it starts by going back from the tip of the line from 1. Any other only draws."""
    drawn = set(links)
    line = line_from(first_clue, drawn)
    if steps and list(steps[0]) == line[:-3:-1]:
        retraced = takewhile(drawn.__contains__, (Link.between(*step) for step in steps))
        return drawn - set(retraced)
    for a, b in steps:
        if Link.between(a, b) in drawn:
            continue
        would_fork = len(_joined_to(a, drawn)) > 1 or len(_joined_to(b, drawn)) > 1
        leaves_first_twice = first_clue in (a, b) and _joined_to(first_clue, drawn)
        if would_fork or leaves_first_twice or b in line_from(a, drawn):
            break
        drawn.add(Link.between(a, b))
    return drawn


def counted_on(
    numbers: Mapping[Cell, int], steps: Sequence[tuple[Cell, Cell]], highest: int, prefers_down: bool = False
) -> dict[Cell, int]:
    """Return the numbers that a stroke adds. It passes through those that fit, and stops at any other."""
    if not steps or steps[0][0] not in numbers:
        return {}
    number = numbers[steps[0][0]]
    free = set(range(1, highest + 1)) - set(numbers.values())
    change = -1 if prefers_down else 1
    second = numbers.get(steps[0][1])
    if second is not None:
        change = 1 if second > number else -1
    elif number + change not in free:
        change = -change
    added: dict[Cell, int] = {}
    for _, cell in steps:
        number += change
        if numbers.get(cell) == number:
            continue
        if cell in numbers or cell in added or number not in free:
            break
        added[cell] = number
    return added


def walls_along(corners: Sequence[Cell], rows: int, cols: int) -> list[Wall]:
    """Return the walls on the grid lines that were traced. The board's edge takes none."""
    walls = []
    for a, b in pairwise(corners):
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1:
            break
        row, col = min(a, b)
        if a[0] == b[0] and 0 < row < rows:
            walls.append(Wall((row - 1, col), (row, col)))
        elif a[1] == b[1] and 0 < col < cols:
            walls.append(Wall((row, col - 1), (row, col)))
    return walls
