"""Ways to push one line toward its start: the right one, and those that learners write by mistake.

Lines hold exponents, so a merge adds 1.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from math import isqrt

from ..._blocks.rules import Direction
from ..engine.squares import Square

Push = Callable[[bytes], list[int]]
Grid = bytes
"""A square board's exponents, row by row. Bytes remember their hash, which makes the caches quick."""
CLOCKWISE = tuple(Direction)
RIGHT, DOWN, LEFT, UP = CLOCKWISE


def by_the_rules(line: bytes) -> list[int]:
    tiles = []
    for tile, run in groupby(filter(None, line)):
        pairs, odd = divmod(len(list(run)), 2)
        tiles += [tile + 1] * pairs + [tile] * odd
    return tiles


def _with_a_lost_flag(is_lost: Callable[[bytes, int, int], bool]) -> Push:
    """`is_lost` gets the line, the place that a merging tile comes from, and the place where it ends."""

    def push(line: bytes) -> list[int]:
        tiles: list[int] = []
        may_merge = False
        for at, tile in enumerate(line):
            if tile and may_merge and tiles[-1] == tile:
                tiles[-1] += 1
                may_merge = is_lost(line, at, len(tiles) - 1)
            elif tile:
                tiles.append(tile)
                may_merge = True
        return tiles

    return push


merging_with_the_next = _with_a_lost_flag(lambda line, source, target: True)
merging_again_across_a_gap = _with_a_lost_flag(lambda line, source, target: not line[source - 1])
merging_again_before_a_gap = _with_a_lost_flag(
    lambda line, source, target: not any(line[source + 1 : source + 2])
)
merging_again_after_sliding = _with_a_lost_flag(lambda line, source, target: source > target + 1)
merging_again_without_sliding = _with_a_lost_flag(lambda line, source, target: source == target + 1)


def merging_with_the_previous(line: bytes) -> list[int]:
    return merging_with_the_next(line[::-1])[::-1]


def merging_until_stuck(line: bytes) -> list[int]:
    tiles: list[int] = []
    for tile in filter(None, line):
        while tiles and tiles[-1] == tile:
            tile = tiles.pop() + 1
        tiles.append(tile)
    return tiles


def moving_on_after_a_merge(line: bytes) -> list[int]:
    """The target's flag is checked, but not the moving tile's."""
    tiles: list[int] = []
    made: list[bool] = []
    for tile in filter(None, line):
        has_merged = False
        while tiles and tiles[-1] == tile and not made[-1]:
            tile, has_merged = tiles.pop() + 1, True
            made.pop()
        tiles.append(tile)
        made.append(has_merged)
    return tiles


def merging_in_two_passes(line: bytes) -> list[int]:
    return by_the_rules(bytes(by_the_rules(line)))


def merging_before_and_after_sliding(line: bytes) -> list[int]:
    return by_the_rules(bytes(merging_only_neighbors(line)))


def pairing_from_the_far_end(line: bytes) -> list[int]:
    return by_the_rules(line[::-1])[::-1]


def merging_once(line: bytes) -> list[int]:
    tiles = never_merging(line)
    for at in range(len(tiles) - 1):
        if tiles[at] == tiles[at + 1]:
            return [*tiles[:at], tiles[at] + 1, *tiles[at + 2 :]]
    return tiles


def never_merging(line: bytes) -> list[int]:
    return list(filter(None, line))


def merging_only_neighbors(line: bytes) -> list[int]:
    return [tile for _, run in groupby(line, bool) for tile in by_the_rules(bytes(run))]


def pairing_by_position(line: bytes) -> list[int]:
    tiles = bytes(never_merging(line))
    return [tile for at in range(0, len(tiles), 2) for tile in by_the_rules(tiles[at : at + 2])]


def stopping_at_an_unequal_tile(line: bytes) -> list[int]:
    waiting, tiles = never_merging(line), []
    while len(waiting) > 1 and waiting[0] == waiting[1]:
        tiles.append(waiting[0] + 1)
        del waiting[:2]
    return tiles + waiting


def resting_after_a_merge(line: bytes) -> list[int]:
    waiting, tiles = never_merging(line), []
    while waiting:
        if len(waiting) > 1 and waiting[0] == waiting[1]:
            tiles += [waiting[0] + 1, *waiting[2:3]]
            del waiting[:3]
        else:
            tiles.append(waiting.pop(0))
    return tiles


def leaving_gaps(line: bytes) -> list[int]:
    tiles = never_merging(line)
    for at in range(len(tiles) - 1):
        if tiles[at] and tiles[at] == tiles[at + 1]:
            tiles[at : at + 2] = tiles[at] + 1, 0
    return tiles


def keeping_the_partner(line: bytes) -> list[int]:
    tiles = never_merging(line)
    for at in range(len(tiles) - 1):
        tiles[at] += tiles[at] == tiles[at + 1]
    return tiles


def jumping_over_tiles(line: bytes) -> list[int]:
    waiting, tiles = never_merging(line), []
    while waiting:
        tiles.append(waiting.pop(0))
        if tiles[-1] in waiting:
            waiting.remove(tiles[-1])
            tiles[-1] += 1
    return tiles


def sliding_one_cell(line: bytes) -> list[int]:
    cells = list(line)
    for at in range(len(cells) - 1):
        if not cells[at] or cells[at] == cells[at + 1]:
            cells[at : at + 2] = cells[at + 1] + bool(cells[at]), 0
    return cells


def never_sliding(line: bytes) -> list[int]:
    cells = list(line)
    for at in range(len(cells) - 1):
        if cells[at] and cells[at] == cells[at + 1]:
            cells[at : at + 2] = cells[at] + 1, 0
    return cells


def walking_from_the_far_end(line: bytes) -> list[int]:
    """Each tile walks until it is blocked, but those in its way have not moved yet."""
    cells, made = list(line), set()
    for source in reversed(range(1, len(cells))):
        tile, cells[source] = cells[source], 0
        target = source
        while target and not cells[target - 1]:
            target -= 1
        if target and cells[target - 1] == tile and target - 1 not in made:
            cells[target - 1] += 1
            made.add(target - 1)
        elif tile:
            cells[target] = tile
    return cells


def losing_the_last_tile(line: bytes) -> list[int]:
    tiles = by_the_rules(line)
    return tiles[:-1] if tiles and tiles[-1] == never_merging(line)[-1] else tiles


def leaving_old_cells(line: bytes) -> list[int]:
    tiles = by_the_rules(line)
    return [*tiles, *line[len(tiles) :]]


def merging_with_old_cells(line: bytes) -> list[int]:
    """The tiles are queued and put back, in a line that was not emptied."""
    cells, target = [*line, 0], 0
    for tile in filter(None, line):
        if cells[target] == tile:
            cells[target] += 1
            target += 1
            continue
        if cells[target]:
            target += 1
        cells[target] = tile
    return cells[: len(line)]


def missing_the_far_cell(line: bytes) -> list[int]:
    return [*pushed(by_the_rules, line[:-1]), line[-1]]


def missing_the_wall_cell(line: bytes) -> list[int]:
    return [line[0], *by_the_rules(line[1:])]


def resting_at_the_far_wall(line: bytes) -> list[int]:
    tiles = by_the_rules(line)
    return [0] * (len(line) - len(tiles)) + tiles


def staying(line: bytes) -> list[int]:
    return list(line)


TWICE = "a tile made in a move merges again in the same move"
NO_PARTNER = "a tile that follows an unequal one is never offered a partner, so 2 4 4 does not merge"
NOT_CLEARED = "the cells that tiles have left are not cleared"
WRONG_PUSHES: dict[Push, str] = {
    pairing_from_the_far_end: "tiles pair from the wrong end: pairs must form starting at the wall",
    merging_with_the_next: TWICE,
    merging_with_the_previous: TWICE,
    merging_until_stuck: TWICE,
    moving_on_after_a_merge: TWICE,
    merging_in_two_passes: TWICE,
    merging_again_before_a_gap: TWICE,
    merging_again_after_sliding: TWICE,
    merging_again_without_sliding: TWICE,
    merging_again_across_a_gap: TWICE,
    merging_before_and_after_sliding: TWICE,
    merging_once: "a line merges only one pair in a move",
    never_merging: "tiles slide but never merge",
    merging_only_neighbors: "equal tiles with empty cells between them do not merge",
    pairing_by_position: NO_PARTNER,
    stopping_at_an_unequal_tile: NO_PARTNER,
    resting_after_a_merge: "the tile that follows a merged pair is not allowed to merge",
    leaving_gaps: "the gap that a merge leaves is not closed",
    keeping_the_partner: "a merge doubles one tile but does not remove the other",
    jumping_over_tiles: "tiles merge past a different tile between them",
    sliding_one_cell: "tiles move one cell, not all the way",
    never_sliding: "equal neighbours merge, but tiles never slide into empty cells",
    losing_the_last_tile: "the last tile of a line is lost when it has no partner",
    leaving_old_cells: NOT_CLEARED,
    merging_with_old_cells: NOT_CLEARED,
    walking_from_the_far_end: "tiles are moved in the wrong order: start with the one nearest the wall",
    missing_the_far_cell: "the cell farthest from the wall is left out",
    missing_the_wall_cell: "the cell at the wall is left out",
    resting_at_the_far_wall: "tiles come to rest at the wrong wall",
}


def when_moving(directions: tuple[Direction, ...]) -> str:
    return f", when moving {' or '.join(directions)}" if len(directions) < len(Direction) else ""


@lru_cache(1 << 16)
def pushed(push: Push, line: bytes) -> bytes:
    return bytes(push(line)).ljust(len(line), b"\0")


def lines_of(grid: Grid, direction: Direction) -> list[bytes]:
    """Return the rows or columns, each starting at the wall that the move pushes toward."""
    side = isqrt(len(grid))
    step = -1 if direction in (RIGHT, DOWN) else 1
    if direction in (UP, DOWN):
        return [grid[at::side][::step] for at in range(side)]
    return [grid[at : at + side][::step] for at in range(0, len(grid), side)]


@lru_cache(1 << 18)
def moved(grid: Grid, direction: Direction, push: Push) -> Grid:
    step = -1 if direction in (RIGHT, DOWN) else 1
    lines = b"".join([pushed(push, line)[::step] for line in lines_of(grid, direction)])
    return b"".join(lines_of(lines, UP)) if direction in (UP, DOWN) else lines


def turned(grid: Grid, quarters: int) -> Grid:
    """Turn the board clockwise."""
    for _ in range(quarters):
        grid = b"".join(lines_of(grid, DOWN))
    return grid


def turned_direction(direction: Direction, quarters: int) -> Direction:
    return CLOCKWISE[(CLOCKWISE.index(direction) + quarters) % 4]


def grid_of(board: Square) -> Grid:
    return bytes(max(tile.bit_length() - 1, 0) for row in board for tile in row)


def board_of(grid: Grid) -> Square:
    return tuple(tuple(map(tile_of, row)) for row in lines_of(grid, LEFT))


def tile_of(exponent: int) -> int:
    return 1 << exponent if exponent else 0
