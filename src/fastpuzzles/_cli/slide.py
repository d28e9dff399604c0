"""`fastpuzzles slide`"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from .._blocks.rules import Direction, check_direction
from . import shared_options
from .loop import answer_each

SUMMARY = "print the board after one move, or several"
EXAMPLE = r"printf '2 2 2 0\n4 2 0 2\n' | fastpuzzles slide left,up"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "directions",
        type=_directions,
        metavar="DIRECTIONS",
        help="right, down, left or up (or R, D, L or U), joined by commas",
    )
    parser.add_argument("--exponents", action="store_true", help="cells hold e for the tile 2**e")
    shared_options.add_input_and_output(parser)


def _directions(text: str) -> list[Direction]:
    try:
        return [check_direction(word.strip().lower()) for word in text.split(",")]
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from error


def run(options: Namespace) -> int:
    from .._descriptions.blocks import AfterMoves

    after_moves = AfterMoves(options.directions, exponents=options.exponents, exponents_option="--exponents")
    return answer_each(after_moves, options)
