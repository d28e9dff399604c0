"""What both implementations of `max_blocks` and `slide_all` share."""

from collections.abc import Callable, Iterable, Mapping, Sized
from functools import partial
from typing import Any

from .._common.arguments import as_integer, check_flag
from .._common.batch import Engine, as_array, load_numpy, solve_many
from .._common.errors import BoardError, BoardTypeError, count_items, describe
from .._common.jobs import in_order
from .._common.shape import as_buffer, as_numpy, as_shared_numpy, is_sequence, is_table
from .._common.threads import ThreadPool, count_workers
from .board import MAX_EXPONENT, check_moves, tile_value
from .results import Slides
from .rules import CODES, Direction, check_direction

# Handing over a chunk costs about as much as moving ten thousand boards.
MIN_CHUNK, CELLS_PER_CHUNK = 1 << 15, 1 << 23
# A shallow search has a board in each lane, so it wants large chunks. A deep one is shared out in small ones.
MAX_SHALLOW_MOVES, SHALLOW_CHUNK = 10, 2048
NOT_MOVED = -1  # as a score

# Takes boards, their direction codes, their scores, the index of the first, and whether to move them.
# To move, it overwrites each code with whether that board moved. Otherwise it only raises any error.
Pass = Callable[[Any, Any, Any, int, bool], None]
# Takes directions, the order, and an array for their codes. Returns whether it could fill that quickly.
Decode = Callable[[Any, Any, Any], bool]


def search_many(
    pack: Callable[..., Any],
    solve: Callable[..., bytes],
    boards: object,
    moves: object,
    exponents: object,
    workers: object,
    executor: object,
    progress: object,
    timeout: object,
) -> Any:
    moves, exponents = check_moves(moves), check_flag("exponents", exponents)
    answers = [tile_value(exponent, exponents) for exponent in range(MAX_EXPONENT + 1)]
    best_chunk = SHALLOW_CHUNK if moves <= MAX_SHALLOW_MOVES else 1
    engine = Engine(partial(pack, exponents=exponents), partial(solve, moves=moves), answers, best_chunk)
    return solve_many("max_blocks", engine, boards, workers, executor, progress, timeout)


def slide_many(
    run_pass: Pass, decode: Decode | None, boards: object, directions: Any, order: object, workers: object
) -> Slides:
    """Check every board, and only then move them, so that an error changes nothing."""
    numpy = load_numpy("slide_all")
    count = count_workers(workers)
    boards, directions = as_shared_numpy(boards, "slide_all"), as_numpy(directions)
    array = writable_array(numpy, boards, "slide_all", "move")
    # Until a board moves, its place in `moved` holds its direction.
    moved, score = numpy.empty(len(array), numpy.uint8), numpy.empty(len(array), numpy.int64)
    size = max(len(array) // (4 * count), MIN_CHUNK)
    size = min(size, CELLS_PER_CHUNK // max(array.shape[1] * array.shape[2], 16) or 1)
    chunks = [slice(first, first + size) for first in range(0, len(array), size)]
    numbering = check_order(order)
    directions = _check_directions(numpy, directions, numbering, len(array))

    def run(chunk: slice, move: bool) -> None:
        if not move:
            some = directions if isinstance(directions, Direction) else directions[chunk]
            if not (decode and decode(some, numbering, moved[chunk])):
                moved[chunk] = _codes(some, numbering, chunk.start)
        run_pass(array[chunk], moved[chunk], score[chunk], chunk.start, move)

    def try_to_run(chunk: slice, move: bool) -> bool:
        try:
            run(chunk, move)
        except MemoryError:
            if score[chunk.start] != NOT_MOVED:
                raise
            return False
        return True

    score[::size] = NOT_MOVED
    with ThreadPool(count if count > 1 and len(chunks) > 1 else 0) as pool:
        for move in (False, True):
            have_run = list(in_order((pool.submit(try_to_run, chunk, move) for chunk in chunks), count))
            # A thread that found no memory left its chunk alone. The others' memory is idle by now.
            for chunk, has_run in zip(chunks, have_run, strict=True):
                if not has_run:
                    run(chunk, move)
    return Slides(moved.view(bool), score)


def writable_array(numpy: Any, boards: object, function: str, verb: str) -> Any:
    array = as_array(numpy, boards)
    if array is None:
        raise BoardTypeError(f"{function} {verb}s a 3-D array of integers in place, not {describe(boards)}")
    if not array.flags.writeable:
        raise BoardError(f"{function} {verb}s the boards in place, but the array is read-only")
    extent = array.itemsize
    for stride, length in sorted(zip(map(abs, array.strides), array.shape, strict=True)) if array.size else ():
        if length > 1 and stride < extent:
            raise BoardError(f"the array's cells share memory, so they cannot {verb} separately")
        extent += stride * (length - 1)
    return array


def check_order(order: Any) -> list[Direction] | None:
    if order is None:
        return None
    is_collection = isinstance(order, Sized) and isinstance(order, Iterable)
    if not is_collection or isinstance(order, (str, Mapping, set, frozenset)) or is_table(order):
        raise TypeError(f"order must be a sequence of the four directions, not {describe(order)}")
    wanted = "order must name each of the four directions once"
    if len(order) != 4:
        raise ValueError(f"{wanted}, but it has {count_items(len(order))}")
    names = [_named_direction(name, f"order[{index}]") for index, name in enumerate(as_numpy(order))]
    for direction in Direction:
        if direction not in names:
            repeated = max(names, key=names.count)
            raise ValueError(f"{wanted}, but it repeats {repeated!r} and leaves out {direction!r}")
    return names


def _check_directions(numpy: Any, directions: Any, order: list[Direction] | None, total: int) -> Any:
    """Return one direction, or a sequence that can be sliced, with an item for each board."""
    if isinstance(directions, (str, bytes)) or not numpy.iterable(directions):
        return _direction(directions, order, "directions")
    if isinstance(directions, Mapping) or not is_sequence(directions):
        raise TypeError(f"directions must be one direction or a sequence of them, not {describe(directions)}")
    if len(directions) != total:
        raise ValueError(f"there are {total} boards, but {len(directions)} directions")
    if isinstance(directions, (list, tuple, numpy.ndarray)):
        return directions
    view = as_buffer(directions)
    return list(directions) if view is None else numpy.asarray(view)


def _codes(directions: Any, order: list[Direction] | None, first: int) -> int | list[int]:
    if isinstance(directions, Direction):
        return CODES[directions]
    return [
        CODES[
            name if isinstance(name, str) and name in CODES else _direction(name, order, f"directions[{index}]")
        ]
        for index, name in enumerate(directions, first)
    ]


def _direction(direction: object, order: list[Direction] | None, place: str) -> Direction:
    number = as_integer(direction)
    if number is None and order and not isinstance(direction, str):
        raise TypeError(f"{place} must be an integer or a name, not {describe(direction)}")
    if number is None:
        return _named_direction(direction, place)
    if order is None:
        raise TypeError(f"{place} is a number, so give order, the four names in your numbering")
    if not 0 <= number < 4:
        raise ValueError(f"{place} must be from 0 to 3, not {describe(number)}")
    return order[number]


def _named_direction(name: object, place: str) -> Direction:
    try:
        return check_direction(name)
    except (TypeError, ValueError) as error:
        raise type(error)(f"{place}: {error}") from None
