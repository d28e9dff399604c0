"""The format with no size: a run of rows. Whatever is no board at all is passed over here."""

import re
from collections.abc import Iterable
from typing import Any

from .._common.errors import BoardError, describe
from .layout import table_rows
from .lines import ANSWER, Line, Lines, has_width
from .notation import Found, Kind, Notation, Row, error_at
from .numbers import whole_number
from .readings import bare_cells
from .separators import BAR
from .sized import size_at


def bare(lines: Lines) -> Iterable[Found]:
    run, above = lines.paragraph(), lines.taken
    if not any(line.words or line.separator == BAR for line in run):
        lines.take(max(len(run) // 2, 1))  # text, or empty rows of which the later half may belong to a board
        return ()
    if len(run) == 1 and _is_remark(lines, run[0]):
        pass_over_remark(lines, run[0])
        return ()
    try:
        rows = _rows_across_blank_lines(lines, run)
    except BoardError:  # a row that was taken for text is the likelier cause
        if (below := lines.peek()) and not below.follows_blank:
            refuse_lost_row(lines, below, len(run[0].fields), is_short=True)
        raise
    if all(line.kind == Kind.ODD for line in run):
        lines.notation.build(Found(rows))  # which names any bad cell
        raise error_at(run[0].number, f"{describe(run[0].text.strip())} is ambiguous: part its cells by spaces")
    is_short = len(rows) < len(rows[0].cells)
    below = lines.peek()
    for text, row in ((above, rows[0]), (below, rows[-1])):
        if text and (row.line in (text.number - 1, text.number + 1) or text.separator == BAR):
            refuse_lost_row(lines, text, len(row.cells), is_short)
    if len(rows) == 1:
        _refuse_miscount(lines, run[0])
        if below and set(below.text) <= set("-=+_| ") and has_width(lines.peek(1), len(rows[0].cells)):
            raise error_at(below.number, "this line is ambiguous: it could part two rows or two boards")
    return [Found(rows)]


def _is_remark(lines: Lines, line: Line) -> bool:
    """Whether this is a comment or a doubtful line, with no board above it and no row like it below."""
    touches_board = 0 < lines.board_end == line.number - 1
    if not line.is_comment and (line.kind not in (Kind.MISTYPED, Kind.ODD) or touches_board):
        return False
    below = lines.peek(1)
    width = len(lines.notation.cells(line.words))
    return below is None or below.is_comment != line.is_comment or not has_width(below, width)


def pass_over_remark(lines: Lines, line: Line) -> None:
    lines.take()
    if not line.is_comment:
        lines.note(f"line {line.number}: passed over {describe(line.text.strip())}, as a remark")
    try:
        _refuse_miscount(lines, line)
        lines.notation.build(Found([Row(line.number, lines.notation.cells(line.words or [""]))]))
    except BoardError as error:
        lines.why_no_board = lines.why_no_board or str(error)


def _refuse_miscount(lines: Lines, line: Line) -> None:
    first, *others = line.words or [""]
    side = whole_number(first)
    if side and side <= lines.notation.max_side and not lines.notation.is_cell(first):
        count = sum(len(lines.notation.cells([word])) for word in others)
        raise error_at(
            line.number, f"{first} is no cell, and as a size it calls for {side**2} cells, not {count}"
        )


def refuse_lost_row(lines: Lines, text: Line, width: int, is_short: bool) -> None:
    """Text that touches a board may be a row with a filler or, if rows are lacking, a remark or slips."""
    is_doubtful = text.kind == Kind.TEXT or (text.kind == Kind.RULER and is_short and len(text.words) > 1)
    if not is_doubtful or re.fullmatch(ANSWER, text.text.strip()):
        return
    notation = lines.notation
    others = [field for field in text.fields if field and not notation.is_cell(field)]
    has_filler = len(others) > 1 and len(set(others)) == 1  # such as NA for every empty cell
    words = re.findall(r"""[^\s,;|\[\](){}"'`]+""", text.text)
    ends = words[:width], words[-width:], notation.cells(words[:1]), notation.cells(words[-1:])
    has_remark = any(len(cells) == width and all(map(notation.is_cell, cells)) for cells in ends)
    is_as_wide = len(text.fields) == width
    if text.separator == " " or not notation.is_cell(""):
        has_slips = len(others) < width and set(map(len, others)) == {1} and text.text.isupper()
    else:  # a spreadsheet pads a title to the board's width, but puts it in the first column
        has_slips = len(others) < width and any(text.fields[1:])
    if (is_as_wide and has_filler) or (is_short and (has_remark or (is_as_wide and has_slips))):
        advice = "correct it, or part it from the board by a blank line"
        raise error_at(text.number, f"{describe(text.text.strip())} looks like a mistyped row; {advice}")


def _rows_across_blank_lines(lines: Lines, run: list[Line]) -> list[Row]:
    """A blank line ends the board, unless the rows on both sides of it may belong together."""
    notation = lines.notation
    above = None if run[0].follows_blank else lines.taken
    lines.take(len(run))
    more = _next_paragraph(lines, run)
    if not more or not _may_belong_together(run, more, notation):
        return bare_cells(run, notation, above)
    gap = more[0].number
    while more:
        lines.take(len(more))
        run = run + more
        more = _next_paragraph(lines, run)
    rows = bare_cells(run, notation)
    is_whole = notation.is_whole(rows)
    is_double_spaced = all(line.follows_blank for line in run[1:])
    if is_whole or (is_whole is None and is_double_spaced and len(rows) == len(rows[0].cells)):
        return rows
    if is_whole is None or len(rows) > notation.max_side:
        notation.build(Found(rows))  # a bad cell or too many rows is the likelier cause
    raise error_at(gap, "the blank line above is ambiguous: it could part two boards or not; add a size line")


def _may_belong_together(run: list[Line], more: list[Line], notation: Notation[Any]) -> bool:
    wholes = [notation.is_whole(table_rows(part, is_sized=False)) for part in (run, more)]
    if None not in wholes:
        return not all(wholes)
    if len(run) == 1:
        return True
    rows = bare_cells(run, notation)
    lacking = len(rows[0].cells) - len(rows)  # to make a square
    return lacking != 0 and len(more) in (1, lacking)


def _next_paragraph(lines: Lines, run: list[Line]) -> list[Line]:
    """Look at the next paragraph, if it is as wide as this run and has no size line."""
    above = run[-1]
    if len(run) > lines.notation.max_side or any(line.rule_above for line in run):
        return []
    while (
        (line := lines.peek()) and line.kind == Kind.EMPTY and not any(row.words for row in lines.paragraph())
    ):
        lines.take()
    is_as_wide = has_width(line, len(above.fields)) or has_width(line, len(lines.notation.cells(above.words)))
    if line is None or not is_as_wide or size_at(lines) or line.is_comment != above.is_comment:
        return []
    return lines.paragraph()
