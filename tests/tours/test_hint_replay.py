"""Checks each hint as a player would: from its sentence and its picture, with none of the solver's code."""

import re

import pytest

from fastpuzzles import explain_tour, make_tour
from fastpuzzles._tours.board import check_puzzle
from fastpuzzles._tours.explanations import scene_of_step

PLACE = r"row (\d+), column (\d+)"
OFFSETS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
WAY = "(up|down|left|right)"


def place_in(words):
    row, col = re.search(PLACE, words).groups()
    return int(row) - 1, int(col) - 1


def numbers_in(words):
    return [int(number) for number in re.findall(r"\d+", re.sub(rf"{PLACE}|\(.*?\)", "", words))]


def link_from(cell, way):
    down, right = OFFSETS[way]
    return frozenset({cell, (cell[0] + down, cell[1] + right)})


def clauses_of(text):
    """Return the words for the supposed move, for each forced move, and for the outcome."""
    supposed, rest = re.fullmatch(r"Rule out (.*?): it would (.*)\.", text).groups()
    forced, _, outcome = rest.removeprefix("force ").rpartition("; and so ")
    return supposed, forced.split("; then ") if forced else [], outcome


class ZipPlayer:
    def __init__(self, puzzle):
        self.near, self.clues = puzzle.neighbors(), puzzle.clues()
        self.lines, self.crossed = set(), set()

    def lacks(self, cell, lines):
        is_end = self.clues[cell] in (1, max(self.clues.values()))
        return (1 if is_end else 2) - sum(cell in line for line in lines)

    def ways(self, cell, lines):
        return {frozenset({cell, other}) for other in self.near[cell] if self.lacks(other, lines)} - lines

    def piece(self, end, lines):
        cells = [end]
        while onward := [
            other for other in self.near[cells[-1]] if {cells[-1], other} in lines and other not in cells
        ]:
            cells.append(onward[0])
        return cells

    def numbers_from(self, end, lines):
        return [self.clues[cell] for cell in self.piece(end, lines) if self.clues[cell]]

    def check_bad_join(self, link, outcome, lines):
        a, b = link
        if outcome.startswith("close a loop"):
            assert b in self.piece(a, lines)
        else:
            low, high = sorted(self.numbers_from(end, lines)[0] for end in link)
            assert high > low + 1
            assert outcome.startswith(f"join {low} to {high} ")

    def barred_by(self, words, lines):
        barred = set()
        for way, outcome in re.findall(rf"going {WAY} would (close a loop|join \d+ to \d+ )", words):
            link = link_from(place_in(words), way)
            self.check_bad_join(link, outcome, lines)
            barred.add(link)
        return barred

    def numbers_in_reach(self, start, lines):
        """Return the numbers that a line from the cell can come to first."""
        seen, waiting, numbers = {start}, [start], set()
        while waiting:
            cell = waiting.pop()
            for other in set(self.near[cell]) - seen:
                is_open = self.lacks(cell, lines) and self.lacks(other, lines)
                if is_open or {cell, other} in lines:
                    seen.add(other)
                    if ahead := self.numbers_from(other, lines):
                        numbers.add(ahead[0])
                    else:
                        waiting.append(other)
        return numbers

    def check_reach(self, outcome, lines):
        if outcome.startswith("cut"):
            low, high = numbers_in(outcome)
            for cell in self.near:
                if self.lacks(cell, lines) and self.numbers_from(cell, lines)[:1] == [low]:
                    assert high not in self.numbers_in_reach(cell, lines)
            return
        numbers = self.numbers_in_reach(place_in(outcome), lines)
        pieces = [self.numbers_from(cell, lines) for cell in self.near if self.lacks(cell, lines)]
        for low in numbers:
            assert low + 1 not in numbers or any({low, low + 1} <= set(piece) for piece in pieces)

    def check(self, step):
        if step.links:
            cell = place_in(step.text)
            stated = {link_from(cell, way) for way in re.findall(WAY, step.text)}
            assert stated == self.ways(cell, self.lines) - self.crossed == set(map(frozenset, step.links))
            assert len(stated) == self.lacks(cell, self.lines)
            self.lines, self.crossed = self.lines | stated, set()
            return
        supposed, forced, outcome = clauses_of(step.text)
        first = link_from(place_in(supposed), re.search(WAY, supposed)[0])
        self.crossed.add(first)
        lines, crossed = self.lines | {first}, {first}
        for words in forced:
            cell, barred = place_in(words), self.barred_by(words, lines)
            link, ways = link_from(cell, re.search(WAY, words)[0]), self.ways(cell, lines) - barred
            assert link in ways
            assert len(ways) == self.lacks(cell, lines)
            lines.add(link)
            crossed |= barred
        if "no way out" in outcome:
            cell, barred = place_in(outcome), self.barred_by(outcome, lines)
            assert len(self.ways(cell, lines) - barred) < self.lacks(cell, lines)
            crossed |= barred
        elif step.rule in ("loop", "order"):
            self.check_bad_join(first, outcome, self.lines)
        elif step.rule != "nested guess":
            self.check_reach(outcome, lines)
        drawn = scene_of_step(step).lines
        assert {frozenset(line.cells) for line in drawn if line.style == "crossed"} == crossed
        assert {frozenset(line.cells) for line in drawn if line.style in ("written", "supposed")} == lines - {
            first
        }


class NumberPlayer:
    def __init__(self, puzzle):
        self.near = puzzle.neighbors()
        self.placed = {clue: cell for cell, clue in puzzle.clues().items() if clue}
        self.crossed = set()

    def places(self, number, placed, words=""):
        """Return the empty cells that are the right count of steps from the nearest numbers."""
        empty = set(self.near) - set(placed.values())
        places = set(empty)
        for side in ([n for n in placed if n < number], [n for n in placed if n > number]):
            if side:
                nearest = min(side, key=lambda other: abs(other - number))
                reached = {placed[nearest]}
                for _ in range(abs(nearest - number)):
                    reached = {other for cell in reached for other in self.near[cell]} & empty
                places &= reached
        for cramped in re.finditer(rf"\b{number} in {PLACE} would leave no room for (?P<next>\d+)", words):
            cell = place_in(cramped[0])
            assert int(cramped["next"]) in self.missing(placed) & {number - 1, number + 1}
            assert not empty.intersection(self.near[cell])
            places.remove(cell)
        return places

    def missing(self, placed):
        return set(range(1, len(self.near) + 1)) - set(placed)

    def reaching(self, cell, placed, words=""):
        return {number for number in self.missing(placed) if cell in self.places(number, placed, words)}

    def check_outcome(self, outcome, placed):
        numbers, missing = numbers_in(outcome), self.missing(placed)
        if "dead end" in outcome:
            cell = place_in(outcome)
            full = {at for number, at in placed.items() if not missing & {number - 1, number + 1}}
            assert len(set(self.near[cell]) - full) < 2
            assert set(numbers) == missing & {1, len(self.near)}
            assert not self.reaching(cell, placed) & set(numbers)
        elif "every number's reach" in outcome:
            assert not self.reaching(place_in(outcome), placed, outcome)
        elif outcome.startswith("put both"):
            assert [placed[number] for number in numbers] == [place_in(outcome)] * 2
        elif "a step apart" in outcome:
            assert placed[numbers[0]] not in self.near[placed[numbers[1]]]
        elif "no way of" in outcome:
            assert not self.places(numbers[1] + 1, placed)
        elif "no room beyond" in outcome:
            assert any(not self.places(number, placed) for number in missing)
        else:
            assert "a guess inside a guess" in outcome

    def check(self, step):
        if step.numbers:
            cell, numbers = place_in(step.text), numbers_in(step.text)
            if step.rule == "only number":
                number = numbers[0]
                assert self.reaching(cell, self.placed, step.text) == {number}
            else:
                number = numbers[-1]
                assert self.places(number, self.placed, step.text) - self.crossed == {cell}
            assert step.numbers == ((cell, number),)
            self.placed[number], self.crossed = cell, set()
            return
        supposed, forced, outcome = clauses_of(step.text)
        self.crossed.add(place_in(supposed))
        placed = {**self.placed, numbers_in(supposed)[0]: place_in(supposed)}
        squares = scene_of_step(step).squares
        for words in forced:
            (number,), (row, col) = numbers_in(words), place_in(words)
            assert self.places(number, placed, words) <= {(row, col)}
            assert f"supposed {number}" in squares[row][col].spoken
            placed[number] = row, col
        self.check_outcome(outcome, placed)


@pytest.mark.parametrize(
    ("kind", "phrases"),
    [
        ("zip", ["; then ", "no way out (going"]),
        ("numbrix", ["; then ", "cannot reach", "would leave no room for"]),
        ("hidato", ["; then ", "dead end"]),
    ],
)
def test_a_hint_can_be_checked_from_what_it_says_and_draws(core, kind, phrases):
    texts = []
    for level in ("medium", "tricky", "hard"):
        for seed in range(12):
            made = make_tour(kind, 6, 6, difficulty=level, walls=seed % 3, seed=seed)
            puzzle = check_puzzle(made.board, kind, made.walls)
            player = ZipPlayer(puzzle) if kind == "zip" else NumberPlayer(puzzle)
            for step in explain_tour(made.board, kind, walls=made.walls).steps:
                player.check(step)
                texts.append(step.text)
    for phrase in phrases:
        assert any(phrase in text for text in texts)
