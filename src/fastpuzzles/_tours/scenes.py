"""What is shown of a tour puzzle: its clues, with a tour or with a player's marks and a hint."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from .._common.shape import cells
from .._common.types import Cell
from .._scene.scene import Line, Scene, Square
from .board import HOLE, CellPair, Link, Mark, Path, Puzzle, links_among, numbers_among
from .words import direction, parting_of

CLUES_KEY = {"clue": "a clue", "disc": "a clue"}
TOURS_KEY = {**CLUES_KEY, "supposed": "a second tour", "parting": "where the two part"}
HINTS_KEY = {
    **CLUES_KEY,
    "focus": "where to look",
    "suspect": "a wall to check",
    "supposed": "what would follow",
    "crossed": "what is ruled out",
    "added": "what to add",
}


def tour_scene(puzzle: Puzzle, path: Path = (), other: Path = ()) -> Scene:
    """Of a second tour, only the links that the first lacks are shown."""
    scene = Scene(_squares_of(puzzle), key=TOURS_KEY)
    style = "solution" if puzzle.kind.draws_links else "answer"
    scene.lines += [Line(step, style) for step in pairwise(path)]
    links = {Link.between(*step) for step in pairwise(path)}
    scene.lines += [Line(step, "supposed") for step in pairwise(other) if Link.between(*step) not in links]
    if not puzzle.kind.draws_links:
        for step, cell in enumerate(path, 1):
            _write(scene, cell, step, "answer")
    _point_at(scene, parting_of(path, other), "parting")
    _draw_walls(scene, puzzle, ())
    return scene


def marked_scene(
    puzzle: Puzzle, caption: str, marks: Mapping[str, Sequence[Mark]], focus: Sequence[Cell | CellPair] = ()
) -> Scene:
    """`marks` has those of each style. `focus` has the cells and walls to look at."""
    scene = Scene(_squares_of(puzzle), caption=caption, has_rulers=True, key=HINTS_KEY)
    for style, styled in marks.items():
        for link in links_among(styled):
            scene.lines.append(Line(link, style))
            _speak_of(scene, link, "line" if style == "written" else f"{style} line")
        for cell, step in numbers_among(styled):
            _write(scene, cell, step, style)
    _draw_walls(scene, puzzle, focus)
    _point_at(scene, [cell for cell, _ in cells(puzzle.board) if cell in focus], "focus")
    return scene


def _squares_of(puzzle: Puzzle) -> list[list[Square]]:
    clue_style = "disc" if puzzle.kind.draws_links else "clue"
    ringed = (1, len(puzzle.clues())) if puzzle.kind.rings_ends else ()
    squares = [[Square() for _ in row] for row in puzzle.board]
    for (row, col), value in cells(puzzle.board):
        if value == HOLE:
            squares[row][col] = Square("", ["hole"], ["hole"])
        elif value:
            squares[row][col] = Square(str(value), [clue_style], [f"clue {value}"])
        if value in ringed:
            squares[row][col].styles.append("ringed")
    return squares


def _write(scene: Scene, cell: Cell, step: int, style: str) -> None:
    """Two numbers of one style that would need the same cell stand side by side."""
    square = scene.squares[cell[0]][cell[1]]
    if square.text and style not in square.styles:
        if "supposed" not in square.styles:
            return
        square.text, square.styles = "", []  # what is known replaces what was supposed
    if square.text:
        square.text += f"/{step}"
    else:
        square.text = str(step)
        square.styles.append(style)
    square.spoken.append(str(step) if style == "written" else f"{style} {step}")


def _point_at(scene: Scene, places: Iterable[Cell], style: str) -> None:
    for row, col in places:
        scene.squares[row][col].styles.append(style)
        scene.squares[row][col].spoken.append("look here")


def _draw_walls(scene: Scene, puzzle: Puzzle, focus: Sequence[Cell | CellPair]) -> None:
    for wall in puzzle.walls:
        scene.lines.append(Line(wall, "suspect" if wall in focus else "wall"))
        _speak_of(scene, wall, "wall")


def _speak_of(scene: Scene, pair: CellPair, what: str) -> None:
    for here, there in (pair, pair[::-1]):
        scene.squares[here[0]][here[1]].spoken.append(f"{what} {direction(here, there)}")
