"""What both implementations of `legal_moves_all` and `spawn_all` share."""

from collections.abc import Callable
from typing import Any

from ..._common.arguments import check_flag
from ..._common.batch import as_array, load_numpy
from ..._common.errors import BoardTypeError, describe
from ..._common.jobs import in_order
from ..._common.shape import as_numpy, as_shared_numpy
from ..._common.threads import ThreadPool, count_workers
from ..._common.types import BoolArray
from ..batch import check_order, writable_array
from ..rules import CODES, Direction
from .draws import Draws, check_draws

# Starting a thread takes about as long as a chunk of 4x4 games.
CELLS_PER_CHUNK = 1 << 21

# Each takes a chunk of boards, the index of its first, and whether the cells are exponents.
# This one only raises any error.
Check = Callable[[Any, int, bool], None]
# This one also takes four direction codes, and fills a row of four bytes for each board.
FindMoves = Callable[[Any, int, bool, list[int], Any], None]
# This one also takes the draws, and a byte for each board that says whether it gets a tile.
AddTiles = Callable[[Any, int, bool, Draws, Any], None]


def find_many(find: FindMoves, boards: object, exponents: object, order: object, workers: object) -> BoolArray:
    numpy = load_numpy("legal_moves_all")
    as_exponents, count = check_flag("exponents", exponents), count_workers(workers)
    array = as_array(numpy, as_numpy(boards))
    if array is None:
        raise BoardTypeError(f"legal_moves_all takes a 3-D array of integers, not {describe(boards)}")
    codes = [CODES[direction] for direction in check_order(order) or Direction]
    legal: BoolArray = numpy.empty((len(array), 4), bool)
    flags = legal.view(numpy.uint8)
    _for_chunks(lambda chunk: find(array[chunk], chunk.start, as_exponents, codes, flags[chunk]), array, count)
    return legal


def spawn_many(
    check: Check,
    add: AddTiles,
    boards: object,
    rng: object,
    where: object,
    four: object,
    exponents: object,
    workers: object,
) -> None:
    """Check every board, and only then add the tiles, so that an error changes nothing."""
    numpy = load_numpy("spawn_all")
    as_exponents, count = check_flag("exponents", exponents), count_workers(workers)
    start_draws = check_draws(rng, four)
    array = writable_array(numpy, as_shared_numpy(boards, "spawn_all", "change"), "spawn_all", "change")
    flags = _check_where(numpy, where, len(array)).view(numpy.uint8)
    _for_chunks(lambda chunk: check(array[chunk], chunk.start, as_exponents), array, count)
    draws = start_draws()
    _for_chunks(lambda chunk: add(array[chunk], chunk.start, as_exponents, draws, flags[chunk]), array, count)


def _check_where(numpy: Any, where: object, total: int) -> Any:
    """Return a copy. Numbers are refused, since they could be meant as indices."""
    if where is None:
        return numpy.ones(total, bool)
    wanted = "where must hold True or False for each board"
    try:
        mask = numpy.asanyarray(as_numpy(where))
    except ValueError:  # its items differ in length
        mask = None
    if mask is None or mask.ndim != 1:
        raise TypeError(f"{wanted}, not {describe(where)}")
    if mask.size and mask.dtype != bool:
        raise TypeError(f"{wanted}, not items of type {mask.dtype}")
    if hasattr(mask, "mask") and mask.mask.any():
        raise TypeError(f"{wanted}, but where[{mask.mask.argmax()}] is masked")
    if len(mask) != total:
        raise ValueError(f"there are {total} boards, but where has length {len(mask)}")
    return numpy.array(mask, bool)


def _for_chunks(run: Callable[[slice], None], array: Any, workers: int) -> None:
    size = CELLS_PER_CHUNK // max(array.shape[1] * array.shape[2], 16) or 1
    chunks = [slice(first, first + size) for first in range(0, len(array), size)]
    if workers == 1 or len(chunks) <= 1:
        for chunk in chunks:
            run(chunk)
        return
    with ThreadPool(workers) as pool:
        list(in_order((pool.submit(run, chunk) for chunk in chunks), workers))
