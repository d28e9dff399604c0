"""From a picture's scene to what the page draws."""

from itertools import pairwise

from ..._common.shape import cells
from ..._tours.board import HOLE, CellPair, links_among, numbers_among
from ..._tours.draw.scene import Notes, Scene
from ..._tours.kinds import Kind
from ..._tours.words import direction
from ..messages import Frame, Line, Square

Squares = list[list[Square]]


def frame_of(scene: Scene, message: str, tone: str = "plain") -> Frame:
    board, kind, walls = scene.puzzle
    notes = scene.notes or Notes("")
    squares = [[_square_of(value, kind) for value in row] for row in board]
    lines = [Line(link, "answer") for link in pairwise(scene.path)]
    lines += [Line(link, "supposed") for link in scene.detour()]
    layers = {
        "written": notes.marks,
        "supposed": notes.supposed,
        "crossed": notes.crossed,
        "added": notes.added,
    }
    for style, marks in layers.items():
        lines += [Line(link, style) for link in links_among(marks)]
        for (r, c), step in numbers_among(marks):
            _write(squares[r][c], step, style)
        for link in links_among(marks):
            _speak(squares, link, "line" if style == "written" else f"{style} line")
    for step, (r, c) in enumerate(scene.path if not kind.draws_links else (), 1):
        _write(squares[r][c], step, "answer")
    for wall in walls:
        _speak(squares, wall, "wall")
    for (r, c), _ in cells(board):
        if (r, c) in (*notes.focus, *scene.parting()):
            squares[r][c].styles.append("focus")
            squares[r][c].spoken.append("look here")
    drawn_walls = [Line(wall, "wall focus" if wall in notes.focus else "wall") for wall in walls]
    return Frame(squares, message, tone, lines, drawn_walls)


def _square_of(value: int, kind: Kind) -> Square:
    if value == HOLE:
        return Square(styles=["hole"], spoken=["hole"])
    if value:
        return Square(str(value), ["disc" if kind.draws_links else "clue"], [f"clue {value}"])
    return Square()


def _write(square: Square, step: int, style: str) -> None:
    if not square.text:
        square.text = str(step)
        square.styles.append(style)
        square.spoken.append(str(step) if style == "written" else f"{style} {step}")


def _speak(squares: Squares, link: CellPair, what: str) -> None:
    for here, there in (link, link[::-1]):
        squares[here[0]][here[1]].spoken.append(f"{what} {direction(here, there)}")
