"""Settles a table's shape from its separators or its rules, before any field is given a meaning."""

from .lines import Line
from .notation import Row, error_at
from .numbers import is_counting
from .separators import BAR, BARS, trimmed


def table_rows(lines: list[Line], is_sized: bool) -> list[Row]:
    if is_drawn(lines):
        return _drawn_rows(lines, is_sized)
    *others, last = lines
    width = len(lines[0].fields)
    is_tabbed_square = len(lines) == width and all(line.layout == ("\t", width) for line in others)
    # A paste loses the white space at its end.
    if is_tabbed_square and any("" in line.fields for line in others):
        lost = [""] * (width - len(last.fields))
        lines = [*others, last._replace(separator="\t", fields=last.fields + lost)]
    if len({line.layout for line in lines}) > 1:
        return [Row(line.number, _with_tabs_as_spaces(line, is_sized)) for line in lines]
    return [Row(line.number, line.fields) for line in lines]


def is_drawn(lines: list[Line]) -> bool:
    return any(line.separator == BAR for line in lines)


def has_heading_rule(lines: list[Line]) -> bool:
    """Whether a rule sets the first row apart, as in Markdown."""
    rules = [line.rule_above for line in lines[1:3]]
    return any(rules[:1]) and len(set(rules)) == len(rules) and lines[0].separator == BAR


def _drawn_rows(lines: list[Line], is_sized: bool) -> list[Row]:
    """Numbers outside the frame are labels."""
    if lines[0].separator != BAR and is_counting(lines[0].words):
        lines = lines[1:]
    labels = [line.label for line in lines if line.label]
    if labels and not is_counting(labels, at_least=1):
        raise error_at(lines[0].number, "the numbers left of this table do not count its rows from 0 or 1")
    for index, line in enumerate(lines):
        has_two_weights = len(set(line.rule_above) & set("-=─━═")) > 1
        if has_two_weights or (index > 1 and line.rule_above != lines[-1].rule_above):
            raise error_at(line.number, "the table's rules differ, as for walls or cells several lines tall")
    is_frame_alone = sum(map(lines[0].text.count, BARS)) == 2 and len(lines[0].fields) > 1
    if is_frame_alone and not is_sized and len(lines) not in (1, len(lines[0].fields)):
        raise error_at(lines[0].number, "the gaps in this frame are ambiguous: fill them, or add a size line")
    return [Row(line.number, line.fields) for line in lines]


def _with_tabs_as_spaces(line: Line, is_sized: bool) -> list[str]:
    """For tabs that do not line up."""
    if line.separator != "\t":
        return line.fields
    if not is_sized and "" in trimmed(line.fields):
        raise error_at(line.number, "two tabs running are ambiguous: write each empty cell, or add a size line")
    return line.words
