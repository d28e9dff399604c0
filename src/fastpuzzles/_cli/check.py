"""`fastpuzzles check`"""

from argparse import ArgumentParser, Namespace

from .tasks import add_task_arguments

SUMMARY = "find the smallest board on which your own program is wrong"
EXAMPLE = "fastpuzzles check block Main.java\n  fastpuzzles check block -- ./solution"


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s {block,slide,combo} [options] (SOURCE | -- COMMAND...)"
    parser.set_defaults(command=[])  # what follows --
    add_task_arguments(parser)
    parser.add_argument("source", nargs="?", metavar="SOURCE", help="a Python, C, C++, Java or JavaScript file")
    parser.add_argument("--input-file", metavar="NAME", help="the program reads this file")
    parser.add_argument("--output-file", metavar="NAME", help="the program writes this file")
    parser.add_argument("--cases", type=int, default=200, metavar="N", help="how many boards (default: 200)")
    parser.add_argument(
        "--time-limit",
        type=float,
        default=4,
        metavar="SECONDS",
        help="of CPU time, for a board (default: 4, which is looser than a judge's)",
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="runs at once (default: one a core, up to 4)")
    parser.add_argument("--save", metavar="DIR", help="write the failing case there, as NN.in and NN.out")
    parser.add_argument("--json", action="store_true", help="print the result as an object")


def run(options: Namespace) -> int:
    from . import checking

    return checking.run(options)
