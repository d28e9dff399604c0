"""Provides `load_result_types`, and the names that it loads. `max_block` needs none of them."""

cdef bint has_result_types = False
Play = Slide = Slides = Direction = DIRECTIONS = CODES = check_direction = None


cdef inline int load_result_types() except -1:
    global has_result_types, Play, Slide, Slides, Direction, DIRECTIONS, CODES, check_direction
    if not has_result_types:
        from .results import Play, Slide, Slides
        from .rules import CODES, Direction, check_direction

        DIRECTIONS = tuple(Direction)
        has_result_types = True
    return 0
