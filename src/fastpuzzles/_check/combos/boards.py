"""The boards of the combos task: n up to 10, only RGBYO, and a chain that a plain search finds in good time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, count, islice

from ..._combos.board import COLORS, PLAYER
from ..._common.dice import Dice
from ..engine.squares import Square, changed, mapped, orientations, square
from ..engine.task import Mistake, Purposeful
from .mistakes import Search, known_mistakes
from .oracle import ComboOracle

MAX_SIDE = 10
POOL_SIZE = 250
MAX_POOL_VISITS = 1000
# A plain search in Python makes this many visits in well under a second.
MAX_PLAIN_VISITS, MAX_VISITS_WITH_SKILLS = 20_000, 150_000
MAX_REJECTED = 5000


class ComboBoards:
    def __init__(self, right: Search, oracle: ComboOracle, seed: int, with_ties: bool) -> None:
        """A judge that compares text needs boards without tied colours."""
        self._right, self._oracle, self._seed, self._with_ties = right, oracle, seed, with_ties
        self._has_skill = right.teleport or right.recolor > 0

    def cases(self) -> Iterator[Purposeful]:
        rejected = 0
        for found in self._candidates():
            if (self._with_ties or len(self._oracle.answers(found.case)) == 1) and self.allows(found.case):
                rejected = 0
                yield found
            elif (rejected := rejected + 1) > MAX_REJECTED:
                raise ValueError("no more boards were found that suit these skills")

    def _candidates(self) -> Iterator[Purposeful]:
        dice = Dice(self._seed)
        yield Purposeful((("O", "R"), ("G", "G")), "a diagonal first step")
        yield Purposeful((("Y", "B"), ("R", "O")), "a chain of one cell")
        yield Purposeful((("B", "B"), ("O", "B")), "staying beats every landing")
        yield Purposeful((("G", "G", "G"), ("G", "G", "G"), ("O", "G", "G")), "a chain through every cell")
        strong = []
        for found in self._exposing(self.pool[: POOL_SIZE // 4 if self._has_skill else POOL_SIZE]):
            strong.append(found.case)
            yield found
        yield from (Purposeful(board, "a long chain, or one along an edge") for board in extremes(MAX_SIDE))
        yield from (self._random(side, dice) for side in range(5, MAX_SIDE + 1))
        for turn in range(1, 8):
            for images in map(orientations, strong):
                if turn < len(images):
                    board = repainted(images[turn], dice.sample(COLORS, len(COLORS)))
                    yield Purposeful(board, "an earlier case, turned and repainted")
            yield from (Purposeful(board, "a hasty search") for board in self.pool[6 * turn : 6 * turn + 6])
        # Skills multiply the work of a plain search, so most larger boards would be thrown away.
        small_sides = (3, 3, 3, 4) if self._right.recolor > 2 else (3, 4, 4) if self._has_skill else (3, 4, 5)
        for turn in count():
            is_any_size = turn % (25 if self._has_skill else 5) == 0
            yield self._random(dice.pick(range(2, MAX_SIDE + 1) if is_any_size else small_sides), dice)

    def _exposing(self, pool: Sequence[Square]) -> Iterator[Purposeful]:
        """Yield a few boards of the pool that between them expose the known mistakes."""

        def exposes(board: Square, mistake: Mistake) -> bool:
            return mistake.predict(board) != self._oracle.length(board)

        hidden = known_mistakes(self._right)
        missed: list[Mistake] = []  # no board of the pool exposes these
        turned: list[Square] = []
        while hidden:
            mistake = hidden.pop(0)
            # What exposes a mistake in one direction does so in another once it is turned.
            candidates = turned if mistake in missed else [*turned, *pool]
            if board := next((board for board in candidates if exposes(board, mistake)), None):
                yield Purposeful(board, "".join(mistake.hint))
                hidden = [other for other in hidden if not exposes(board, other)]
                missed = [other for other in missed if not exposes(board, other)]
                if board not in turned:
                    # Its turns may expose what the pool did not, so those mistakes get another try.
                    turned = orientations(board)
                    hidden = missed + [other for other in hidden if other not in missed]
            elif mistake not in missed:
                missed.append(mistake)

    @cached_property
    def pool(self) -> list[Square]:
        """Small boards with one winning colour. Those that fool hasty searches alternate with any others."""
        dice = Dice(f"pool {self._seed}")
        sides = (2, 3, 3, 4) if self._right.recolor > 2 else (3, 4, 4, 4)
        drawn = (self._random_board(dice.pick(sides), dice) for _ in range(4 * POOL_SIZE))
        quick = replace(self._right, max_visits=MAX_POOL_VISITS)
        usable = (
            b for b in drawn if self._oracle.length(b) and len(self._oracle.answers(b)) == 1 and quick.run(b)[1]
        )
        hasty = [replace(self._right, unmarks=False), replace(self._right, is_greedy=True)]
        pool = list(islice(usable, POOL_SIZE))

        def searches_fooled(board: Square) -> int:
            length, images = self._oracle.length(board), orientations(board)[:3]
            return sum(search(image) < length for search in hasty for image in images)

        tricky = sorted(pool, key=searches_fooled, reverse=True)
        return list(dict.fromkeys(chain.from_iterable(zip(tricky, pool, strict=True))))

    def _random_board(self, side: int, dice: Dice) -> Square:
        """One colour is likelier than the rest, though less so on a large board."""
        weight = dice.below(4 if side < 5 else 2 if side < 7 and not self._right.recolor else 1)
        letters = [*COLORS, *dice.pick(COLORS) * weight]
        player = dice.below(side), dice.below(side)
        return square(side, lambda r, c: PLAYER if (r, c) == player else dice.pick(letters))

    def _random(self, side: int, dice: Dice) -> Purposeful:
        return Purposeful(self._random_board(side, dice), f"anything else, on a random {side}x{side} board")

    def allows(self, board: Square) -> bool:
        if sum(row.count(PLAYER) for row in board) != 1 or not self._oracle.length(board):
            return False
        # With many recolourings, the colours tie on every board that is quicker than these.
        if not self._with_ties and self._right.recolor > 2 and len(board) <= 4:
            return True
        limit = MAX_VISITS_WITH_SKILLS if self._has_skill else MAX_PLAIN_VISITS
        # Counting up to the limit is slow, so first rule out boards that nearly always pass it.
        # Each start costs about 15 visits, and each recolouring multiplies that by about 12.
        starts = len(board) ** 2 if self._right.teleport else 1
        if len(board) > 4 and 15 * starts * 12**self._right.recolor > limit:
            return False
        return replace(self._right, max_visits=limit).run(board)[1]


def extremes(side: int) -> Iterator[Square]:
    """A long snake from the far corner, and a chain along each edge."""
    last = side - 1

    def on_snake(r: int, c: int) -> bool:
        # Its corners are cut, which leaves a plain search no choices to multiply.
        return c == (0, last)[r // 2 % 2] if r % 2 else 0 < c < last

    snake = square(side, lambda r, c: PLAYER if r == c == 0 else "Y" if on_snake(r, c) else filler(r, c, "Y"))
    yield from (snake, orientations(snake)[-1], tuple(row[::-1] for row in snake[::-1]))
    rim = square(side, lambda r, c: "G" if last in (r, c) else filler(r, c, "G"))
    yield changed(rim, {(0, last): PLAYER})
    yield changed(rim, {(last, last): PLAYER})


def filler(r: int, c: int, color: str) -> str:
    """A pattern of the three other colours whose chains are thin, and so quick to search."""
    return [other for other in COLORS if other != color][(r + c) % 3]


def repainted(board: Square, colors: Sequence[str]) -> Square:
    names = dict(zip(COLORS, colors, strict=True))
    return mapped(board, lambda letter: names.get(letter, letter))
