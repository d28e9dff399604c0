"""Splits a line into fields."""

import re

PRINTED_ROW = r"\s*[\[({]([^\[\](){}]*)[\])}][\s,;]*"
DOTTED_THOUSANDS = r"(?<![\w.,])[1-9]\d{0,2}(?:\.\d{3}){1,6}(?![\w.,])"
MAX_CSV_FIELD = 1 << 17  # the csv module's limit
BAR, BARS = "|", "|│┃║"
DRAWN_ROW = rf"\s*[{BARS}](?:(.*)[{BARS}]\s*|(.*[{BARS}].*))"
ROW_LABEL = rf"\s*(\d+) ?(?=\s*[{BARS}].*[{BARS}]\s*$)"  # to the left of a drawn row


def split_line(text: str) -> tuple[str, list[str]]:
    """Return the separator and the fields. In a drawn table, the separator is BAR."""
    if drawn := re.fullmatch(DRAWN_ROW, text):
        # Only the commonest bar parts cells. Another, or a double one, may be a wall, and spoils its cell.
        inside = drawn[1] or drawn[2] or " "
        bar = max(BARS, key=inside.count)
        fields = inside.split(bar) if bar in inside else inside.split() or [" "]
        return BAR, [field.strip() if field else bar * 2 for field in fields]
    if row := re.fullmatch(PRINTED_ROW, text):
        text = row[1]
    separator = _separator(text)
    if separator != "," and "." in text:  # where the comma may be the decimal sign, the dot may mark thousands
        text = re.sub(DOTTED_THOUSANDS, lambda number: number[0].replace(".", ","), text)
    fields = text.split()
    if separator != " " and len(text) < MAX_CSV_FIELD:
        fields = _csv_fields(text.strip(" "), separator)
    if separator == "\t" and any(" " in field.strip() for field in fields):
        separator, fields = " ", text.split()
    return separator, [_unquoted(field.strip()) for field in fields]


def _csv_fields(text: str, separator: str) -> list[str]:
    import csv

    # Python 3.10's csv refuses NUL. A form feed ends a line, so none is in `text` and it can stand in.
    reader = csv.reader([text.replace("\0", "\f")], delimiter=separator, skipinitialspace=True)
    return [field.replace("\f", "\0") for field in next(reader)]


def _separator(text: str) -> str:
    if ";" in text:
        return ";"
    # As in `2 1,024` and `2,0 4,0`.
    are_commas_in_numbers = "," in text and re.search(r"\d\s+\d", text) and not re.search(r"\D,|,\D|,$", text)
    if "," in text and not are_commas_in_numbers:
        return ","
    return "\t" if "\t" in text else " "


def _unquoted(field: str) -> str:
    return field[1:-1].strip() if len(field) > 1 and field[0] == field[-1] in "\"'" else field


def trimmed(fields: list[str]) -> list[str]:
    filled = [at for at, field in enumerate(fields) if field]
    return fields[filled[0] : filled[-1] + 1] if filled else []
