"""What a board of any puzzle must be: a rectangle, given as rows, as a 2-D array or as a table."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from .arguments import as_integer
from .errors import FROM_ZERO, BoardError, BoardTypeError, count_items, describe
from .types import Cell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal


CHANGED_WHILE_READ = "the board changed while it was being read"


def cells(rows: Iterable[Iterable[Any]]) -> Iterator[tuple[Cell, Any]]:
    return (((r, c), value) for r, row in enumerate(rows) for c, value in enumerate(row))


def as_buffer(board: Any) -> memoryview | None:
    """Return a view of `board` if it is a buffer of plain data."""
    if isinstance(board, (list, tuple, str)):
        return None
    _refuse_masked_cells(board)
    try:
        view = memoryview(board)
    except (TypeError, ValueError, BufferError):
        return None
    return None if view.format == "O" else view


def _refuse_masked_cells(array: Any) -> None:
    """A masked NumPy array's buffer shows the values that its mask hides."""
    mask: Any = getattr(array, "mask", None)
    if getattr(mask, "dtype", None) != "bool" or mask.ndim < 2 or not mask.any():
        return
    *boards, row, col = (int(indices[0]) for indices in mask.nonzero())
    board = f"board {boards[0]}: " if boards else ""
    raise BoardTypeError(
        f"{board}cell {row, col} is masked; give it a value, as the array's filled() does{FROM_ZERO}"
    )


def is_sequence(value: object) -> bool:
    """Unlike `isinstance(value, Sequence)`, this accepts arrays."""
    if isinstance(value, (list, tuple, str, bytes)):
        return True
    if isinstance(value, memoryview):
        return value.ndim == 1 and len(value.format) == 1  # no other can be iterated
    kind = type(value)
    return (
        hasattr(kind, "__len__")
        and hasattr(kind, "__getitem__")
        and not isinstance(value, Mapping)
        and not is_table(value)
        and getattr(value, "ndim", 1) != 0
    )


def is_table(value: object) -> bool:
    """A table has columns. It must never be iterated, since that may give them or their names, not its rows."""
    # The value itself is not asked, since a labelled array answers to the names of its labels.
    kind = type(value)
    return (
        hasattr(kind, "columns")
        or hasattr(kind, "__dataframe__")
        or "columns" in getattr(value, "__dict__", ())
    )


def offers_array(value: object) -> bool:
    """Return whether `value` gives an array, and not a scalar, through NumPy's array protocol."""
    if isinstance(value, (list, tuple, str, bytes)):
        return False
    has_protocol = hasattr(type(value), "__array__") or hasattr(value, "__array_interface__")
    return has_protocol and not isinstance(value, Mapping) and getattr(value, "ndim", 1) != 0


def as_numpy(value: Any) -> Any:
    """Return the NumPy array that `value` offers, or else `value` itself."""
    if not offers_array(value):
        return value
    import numpy

    try:
        return numpy.asanyarray(value)  # asarray would drop a mask
    except (TypeError, ValueError, RuntimeError) as error:
        raise BoardTypeError(f"NumPy cannot read {describe(value)}: {error}") from error


def as_shared_numpy(value: Any, function: str, verb: str = "move") -> Any:
    """Like `as_numpy`, for a `function` that writes: the array must be the value's own memory."""
    name = type(value).__name__
    if is_table(value):
        raise BoardTypeError(
            f"{function} cannot {verb} a {name} in place; copy it with numpy.array, and {verb} that"
        )
    array = as_numpy(value)
    if array is not value and array.size and _is_copy(array, value):
        raise BoardTypeError(
            f"{function} {verb}s in place, but this {name} gives NumPy only a copy,"
            f" so the {verb} would be lost; copy it with numpy.array, and {verb} that"
        )
    return array


def _is_copy(array: Any, source: Any) -> bool:
    import numpy

    # Not every source understands copy=False, but two fresh copies never overlap.
    if not numpy.may_share_memory(array, as_numpy(source)):
        return True
    try:
        source.__array__(copy=False)
    except (ValueError, RuntimeError):  # it hands out the same copy each time
        return True
    except (TypeError, AttributeError):  # it has an older form of the protocol
        return False
    return False


def plain_board(board: Any, max_side: int, max_padded_side: int = 0) -> Any:
    """Return a table as its rows, another library's array as NumPy's, and anything else as it is."""
    if isinstance(board, (list, tuple, str)):
        return board
    if offers_array(board):
        check_stated_size(board, max_side, max_padded_side)
    if not is_table(board):
        return as_numpy(board)
    if offers_array(board):
        array = as_numpy(board)
    elif hasattr(board, "to_numpy"):
        array = board.to_numpy()
    else:
        raise BoardTypeError(
            f"this {type(board).__name__} has columns, but gives no array; pass its rows as lists"
        )
    check_stated_size(array, max_side, max_padded_side)
    rows = array.tolist()
    if array.ndim == 2:
        _refuse_missing_cells(rows)
    return rows


def _refuse_missing_cells(rows: list[list[Any]]) -> None:
    """One missing cell turns a table's integers into floats, so the first float is not the one to blame."""
    for cell, value in cells(rows):
        if isinstance(value, float) and value != value:  # NaN
            raise BoardTypeError(f"cell {cell} is missing; give it a value{FROM_ZERO}")


def check_stated_size(array: Any, max_side: int, max_padded_side: int = 0) -> None:
    """Refuse an array that is too large before it is converted, which could copy or load all of it."""
    shape = getattr(array, "shape", None)
    if isinstance(shape, tuple) and len(shape) == 2 and all(isinstance(side, int) for side in shape):
        check_size(shape[0], shape[1], max_side, max_padded_side)


def check_size(rows: int, cols: int, max_side: int, max_padded_side: int = 0) -> None:
    if rows == 0 or cols == 0:
        raise BoardError("the board is empty: it needs at least one row and one column")
    if max(rows, cols) > max(max_side, max_padded_side):
        raise BoardError(f"the board is {rows}x{cols}, but the limit is {max_side}x{max_side}")


def buffer_size(view: memoryview) -> tuple[int, int]:
    if view.shape is None or len(view.shape) != 2:
        raise BoardError(f"a board has 2 dimensions, but this array has {view.ndim}")
    return view.shape[0], view.shape[1]


def integer_type(view: memoryview) -> tuple[Literal["little", "big"], bool]:
    """Return the byte order of a buffer's integers, and whether they are signed."""
    prefix, code = view.format[:-1], view.format[-1:]
    if prefix not in ("", "@", "=", "<", ">", "!") or code.lower() not in tuple("bhilqn"):
        kind = "floats" if code in tuple("efdg") else f"items of format {view.format!r}"
        raise BoardTypeError(f"the array must hold integers, not {kind}")
    return "little" if prefix == "<" else "big" if prefix in (">", "!") else sys.byteorder, code.islower()


def buffer_integers(view: memoryview) -> list[list[int]]:
    """Unlike `view.tolist()`, this reads any byte order."""
    _, cols = buffer_size(view)
    order, signed = integer_type(view)
    data, size = view.tobytes(), view.itemsize
    values = [int.from_bytes(data[at : at + size], order, signed=signed) for at in range(0, len(data), size)]
    return [values[at : at + cols] for at in range(0, len(values), cols)]


def copy_rows(board: Any, max_side: int, max_padded_side: int = 0) -> list[list[Any]]:
    """Return the cells of a rectangle of rows. Nothing larger than the limit is copied."""
    too_many = max(max_side, max_padded_side) + 1
    rows = list(islice(board, too_many))
    for index, row in enumerate(rows):
        if not is_sequence(row):
            raise BoardTypeError(f"row {index} must be a sequence of cells, not {describe(row)}")
        if len(row) != len(rows[0]):
            raise BoardError(f"row {index} has length {len(row)}, but row 0 has length {len(rows[0])}")
    check_size(len(board), len(rows[0]) if rows else 0, max_side, max_padded_side)
    copied = [list(islice(as_numpy(row), too_many)) for row in rows]
    # Another thread, or a class with a mind of its own, can make the lengths above untrue.
    if not copied or any(len(row) != len(copied[0]) for row in copied):
        raise BoardError(CHANGED_WHILE_READ)
    check_size(len(copied), len(copied[0]), max_side, max_padded_side)
    return copied


def check_iterable(name: str, value: Any, wanted: str) -> Iterable[Any]:
    """Return the items of an argument such as a path. Those of a table are its rows."""
    items = as_numpy(value)
    if isinstance(items, (str, bytes)) or is_table(items) or not isinstance(items, Iterable):
        raise TypeError(f"{name} must be {wanted}, not {describe(value)}")
    return items


def check_cell(place: str, value: Any, rows: int, cols: int, board: str = "") -> Cell:
    """Return a (row, col) pair that lies on a board of this size."""
    wanted = f"{place} must be a (row, col) pair of integers"
    if isinstance(value, str) or not is_sequence(value):
        raise TypeError(f"{wanted}, not {describe(value)}")
    if len(value) != 2:
        raise TypeError(f"{wanted}, but it has {count_items(len(value))}")
    first, second = as_numpy(value)
    row, col = as_integer(first), as_integer(second)
    if row is None:
        raise TypeError(f"{wanted}, but its row is {describe(first)}")
    if col is None:
        raise TypeError(f"{wanted}, but its col is {describe(second)}")
    if not (0 <= row < rows and 0 <= col < cols):
        board = board or f"the {rows}x{cols} board"
        raise ValueError(f"{place}: ({describe(row)}, {describe(col)}) is outside {board}{FROM_ZERO}")
    return row, col
