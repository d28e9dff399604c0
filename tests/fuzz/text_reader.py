"""Any bytes give valid boards or a BoardError that names a place, however they are split into reads."""

import io
import re
import sys
from contextlib import nullcontext

import fastpuzzles

from .run import fuzz

if __name__ == "__main__":
    import atheris

with atheris.instrument_imports() if __name__ == "__main__" else nullcontext():
    import fastpuzzles._blocks.record.notation
    import fastpuzzles._combos.record.notation
    import fastpuzzles._text.reader
    import fastpuzzles._tours.record.notation

# Single bytes stand for these, so that the fuzzer soon finds its way past the first checks.
PIECES = [
    *'0124 \n\n\t,;.[]()"RO',
    *(
        "2 2",
        "\n\n",
        "\r\n",
        "[[",
        "]]",
        "RG",
        "3",
        "title",
        "array(",
        '{"board": ',
        "}",
        "\u00a0",
        "2.0",
        "1,024",
        "{",
        "//",
        "#",
        "'",
        "1\n",
        "|",
        "_",
        "+---+\n",
        "|---|\n",
        "│",
        ". .",
        "-1",
        '"walls": ',
    ),
]
# A pipe gets the answer to a board of one cell before the next line shows that `1` was a count.
SIZE_ONE = re.compile(rb"(?:^|[\r\n])[^\r\n1-9]*1(?![0-9])[^\r\n1-9]*[\r\n]")


class Trickle(io.BytesIO):
    def seekable(self):
        return False

    def read1(self, size=-1):
        return super().read1(3)


def respond(read, source):
    try:
        return list(read(source))
    except fastpuzzles.BoardError as error:
        assert re.match(r"line \d+\b|the input is empty|the file is not in", str(error)), error  # noqa: PT017
        return str(error)


def count_no_tours(puzzle):
    board, walls = puzzle
    fastpuzzles.count_tours(board, "hidato", walls=walls, limit=0)


def check(data):
    if data and data[0] % 4:
        data = "".join(PIECES[byte % len(PIECES)] for byte in data[1:]).encode()
    for read, solve in (
        (fastpuzzles.read_blocks, lambda board: fastpuzzles.max_block(board, 0)),
        (lambda source: fastpuzzles.read_blocks(source, exponents=True), lambda board: None),
        (lambda source: fastpuzzles.read_blocks(source, shape=(2, 2)), fastpuzzles.max_block),
        (fastpuzzles.read_combos, lambda board: fastpuzzles.verify_combo(board, [])),
        (fastpuzzles.read_tours, count_no_tours),
        (lambda source: fastpuzzles.read_tours(source, shape=(2, 2)), count_no_tours),
    ):
        boards = respond(read, data)
        trickled = respond(read, Trickle(data))
        # Of two faults, the one that is reported can depend on how much has arrived.
        are_errors = isinstance(trickled, str) and isinstance(boards, str)
        assert trickled == boards or are_errors or SIZE_ONE.search(data)
        for board in boards if isinstance(boards, list) else ():
            solve(board)


if __name__ == "__main__":
    sys.argv.append("-max_len=120")
    fuzz(check)
