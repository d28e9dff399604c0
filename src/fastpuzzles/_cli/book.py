"""`fastpuzzles book`"""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from .._common.arguments import check_integer, check_timeout
from .._common.errors import describe
from .._solvers import solve_tour
from .._tours.kinds import KINDS
from .._tours.results import NONE, SEVERAL, UNKNOWN, puzzle_of, scene_of
from . import inputs, output, shared_options
from .status import DONE, warn
from .waiting import with_progress

if TYPE_CHECKING:
    from .._text.tours import Written
    from .._tours.draw.book import Entry

SUMMARY = "set Zip, Numbrix or Hidato puzzles as a book to print"
EXAMPLE = "fastpuzzles make zip 7x7 --count 24 | fastpuzzles book zip --out book.html"
MAX_TITLE, MAX_PER_PAGE, MAX_PUZZLES = 120, 100, 10_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", type=str.lower, choices=list(KINDS))
    inputs.add_arguments(parser)
    parser.add_argument("--out", required=True, metavar="BOOK.html", help="the file to write")
    parser.add_argument("--title", metavar="TEXT", help="default: the kind of puzzle")
    parser.add_argument("--per-page", type=int, metavar="N", help="default: as many as leave room to write")
    parser.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4", help="default: a4")
    shared_options.add_timeout(parser)


def run(options: Namespace) -> int:
    from .._common.files import write_whole
    from .._text.tours import ToursText
    from .._tours.draw.book import Book

    check_timeout(options.timeout)
    title = options.title or options.kind.title()
    if len(title) > MAX_TITLE:
        raise ValueError(f"--title must have at most {MAX_TITLE} characters, not {len(title)}")
    if options.per_page is not None:
        check_integer("--per-page", options.per_page, 1, MAX_PER_PAGE)
    output.check_is_not_input("--out", options.out, options.file)
    output.check_output_name("--out", "book", options.out, (".html", ".htm"))
    source = inputs.Input(options, ToursText(options.kind))

    def enter(numbered: tuple[int, "Written"]) -> "Entry":
        number, written = numbered
        if number > MAX_PUZZLES:
            raise ValueError(f"a book holds at most {MAX_PUZZLES} puzzles")
        labels = "".join(f" ({describe(label)})" for label in source.label().values())
        return _entry(written, f"puzzle {number}{labels}", options)

    entries = list(with_progress(enter, enumerate(source, 1), "puzzles", None, options))
    book = Book(title, entries, options.paper, options.per_page)
    if (options.per_page or 0) > book.most_per_page:
        raise ValueError(
            f"--per-page must be at most {book.most_per_page} here, or the numbers could not be read"
        )
    if (options.per_page or 0) > book.roomy_per_page:
        warn(f"the cells are small to write in; --per-page {book.roomy_per_page} gives them room")
    write_whole(options.out, book.to_html())
    return DONE


def _entry(written: "Written", name: str, options: Namespace) -> "Entry":
    from .._descriptions.tours import name_parting
    from .._tours.draw.book import Entry
    from .._tours.human.grading import difficulty_of

    try:
        tour = solve_tour(written.board, options.kind, walls=written.walls, timeout=options.timeout)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if tour.status == UNKNOWN:
        raise TimeoutError(f"{name}: out of time")
    if tour.status == NONE:
        raise ValueError(f"{name} has no tour; `fastpuzzles tour` says what may be to blame")
    if tour.status == SEVERAL:
        raise ValueError(f"{name} has several tours: {name_parting(tour)}")
    puzzle = puzzle_of(tour)
    return Entry(scene_of(tour), difficulty_of(puzzle))
