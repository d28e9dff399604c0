"""Provides `CompiledRules`, the checked rules beside their C struct, and `read_rules`, which makes them."""

cimport cython

from .rules import check_rules


@cython.final
cdef class CompiledRules:
    cdef object checked
    cdef Rules native

    def __cinit__(self, checked):
        cdef Rules* rules = &self.native
        self.checked = checked
        rules.color_count = <int>len(checked.colors)
        for index, letter in enumerate(checked.colors):
            rules.colors[index] = ord(letter)
        rules.color = ANY_COLOR if checked.color is None else checked.colors.index(checked.color)
        rules.beginning = TELEPORT if checked.teleport else FREE_START if checked.free_start else STAY
        rules.recolor = checked.recolor
        rules.neighbors = checked.neighbors
        rules.end = NO_CELL if checked.end is None else checked.end[0] * MAX_SIDE + checked.end[1]


cdef enum:
    MAX_REMEMBERED_RULES = 1024

# Checking the options takes longer than most searches, so the rules are remembered by their options.
cdef dict remembered_rules = {}
# Even hashing the options takes a tenth of a small search, so the latest are tried first.
cdef tuple latest_options = tuple(check_rules())
cdef CompiledRules latest_rules = CompiledRules(check_rules())


cdef CompiledRules read_rules(color, teleport, recolor, neighbors, free_start, end, colors):
    global latest_options, latest_rules
    cdef tuple options
    with cython.critical_section(remembered_rules):
        options, rules = latest_options, latest_rules
    if (
        color is options[0]
        and teleport is options[1]
        and recolor is options[2]
        and neighbors is options[3]
        and free_start is options[4]
        and end is options[5]
        and colors is options[6]
    ):
        return rules
    options = (color, teleport, recolor, neighbors, free_start, end, colors)
    if not has_plain_types(options):
        return CompiledRules(check_rules(*options))
    rules = <CompiledRules>remembered_rules.get(options)
    if rules is None:
        rules = CompiledRules(check_rules(*options))
        if len(remembered_rules) < MAX_REMEMBERED_RULES:
            remembered_rules[options] = rules
    with cython.critical_section(remembered_rules):
        latest_options, latest_rules = options, rules
    return rules


cdef inline bint has_plain_types(tuple options) except -1:
    """Values of other types can change, or can equal these and still be refused, as 8.0 is."""
    color, teleport, recolor, neighbors, free_start, end, colors = options
    return (
        (color is None or type(color) is str)
        and type(teleport) is bool
        and type(recolor) is int
        and type(neighbors) is int
        and type(free_start) is bool
        and end is None
        and type(colors) is str
    )
