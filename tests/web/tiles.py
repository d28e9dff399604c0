"""What the tests of blocks and 2048 share."""

from urllib.parse import urlencode

from hypothesis import strategies as st

from .test_calls import ask

ACTIONS = [
    "new",
    "mode",
    "set",
    "paste",
    "restart",
    "judge",
    "hint",
    "answer",
    "tap",
    "stroke",
    "slide",
    "write",
]
VALUES = ["", "0", "1", "2", "3", "4", "x", "edit", "play", "true", "up", "left", "down", "2 2\n4 0"]
CELLS = st.lists(st.integers(0, 2), min_size=2, max_size=2)
REQUESTS = st.fixed_dictionaries(
    {
        "action": st.sampled_from(ACTIONS),
        "value": st.sampled_from(VALUES),
        "name": st.sampled_from(["rows", "cols", "moves", "ratings"]),
        "tool": st.sampled_from(["type", "double", "halve", "erase"]),
        "grade": st.sampled_from(["easy", "2x2"]),
        "seconds": st.just(0.2),  # a search may run out of time
        "cell": CELLS,
        "points": st.lists(CELLS, min_size=2, max_size=4),
    }
)


def link_of(puzzle, board, **fields):
    return urlencode({"v": 1, "puzzle": puzzle, "board": board, **fields})


def follow(link, *requests):
    for request in requests:
        reply = ask(link, **request)
        link = reply["link"]
    return reply


def board_of(reply, step=0):
    return [[int(square["text"] or 0) for square in row] for row in reply["scenes"][step]["squares"]]


def caption(reply):
    return reply["scenes"][0]["caption"]
