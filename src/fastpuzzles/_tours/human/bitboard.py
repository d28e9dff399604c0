"""A set of cells is the bits of an integer."""

from collections.abc import Iterator

from ..._common.types import Cell
from ..board import MAX_SIDE

CELLS = MAX_SIDE * MAX_SIDE


def index_of(cell: Cell) -> int:
    return cell[0] * MAX_SIDE + cell[1]


def cell_at(index: int) -> Cell:
    return divmod(index, MAX_SIDE)


def distance(index: int, cell: Cell) -> int:
    return abs(index // MAX_SIDE - cell[0]) + abs(index % MAX_SIDE - cell[1])


def first(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def indices(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def cells_in(bits: int) -> tuple[Cell, ...]:
    return tuple(map(cell_at, indices(bits)))
