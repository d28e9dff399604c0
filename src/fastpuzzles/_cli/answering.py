"""The one loop of the commands that read boards: read, solve, write and remark, as the puzzle's record says."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from itertools import islice

from .._record import Record
from .._record.question import Answer, Board, Command, Question, Wishes
from . import flags, inputs, output
from .inputs import Input
from .status import DONE, OUT_OF_TIME, stderr_is_terminal, warn


class Answering:
    """A puzzle's command, in the form that the other commands' modules have."""

    def __init__(self, record: Record, command: Command) -> None:
        self._record, self._command = record, command
        self.SUMMARY, self.EXAMPLE = command.summary, command.example

    def add_arguments(self, parser: ArgumentParser) -> None:
        flags.add_options(parser, self._command.options)
        if self._command.modes:
            flags.add_options(parser.add_mutually_exclusive_group(), self._command.modes)
        inputs.add_arguments(parser)
        form = parser.add_mutually_exclusive_group()
        form.add_argument("--show", action="store_true", help="draw the answer in the terminal")
        form.add_argument(
            "--json", action="store_true", help="print an object for each board, with every field"
        )
        parser.add_argument("--svg", metavar="FILE", help="also draw the answer to one board in this file")

    def run(self, options: Namespace) -> int:
        choices = flags.chosen(options, self._command.options)
        wishes = Wishes(options.json, has_picture=options.show or options.svg is not None, tell=warn)
        question = self._command.ask(choices | flags.chosen(options, self._command.modes), wishes)
        return _answer_each(question, Input(options, self._record.notation(choices)), options)


def _answer_each(question: Question[Board, Answer], source: Input[Board], options: Namespace) -> int:
    """Answer each board as it is read, and return the exit status."""
    boards: Iterable[Board] = source
    if options.svg is not None:
        output.check_is_not_input("--svg", options.svg, options.file)
        output.check_picture_name(options.svg)
        boards = [_only_board(source)]

    status = DONE
    for number, answer in enumerate(_answers(question, source, boards, options), 1):
        if options.svg is not None:
            output.write_picture(options.svg, question.picture(answer))
        if question.is_spaced and number > 1 and not options.json:
            print()
        if options.json:
            output.print_json(**source.label(), **question.fields(answer))
        elif options.show:
            output.show(question.picture(answer))
        else:
            sys.stdout.write(question.text(answer, source.reader.size_line) + "\n")
        if question.has_slow_remarks:
            sys.stdout.flush()
        if remark := question.remark(answer, number):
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
    question: Question[Board, Answer], source: Input[Board], boards: Iterable[Board], options: Namespace
) -> Iterator[Answer]:
    def flush_and_solve(board: Board) -> Answer:
        # Earlier answers must not wait for a long search, but a flush takes longer than a quick one.
        if not question.is_quick(board):
            sys.stdout.flush()
        try:
            return question.solve(board)
        except ValueError as error:  # such as a Zip that lacks a number
            raise source.located(error) from None

    if not stderr_is_terminal():
        return map(flush_and_solve, boards)
    from .waiting import with_progress

    is_typed = options.file == "-" and sys.stdin.isatty()
    return with_progress(flush_and_solve, boards, "boards", None, options, is_typed=is_typed)
