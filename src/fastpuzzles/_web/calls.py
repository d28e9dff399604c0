"""The one function that the page calls, on the local server and in Pyodide alike."""

import json
from typing import Any

from .._common.errors import describe
from .._puzzles import PUZZLES
from .._record.game import Game
from .._record.link import Link
from .._record.messages import Answer, Request
from .._scene.scene import Scene

MAX_REQUEST = 200_000  # characters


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
    """page/types.js describes it for JavaScript."""
    if request.text("first"):
        game = _game_named(request.text("first")).first(request.seed)
    else:
        game = _open(request.text("link"))
    action = getattr(game, f"on_{request.text('action')}", None)
    if action is None:
        raise ValueError(f"this board has no action {describe(request.text('action'))}")
    answer: Answer = action(request) or Answer()
    # To read the link back checks the change, and shows just what a reload would.
    game = _open(game.link())
    if not answer.scenes:
        answer.scenes, answer.tone = [game.scene()], game.tone()
    return {
        **vars(answer),
        "scenes": list(map(_fields_of, answer.scenes)),
        "link": game.link(),
        "tags": game.tags(),
        "settings": game.settings(),
        "rules": game.rules(),
        "is_judged": game.is_judged(),
        "text": game.as_text(),
        "python": game.as_python(),
    }


def _open(fragment: str) -> Game:
    link = Link(fragment)
    return _game_named(link.text("puzzle")).of(link)


def _game_named(name: str) -> type[Game]:
    for puzzle in PUZZLES:
        if name == puzzle.name or name in puzzle.kinds:
            return puzzle.record().game()
    raise ValueError(f"this link is for the unknown puzzle {describe(name)}")


def _fields_of(scene: Scene) -> dict[str, Any]:
    return {
        "squares": [list(map(vars, row)) for row in scene.squares],
        "lines": [{"path": line.path(), "style": line.style} for line in scene.lines],
        "caption": scene.caption,
    }
