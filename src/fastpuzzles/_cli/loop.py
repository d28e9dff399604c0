"""The one loop of the commands that read boards: read, solve, write and remark, as a description says."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import islice

from .._descriptions.description import Answer, Board, Description
from . import output
from .inputs import Input
from .status import DONE, OUT_OF_TIME, stderr_is_terminal, warn
from .waiting import with_progress


def answer_each(
    description: Description[Board, Answer], options: Namespace, *, has_slow_remarks: bool = False
) -> int:
    """Answer each board as it is read, and return the exit status."""
    source = Input(options, description.notation)
    picture_file = getattr(options, "svg", None)  # not every command has the option
    boards: Iterable[Board] = source
    if picture_file is not None:
        output.check_is_not_input("--svg", picture_file, options.file)
        output.check_picture_name(picture_file)
        boards = [_only_board(source)]

    status = DONE
    for number, answer in enumerate(_answers(description, source, boards, options), 1):
        if picture_file is not None:
            output.write_svg(picture_file, description.svg(answer))
        if description.is_spaced and number > 1 and not options.json:
            print()
        if options.json:
            output.print_json(**source.label(), **description.fields(answer))
        elif options.show:
            with output.drawing() as console:
                description.show(console, answer)
        else:
            sys.stdout.write(description.text(answer, source.reader.size_line) + "\n")
        if has_slow_remarks:  # the answer must not wait for them
            sys.stdout.flush()
        if remark := description.remark(answer, number):
            warn(remark.message)
            if remark.is_out_of_time:
                status = OUT_OF_TIME
    return status


def _only_board(source: Iterable[Board]) -> Board:
    first, *others = islice(source, 2)  # an input without a board is the reader's error
    if others:
        raise ValueError("--svg draws one board, but the input has several")
    return first


def _answers(
    description: Description[Board, Answer], source: Input[Board], boards: Iterable[Board], options: Namespace
) -> Iterator[Answer]:
    def flush_and_solve(board: Board) -> Answer:
        # Earlier answers must not wait for a long search, but a flush takes longer than a quick one.
        if not description.is_quick(board):
            sys.stdout.flush()
        try:
            return description.solve(board)
        except ValueError as error:  # such as a Zip that lacks a number
            raise source.located(error) from None

    if not stderr_is_terminal():
        return map(flush_and_solve, boards)
    is_typed = options.file == "-" and sys.stdin.isatty()
    return with_progress(flush_and_solve, boards, "boards", None, options, is_typed=is_typed)
