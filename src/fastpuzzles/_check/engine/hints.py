"""Names the known mistake, if there is one, that gives all of a solution's answers.

A wrong hint is worse than none. So a suspect must also give the solution's answers on new cases: those on
which it is wrong, and those on which it differs from the rivals that came closest.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import closing
from functools import cache
from itertools import islice, takewhile

from .runs import WRONG_ANSWER, Run, Solution
from .task import Case, Mistake, Task

MAX_ROUNDS = 12
MAX_WITNESSES = 400
EARLIER_RUNS = 30
FIRST_WITNESSES = 40
WRONG_PREDICTIONS, MIN_WRONG_PREDICTIONS = 16, 3
RIVALS = 24


def find_hint(task: Task, solution: Solution, failure: Run, earlier: Sequence[Run]) -> str | None:
    inquiry = Inquiry(task, solution, failure, earlier)
    if failure.verdict != WRONG_ANSWER or not inquiry.can_model(failure):
        return None
    inquiry.gather_evidence()
    for group in task.catalogue.mistakes():
        mistakes = [Mistake(hint, cache(predict)) for hint, predict in group]
        if suspects := inquiry.convict(mistakes):
            return _common_hint(suspects)
    return None


class Inquiry:
    def __init__(self, task: Task, solution: Solution, failure: Run, earlier: Sequence[Run]) -> None:
        self._task, self._solution = task, solution
        self._evidence: dict[Case, Hashable] = {}
        self._cleared: list[tuple[int, Mistake]] = []  # each with how much evidence it fitted
        # Programs often treat one cell as a special case, which no model has.
        self._min_cells = min(task.reducer.cells(failure.cases[0]), 2)
        witnesses = filter(self._is_ordinary, task.catalogue.witnesses(failure.cases[0]))
        self._witnesses = list(islice(dict.fromkeys(witnesses), MAX_WITNESSES))
        recent = list(filter(self.can_model, earlier))[-EARLIER_RUNS:]
        self._record([failure, *recent])

    def gather_evidence(self) -> None:
        """The failure alone can fit hundreds of mistakes, and running a case is cheaper than modelling them."""
        self._try(self._witnesses[:FIRST_WITNESSES])
        # Wrong answers clear the most suspects, so they come first.
        cases = sorted(self._evidence, key=lambda case: self._evidence[case] == self._right_answer(case))
        self._evidence = {case: self._evidence[case] for case in cases}

    def can_model(self, run: Run) -> bool:
        return len(run.cases) == 1 and self._is_ordinary(run.cases[0])

    def _is_ordinary(self, case: Case) -> bool:
        return self._min_cells <= self._task.reducer.cells(case) <= self._task.catalogue.max_cells

    def convict(self, mistakes: Sequence[Mistake]) -> list[Mistake]:
        """Return those that fit all the evidence, once no new case could clear the first of them."""
        suspects = self._still_fitting(mistakes)
        for _ in range(MAX_ROUNDS):
            if not suspects:
                break
            prime = suspects[0]
            wrong = list(islice(_differences(prime, self._right_answer, self._witnesses), WRONG_PREDICTIONS))
            if len(wrong) < MIN_WRONG_PREDICTIONS:
                suspects = suspects[1:]
                continue
            self._try(wrong)
            if self._fitted(prime) == len(self._evidence):
                self._try(self._telling_cases(prime, suspects))
            suspects = self._still_fitting(suspects)
            if suspects and suspects[0] is prime:
                return suspects
        return []

    def _telling_cases(self, prime: Mistake, suspects: list[Mistake]) -> Iterator[Case]:
        """Yield new cases that part the prime suspect from the others, and from those cleared last."""
        yield from self._cases_against(prime, suspects, count=3, among=MAX_WITNESSES // 2)
        closest = [mistake for _, mistake in sorted(self._cleared, key=lambda pair: -pair[0])]
        yield from self._cases_against(prime, closest, count=1, among=2 * FIRST_WITNESSES)

    def _cases_against(self, prime: Mistake, rivals: list[Mistake], count: int, among: int) -> Iterator[Case]:
        """For each rival, yield `count` new cases on which it differs, from the first `among` witnesses."""
        one_for_each_hint = {rival.hint: rival for rival in rivals if rival.hint != prime.hint}
        unseen = [case for case in self._witnesses[:among] if case not in self._evidence]
        for rival in islice(one_for_each_hint.values(), RIVALS):
            yield from islice(_differences(prime, rival.predict, unseen), count)

    def _right_answer(self, case: Case) -> Hashable:
        return self._task.catalogue.observe(self._task.oracle.answers(case)[0])

    def _try(self, cases: Iterable[Case]) -> None:
        fresh = [(case,) for case in dict.fromkeys(cases) if case not in self._evidence]
        with closing(self._solution.run_all(fresh)) as runs:
            self._record(runs)

    def _record(self, runs: Iterable[Run]) -> None:
        for run in runs:
            if run.answers is None:  # no mistake predicts a crash, so nothing more need be run
                self._evidence[run.cases[0]] = run.verdict
                return
            self._evidence[run.cases[0]] = self._task.catalogue.observe(run.answers[0])

    def _fitted(self, mistake: Mistake) -> int:
        """Return how much of the evidence, in order, it predicts."""
        for at, (case, seen) in enumerate(self._evidence.items()):
            if mistake.predict(case) != seen:
                return at
        return len(self._evidence)

    def _still_fitting(self, mistakes: Sequence[Mistake]) -> list[Mistake]:
        fitting = []
        for mistake in mistakes:
            fitted = self._fitted(mistake)
            if fitted == len(self._evidence):
                fitting.append(mistake)
            elif fitted:
                self._cleared.append((fitted, mistake))
        return fitting


def _differences(mistake: Mistake, predict: Callable[[Case], Hashable], cases: list[Case]) -> Iterator[Case]:
    return (case for case in cases if mistake.predict(case) != predict(case))


def _common_hint(suspects: list[Mistake]) -> str | None:
    """Say only as much as holds for all that remain."""
    sentences = []
    for opening in dict.fromkeys(suspect.hint[0] for suspect in suspects):
        hints = [suspect.hint for suspect in suspects if suspect.hint[0] == opening]
        agreed = takewhile(lambda pieces: len(set(pieces)) == 1, zip(*hints, strict=False))
        sentences.append("".join(pieces[0] for pieces in agreed))
    # Two mistakes can give the same answers everywhere, such as a missing move and one that is wasted.
    return "; or ".join(sentences) if len(sentences) <= 2 else None
