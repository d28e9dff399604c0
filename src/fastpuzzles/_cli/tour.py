"""`fastpuzzles tour`"""

from argparse import ArgumentParser, Namespace

from .._common.arguments import check_timeout
from .._tours.board import check_limit
from .._tours.kinds import KINDS
from . import shared_options
from .loop import answer_each
from .status import warn

SUMMARY = "solve a Zip, Numbrix or Hidato puzzle, and prove whether it is unique"
EXAMPLE = r"printf '1 . .\n. 3 .\n2 . .\n' | fastpuzzles tour zip --show"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", type=str.lower, choices=list(KINDS))
    question = parser.add_mutually_exclusive_group()
    question.add_argument("--hint", action="store_true", help="give only the next step, with its reason")
    question.add_argument("--explain", action="store_true", help="give the grade, and every step")
    question.add_argument("--count", action="store_true", help="print the number of tours instead")
    parser.add_argument("--limit", type=int, metavar="N", help="with --count: stop at N")
    shared_options.add_input_and_output(parser)
    shared_options.add_search_options(parser)


def run(options: Namespace) -> int:
    from .._descriptions.tours import SolvedTour, TourCount
    from .._tours.enumeration import CountTooLargeError

    # A wrong value is reported before options that do not go together.
    check_timeout(options.timeout)
    check_limit(options.limit)
    if options.limit is not None and not options.count:
        raise ValueError("--limit is for --count")
    if options.hint or options.explain:
        from .._descriptions.hints import ExplainedTour

        explained = ExplainedTour(
            options.kind, is_hint=options.hint, timeout=options.timeout, on_slow_suspects=_say_no_tour
        )
        return answer_each(explained, options)
    if not options.count:
        return answer_each(SolvedTour(options.kind, timeout=options.timeout), options, has_slow_remarks=True)
    if options.show or options.svg:
        raise ValueError("--count gives only a number, so there is nothing to draw")
    try:
        return answer_each(TourCount(options.kind, limit=options.limit, timeout=options.timeout), options)
    except CountTooLargeError as error:
        raise TimeoutError(error.advising("--limit N", "--timeout SECONDS")) from None


def _say_no_tour() -> None:
    warn("there is no tour; looking for what is to blame")
