"""`fastpuzzles make`"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from functools import partial

from .._common.arguments import check_integer
from .._common.jobs import map_in_processes
from .._common.threads import count_workers
from .._record.maker import GRADES, Maker, Posed
from .._record.options import Choices, read_shape
from . import flags, makers, output, sheets
from .status import BAD_INPUT, DONE, OUT_OF_TIME, quiet_on_closed_pipe, warn
from .waiting import with_progress

SUMMARY = "make puzzles of a chosen grade, each with exactly one answer"
EXAMPLE = "fastpuzzles make zip 7x7 --count 6 --svg sheet.svg"
MAX_COUNT = 1_000_000
# After this many, the board is taken to have no more puzzles.
MAX_REPEATS_IN_A_ROW = 100
GRADE_ADVICE = "it is the nearest grade that turned up for this size and these options"


def add_arguments(parser: ArgumentParser) -> None:
    makers.add_kind(parser)
    parser.add_argument("shape", nargs="?", type=flags.keeping_its_message(read_shape), metavar="ROWSxCOLS")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many (default: 1)")
    parser.add_argument("--difficulty", choices=GRADES, help="default: medium")
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="S",
        help="for the first puzzle; later ones take the seeds after it",
    )
    parser.add_argument("--json", action="store_true", help="print an object for each, with its solution")
    parser.add_argument("--svg", metavar="FILE", help="also write a sheet to print, and one with the answers")
    makers.add_options(parser, lambda maker: maker.options)


def run(options: Namespace) -> int:
    _, maker = makers.MAKERS[options.kind]
    count = check_integer("--count", options.count, 1, MAX_COUNT)
    choices = makers.chosen(options, lambda maker: maker.options)
    choices["difficulty"] = options.difficulty or "medium"
    rows, cols = _sides(maker, choices, options.shape)
    if options.svg is not None:
        sheets.check_names(options.svg, count, rows, cols)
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


def _sides(maker: Maker, choices: Choices, given: tuple[int, int] | None) -> tuple[int, int]:
    implied = maker.sides(choices)
    if given and implied and given != implied:
        raise ValueError(
            f"the size is {given[0]}x{given[1]}, but the other options call for {implied[0]}x{implied[1]}"
        )
    sides = given or implied
    if sides is None:
        raise ValueError("give the size of the board, such as 6x6")
    return check_integer("rows", sides[0], 1, maker.max_side), check_integer(
        "cols", sides[1], 1, maker.max_side
    )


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
