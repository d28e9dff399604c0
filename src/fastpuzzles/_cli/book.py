"""`fastpuzzles book`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from .._common.arguments import check_integer, check_timeout
from .._common.errors import describe
from .._common.files import write_whole
from .._print.book import Book
from .._record.maker import Posed
from . import inputs, makers, output
from .status import DONE, warn
from .waiting import with_progress

SUMMARY = "set puzzles as a book to print, with the answers at the back"
EXAMPLE = "fastpuzzles make zip 7x7 --count 24 | fastpuzzles book zip --out book.html"
MAX_TITLE = 120
MAX_PER_PAGE = 100
MAX_PUZZLES = 10_000


def add_arguments(parser: ArgumentParser) -> None:
    makers.add_kind(parser)
    inputs.add_arguments(parser)
    parser.add_argument("--out", required=True, metavar="BOOK.html", help="the file to write")
    parser.add_argument("--title", metavar="TEXT", help="default: the kind of puzzle")
    parser.add_argument("--per-page", type=int, metavar="N", help="default: as many as leave room to write")
    parser.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4", help="default: a4")
    makers.add_options(parser, lambda maker: maker.book_options)


def run(options: Namespace) -> int:
    check_timeout(options.timeout)
    title = options.title or options.kind.title()
    if len(title) > MAX_TITLE:
        raise ValueError(f"--title must have at most {MAX_TITLE} characters, not {len(title)}")
    if options.per_page is not None:
        check_integer("--per-page", options.per_page, 1, MAX_PER_PAGE)
    output.check_is_not_input("--out", options.out, options.file)
    output.check_output_name("--out", "book", options.out, (".html", ".htm"))
    record, maker = makers.MAKERS[options.kind]
    choices = makers.chosen(options, lambda maker: maker.book_options)
    source = inputs.Input(options, record.notation(choices))

    def pose(numbered: tuple[int, Any]) -> Posed:
        number, board = numbered
        if number > MAX_PUZZLES:
            raise ValueError(f"a book holds at most {MAX_PUZZLES} puzzles")
        labels = "".join(f" ({describe(label)})" for label in source.label().values())
        return maker.pose(choices, board, f"puzzle {number}{labels}")

    puzzles = list(with_progress(pose, enumerate(source, 1), "puzzles", None, options))
    book = Book(title, puzzles, options.paper, options.per_page)
    if (options.per_page or 0) > book.most_per_page:
        raise ValueError(
            f"--per-page must be at most {book.most_per_page} here, or the numbers could not be read"
        )
    if (options.per_page or 0) > book.roomy_per_page:
        warn(f"the cells are small to write in; --per-page {book.roomy_per_page} gives them room")
    write_whole(options.out, book.to_html(options.kind, maker.rules(puzzles), maker.example(options.kind)))
    return DONE
