"""`fastpuzzles make`"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial

from .._common.arguments import check_integer
from .._common.jobs import map_in_processes
from .._common.threads import count_workers
from .._record.maker import GRADES, Posed
from .._record.options import SHAPE, TIMEOUT
from . import flags, output, sheets
from .makers import MAKERS, add_kind
from .status import BAD_INPUT, DONE, OUT_OF_TIME, quiet_on_closed_pipe, warn
from .waiting import with_progress

SUMMARY = "make Zip, Numbrix or Hidato puzzles that have exactly one tour"
EXAMPLE = "fastpuzzles make zip 7x7 --count 6 --svg sheet.svg"
MAX_COUNT = 1_000_000
# After this many, the board is taken to have no more puzzles.
MAX_REPEATS_IN_A_ROW = 100
GRADE_ADVICE = "it is the nearest grade that turned up for this size and number of walls"


def add_arguments(parser: ArgumentParser) -> None:
    add_kind(parser)
    flags.add_options(parser, [SHAPE._replace(help="the rows and columns of each board", is_positional=True)])
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many (default: 1)")
    parser.add_argument("--difficulty", choices=GRADES, help="default: medium, or the nearest")
    flags.add_options(parser, dict.fromkeys(option for _, maker in MAKERS.values() for option in maker.options))
    parser.add_argument(
        "--seed", type=int, default=0, metavar="S", help="for the first puzzle; the next gets S + 1"
    )
    parser.add_argument("--json", action="store_true", help="print an object for each, with its solution")
    parser.add_argument("--svg", metavar="FILE", help="also write a sheet to print, and one with the answers")
    flags.add_options(parser, [TIMEOUT])


def run(options: Namespace) -> int:
    _, maker = MAKERS[options.kind]
    count = check_integer("--count", options.count, 1, MAX_COUNT)
    rows = check_integer("rows", options.shape[0], 1, maker.max_side)
    cols = check_integer("cols", options.shape[1], 1, maker.max_side)
    if options.svg is not None:
        sheets.check_names(options.svg, count, rows, cols)
    choices = flags.chosen(options, (*maker.options, TIMEOUT))
    choices |= {"kind": options.kind, "difficulty": options.difficulty or "medium"}
    make = partial(maker.make, choices, rows, cols)
    # There are seeds to spare, since one that repeats a puzzle is passed over.
    seeds = range(options.seed, options.seed + count * MAX_REPEATS_IN_A_ROW)
    kept, status = [], DONE
    made = map_in_processes(make, seeds, min(count_workers(None), count))  # making is Python's work
    different = _without_repeats(zip(seeds, made, strict=True))
    puzzles = with_progress(lambda _: next(different, None), range(count), "puzzles", count, options)
    with closing(made), closing(puzzles):
        for number in range(1, count + 1):
            try:
                seeded = next(puzzles)
            except TimeoutError as error:
                warn(str(error))
                status = OUT_OF_TIME
                break
            if seeded is None:
                warn(f"only {number - 1} different puzzles turned up, not {count}; a larger board has more")
                status = BAD_INPUT
                break
            seed, puzzle = seeded
            # The sheets are still wanted when nobody reads the text.
            with quiet_on_closed_pipe() if options.svg else nullcontext():
                _print(puzzle, seed, options)
            if options.difficulty and puzzle.grade != options.difficulty:
                warn(f"puzzle {number} is {puzzle.grade}, not {options.difficulty}: {GRADE_ADVICE}")
            if options.svg:
                kept.append(puzzle)
    if kept:
        sheets.write(options.svg, options.kind, maker.rules(kept), kept)
    return status


def _without_repeats(puzzles: Iterable[tuple[int, Posed]]) -> Iterator[tuple[int, Posed]]:
    """Each comes with its seed. They end when new ones no longer turn up."""
    seen: set[str] = set()  # as text, which takes less memory
    repeats = 0
    for seed, puzzle in puzzles:
        text = puzzle.text()
        if text not in seen:
            seen.add(text)
            repeats = 0
            yield seed, puzzle
            continue
        repeats += 1
        if repeats == MAX_REPEATS_IN_A_ROW:
            return


def _print(puzzle: Posed, seed: int, options: Namespace) -> None:
    if options.json:
        output.print_json(**puzzle.fields(), seed=seed, difficulty=puzzle.grade)
    else:
        gap = "" if seed == options.seed else "\n"
        print(gap + puzzle.text())
    sys.stdout.flush()
