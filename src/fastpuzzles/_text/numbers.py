"""Numbers as spreadsheets and NumPy write them."""

import re

from .._common.errors import describe
from .notation import Kind

NUMBER = r"[-+]?[0-9.,']*[0-9][0-9.,']{0,40}(?:[eE][-+]?[0-9]+)?|\.\.\."
# One character, unless it is a Korean or Chinese word, or a word with a digit.
SLIP = r"[^\W\u4e00-\u9fff\uac00-\ud7a3]|\w{0,9}\d\w{0,9}"
DECIMAL = r"([-+]?[0-9]{1,99})(?:[.,]([0-9]{0,99}))?(?:[eE]\+?([0-9]{1,2}))?"
WITH_THOUSANDS = r"[1-9][0-9]{0,2}(?:[,'][0-9]{3}){1,9}"


def whole_number(text: str) -> int | None:
    digits, _, zeros = text.replace(",", ".").partition(".")
    is_whole = digits.isascii() and digits.isdecimal() and len(digits) <= 30 and not zeros.strip("0")
    return int(digits) if is_whole else None


def is_counting(words: list[str], at_least: int = 2) -> bool:
    """Whether they count up from 0 or from 1, as the labels of rows and columns do."""
    first = 1 if words[:1] == ["1"] else 0
    return len(words) >= at_least and all(word == str(number) for number, word in enumerate(words, first))


def read_integer(text: str) -> int:
    if match := re.fullmatch(DECIMAL, text):
        fraction = match[2] or ""
        value, remainder = divmod(int(match[1] + fraction) * 10 ** int(match[3] or 0), 10 ** len(fraction))
        if not remainder:
            return int(value)
    # No cell ends in 000, so `2,000` above and `1,024` here each have just one reading.
    if re.fullmatch(WITH_THOUSANDS, text):
        return int(re.sub(r"\D", "", text))
    if text == "...":
        raise ValueError("NumPy left cells out here; print the array's tolist() instead")
    raise ValueError(f"{describe(text)} is not a whole number")


def kind_of_numbers(words: list[str]) -> Kind:
    """A mistyped row has more numbers than other words. Half will do if the others could be slips."""
    others = [word for word in words if not word.isdecimal() and not re.fullmatch(NUMBER, word[:100])]
    if not others:
        return Kind.ROW
    numbers = len(words) - len(others)
    are_fillers = numbers > 0 and set(others) in ({"_"}, {"x"}, {"X"})  # for the empty cells
    are_slips = numbers == len(others) and all(re.fullmatch(SLIP, word) for word in others)
    return Kind.MISTYPED if numbers > len(others) or are_fillers or are_slips else Kind.TEXT
