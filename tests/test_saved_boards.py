"""Boards from play, saved by other programs, come back as they were or are refused as ambiguous."""

import csv
import io
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastpuzzles import BoardError, make_tour, read_blocks, read_combos, read_tours, slide
from fastpuzzles._cli import main

from .combos.boards import draw_board as draw_letters

pandas = pytest.importorskip("pandas")


def by_csv(delimiter):
    def save(board):
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerows([cell or None for cell in row] for row in board)
        return text.getvalue()

    return save


def labelled(board, first, blank):
    rows = [[cell or blank for cell in row] for row in board]
    return pandas.DataFrame(rows, index=range(first, first + len(rows)))


SAVERS = {
    "commas": by_csv(","),
    "semicolons": by_csv(";"),
    "tabs": by_csv("\t"),
    "to_csv": lambda board: pandas.DataFrame(board).to_csv(),
    "to_csv with tabs": lambda board: pandas.DataFrame(board).to_csv(sep="\t"),
    "to_csv without index": lambda board: pandas.DataFrame(board).to_csv(index=False),
    "to_csv without header": lambda board: pandas.DataFrame(board).to_csv(header=False),
    "to_csv with names": lambda board: pandas.DataFrame(board).add_prefix("col").to_csv(),
    "to_string": lambda board: pandas.DataFrame(board).to_string(),
    "to_string with dashes": lambda board: labelled(board, 0, "-").to_string(),
    "to_csv with blanks": lambda board: labelled(board, 0, "").to_csv(),
    "rows numbered from 1": lambda board: labelled(board, 1, "").to_csv(header=False),
    "as a spreadsheet is labelled": lambda board: labelled(board, 1, "").add_prefix("C").to_csv(),
}


def positions(side, seed):
    """Yield each position of a game that is played toward a corner."""
    dice, board = random.Random(seed), [[0] * side for _ in range(side)]
    for _ in range(60):
        row, col = dice.choice([(r, c) for r in range(side) for c in range(side) if not board[r][c]])
        board[row][col] = dice.choice([2] * 9 + [4])
        yield [cells[:] for cells in board]
        if not any(slide(board, way).moved for way in [*dice.sample(["left", "up"], 2), "right", "down"]):
            return


def as_exponents(board):
    return [[max(tile.bit_length() - 1, 0) for tile in row] for row in board]


def reads_back(read, text, board):
    """Return False if it is refused as ambiguous. Any other outcome but the board fails the test."""
    try:
        assert list(read(text)) == [board], text
    except BoardError as error:
        assert "ambiguous" in str(error), text  # noqa: PT017
        return False
    return True


@given(st.sampled_from(list(SAVERS)), st.integers(2, 5), st.integers(0, 2**32), st.booleans(), st.data())
def test_no_position_from_play_is_misread(saver, side, seed, exponents, data):
    board = data.draw(st.sampled_from(list(positions(side, seed))))
    board = as_exponents(board) if exponents else board
    reads_back(lambda text: read_blocks(text, exponents=exponents), SAVERS[saver](board), board)


@pytest.mark.parametrize("saver", SAVERS)
def test_hardly_any_position_is_refused(saver):
    boards = [board for side in (3, 4, 5) for board in positions(side, side)]
    read = sum(reads_back(read_blocks, SAVERS[saver](board), board) for board in boards)
    assert read >= 0.98 * len(boards)


@given(st.sampled_from(list(SAVERS)), st.sampled_from(["zip", "numbrix"]), st.integers(3, 5), st.integers(0, 9))
def test_a_made_tour_reads_back(saver, kind, side, seed):
    board = [list(row) for row in make_tour(kind, side, side, difficulty="easy", seed=seed).board]
    assert reads_back(read_tours, SAVERS[saver](board), (board, ()))


def test_dashed_rules_are_no_rows():
    board = [[1, 0, 0], [0, 0, 0], [0, 0, 2]]
    for text in ("0 1 2\n--- --- ---\n1 0 0\n0 0 0\n0 0 2", "- - -\n1 0 0\n0 0 0\n0 0 2\n- - -"):
        assert list(read_tours(text)) == [(board, ())]


def test_an_empty_corner_shows_that_rows_are_labelled():
    assert list(read_blocks(",A,B\n0,0,2\n1,0,0\n2,0,0", exponents=True)) == [[[0, 2], [0, 0], [0, 0]]]


def test_a_boards_last_row_is_not_the_size_of_the_next():
    assert len(list(read_blocks(",,,\n,,,\n,,,\n4,,,\n\n2,,,\n,2,,\n,,2,\n,,,2\n"))) == 2


@given(st.sampled_from(list(SAVERS)), st.integers(2, 5), st.integers(2, 5), st.integers(0, 2**32))
def test_a_combos_board_of_any_shape_reads_back(saver, rows, cols, seed):
    board = draw_letters(seed, rows, cols, "RGBY*#")
    assert reads_back(read_combos, SAVERS[saver](list(map(list, board))), board)


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("2,,,\n2,4,,\n8,16,,\n,,,\n", [[2, 0, 0, 0], [2, 4, 0, 0], [8, 16, 0, 0], [0, 0, 0, 0]]),
        (",,\n,,\n2,,\n", [[0, 0, 0], [0, 0, 0], [2, 0, 0]]),
        ("2,\n2,4\n8,\n", [[2, 4], [8, 0]]),
        ("2\t4\t8\n2\t\t\n64", [[2, 4, 8], [2, 0, 0], [64, 0, 0]]),
        ("2 - -\n4 4 4\n- - -", [[2, 0, 0], [4, 4, 4], [0, 0, 0]]),
        ("- 2 0\n- 4 4", [[2, 0], [4, 4]]),
        ("| 2 | - |\n| - | - |", [[2, 0], [0, 0]]),
        ("/---|---\\\n| 8 | 2 |\n|---|---|\n| 8 |   |\n\\---|---/", [[8, 2], [8, 0]]),
        ("    1   2\n  +---+---+\n1 | 2 |   |\n  +---+---+\n2 | 4 |   |\n  +---+---+", [[2, 0], [4, 0]]),
        (",0,1,2\n0,2,0,4\n1,0,8,0\n", [[2, 0, 4], [0, 8, 0]]),
        ("0,1,2,\n2,0,4,\n0,8,0,\n2,2,2,\n", [[2, 0, 4], [0, 8, 0], [2, 2, 2]]),
    ],
)
def test_the_shape_decides(text, board):
    assert list(read_blocks(text)) == [board]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (",1,2\n1,3,4\n2,5,6", "line 1: .*a 3x3 board, or a 2x2 board with a heading"),
        ("0,1,2\n" + "3,4,5\n" * 4, "line 1: .*a 5x3 board, or a 4x3 board with a heading"),
        ("2,,4,\n,6,,\n4,,2,", "line 1: .*a 3x4 board, or a 3x3 board with a margin"),
        ("3,,,\n" + "4,5,6,\n" * 3, "line 1: .*the size of a 3x3 board, or the first row"),
        ("2 | 4 | 8 |\n1 | 4 | 8 |", "line 1: the numbers left of this table do not count"),
        ("2,,,\n#DIV/0!,4,,\n8,16,,\n,,,", "line 2: .*mistyped row"),
        ("|0|1|2|\n|---|---|---|\n|3|3|3|\n|4|4|4|", "line 1: .*a 3x3 board, or a 2x3 board"),
        ("8\n8\n16", "line 1: .*one column"),
        ("\nLEFT; 2; 8 8|0 4", "line 2: there is no board"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as CSV"),
    ],
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(BoardError, match=message):
        list(read_blocks(text, exponents=True))


def test_clues_that_count_up_are_not_taken_for_a_heading():
    with pytest.raises(BoardError, match="a 4x3 board, or a 3x3 board with a heading"):
        list(read_tours("1 2 3\n. . .\n. . .\n. 4 ."))
    assert list(read_tours("1 2 3\n. . 4")) == [([[1, 2, 3], [0, 0, 4]], ())]


def test_the_heading_of_flat_boards_is_no_board():
    text = pandas.DataFrame([[2, 0, 4, 4], [8, 8, 0, 0]]).to_csv(index=False)
    assert list(read_blocks(text, shape=(2, 2))) == [[[2, 0], [4, 4]], [[8, 8], [0, 0]]]
    with pytest.raises(BoardError, match=r"line 1: .*ambiguous"):
        next(read_blocks(text, shape=(2, 2), exponents=True))


@pytest.mark.parametrize(
    ("command", "board", "key", "value", "flags"),
    [
        ("block", [[2, 2], [4, 8]], "moves", 1, "--moves 1"),
        ("block", [[2, 2], [4, 8]], "Exponents", True, "--exponents"),
        ("combo", ["ORGR"], "recolor", 1, "--recolor 1"),
        ("combo", ["ORGR"], "recolour", 1, "--recolor 1"),
        ("combo", ["ORGR"], "color", "G", "--color G"),
        ("combo", ["ORGR"], "end", [0, 1], "--end 0,1"),
        ("combo", ["RRGR"], "free-start", True, "--free-start"),
        ("odds R 1", ["ORGR"], "seed", 3, "--seed 3"),
        ("tour numbrix --count", [[1, 0]], "limit", 1, "--limit 1"),
    ],
)
def test_a_key_that_names_an_option_must_agree_with_it(tmp_path, capsys, command, board, key, value, flags):
    (file := tmp_path / "in").write_text(json.dumps({"board": board, key: value}))
    assert main([*command.split(), str(file)]) == 2
    assert f'line 1: "{key}" is' in capsys.readouterr().err
    assert main([*command.split(), str(file), *flags.split()]) == 0


@pytest.mark.parametrize(("command", "text"), [("block", "2\n2 2\n4 8"), ("combo", "ORGR")])
def test_our_own_answers_name_no_option(tmp_path, capsys, command, text):
    (file := tmp_path / "in").write_text(text)
    main([command, str(file), "--json"])
    file.write_text(first := capsys.readouterr().out)
    assert main([command, str(file), "--json"]) == 0
    assert capsys.readouterr().out == first


def test_a_board_that_the_solver_refuses_is_named_by_its_line(tmp_path, capsys):
    (file := tmp_path / "in").write_text("Monday\n\n1 . .\n. . 3\n")
    assert main(["tour", "zip", str(file)]) == 2
    assert "line 3: Zip's clues" in capsys.readouterr().err


def test_puzzles_are_not_overwritten_even_if_a_pipe_hides_their_file(tmp_path, capsys):
    (tmp_path / "copy").write_text(puzzle := "1 . .\n. . .\n2 . .\n")
    (kept := tmp_path / "in.html").write_text(puzzle)
    assert main(["book", "zip", str(tmp_path / "copy"), "--out", str(kept)]) == 2
    assert "which is no book" in capsys.readouterr().err
    assert kept.read_text() == puzzle
