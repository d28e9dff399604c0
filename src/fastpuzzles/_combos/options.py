"""The options of a chain, each named after its field of `Rules`, and the rules in words."""

from .._record.options import Option, flag, read_cell, read_integer, sentences
from .board import COLORS as USUAL_COLORS
from .rules import Rules

COLOR_NAMES = {"R": "red", "G": "green", "B": "blue", "Y": "yellow"}

COLOR = Option(
    "color",
    "only this colour",
    str.upper,
    metavar="C",
    sentence=lambda color: f"It must be {COLOR_NAMES.get(color, color)}." if color else "",
)
TELEPORT = flag(
    "teleport",
    "the player may move first",
    sentence=lambda is_on: "It starts next to any open cell to which the player teleports." if is_on else "",
)
RECOLOR = Option(
    "recolor",
    "recolour up to K cells",
    read_integer,
    default=0,
    metavar="K",
    sentence=lambda count: f"Recolour up to {count} of its cells." if count else "",
)
NEIGHBORS = Option(
    "neighbors",
    "4 forbids diagonal steps",
    read_integer,
    default=8,
    choices=(4, 8),
    sentence=lambda count: "No step is diagonal." if count == 4 else "A step goes to any of the 8 neighbours.",
)
FREE_START = flag(
    "free_start",
    "there is no player; begin on any cell",
    sentence=lambda is_on: "The chain starts anywhere." if is_on else "The chain starts next to the player, O.",
)
END = Option(
    "end",
    "the chain's last cell, counted from 0,0",
    read_cell,
    metavar="ROW,COL",
    sentence=lambda cell: "It must end in the framed cell." if cell else "",
)
COLORS = Option("colors", f"the board's (default: {USUAL_COLORS})", str.upper, USUAL_COLORS, "LETTERS")

SKILLS = (COLOR, TELEPORT, RECOLOR)
SETTING = (NEIGHBORS, FREE_START, END, COLORS)
OPTIONS = (*SKILLS, *SETTING)


def rules_in_words(rules: Rules) -> list[str]:
    # The teleport's own sentence says where the chain starts.
    stated = [option for option in OPTIONS if not (rules.teleport and option is FREE_START)]
    return [
        "A chain keeps to one colour, and uses no cell twice.",
        *sentences(stated, rules._asdict()),
        "A rainbow, *, counts as any colour, and # is blocked.",
    ]
