"""Recognises a program that never reads its input, whatever it prints and whether or not it ends."""

import threading

from ..launch.process import PIPE_BYTES, run_process
from .opened_files import file_advice, opened_file
from .runs import RUNTIME_ERROR, TIME_LIMIT, Program, Run
from .sanitizers import find_undefined_behavior

IF_A_FILE = "If it reads a file, read standard input instead, or pass --input-file NAME"


def find_unread_input(program: Program, failure: Run) -> str | None:
    """Return the advice. A crash is left alone, since it may only have come before the reading."""
    if not failure.is_input_left or failure.verdict == RUNTIME_ERROR:
        return None
    command = program.command
    if command.input_file and not opened_file(command.source, failure.output, command.input_file):
        return None

    # Opening /dev/stdin reads a file without moving our position in it, but it does empty a pipe.
    piped = command._replace(is_piped=True, input_file=None)
    question = program.format.question(failure.cases)[:PIPE_BYTES]
    ending = run_process(piped, question, program.time_limit, threading.Event())
    # A program that maps its input into memory crashes on a pipe.
    if not ending.is_input_left or ending.status not in (0, None):
        return None
    # We cannot see whether an input file is read, only whether the program does the same without it.
    if command.input_file and ending.output.strip() != failure.output:
        return None

    if name := opened_file(command.source, f"{ending.errors}\n{ending.output}", command.input_file):
        return f"it never reads its input, and seems to open a file: {file_advice(name)}"
    # It may be what keeps the program from reaching its reading.
    if advice := find_undefined_behavior(program, failure):
        return advice
    if failure.verdict == TIME_LIMIT:
        return f"it never reads its input before its time runs out, so look at how it starts. {IF_A_FILE}"
    return f"it never reads its input, so its answer cannot depend on the board. {IF_A_FILE}"
