"""Writes blocks boards as text."""

import json

from ..._common.errors import BoardError
from ..._record.question import SizeLine
from ..._text.reader import Reader
from .notation import BlocksText, Tiles

# A row of one or two numbers could be read as a size line.
MAX_SIZE_LINE_LENGTH = 2
# A row of this length that begins with the tile 4 could be read as the size 4 and then a whole 4x4 board.
ONE_LINE_BOARD_LENGTH = 1 + 4 * 4


class Writer:
    """Writes boards one after another, each in the plainest form that reads back as it is."""

    def __init__(self, notation: BlocksText) -> None:
        self._notation = notation
        # The previous board bears on how the next is read.
        self._previous: Tiles | None = None
        self._previous_text = ""

    def format(self, board: Tiles, size_line: SizeLine) -> str:
        """Each board but the first begins with a blank line, without which it would not read back."""
        text = self._plainest_form(board, size_line)
        gap = "" if self._previous is None else "\n"
        self._previous = board
        self._previous_text = text
        return gap + text

    def _plainest_form(self, board: Tiles, size_line: SizeLine) -> str:
        height, width = len(board), len(board[0])
        true_size = (height,) if height == width else (height, width)
        for size in (size_line, true_size):
            text = _format_board(board, size)
            if self._reads_back(text, board):
                return text
        return json.dumps(board)

    def _reads_back(self, text: str, board: Tiles) -> bool:
        boards = [board] if self._previous is None else [self._previous, board]
        # Reading takes far longer than a move, so it is left out where there can be no doubt.
        if all(map(_is_clear_square, boards)) and len(board[0]) != ONE_LINE_BOARD_LENGTH:
            return True
        try:
            return list(Reader(f"{self._previous_text}\n\n{text}", self._notation)) == boards
        except BoardError:
            return False


def _is_clear_square(board: Tiles) -> bool:
    height, width = len(board), len(board[0])
    return height == width and width > MAX_SIZE_LINE_LENGTH


def _format_board(board: Tiles, size_line: SizeLine) -> str:
    lines = [size_line, *board] if size_line else board
    return "\n".join(" ".join(map(str, numbers)) for numbers in lines)
