"""Asserts that the installed compiled core runs and agrees with the fallback.

This is each wheel's test. It needs only the standard library, and uses NumPy if it is there.
`.ci/platforms searches` shows that it reaches every compiled search.

    python tests/check_install.py [EXPECTED_BACKEND]
"""

import dataclasses
import importlib
import importlib.machinery
import importlib.util
import math
import os
import platform
import random
import sys
import sysconfig
import threading
from array import array
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import fastpuzzles
from fastpuzzles import fallback
from fastpuzzles._backend import KERNELS
from fastpuzzles._blocks.core import (
    add_tiles_to_chunk,
    find_moves_in_chunk,
    pack_chunk,
    run_pass,
    solve_chunk,
    use_kernel,
)
from fastpuzzles._blocks.steps.draws import Draws

COMPARED = set()
READ = set()
HAS_NUMPY = importlib.util.find_spec("numpy") is not None
# The seed, side, letters and options of boards on which branch and cut must branch, or has a budget or an end.
HARD_COMBOS = [
    (16, 14, "RRRR#", {"neighbors": 4}),
    (91, 10, "RRR#G", {"recolor": 3}),
    (16, 14, "RRRR#", {"neighbors": 4, "end": (7, 7)}),
    (0, 16, "RRR##", {"end": (8, 8)}),
]


def check_every_module_loads():
    """But for the vector kernels. Only `use_kernel` knows which of those this processor may load."""
    package = Path(fastpuzzles.__file__).parent
    names = set()
    for path in package.rglob("*"):
        # iOS keeps each compiled module elsewhere, and leaves a .fwork file in its place.
        if path.name.endswith((*importlib.machinery.EXTENSION_SUFFIXES, ".fwork")):
            names.add(".".join([*path.relative_to(package.parent).parent.parts, path.name.partition(".")[0]]))
    assert {f"fastpuzzles._{puzzle}.core" for puzzle in ("blocks", "combos", "tours")} <= names
    for name in names:
        if name.rpartition(".")[2] not in {"avx512", "avx2", "neon"}:
            importlib.import_module(name)


def read_fields(result):
    """Read every field as a user would, since a result can be built wrongly and still compare equal."""
    if dataclasses.is_dataclass(result):
        READ.add(type(result))
        for field in dataclasses.fields(result):
            assert getattr(result, field.name) is vars(result)[field.name], field.name
    return result


def check_every_result_was_read():
    kinds = set(filter(dataclasses.is_dataclass, (getattr(fastpuzzles, name) for name in fastpuzzles.__all__)))
    assert kinds - READ == (set() if HAS_NUMPY else {fastpuzzles.Slides}), kinds - READ


def agree(name, *arguments, **options):
    COMPARED.add(name)
    ours, theirs = (getattr(solver, name)(*arguments, **options) for solver in (fastpuzzles, fallback))
    read_fields(ours)
    is_array = hasattr(ours, "tolist")
    assert ours.tolist() == theirs.tolist() if is_array else ours == theirs, (name, arguments, options)
    return ours


def check_new_tiles():
    def assert_close(ours, theirs, tolerance):
        for direction in fastpuzzles.Direction:
            one, other = getattr(read_fields(ours), direction), getattr(theirs, direction)
            assert one == other or math.isclose(one, other, rel_tol=tolerance), (ours, theirs)

    crowded = [[32768, 32768, 8, 2], [4, 64, 32, 4], [2, 8, 2, 16], [4, 2, 0, 2]]
    small = [[8, 4, 2], [2, 0, 2]]
    for board, moves, options in [
        (crowded, 3, {}),
        ([[2, 4, 8, 16], [4, 8, 16, 32], [8, 2, 32, 64], [4, 2, 0, 2]], 3, {}),
        ([[2, 4, 8, 0], [0, 2, 4, 8], [0, 0, 0, 16], [2, 0, 0, 0]], 3, {"tile": 32}),
        (small, 6, {"locked": [(0, 0)], "four": 0.5}),
        (small, None, {"tile": 32}),
        (small, None, {"locked": [(0, 0)]}),
    ]:
        assert_close(*(twin.rate_moves(board, moves, **options) for twin in (fastpuzzles, fallback)), 1e-9)
    games = [twin.solve_game([[0, 0], [0, 0]]) for twin in (fastpuzzles, fallback)]
    assert_close(*(game.rate([[2, 4], [0, 8]]) for game in games), 1e-6)
    dense = fastpuzzles.solve_game([[0] * 3] * 2)
    assert math.isclose(dense.value, 480.258271776, rel_tol=1e-6)
    assert_close(dense.rate(small), fastpuzzles.rate_moves(small, None), 1e-6)
    # No dense table could hold these tiles, but an 8 is certain long before the board fills.
    ladder = [[2, 4, 8, 16], [32, 64, 128, 256], [512, 1024, 2048, 4096], [2, 0, 0, 0]]
    assert math.isclose(fastpuzzles.rate_moves(ladder, None, tile=8).value, 1)
    try:
        fastpuzzles.solve_game([[0] * 4] * 4)
    except MemoryError:
        pass
    else:
        raise AssertionError("a whole 4x4 game was not refused")
    COMPARED.update(["rate_moves", "solve_game"])

    board = [[2, 0, 0], [0, 4, 0]]
    agree("legal_moves", board)
    spawned = [[row[:] for row in board] for _ in range(2)]
    cells = [
        twin.spawn(each, rng=random.Random(1))
        for twin, each in zip((fastpuzzles, fallback), spawned, strict=True)
    ]
    assert (cells[0], spawned[0]) == (cells[1], spawned[1])
    COMPARED.update(["spawn", "spawn_all", "legal_moves_all"])
    if HAS_NUMPY:
        check_steps()


def check_steps():
    import numpy

    for shape in ((100, 4, 4), (100, 3, 5)):
        ours, theirs = numpy.zeros((2, *shape), numpy.uint8)
        for seed in range(12):
            fastpuzzles.spawn_all(ours, rng=random.Random(seed), exponents=True)
            fallback.spawn_all(theirs, rng=random.Random(seed), exponents=True)
        assert (ours == theirs).all()
        agree("legal_moves_all", ours, exponents=True)


def check_blocks(rng):
    for side in (1, 3, 4, 7, 12, 16, 19, 24, 27, 32):
        board = [rng.choices([0, 2, 4, 8, 16, 2**40], k=side) for _ in range(side)]
        moves = 8 if side < 5 else 5 if side <= 12 else 3
        agree("best_moves", board, moves)
        agree("max_block", board, moves)
        twin = [row[:] for row in board]
        assert (read_fields(fastpuzzles.slide(board, "up")), board) == (fallback.slide(twin, "up"), twin)
    COMPARED.add("slide")
    made = agree("make_block", 3, 3, difficulty="easy")
    assert fastpuzzles.verify_moves(made.board, made.moves, tile=made.block) == made.block


def check_long_block_searches():
    """These reach the sieve, the beam search and the team. The fallback can only replay them."""
    plays = []
    for seed, side, moves in [(0, 12, 10), (1, 12, 10), (2, 20, 8), (0, 10, 18)]:
        rng = random.Random(seed)
        board = [rng.choices([0, *(2**e for e in range(1, 11))], k=side) for _ in range(side)]
        play = fastpuzzles.best_moves(board, moves)
        assert play.optimal
        assert fastpuzzles.best_moves(board, moves, workers=2) == play
        assert fastpuzzles.max_block(board[::-1], moves) == play.block
        for direction in play.moves:
            fallback.slide(board, direction)
        assert max(map(max, board)) == play.block
        plays.append(play)
    return plays


def check_lanes(rng):
    """Five moves at each size, a dive, and the sieve behind `max_blocks`, which itself needs NumPy."""
    for side in (4, 7, 11, 15, 19, 22):
        boards = [[rng.choices([0, 2, 4, 8, 16, 32], k=side) for _ in range(side)] for _ in range(64)]
        boards[0] = [[2] * side] * side
        expected = [fastpuzzles.best_moves(board).block for board in boards]
        assert list(map(fastpuzzles.max_block, boards)) == expected
        packed, _ = pack_chunk(boards, 0, False)
        assert [1 << exponent for exponent in solve_chunk(packed, b"\0", 1e9, 5)] == expected


def check_buffers(rng):
    """The code behind NumPy input and `slide_all`, which other buffers reach where there is no NumPy."""
    count = 70
    for typecode, side in [("B", 4), ("H", 4), ("I", 4), ("Q", 4), ("H", 5)]:
        for exponents, values in ((True, range(5)), (False, (0, 2, 4, 8, 16))):
            cells = array(typecode, rng.choices(values, k=count * side * side))
            view = memoryview(cells).cast("B")
            first = view[: len(view) // count].cast(typecode, (side, side))
            assert fastpuzzles.max_block(first, exponents=exponents) == fallback.max_block(
                first.tolist(), exponents=exponents
            )
            boards = view.cast(typecode, (count, side, side))
            twins, directions = boards.tolist(), rng.choices(range(4), k=count)
            moved, scores = bytearray(directions), array("q", [0] * count)
            for move in (False, True):
                run_pass(boards, moved, scores, 0, move, exponents)
            slides = [
                fallback.slide(twin, list(fastpuzzles.Direction)[direction], exponents=exponents)
                for twin, direction in zip(twins, directions, strict=True)
            ]
            assert boards.tolist() == twins
            assert list(zip(moved, scores, strict=True)) == [(slide.moved, slide.score) for slide in slides]
            check_a_step(boards, exponents)


def check_a_step(boards, exponents):
    """The code behind `legal_moves_all` and `spawn_all`."""
    twins, draws = boards.tolist(), Draws(seed=1, fours=2**31)
    legal = memoryview(bytearray(4 * len(twins))).cast("B", (len(twins), 4))
    find_moves_in_chunk(boards, 0, exponents, [0, 1, 2, 3], legal)
    add_tiles_to_chunk(boards, 0, exponents, draws, b"\1" * len(twins))
    for index, (twin, flags) in enumerate(zip(twins, legal.tolist(), strict=True)):
        allowed = fallback.legal_moves(twin, exponents=exponents)
        assert flags == [direction in allowed for direction in fastpuzzles.Direction]
        gaps = [(r, c) for r, row in enumerate(twin) for c, value in enumerate(row) if not value]
        if gaps:
            rank, exponent = draws.new_tile(index, len(gaps))
            row, col = gaps[rank]
            twin[row][col] = exponent if exponents else 2**exponent
    assert boards.tolist() == twins


def check_combos(rng):
    for turn in range(12):
        board = ["O" + "".join(rng.choices("RRGB*#", k=3))] + [
            "".join(rng.choices("RGB#", k=4)) for _ in range(3)
        ]
        options = {"teleport": turn % 2 == 1, "recolor": turn % 3}
        combo = agree("best_combo", board, **options)
        agree("max_combo", board, neighbors=4, **options)
        agree("best_landings", board)
        agree("combo_odds", board, "R", 1)
        fastpuzzles.verify_combo(board, combo.path, start=combo.start, recolor=turn % 3)
    agree("make_combo", 5, 5, difficulty="easy")
    agree("best_combo", ["RRGB", "GRBB", "RG*B"], free_start=True, end=(0, 0))


def check_long_combo_searches(rng):
    """The fallback cannot finish a board that needs the heavy solvers, so its mirror image must agree."""
    for _ in range(20):
        board = ["O" + "R" * 9] + ["".join(rng.choices("RRR##", k=10)) for _ in range(9)]
        assert fastpuzzles.max_combo(board) == fastpuzzles.max_combo(board[::-1]), board
    for seed, side, letters, options in HARD_COMBOS:
        rng = random.Random(seed)
        board = ["O" + "".join(rng.choices(letters, k=side - 1))]
        board += ["".join(rng.choices(letters, k=side)) for _ in range(side - 1)]
        combo = fastpuzzles.best_combo(board, **options)
        assert combo.optimal
        fastpuzzles.verify_combo(board, combo.path, start=combo.start, **options)
        # An end on the diagonal stays where it is.
        mirrored = ["".join(column) for column in zip(*board, strict=True)]
        assert fastpuzzles.max_combo(mirrored, **options) == combo.length, board


def check_a_chain_that_needs_learning():
    board = "GG#R#R#R#R/RRRRRRRRRR/RR###RBR##/RBRG#GR#RR/GR#R#####R/"
    board += "GBGGRGRBRO/#BRR#RGR#R/##RGRRRGR#/#R#B##RG#R/RRRRBRGRR#"
    assert fastpuzzles.max_combo(board.split("/"), recolor=4) == 51


def check_tours():
    for kind in ("zip", "numbrix", "hidato"):
        made = agree("make_tour", kind, 4, 5, difficulty="easy", walls=2)
        read_fields(agree("explain_tour", made.board, kind, walls=made.walls).steps[0])
        assert agree("solve_tour", made.board, kind, walls=made.walls).path == made.path
        agree("count_tours", [[1, 0, 0], [0, 2, 0], [0, 0, 0]], kind)
        # The fallback cannot finish this one, which uses every word of a bitboard.
        made = fastpuzzles.make_tour(kind, 16, 16, difficulty="easy")
        assert fastpuzzles.solve_tour(made.board, kind) == made


def check_long_tour_searches():
    """These need learning, cut cells and the counting sweep. A board's mirror image must agree."""
    doorway = [[-(cell == "#") for cell in row] for row in (".....#..", "......##", ".....#..")]
    assert fastpuzzles.solve_tour(doorway, "hidato").status == "none"
    # Each room has a cell too many of one shade.
    rooms = [[0] * 12 if row == 1 else [0] * 5 + [-1, -1] + [0] * 5 for row in range(5)]
    rooms[0][0], rooms[0][11] = 1, 2
    assert fastpuzzles.solve_tour(rooms, "zip").status == "none"
    assert fastpuzzles.count_tours([[0] * 7] * 7, "numbrix") == 27_070_560
    for kind in ("zip", "numbrix", "hidato"):
        made = fastpuzzles.make_tour(kind, 11, 11, difficulty="hard")
        assert fastpuzzles.solve_tour(made.board[::-1], kind).status == "unique"


def check_batches(rng):
    if not HAS_NUMPY:
        for name in ("max_blocks", "max_combos", "slide_all"):
            COMPARED.add(name)
            try:
                getattr(fastpuzzles, name)([], *["up"] * (name == "slide_all"))
            except ImportError as error:
                message = str(error)
            assert message.startswith(f"{name} returns NumPy arrays"), message
        return
    import numpy

    for side in (4, 7):
        boards = numpy.array(rng.choices(range(4), k=70 * side * side), numpy.uint8).reshape(70, side, side)
        agree("max_blocks", boards, 3, exponents=True)
        twins = boards.copy()
        assert read_fields(fastpuzzles.slide_all(boards, "up", exponents=True)) == fallback.slide_all(
            twins, "up", exponents=True
        )
        assert (boards == twins).all()
    COMPARED.add("slide_all")
    agree("max_combos", [["O" + "".join(rng.choices("RG", k=3)), "RRGG"] for _ in range(20)])


def check_small_stack():
    board = ["O" + "R" * 15, *["RRR#" * 4, "R" * 16] * 7]
    threading.stack_size(256 * 1024)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(fastpuzzles.best_combo, board, recolor=8, timeout=1).result().length > 150


def main():
    backend = fastpuzzles.backend()
    assert backend != "python"
    assert sys.argv[1:] in ([], [backend]), backend
    target = sysconfig.get_platform().replace("universal2", platform.machine())
    if "arm64" in target or "aarch64" in target:
        assert backend == "neon"
    # Every x86-64 runner has AVX2, so without it the processor detection is broken.
    if os.environ.get("CIBUILDWHEEL") and target.endswith(("x86_64", "amd64")):
        assert "avx2" in KERNELS
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        assert not sys._is_gil_enabled()
    check_every_module_loads()
    plays = []
    for kernel in KERNELS:
        use_kernel(kernel)
        check_blocks(random.Random(0))
        check_lanes(random.Random(0))
        check_buffers(random.Random(0))
        check_batches(random.Random(0))
        plays.append(check_long_block_searches())
    assert all(others == plays[0] for others in plays)
    # These do not use the kernels.
    check_combos(random.Random(0))
    check_long_combo_searches(random.Random(0))
    check_a_chain_that_needs_learning()
    check_new_tiles()
    check_tours()
    check_long_tour_searches()
    check_every_result_was_read()
    assert {name for name in fallback.__all__ if not name.startswith("verify_")} == COMPARED
    if sys.platform != "emscripten":  # which has no threads
        check_small_stack()
    print(f"{', '.join(KERNELS)} agree with the fallback on {sys.platform} {platform.machine()}")


if __name__ == "__main__":
    main()
