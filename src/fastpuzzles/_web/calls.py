"""The one function that the page calls, on the local server and in Pyodide alike."""

import json
from dataclasses import asdict
from typing import Any

from .._common.errors import describe
from .._tours.kinds import KINDS
from .blocks import BlocksView
from .combos import CombosView
from .link import Link
from .messages import Answer, Request
from .tours.editing import EditingView
from .tours.playing import PlayingView
from .view import View

MAX_REQUEST = 200_000  # characters
FIRST_VIEWS = {"tours": PlayingView.first, "blocks": BlocksView.first, "combos": CombosView.first}


def call(request: str) -> str:
    """Both are JSON. A request names an action, and has the link of the board to which it applies."""
    try:
        if len(request) > MAX_REQUEST:
            raise ValueError("that is too much text for one board")
        fields = json.loads(request)
        if not isinstance(fields, dict):
            raise TypeError("a request must be an object")
        return json.dumps(_reply(Request(fields)))
    except (TypeError, ValueError, RecursionError) as error:
        return json.dumps({"error": str(error)})
    except MemoryError:
        return json.dumps({"error": "there is not enough memory for this board"})


def _reply(request: Request) -> dict[str, Any]:
    view = _view_for(request)
    action = getattr(view, f"on_{request.text('action')}", None)
    if action is None:
        raise ValueError(f"this board has no action {describe(request.text('action'))}")
    answer: Answer = action(request) or Answer()
    # To read the link back checks the change, and shows just what a reload would.
    view = _view_of(Link(view.link()))
    answer.frames = answer.frames or [view.frame()]
    return {
        **asdict(answer),
        "link": view.link(),
        "tags": view.tags(),
        "settings": view.settings(),
        "rules": view.rules(),
        "is_judged": view.is_judged(),
        "text": view.as_text(),
        "python": view.as_python(),
    }


def _view_for(request: Request) -> View:
    if request.text("first") in FIRST_VIEWS:
        return FIRST_VIEWS[request.text("first")](request.seed)
    return _view_of(Link(request.text("link")))


def _view_of(link: Link) -> View:
    puzzle = link.text("puzzle")
    if puzzle == "blocks":
        return BlocksView.of(link)
    if puzzle == "combos":
        return CombosView.of(link)
    if puzzle in KINDS:
        return EditingView.of(link) if link.flag("edit") else PlayingView.of(link)
    raise ValueError(f"this link is for the unknown puzzle {describe(puzzle)}")
