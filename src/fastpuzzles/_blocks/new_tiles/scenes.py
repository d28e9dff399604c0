"""What is shown of a rated position."""

from typing import TYPE_CHECKING

from ..._common.words import counted
from ..._scene.scene import Picture
from ..rules import Direction
from ..scenes import replay

if TYPE_CHECKING:
    from .results import Ratings


def rated_picture(ratings: "Ratings") -> Picture:
    (scene,) = replay(ratings.board, (), ratings.exponents)
    scene.title, scene.key = "", {"end": "a locked tile"}
    for row, col in ratings.locked:
        scene.squares[row][col].styles.append("end")
        scene.squares[row][col].spoken.append("locked")
    scene.labels = {way.value: written_value(ratings, way) for way in Direction}
    title = f"The best move is {ratings.best}" if ratings.best else "The game is over"
    return Picture(title, [scene], (meaning_of(ratings),))


def written_value(ratings: "Ratings", direction: Direction) -> str:
    value = getattr(ratings, direction)
    if value is None:
        return "-"
    return f"{value:.6g}" if ratings.tile is None else f"{100 * value:.6g}%"


def meaning_of(ratings: "Ratings") -> str:
    span = "the rest of the game" if ratings.moves is None else counted(ratings.moves, "move")
    power = "2^" if ratings.exponents else ""
    what = "the expected score" if ratings.tile is None else f"the chance of making {power}{ratings.tile}"
    return f"Each value is {what} in {span}, under best play."
