"""Cuts cells into boards of a given shape, however they are laid out in lines."""

from collections.abc import Iterator

from .bare import pass_over_remark, refuse_lost_row
from .lines import ROWS, Line, Lines
from .literals import read_literals
from .notation import Found, Kind, Row, error_at
from .numbers import is_counting
from .separators import BAR, trimmed


def read_shaped(lines: Lines, rows: int, cols: int) -> Iterator[Found]:
    board: list[Row] = []  # the one that is being filled
    for found in _every_row(lines, (rows, cols), board):
        for line, text in ((row.line, text) for row in found.rows for text in row.cells):
            if not board or len(board[-1].cells) == cols:
                board.append(Row(line, []))
            board[-1].cells.append(text)
            if len(board) == rows and len(board[-1].cells) == cols:
                yield Found(board[:], (rows, cols), found.fields)
                board.clear()
    if board:
        left = sum(len(row.cells) for row in board)
        raise error_at(
            board[0].line, f"{left} cells are left over, but the shape {rows}x{cols} has {rows * cols}"
        )


def _every_row(lines: Lines, shape: tuple[int, int], unfinished: list[Row]) -> Iterator[Found]:
    has_long_rows = writes_zeros = False
    while line := lines.peek():
        above = None if line.follows_blank else lines.taken
        is_between_boards = not unfinished and shape != (1, 1)
        if line.kind == Kind.BRACKETS:
            yield from read_literals(lines)
        elif not lines.board_end and is_counting(line.words, max(shape[0] * shape[1], 4)) and "0" in line.words:
            if line.fields != line.words or all(map(lines.notation.is_cell, line.words)):
                raise error_at(line.number, "this line is ambiguous: it could be cells or headings; remove any")
            lines.take()
        elif is_between_boards and _is_size_or_answer(lines, line, shape, has_long_rows):
            lines.take()
            lines.note(f"line {line.number}: passed over {' '.join(line.words)}, as a size or an answer")
        elif line.kind == Kind.ODD and is_between_boards and not above and len(lines.paragraph()) == 1:
            pass_over_remark(lines, line)
        else:
            lines.take()
            if above and above.kind in ROWS and len(above.fields) > 1:
                refuse_lost_row(lines, line, len(above.fields), is_short=True)
            if line.kind == Kind.EMPTY and writes_zeros != is_between_boards:
                raise error_at(line.number, "an empty row is ambiguous: write its zeros, or remove it")
            if line.kind in (*ROWS, Kind.NUMBER) or (line.kind == Kind.EMPTY and not writes_zeros):
                has_long_rows |= len(line.fields) > 1
                writes_zeros |= "0" in line.fields
                yield Found([Row(line.number, _cells_of(line, shape[1]))])


def _is_size_or_answer(lines: Lines, line: Line, shape: tuple[int, int], has_long_rows: bool) -> bool:
    is_lone = line.kind == Kind.NUMBER and len(line.fields) == 1
    if not is_lone and line.fields != list(map(str, shape)):
        return False
    if not lines.notation.has_numbers or (is_lone and has_long_rows):
        return True
    below = lines.peek(1)
    return below is not None and below.kind in ROWS and len(below.fields) > len(line.fields)


def _cells_of(line: Line, cols: int) -> list[str]:
    """Empty fields at the ends of a line are cells only if the line then holds whole rows."""
    inner = trimmed(line.fields)
    if line.separator == BAR or inner == line.fields or len(line.fields) % cols == 0:
        return line.fields
    if len(inner) % cols:
        raise error_at(line.number, "an empty field at either end is ambiguous: write 0, or drop the separator")
    return inner
