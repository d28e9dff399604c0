"""Says which fields of a table are cells, and which are headings or margins.

The shape decides: a square is preferred. If it does not, and two readings give a valid board, both are named.
"""

from collections.abc import Iterable
from typing import Any

from .._common.errors import BoardError
from .layout import has_heading_rule, is_drawn, table_rows
from .lines import Line
from .notation import Found, Notation, Row, error_at
from .numbers import is_counting

# Two cells that count up, or a full 2x2 patch, are too common in play to show anything.
MIN_TELLING_SIDE = 3


def sized_cells(lines: list[Line], width: int) -> list[Row]:
    """As many empty columns go as the size line has no use for, those on the right first."""
    rows = table_rows(lines, is_sized=True)
    filled, widest = _filled_columns(rows), max(len(row.cells) for row in rows)
    empty = [] if is_drawn(lines) else list(set(range(widest)) - set(filled))
    empty.sort(key=lambda at: -at if not filled or at > filled[-1] else at)
    return _without_columns(rows, empty[: max(widest - width, 0)])


def bare_cells(lines: list[Line], notation: Notation[Any], above: Line | None = None) -> list[Row]:
    """`above` is the line before the table, which may name its columns."""
    table = table_rows(lines, is_sized=False)
    has_empty_corner = above and above.layout == lines[0].layout and above.words == above.fields[1:]
    if has_empty_corner and is_counting(_first_column(table), at_least=1):
        return _without_columns(table, [0])
    if is_drawn(lines):
        return _without_headings(table, notation, has_heading_rule(lines)) or table
    table = _without_dashed_rules(table, notation)
    if board := _without_headings(table, notation, is_ruled=False):
        return board
    table = _without_margins(table, notation)
    return _without_headings(table, notation, is_ruled=False) or table


def _without_dashed_rules(table: list[Row], notation: Notation[Any]) -> list[Row]:
    """A row of dashes is a rule if the other rows spell an empty cell otherwise."""
    others = [row for row in table if set("".join(row.cells)) != {"-"}]
    has_dashed_cell = any(set(cell) == {"-"} for row in others for cell in row.cells)
    return others if not has_dashed_cell and notation.has_written_blank(row.cells for row in others) else table


def _without_headings(table: list[Row], notation: Notation[Any], is_ruled: bool) -> list[Row] | None:
    """Return None if there is no row or column that only counts the others."""
    top, below = table[0].cells, table[1:]
    height, width = len(table), len(table[-1].cells)
    has_free_corner = len(top) == width and not (top[0] and notation.is_cell(top[0]))
    column_labels = top[1:] if has_free_corner else top  # a printed table leaves out its corner
    if len(column_labels) == width - 1 and is_counting(column_labels) and is_counting(_first_column(below), 1):
        board = _without_columns(below, [0])
        is_sure = is_ruled or notation.has_written_blank(row.cells for row in table)
    elif below and len(top) == width and (is_counting(top) or (is_ruled and not any(top))):
        board = below
        is_sure = height == width + 1 and (is_ruled or _is_telling(top, notation))
        if height == width:
            may_be_heading = is_ruled and top[0] == "0"
        else:
            may_be_heading = is_ruled or top[0] == "0" or height == width + 1
        if notation.has_numbers and not may_be_heading:
            return None
    elif is_counting(_first_column(table)) and (width == height + 1 or not notation.has_numbers):
        board = _without_columns(table, [0])
        is_sure = _is_telling(_first_column(table), notation)
    else:
        return None
    if not _is_valid(table, notation):
        return board
    if _is_valid(board, notation) and not is_sure:
        advice = "remove any heading, and add a size line"
        raise _two_readings(table, f"{_shape_of(board)} board with a heading", advice)
    return board if _is_valid(board, notation) else None


def _is_telling(labels: list[str], notation: Notation[Any]) -> bool:
    are_likely_clues = notation.has_clues and labels[0] == "1"
    return len(labels) >= MIN_TELLING_SIDE and not are_likely_clues


def _without_margins(table: list[Row], notation: Notation[Any]) -> list[Row]:
    height, width = len(table), max(len(row.cells) for row in table)
    columns = _filled_columns(table)
    rows = [at for at, row in enumerate(table) if any(row.cells)]
    inner = _without_columns(table[rows[0] : rows[-1] + 1], set(range(width)) - set(columns))
    has_gaps = any("" in table[at].cells[columns[0] : columns[-1] + 1] for at in rows)
    if notation.has_written_blank(row.cells for row in table):  # then an empty field is seldom a cell
        if not has_gaps and (gap := next((row for row in inner if not any(row.cells)), None)):
            raise error_at(gap.line, "an empty row is ambiguous: write zeros, or part boards by a blank line")
        return table if has_gaps else inner
    if height == width:
        return table
    is_full = not has_gaps and len(inner) == len(rows) and not notation.has_clues
    if is_full and len(rows) == len(columns) >= MIN_TELLING_SIDE:
        return inner
    side, filled = min(height, width), rows if height > width else columns
    span = filled[-1] - filled[0] + 1  # along the longer side
    could_be_square = side > 1 and span <= side
    if (could_be_square or (is_full and inner != table)) and _is_valid(table, notation):
        other = f"{side}x{side}" if could_be_square else _shape_of(inner)
        raise _two_readings(table, f"{other} board with a margin", "write . in each empty cell of the board")
    return inner if is_full else table


def _is_valid(rows: list[Row], notation: Notation[Any]) -> bool:
    try:
        notation.build(Found(rows))
    except BoardError:
        return False
    return True


def _two_readings(table: list[Row], other: str, advice: str) -> BoardError:
    cause = f"it could be a {_shape_of(table)} board, or a {other}"
    return error_at(table[0].line, f"this table is ambiguous: {cause}; {advice}")


def _shape_of(rows: list[Row]) -> str:
    return f"{len(rows)}x{len(rows[0].cells)}"


def _first_column(rows: list[Row]) -> list[str]:
    return [cell for row in rows for cell in row.cells[:1]]


def _filled_columns(rows: list[Row]) -> list[int]:
    return sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})


def _without_columns(rows: list[Row], dropped: Iterable[int]) -> list[Row]:
    unwanted = set(dropped)
    return [Row(line, [cell for at, cell in enumerate(cells) if at not in unwanted]) for line, cells in rows]
