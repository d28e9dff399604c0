"""Arrays and tables of other libraries. The classes here behave as the real ones do."""

from collections.abc import Mapping

import numpy as np
import pytest

import fastpuzzles
from fastpuzzles import BoardError

from .support import read_only

TILES = [[2, 2, 4], [0, 0, 8]]
MOVED_LEFT = [[4, 4, 0], [8, 0, 0]]
LETTERS = [["O", "R", "R"], ["G", "B", "R"]]
CLUES = [[1, 0, 0], [6, 0, 0]]


class Columns:
    """Iterates over its columns, and gives no array."""

    def __init__(self, rows):
        self.rows = rows

    @property
    def columns(self):
        return [list(column) for column in zip(*self.rows, strict=True)]

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, index):
        return self.columns[index]


class Table(Columns):
    """As a pyarrow Table or a polars DataFrame."""

    def __array__(self, dtype=None, copy=None):
        return np.array(self.rows)


class Frame(Table):
    """As a pandas DataFrame, which iterates over the names of its columns."""

    def __iter__(self):
        return iter(range(len(self.columns)))


class Dataset(Mapping):
    """As xarray's, which has the protocol only to refuse it."""

    def __init__(self, rows):
        self.variables = dict(enumerate(Columns(rows).columns))

    def __getitem__(self, name):
        return self.variables[name]

    def __iter__(self):
        return iter(self.variables)

    def __len__(self):
        return len(self.variables)

    def __array__(self, dtype=None, copy=None):
        raise TypeError("cannot directly convert a Dataset")


class Bare:
    """Has the protocol, in its older form, and nothing else."""

    def __init__(self, values):
        self.values = np.asanyarray(values)

    def __array__(self, dtype=None):
        return self.values.view()


class Tensor(Bare):
    """As a torch tensor. It has no buffer, and reading it item by item would be slow."""

    @property
    def shape(self):
        return self.values.shape

    def __len__(self):
        return len(self.values)

    def __getitem__(self, index):
        assert isinstance(index, slice), "it was read item by item"
        return type(self)(self.values[index])


class Labelled(Tensor):
    """As an xarray DataArray with a dimension named "columns"."""

    def __getattr__(self, name):
        if name == "columns":
            return range(self.shape[-1])
        raise AttributeError(name)

    def __array__(self, dtype=None, copy=None):
        return self.values


class Computed(Tensor):
    """As a Dask array, which makes a new array each time."""

    def __array__(self, dtype=None, copy=None):
        return self.values.copy()


class Cached(Tensor):
    """Gives the same copy each time."""

    def __init__(self, values):
        super().__init__(values)
        self.cache = self.values.copy()

    def __array__(self, dtype=None, copy=None):
        if copy is False:
            raise ValueError("unable to avoid a copy")
        return self.cache


class OnDevice(Tensor):
    def __array__(self, dtype=None):
        raise TypeError("copy the tensor to host memory first")


SHARED = [Bare, Tensor, Labelled]
COPIED = [Computed, Cached]
TABLES = [Table, Frame]


@pytest.mark.parametrize("kind", SHARED + COPIED + TABLES)
def test_a_board_is_read_by_its_rows(twin, kind):
    assert twin.best_moves(kind(TILES)) == twin.best_moves(TILES)
    assert twin.best_combo(kind(LETTERS)) == twin.best_combo(LETTERS)
    assert twin.solve_tour(kind(CLUES), "numbrix") == twin.solve_tour(CLUES, "numbrix")
    assert twin.max_blocks([kind(TILES), kind([[2, 2]])]).tolist() == [16, 4]
    assert twin.max_combos([kind(LETTERS)]).tolist() == [3]


@pytest.mark.parametrize("kind", [Columns, Dataset, lambda rows: dict(Dataset(rows))])
def test_columns_that_give_no_rows_are_refused(twin, kind):
    for call in (
        lambda: twin.best_moves(kind(TILES)),
        lambda: twin.slide(kind(TILES), "left"),
        lambda: twin.best_combo(kind(LETTERS)),
        lambda: twin.solve_tour(kind(CLUES), "numbrix"),
        lambda: twin.max_blocks(kind([[[[2]]]])),
        lambda: twin.max_blocks([kind(TILES)]),
        lambda: twin.max_combos(kind([["OR"]])),
    ):
        with pytest.raises(TypeError, match=r"Columns|a table|type Dataset|type dict"):
            call()


@pytest.mark.parametrize("kind", TABLES)
def test_a_table_is_no_batch_or_row_and_cannot_move(twin, kind):
    with pytest.raises(TypeError, match="a table is one board"):
        twin.max_combos(kind([["OR", "OG"], ["RR", "GG"]]))
    with pytest.raises(BoardError, match="row 0 must be a sequence of cells"):
        twin.solve_tour([kind([[0, 0], [0, 0]])], "numbrix")
    for move in (twin.slide, twin.slide_all):
        with pytest.raises(BoardError, match=f"cannot move a {kind.__name__} in place"):
            move(kind(TILES), "left")


def test_a_table_of_cells_is_read_by_its_rows():
    assert fastpuzzles.verify_combo(LETTERS, Table([[0, 1], [0, 2]])) is None
    with pytest.raises(TypeError, match="path must be"):
        fastpuzzles.verify_combo(LETTERS, Columns([[0, 1], [0, 2]]))
    tour = fastpuzzles.solve_tour(CLUES, "numbrix", walls=[Table([[0, 1], [1, 1]]), Table([[0, 0], [1, 0]])])
    assert tour.walls == (((0, 0), (1, 0)), ((0, 1), (1, 1)))


def test_a_missing_cell_of_a_table_is_named(twin):
    with pytest.raises(BoardError, match=r"cell \(1, 0\) is missing"):
        twin.max_block(Table([[2, 2], [np.nan, 4]]))


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("kind", SHARED + COPIED)
def test_a_batch_is_read_as_an_array(twin, kind, workers):
    assert twin.max_blocks(kind([TILES, [[2] * 3, [0] * 3]] * 20), workers=workers).tolist() == [16, 4] * 20
    codes = np.frombuffer(b"ORRRORGG", "u1").reshape(2, 2, 2)
    assert twin.max_combos(kind(codes), workers=workers).tolist() == [3, 2]
    with pytest.raises(BoardError, match=r"board 40: cell \(0, 0\): 3 is not a tile"):
        twin.max_blocks(kind([[[2]]] * 40 + [[[3]]]), workers=workers)


@pytest.mark.parametrize("kind", SHARED)
def test_shared_memory_moves_in_place(twin, kind):
    board = kind(TILES)
    assert twin.slide(board, "left").score == 4
    assert board.values.tolist() == MOVED_LEFT
    for count in (0, 1, 3):
        boards = kind(np.tile(TILES, (count, 1, 1)))
        slides = twin.slide_all(boards, kind(np.ones(count, int)), order=list("RLUD"))
        assert slides.score.tolist() == [4] * count
        assert boards.values.tolist() == [MOVED_LEFT] * count


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (Computed, "only a copy, so the move would be lost"),
        (Cached, "only a copy, so the move would be lost"),
        (OnDevice, "NumPy cannot read .*host memory first"),
        (lambda values: Tensor(read_only(np.array(values))), "read-only"),
        (lambda values: Tensor(np.ma.masked_equal(values, 8)), "is masked"),
        (lambda values: Tensor(np.array(values, float)), "must hold integers"),
    ],
)
def test_what_cannot_move_in_place_is_refused_unchanged(twin, make, message):
    for move, values in ((twin.slide, TILES), (twin.slide_all, [TILES, TILES])):
        array = make(values)
        with pytest.raises(BoardError, match=message):
            move(array, "left")
        assert np.array_equal(array.values, values)


def test_a_huge_board_is_refused_before_it_is_converted(twin):
    board = OnDevice(np.broadcast_to(0, (40_000, 40_000)))
    for call in (twin.max_block, twin.max_combo, lambda board: twin.slide(board, "up")):
        with pytest.raises(BoardError, match="40000x40000, but the limit is"):
            call(board)
