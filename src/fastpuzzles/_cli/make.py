"""`fastpuzzles make`"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial

from .._common.arguments import check_integer
from .._solvers import make_tour
from .._tours.board import DIFFICULTIES, MAX_SIDE, SYMMETRIES
from .._tours.kinds import KINDS
from .._tours.results import Tour
from . import inputs, output, shared_options
from .status import BAD_INPUT, DONE, OUT_OF_TIME, quiet_on_closed_pipe, warn
from .waiting import with_progress

SUMMARY = "make Zip, Numbrix or Hidato puzzles that have exactly one tour"
EXAMPLE = "fastpuzzles make zip 7x7 --count 6 --svg sheet.svg"
MAX_COUNT = 1_000_000
# After this many, the board is taken to have no more puzzles.
MAX_REPEATS_IN_A_ROW = 100
GRADE_ADVICE = "it is the nearest grade that turned up for this size and number of walls"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", type=str.lower, choices=list(KINDS))
    parser.add_argument("shape", type=inputs.shape, metavar="ROWSxCOLS")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many (default: 1)")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="default: medium, or the nearest")
    parser.add_argument(
        "--symmetry", choices=SYMMETRIES, default="auto", help="of clues and walls (default: auto)"
    )
    parser.add_argument("--walls", type=int, default=0, metavar="N", help="how many walls each has")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="of the first; the others count on")
    parser.add_argument("--json", action="store_true", help="print an object for each, with its solution")
    parser.add_argument("--svg", metavar="FILE", help="also write a sheet to print, and one with the answers")
    shared_options.add_timeout(parser)


def run(options: Namespace) -> int:
    from . import sheets

    count = check_integer("--count", options.count, 1, MAX_COUNT)
    rows = check_integer("rows", options.shape[0], 1, MAX_SIDE)
    cols = check_integer("cols", options.shape[1], 1, MAX_SIDE)
    if options.svg is not None:
        sheets.check_names(options.svg, count, rows, cols)
    chosen = {name: getattr(options, name) for name in ("walls", "symmetry", "timeout")}
    chosen["difficulty"] = options.difficulty or "medium"
    make = partial(make_tour, options.kind, rows, cols, **chosen)
    # There are seeds to spare, since one that repeats a puzzle is passed over.
    seeds = range(options.seed, options.seed + count * MAX_REPEATS_IN_A_ROW)
    kept, status = [], DONE
    made = _on_all_cores(make, seeds, count)
    different = _without_repeats(zip(seeds, made, strict=True))
    puzzles = with_progress(lambda _: next(different, None), range(count), "puzzles", count, options)
    with closing(made), closing(puzzles):
        for number in range(1, count + 1):
            try:
                puzzle = next(puzzles)
            except TimeoutError as error:
                warn(str(error))
                status = OUT_OF_TIME
                break
            if puzzle is None:
                warn(f"only {number - 1} different puzzles turned up, not {count}; a larger board has more")
                status = BAD_INPUT
                break
            seed, tour = puzzle
            # The sheets are still wanted when nobody reads the text.
            with quiet_on_closed_pipe() if options.svg else nullcontext():
                _print(tour, seed, options)
            if options.difficulty and tour.difficulty != options.difficulty:
                warn(f"puzzle {number} is {tour.difficulty}, not {options.difficulty}: {GRADE_ADVICE}")
            if options.svg:
                kept.append(tour)
    if kept:
        sheets.write(options.svg, kept)
    return status


def _without_repeats(puzzles: Iterable[tuple[int, Tour]]) -> Iterator[tuple[int, Tour]]:
    """Each comes with its seed. They end when new ones no longer turn up."""
    from .._descriptions.tours_writer import format_puzzle

    seen: set[str] = set()  # as text, which takes less memory
    repeats = 0
    for seed, tour in puzzles:
        text = format_puzzle(tour.board, tour.walls)
        if text not in seen:
            seen.add(text)
            repeats = 0
            yield seed, tour
            continue
        repeats += 1
        if repeats == MAX_REPEATS_IN_A_ROW:
            return


def _print(tour: Tour, seed: int, options: Namespace) -> None:
    from .._descriptions.tours import made_fields
    from .._descriptions.tours_writer import format_puzzle

    if options.json:
        output.print_json(**made_fields(tour, seed), difficulty=tour.difficulty)
    else:
        gap = "" if seed == options.seed else "\n"
        print(gap + format_puzzle(tour.board, tour.walls))
    sys.stdout.flush()


def _on_all_cores(make: Callable[..., Tour], seeds: range, count: int) -> Generator[Tour, None, None]:
    """Processes, since choosing clues is Python's work."""
    from .._common.jobs import map_in_processes
    from .._common.threads import count_workers

    workers = min(count_workers(None), count)
    return map_in_processes(partial(_make_from_seed, make), seeds, workers)


def _make_from_seed(make: Callable[..., Tour], seed: int) -> Tour:
    return make(seed=seed)
