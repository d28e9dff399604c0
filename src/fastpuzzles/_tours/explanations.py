"""What `explain_tour` returns, and how it reads and looks."""

from dataclasses import dataclass, field, replace

from .._common.public import public
from .._common.types import Cell
from .._scene.scene import Picture, Scene
from .board import CellPair, Difficulty, PlainMark, PlainNumber, PlainPuzzle, Puzzle, marks_from_plain
from .results import NONE, SEVERAL, UNKNOWN, Status
from .scenes import marked_scene
from .words import FROM_ONE, any_of, name_cell, name_mark, name_suspect


@public
@dataclass(frozen=True)
class Step:
    """One deduction, which a player can check against the board.

    Attributes:
        rule: Its short name.
        text: One sentence for a player. It counts rows and columns from 1.
        cells: Where to look.
        links: The links that it adds, in Zip.
        numbers: The `(cell, step)` pairs that it adds, in Numbrix and Hidato.
        ruled_out: The links or numbers that it excludes.
    """

    rule: str
    text: str
    cells: tuple[Cell, ...]
    links: tuple[CellPair, ...]
    numbers: tuple[PlainNumber, ...]
    ruled_out: tuple[PlainMark, ...]
    # For the picture. They are plain tuples, so that a pickle names no private class.
    _puzzle: PlainPuzzle = field(repr=False)
    _marks: tuple[PlainMark, ...] = field(repr=False)
    _supposed: tuple[PlainMark, ...] = field(repr=False)
    _crossed_before: tuple[PlainMark, ...] = field(default=(), repr=False)

    def to_svg(self) -> str:
        """Return a picture of the board with the step marked on it."""
        from .._scene.svg import draw

        return draw(Picture(self.rule.capitalize(), [scene_of_step(self)]))

    def _repr_svg_(self) -> str:
        return self.to_svg()


@public
@dataclass(frozen=True)
class Explanation:
    """How a person can finish a puzzle, or why nobody can.

    Attributes:
        status: As a `Tour`'s, for the puzzle without the marks.
        steps: From the marks to the end. There are none unless the tour is unique and there is no mistake.
        difficulty: The lowest level whose rules make those steps, or None on the same terms.
        mistakes: The marks that are in no tour.
        suspects: If there is no tour, the cells of the clues and holes, and the walls, whose removal alone
            gives one, and the cells that `misplaced` moves a number from.
        misplaced: The `(from, to)` cells of each move of a Zip's first or last number that gives a tour.
        has_all_suspects: False if time ran out in the search for suspects, so that there may be more.
    """

    status: Status
    steps: tuple[Step, ...]
    difficulty: Difficulty | None
    mistakes: tuple[PlainMark, ...]
    suspects: tuple[Cell | CellPair, ...]
    _puzzle: PlainPuzzle = field(repr=False)
    _marks: tuple[PlainMark, ...] = field(repr=False)
    misplaced: tuple[tuple[Cell, Cell], ...] = ()
    has_all_suspects: bool = True

    def to_svg(self) -> str:
        """Return a picture of each step in turn, or of the mistakes, or of the suspects."""
        from .._scene.svg import draw

        return draw(Picture("", scenes_of(self)))

    def _repr_svg_(self) -> str:
        return self.to_svg()


def scene_of_step(step: Step) -> Scene:
    marks = {
        "written": marks_from_plain(step._marks),
        "supposed": marks_from_plain(step._supposed),
        "crossed": marks_from_plain((*step._crossed_before, *step.ruled_out)),
        "added": marks_from_plain((*step.links, *step.numbers)),
    }
    return marked_scene(Puzzle.from_plain(*step._puzzle), step.text, marks, step.cells)


def scenes_of(told: Explanation) -> list[Scene]:
    if told.steps:
        titles = (f"{number}. {step.rule.capitalize()}" for number, step in enumerate(told.steps, 1))
        return [
            replace(scene_of_step(step), title=title) for step, title in zip(told.steps, titles, strict=True)
        ]
    puzzle = Puzzle.from_plain(*told._puzzle)
    crossed = () if told.status == NONE else marks_from_plain(told.mistakes)
    written = [mark for mark in marks_from_plain(told._marks) if mark not in crossed]
    scene = marked_scene(puzzle, summarize(told), {"written": written, "crossed": crossed}, told.suspects)
    return [replace(scene, title=puzzle.kind.title)]


def name_repairs(told: Explanation) -> str:
    """Say what would give a tour, in words that follow "there would be one"."""
    puzzle = Puzzle.from_plain(*told._puzzle)
    repairs = []
    for suspect in told.suspects:
        name = name_suspect(puzzle, suspect)
        if places := [name_cell(to) for start, to in told.misplaced if start == suspect]:
            repairs.append(f"with {name} moved to {' or to '.join(places)}")
        else:
            repairs.append(f"without {name}")
    return any_of(repairs) + FROM_ONE


def summarize(told: Explanation) -> str:
    """Say why there are no steps."""
    if told.status == UNKNOWN:
        return "Time ran out."
    if told.suspects:
        doubt = "" if told.has_all_suspects else " Time ran out in the search for other causes."
        return f"There is no tour, but there would be {name_repairs(told)}.{doubt}"
    if not told.has_all_suspects:
        return "There is no tour. Time ran out in the search for a clue, wall or hole to blame."
    if told.status == NONE:
        return "There is no tour, and no one clue, wall or hole is to blame."
    if told.mistakes:
        return f"No tour has {any_of(map(name_mark, marks_from_plain(told.mistakes)))}{FROM_ONE}."
    if told.status == SEVERAL:
        return "There are several tours, so reasoning alone cannot finish this puzzle."
    return "The puzzle is solved."
