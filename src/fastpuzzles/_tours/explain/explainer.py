"""From a puzzle and a player's marks to an `Explanation`."""

from collections.abc import Callable, Iterator
from typing import Any

from ..._common.arguments import check_timeout
from ..board import (
    DIFFICULTIES,
    Link,
    Mark,
    Number,
    PlainMark,
    Puzzle,
    check_marks,
    check_puzzle,
    numbers_among,
    plain_marks,
)
from ..explanations import Explanation, Step
from ..human.grading import start_positions
from ..human.narration import narrate
from ..human.position import EASY
from ..results import NONE, UNIQUE, UNKNOWN
from .judge import Judge, Solve
from .suspects import explain_no_tour


def explain(
    solve_tour: Solve,
    board: Any,
    kind: Any,
    walls: Any,
    links: Any,
    numbers: Any,
    timeout: Any,
    *,
    is_hint: bool = False,
    on_slow_suspects: Callable[[], None] | None = None,
) -> Explanation:
    """A hint stops at the first step that adds a mark. Its difficulty is then only that of its own steps."""
    puzzle = check_puzzle(board, kind, walls)
    marks = check_marks(puzzle, links, numbers)
    seconds = check_timeout(timeout)
    try:
        judge = Judge(solve_tour, puzzle, seconds)
        if judge.status == NONE:
            seconds = judge.deadline.seconds_to_spare()
            return explain_no_tour(solve_tour, puzzle, marks, seconds, on_slow_suspects)
        mistakes = plain_marks(mark for mark in marks if not judge.is_in_a_tour(mark))
        if judge.status != UNIQUE or mistakes:
            return Explanation(judge.status, (), None, mistakes, (), puzzle.plain(), plain_marks(marks))
        steps, highest = [], EASY
        for level, step in steps_from(puzzle, marks, judge):
            steps.append(step)
            highest = max(highest, level)
            if is_hint and (step.links or step.numbers):
                break
    except TimeoutError:
        return Explanation(UNKNOWN, (), None, (), (), puzzle.plain(), plain_marks(marks))
    return Explanation(UNIQUE, tuple(steps), DIFFICULTIES[highest], (), (), puzzle.plain(), plain_marks(marks))


def steps_from(puzzle: Puzzle, marks: tuple[Mark, ...], judge: Judge) -> Iterator[tuple[int, Step]]:
    """Yield each step with its level."""
    clues = puzzle.clues()
    known = marks
    if not puzzle.kind.draws_links:  # the deductions use only numbers, and know the clues already
        known = tuple(number for number in numbers_among(marks) if not clues[number.cell])
    start = start_positions(puzzle)(clues)
    position = start.after(map(start.encode, known))
    plain_puzzle = puzzle.plain()
    written = plain_marks(marks)
    crossed: tuple[PlainMark, ...] = ()  # since the last mark; the step that adds the next one rests on these
    for level, reason in narrate(position, lambda move: judge.is_in_a_tour(start.decode(move))):
        judge.deadline.seconds_left()  # raises if there are none
        added = tuple(map(start.decode, reason.added))
        step = Step(
            reason.rule,
            reason.text,
            tuple(dict.fromkeys(reason.cells)),
            tuple([mark.plain() for mark in added if isinstance(mark, Link)]),
            tuple([mark.plain() for mark in added if isinstance(mark, Number)]),
            ruled_out=plain_marks(map(start.decode, reason.ruled_out)),
            _puzzle=plain_puzzle,
            _marks=written,
            _supposed=plain_marks(map(start.decode, reason.supposed)),
            _crossed_before=crossed if added else plain_marks(map(start.decode, reason.barred)),
        )
        yield level, step
        written += step.links + step.numbers
        crossed = () if added else crossed + step.ruled_out
