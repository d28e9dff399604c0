"""The formats that state a size: on a line above the board, or at the start of its only line."""

from collections.abc import Iterable, Iterator

from .._common.errors import describe
from .layout import is_drawn
from .lines import ROWS, Line, Lines, has_width
from .notation import Found, Kind, Row, error_at
from .numbers import is_counting, whole_number
from .readings import MIN_TELLING_SIDE, sized_cells
from .separators import BAR, trimmed


def size_at(lines: Lines, offset: int = 0) -> tuple[int, ...]:
    """Return the numbers of a line that is a lone number or `rows cols`, and () for any other."""
    line = lines.peek(offset)
    if line is None or len(line.words) > 2 or line.separator == BAR:
        return ()
    size = tuple(number for number in map(whole_number, line.words) if number is not None)
    if not size or len(size) < len(line.words):
        return ()
    below = lines.peek(offset + 1)
    could_be_row = len(line.fields) > 1 and all(map(lines.notation.is_cell, line.words))
    is_like_below = below and (below.layout == line.layout or (len(size) == 2 and has_width(below, 2)))
    is_spaced = below is not None and below.follows_blank and offset == 0
    if below and _begins_labels(lines, line, below):
        return ()
    if could_be_row and (is_like_below or offset > 0):
        return size if _is_size_of_table(lines, lines.paragraph(is_spaced), offset, size) else ()
    return size if len(size) == 1 or _is_pair_a_size(line, below, size[1], could_be_row) else ()


def _begins_labels(lines: Lines, line: Line, below: Line) -> bool:
    """Whether the line's numbers count two columns, or begin a count of the rows."""
    if is_counting(line.words) and (line.words[0] == "0" or below.separator == BAR):
        return True
    if len(line.fields) < 3 or line.fields[0] != "1" or below.layout != line.layout:
        return False
    return is_counting([label for row in lines.paragraph() for label in row.fields[:1]])


def _is_size_of_table(lines: Lines, table: list[Line], offset: int, size: tuple[int, ...]) -> bool:
    """The line has as many fields as the rows, for a spreadsheet pads it. So the table's shape must tell."""
    line, *below = table[offset:]
    height, width = size[0], size[-1]
    is_pair_like_rows = all(len(row.words) == len(size) == 2 for row in below)
    is_padded = len(line.fields) > len(size) and not is_pair_like_rows
    if is_padded and lines.notation.has_written_blank(row.fields for row in below):
        return len(below[0].words) == width
    if not _fits_below(line, below, height, width):
        return False
    if is_padded and len(table) == len(line.fields):
        # A square is the board, unless it is just as well a full board with a separator after each row.
        is_full = len(table) == height + 1 and all(len(row.words) == width for row in below)
        if not is_full or width < MIN_TELLING_SIDE:
            return False
    ends_in_lone_number = len(below) == height + 1 and bool(below[-1].words)
    if height == width == len(line.fields) and line.fields != line.words and not ends_in_lone_number:
        return True
    cause = f"it could be the size of a {height}x{width} board, or the first row; use brackets"
    raise error_at(line.number, f"this line is ambiguous: {cause}, or a size line that is one number alone")


def _fits_below(line: Line, below: list[Line], height: int, width: int) -> bool:
    """Whether the filled fields below the line lie within a board of this size."""
    left = line.fields.index(line.words[0])
    rows, after = below[:height], below[height : height + 1]
    if len(rows) < height or left + width > len(line.fields) or trimmed(line.fields) != line.words:
        return False
    has_stray_cell = any(any(row.fields[:left] + row.fields[left + width :]) for row in rows)
    has_spare_row = any(len(row.words) > 1 and row.text != line.text for row in after)
    return any(row.words for row in rows) and not has_stray_cell and not has_spare_row


def _is_pair_a_size(line: Line, below: Line | None, cols: int, could_be_row: bool) -> bool:
    if below is None or line.kind == Kind.TEXT:  # where numbers are not cells, it can be nothing else
        return line.kind == Kind.TEXT
    fits = below.kind == Kind.BRACKETS or has_width(below, cols)
    return fits or (not could_be_row and below.kind in ROWS and not has_width(below, 2))


def sized(lines: Lines) -> Iterable[Found] | None:
    first = lines.peek()
    margin = lines.paragraph() if first and first.kind == Kind.EMPTY else []
    offset = next((at for at, line in enumerate(margin) if line.words), 0)
    size = size_at(lines, offset)
    heading = lines.take(offset + 1) if size else None
    if heading is None:
        return None
    below = lines.peek()
    if below and below.kind == Kind.BRACKETS:
        return _literals_below(lines, heading, size)
    if len(size) == 2 or (below and _begins_rows(lines, heading, below)):
        return _rows_below(lines, heading, size)
    is_row_missing = f"line {below.number}, {describe(below.text.strip())}, is not a row" if below else ""
    if below and below.kind == Kind.NUMBER:
        is_row_missing += "; a board of one column needs a size line such as 4 1"
    _pass_over(lines, heading, is_row_missing or "no row follows it")
    return ()


def _begins_rows(lines: Lines, heading: Line, below: Line) -> bool:
    if below.is_comment != heading.is_comment or below.kind in (Kind.TEXT, Kind.RULER):
        return False
    if below.kind != Kind.NUMBER or len(below.fields) > 1:
        return True
    if heading.words != ["1"] or not lines.notation.has_numbers:
        return False
    # `1` above a number is a board of one cell, unless that number heads a board that has already arrived.
    row = lines.peek(1, wait=False)
    is_above_row = row and row.kind in ROWS and row.follows_blank == below.follows_blank
    return not (is_above_row and has_width(row, whole_number(below.words[0]) or 0))


def _pass_over(lines: Lines, line: Line, reason: str) -> None:
    if (whole_number(line.words[0]) or 0) > lines.notation.max_side:
        reason = f"a size is at most {lines.notation.max_side}"
    cause = f"line {line.number}: there is no board, and {line.words[0]} is no size: {reason}"
    lines.why_no_board = lines.why_no_board or cause
    lines.note(f"line {line.number}: passed over {' '.join(line.words)}, as an answer or a count of cases")


def literals(lines: Lines) -> Iterator[Found]:
    """Read boards in brackets, whose parser is loaded only for an input that has some."""
    from .literals import read_literals

    return read_literals(lines)


def _literals_below(lines: Lines, heading: Line, size: tuple[int, ...]) -> Iterator[Found]:
    for index, found in enumerate(literals(lines)):
        fits = (len(found.rows), len(found.rows[0].cells)) == (size[0], size[-1])
        if index == 0 and not fits:
            _pass_over(lines, heading, "the board in brackets below has another size")
        yield found._replace(size=size) if fits else found


def _rows_below(lines: Lines, heading: Line, size: tuple[int, ...]) -> Iterator[Found]:
    for side in size:
        if not 1 <= side <= lines.notation.max_side:
            raise error_at(heading.number, f"the size must be from 1 to {lines.notation.max_side}, not {side}")
    height, width, taken = size[0], size[-1], list[Line]()
    while len(taken) < height:
        line = lines.take()
        if line is None:
            raise error_at(heading.number, f"the size line calls for {height} rows, but there are {len(taken)}")
        if line.kind == Kind.BRACKETS or line.is_comment != heading.is_comment:
            raise error_at(line.number, f"a row is still due here, not {describe(line.text.strip())}")
        # Separators alone are a row of empty cells, if there are enough of them.
        if line.words or line.kind in (*ROWS, Kind.TEXT) or len(line.fields) >= width > 1:
            taken.append(line)
    # A wrong answer is better not given, but a pipe cannot be kept waiting for that.
    _refuse_spare_row(lines, taken, wait=False)
    yield Found(sized_cells(taken, width), size)
    _refuse_spare_row(lines, taken, wait=True)


def _refuse_spare_row(lines: Lines, rows: list[Line], wait: bool) -> None:
    line = lines.peek(wait=wait)
    if line is None or line.kind not in (Kind.ROW, Kind.MISTYPED) or line.is_comment != rows[0].is_comment:
        return
    is_double_spaced = any(row.follows_blank for row in rows[1:])
    if (is_double_spaced or not line.follows_blank) and not _cut_line(lines, line) and not size_at(lines):
        raise error_at(line.number, f"one row too many: the size is {len(rows)}")


def one_line(lines: Lines) -> Iterable[Found] | None:
    """The size n, and then n * n cells. The lines below may show that it is a wide board's first row."""
    line = lines.peek()
    if line is None or not (rows := _cut_line(lines, line)):
        return None
    side, width = len(rows), len(line.fields)
    if is_counting(line.words) and is_drawn(lines.paragraph()):
        return None  # `1 2` heads two columns
    if lines.notation.is_cell(line.words[0]) and width <= lines.notation.max_side:
        for below in map(lines.peek, range(1, width)):
            if below is None or not has_width(below, width):
                break
            if side <= 2 or not _cut_line(lines, below):
                return None
        if side <= 2:
            cause = f"it could be a size and a {side}x{side} board, or one row; give the size a line of its own"
            raise error_at(line.number, f"this line is ambiguous: {cause}")
    lines.take()
    return [Found(rows, (side,))]


def _cut_line(lines: Lines, line: Line) -> list[Row]:
    fields = trimmed(line.fields) if line.separator == "\t" else line.fields
    side = whole_number(fields[0]) if fields and not lines.notation.has_clues else None  # `2 . . . .` is a row
    cells = [cell for word in fields[1:] for cell in lines.notation.cells([word])] if side else []
    if not side or len(cells) != side * side or line.separator == BAR:
        return []
    return [Row(line.number, cells[at : at + side]) for at in range(0, len(cells), side)]
