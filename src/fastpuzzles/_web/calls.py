"""The one function that the page calls, on the local server and in Pyodide alike."""

import json
import re
from dataclasses import asdict
from typing import Any

from .._common.errors import FROM_ZERO, BoardError, describe
from .._puzzles import PUZZLES
from .._record.game import Game
from .._record.link import Link
from .._record.messages import Answer, Request
from .._scene.scene import Line, Picture, Scene, Square

MAX_REQUEST = 400_000  # characters


def call(request: str) -> str:
    """Both are JSON. A request names an action, and has the link of the board to which it applies."""
    try:
        if len(request) > MAX_REQUEST:
            raise ValueError("that is too much text for one board")
        fields = json.loads(request)
        if not isinstance(fields, dict):
            raise TypeError("a request must be an object")
        return json.dumps(_picture(fields) if fields.get("action") == "picture" else _reply(Request(fields)))
    except (TypeError, ValueError, RecursionError) as error:
        return json.dumps({"error": _for_a_player(str(error))})
    except TimeoutError:
        return json.dumps({"error": "That takes too long on this board.", "is_partial": True})
    except MemoryError:
        return json.dumps({"error": "There is not enough memory for this board."})


def _reply(request: Request) -> dict[str, Any]:
    """page/types.js describes it for JavaScript."""
    if request.text("first"):
        game = _game_named(request.text("first")).first(request.seed)
    else:
        game = _open(request.text("link"))
    action = getattr(game, f"on_{request.text('action')}", None)
    if action is None:
        raise ValueError(f"this board has no action {describe(request.text('action'))}")
    try:
        answer: Answer = action(request) or Answer()
    except BoardError as error:
        if request.text("action") != "paste":
            raise
        raise ValueError(
            f"that was not read as a board for {game.view().tab.title()}. {_for_a_player(str(error))}"
        ) from None
    # To read the link back checks the change, and shows just what a reload would.
    game = _open(game.link())
    view = game.view()
    return {
        **{
            name: getattr(view, name)
            for name in ("tab", "rules", "grades", "text", "python", "typing", "is_judged", "revealed_by")
        },
        **{name: getattr(answer, name) for name in ("is_partial", "offer", "slides")},
        "tools": list(map(asdict, view.tools)),
        "settings": list(map(asdict, view.settings)),
        "link": game.link(),
        "shared_link": game.shared_link(),
        "is_editing": game.is_editing,
        "scenes": list(map(_fields_of, answer.scenes or [view.scene])),
        "tone": answer.tone if answer.scenes else view.tone,
        "goal": answer.goal or view.goal,
        "note": _for_a_player(answer.note),
    }


def _open(fragment: str) -> Game:
    link = Link(fragment)
    return _game_named(link.text("puzzle")).of(link)


def _game_named(name: str) -> type[Game]:
    for puzzle in PUZZLES:
        if name in puzzle.games:
            return puzzle.record().game(name)
    raise ValueError(f"this link is for the unknown puzzle {describe(name)}")


def _fields_of(scene: Scene) -> dict[str, Any]:
    lines = [{"path": line.path(), **line._asdict()} for line in scene.lines]
    return {**vars(scene), "squares": [list(map(vars, row)) for row in scene.squares], "lines": lines}


def _picture(fields: dict[str, Any]) -> dict[str, str]:
    """Draw the very scene that the page shows, which it has sent back."""
    from .._scene.svg import draw

    try:
        shown = fields["scene"]
        squares = [[Square(**square) for square in row] for row in shown["squares"]]
        lines = [Line(line["cells"], line["style"]) for line in shown["lines"]]
        scene = Scene(**{**shown, "squares": squares, "lines": lines, "title": ""})
        return {"picture": draw(Picture(str(fields["goal"]), [scene], tuple(fields["rules"])))}
    except (AttributeError, LookupError):
        raise ValueError("this board cannot be drawn") from None


def _for_a_player(message: str) -> str:
    """Make a sentence of it. The validators, which programs use too, count rows and columns from 0."""
    if message.endswith(FROM_ZERO):
        message = re.sub(r"(?:cells? )?\((\d+), (\d+)\)", _place_from_one, message.removesuffix(FROM_ZERO))
    if not message:
        return ""
    return message[0].upper() + message[1:] + ("" if message.endswith((".", "!", "…")) else ".")


def _place_from_one(cell: re.Match[str]) -> str:
    return f"row {int(cell[1]) + 1}, column {int(cell[2]) + 1}"
