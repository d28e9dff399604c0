import io
import json
import random
import warnings
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fastpuzzles
from fastpuzzles import BoardError, read_blocks, read_combos
from fastpuzzles._blocks.record.notation import BlocksText
from fastpuzzles._blocks.record.writer import Writer
from fastpuzzles._text.reader import Reader

from .blocks.boards import draw_board as draw_tiles
from .combos.boards import draw_board as draw_letters
from .fuzz import text_reader

SAVED = [json.loads(line) for line in Path(__file__).with_name("saved_inputs.jsonl").read_text().splitlines()]
TILES = [[4, 0, 4], [0, 16, 0], [1024, 0, 2]]
LETTERS = ["RGG", "BO*", "#BY"]


@pytest.mark.parametrize("case", SAVED, ids=lambda case: case["name"])
def test_files_as_people_save_them(case):
    data = case["text"].encode(case["encoding"])
    if case["command"] == "block":
        answers = (str(fastpuzzles.max_block(board)) for board in read_blocks(data))
    else:
        answers = (f"{c.color} {c.length}" for c in map(fastpuzzles.best_combo, read_combos(data)))
    if "stdout" in case:
        assert "\n".join(answers) == case["stdout"]
    else:
        with pytest.raises(BoardError, match="(?i)" + "|".join(case["error_mentions"])):
            next(answers)


@pytest.mark.parametrize(
    "source",
    [
        "３\n４　０　４\n０　１６　０\n１０２４　０　２",  # noqa: RUF001
        "\u200b3\u200b\n4 0\u2060 4\u20280 1\u200b6 0\x851024 0 2\n\x1a",
        "예제 입력 1\r\n3\r\n4 0 4\r\n0 16 0\r\n1024 0 2".encode("cp949"),
        "Größe\n3\n4\xa00\xa04\n0 16 0\n1024 0 2".encode("cp1252"),
        "3\n4 0 4\n0 16 0\n1024 0 2".encode("utf-16-le"),
        "3\n4 0 4\n0 16 0\n1024 0 2".encode("utf-32"),
        "[Example 1]\nInput:\n3 3\n4 0 4\n0 16 0\n1,024 0 2",
        "3,,\n4,,4\n,16,\n1024,,2\n,,\n",
        "Board,,,\n,,,\n,3,,\n,4,0,4\n,0,16,0\n,1024,0,2",
        '"3"\n"4","0","4",\n"0","16","0",\n"1,024","0","2",',
        "4,0;0,0;4,0\n0,0;16,0;0,0\n1.024;0;2,00",
        "4\t\t4\n\t16\t\n1024\t\t2",
        "\t3\n\t4 0 4\n\t\n\t0 16 0\n\t1024 0 2\t",
        "3\n4\t\t0\t4\n0\t16\t0\n1024\t0\t2",
        "[4, 0, 4],\n[0, 16, 0],\n[1024, 0, 2]",
        "3\n[[4, 0, 4], [0, 16, 0], [1024, 0, 2]]",
        "board = ((4, 0, 4), (0, 16, 0), (1024, None, 2),)",
        "3,4,,4,,16,,1024,,2",
        json.dumps({"name": 'a "board"]', "board": TILES, "exponents": False}, indent=2),
        "4,0,4,\n\n0,16,0,\n\n1024,0,2,\n",
        "4 0 4\n\t\n0 16 0\n\t\n1024 0 2\n",
        repr([list(row) for row in np.array(TILES)]),
        repr(list(np.array(TILES, np.int16))),
        io.TextIOWrapper(io.BytesIO("3\n4 0 4\n0 16 0\n1024 0 2".encode("utf-16")), "utf-8"),
        "int main() {\n  int b[3][3] = {\n    {4, 0, 4},\n    {0, 16, 0},\n    {1024, 0, 2}\n  };\n}",
        '/* 3\n4 0 4\n0 16 0\n1024 0 2 */\nprint("done")',
        "# a hard one\n# 4 0 4\n# 0 16 0\n# 1024 0 2\n# 2048",
        "b = [  # it's hard\n  # top\n  [4, 0, 4],  # (a\n  # [8, 8, 8],\n  [0, 16, 0],\n  [1024, 0, 2]]",
        "int b[3][3] = { // 3x3\n  {4, 0, 4}, /* 8 */ {0, 16, 0}, // 16\n  {1024, 0, 2}};",
        '{"name": "[a] # 1", "board": [[4, 0, 4], [0, 16, 0], [1024, 0, 2]]}',
        "3\n4 0 4\n0 16 0\n1024 0 2\n답 1024",
        str(np.array(TILES)),
        repr(np.array(TILES, np.uint16)),
        str(np.array(TILES, float)),
        io.StringIO("3\r4 0 4\r0 16 0\r1024 0 2", newline=""),
    ],
)
def test_forms_of_a_blocks_board(source):
    assert list(read_blocks(source)) == [TILES]


@pytest.mark.parametrize(
    "source",
    [
        "3 rgg bo* #by",
        "## Board\nRGG\nBO*\n#BY",
        "**Board**\nRGG\nBO*\n#BY",
        "# 1\n3\nRGG\nBO*\n#BY",
        "\t3\n\tRGG\n\t\n\tBO*\n\t#BY\t",
        "'RGG',\n'BO*',\n'#BY',",
        "3 R G G B O * # B Y",
        "Board\nRGG\nBO*\n#BY\nG 2",
        '["RGG", "B\\u004f*", "#BY"]',
        "3 3\nR;G;G\nB;O;*\n#;B;Y",
        "RGG\n\nBO*\n#BY",
        "# Stage 2\n3\n'RGG'\n'BO*'\n'#BY'",
        "[“RGG”, “BO*”, “#BY”]",
        json.dumps([list(row) for row in LETTERS]),
        json.dumps({"rows": LETTERS}),
        str(np.array(LETTERS)),
        repr(np.array([list(row) for row in LETTERS], "S1")),
    ],
)
def test_forms_of_a_combos_board(source):
    assert list(read_combos(source)) == [LETTERS]


@pytest.mark.parametrize(
    ("source", "boards"),
    [
        ("2 4", [[[2, 4]]]),
        ("\t2\n\n\t2 4\n\n\t4 0\n", [[[2, 4], [4, 0]]]),
        ("4,\n\n128,2\n", [[[4, 0], [128, 2]]]),
        (",,\n,2,\n,,\n", [[[0, 0, 0], [0, 2, 0], [0, 0, 0]]]),
        ("1 8\n1 4", [[[8]], [[4]]]),
        ("2 2\n4 4", [[[2, 2], [4, 4]]]),
        ("2 4\n4 4\n8 8", [[[2, 4], [4, 4], [8, 8]]]),
        ("3 2\n2 2\n4 4\n8 8", [[[2, 2], [4, 4], [8, 8]]]),
        ("2;;\n;4;\n;;", [[[2, 0, 0], [0, 4, 0], [0, 0, 0]]]),
        (",,\n2,,2\n,4,", [[[0, 0, 0], [2, 0, 2], [0, 4, 0]]]),
        ("2 2 2 2 2\n" * 5, [[[2] * 5] * 5]),
        ("4" + " 2" * 16 + "\n" + "0 " * 17, [[[4] + [2] * 16, [0] * 17]]),
        (("4" + " 2" * 16 + "\n") * 2, [[[2] * 4] * 4] * 2),
        ("[[[2]], [[4, 4]]]\n[[8]]", [[[2]], [[4, 4]], [[8]]]),
        (str(np.full((2, 1, 2), 2)), [[[2, 2]]] * 2),
        ("1.\n\n2\n\n2 0\n\n0 2\n", [[[2, 0], [0, 2]]]),
        ("[[2, 2]] and [[4]]", [[[2, 2]], [[4]]]),
        ("Example\n2 2 2\n4 4 4\n=> 8", [[[2, 2, 2], [4, 4, 4]]]),
        ("1\n2\n2 0\n0 2\n#1 4", [[[2, 0], [0, 2]]]),
        ("[[2]]\n2\n[[4, 4]]\n8", [[[2]], [[4, 4]]]),
        ("2 2 2\r\r\n4 4 4\r\r\n", [[[2, 2, 2], [4, 4, 4]]]),
        (",,,\n" * 3000 + "1\n2", [[[2]]]),
        (" " * 10**5 + "[[2]]", [[[2]]]),
        ("Case 1\n1\n2\nCase 2\n1\n4", [[[2]], [[4]]]),
    ],
)
def test_where_boards_begin_and_end(source, boards):
    assert list(read_blocks(source)) == boards


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("2\n2 2\n  4 x", "line 3, cell 2: 'x' is not a whole number"),
        ("2\r\n\r\n2 2.5\r\n4 4", "line 3, cell 2: '2.5' is not a whole number"),
        ("2\n2 ²\n4 4", "not a whole number"),
        ("2\n2 3\n4 4", "line 2, cell 2: 3 is not a tile.*exponents=True"),
        ("2\n2 2\n4 4\n8 8", "line 4: one row too many"),
        ("2\n\n2 2\n\n4 4\n\n8 8", "line 7: one row too many"),
        ("2 2 x\n4 4 4", "line 1, cell 3"),
        ("2 4\n4 4\n8 x", "line 3, cell 2"),
        ("2 2 2\n\n4 4 x\n\n8 8 8", "line 3, cell 3"),
        ("2\n2 2\nthat is all", "line 3, cell 1"),
        ("2\n2 2\n4 4\n8 x", "line 4: one row too many"),
        ("2 2 2\n4 4 4\n_ _ 2", "line 3, cell 1"),
        ("_ _ _\n4 4 4\n8 8 8", "line 1, cell 1"),
        ("2,4,8\n2,NA,NA\n4,4,4", "line 2, cell 2"),
        ("The input is: 2 2 2\n4 4 4\n8 8 8", "line 1: .*mistyped row"),
        ("2 2 2\n4 4 4\n8 8 8 and the answer is this", "line 3: .*mistyped row"),
        ("[2, 2],\n[4, 4]]", "line 2, cell 1"),
        ("[[NaN, 2], [4, 4]]\n[[2]]", "line 1, cell 1"),
        ("[[x, 2],\n [4, 4]]\n[[2]]", "line 1, cell 1"),
        ("0 3\n2 2 2", "from 1 to 32, not 0"),
        ("#DIV/0!,2,0\n4,4,4\n8,0,8", "line 1, cell 1"),
        ("2,2,0\n4,4,4\n###,0,8", "line 3, cell 1"),
        ("2 2 x", "line 1, cell 3"),
        ("3\nsee below", "line 1: there is no board, and 3 is no size: line 2, 'see below', is not a row"),
        ("[[2.048, 1.024]]", "'2.048' is not a whole number"),
        ("2.048,1.024", "'2.048' is not a whole number"),
        ("[[2, false], [2, 2]]", "'False' is not a whole number"),
        ("2 2 2 4 4", "ambiguous"),
        ("2 2\n4 4\n8 8", "ambiguous"),
        ("2 2\n4 4\n8 8\n2 2\n4 4\n8 8", "ambiguous"),
        ("2 2 2\n\n4 4 4", "line 3: the blank line above is ambiguous"),
        ("2,0,2\n,,\n4,4,4", "an empty row is ambiguous"),
        ("2\t\t4\n2\t4", "two tabs running are ambiguous"),
        ("4,2\n4,8,\n0,0,\n8,0,\n4,8,\n", "ambiguous"),
        ("33\n2 2", "from 1 to 32"),
        ("4\n", "4 is no size: no row follows it"),
        (f"{2**62} {2**62} 0", r"line 1: .*less than 2\*\*63"),
        ("[[2, 2], [4]]", "line 1: the length of row 2 is 1, but should be 2"),
        ("[[2,, 2]]", "do not make a list"),
        ("[[2, 2],\n [4", "ends before every bracket is closed"),
        ("[[2, ..., 2]]", "NumPy left cells out"),
        ('{"board": [[2]], "exponents": true}', "the option exponents is false"),
        ('{"tiles": [[2]]}', 'under one key, "board"'),
        pytest.param("[" * 100 + "2", "nested too deeply", id="nested"),
        pytest.param("2 " * 10**7, "characters or more", id="long line"),
        pytest.param("2 " * 10**5, "at most 32x32", id="long row"),
        pytest.param("2 2 2\n" * 10**6, "line 33: too many rows", id="many rows"),
        pytest.param("[[" + "2,\n" * 10**6, "far too large", id="long list"),
        pytest.param("1\n" + "9" * 10**5, "not a whole number", id="long number"),
    ],
)
def test_bad_blocks(source, message):
    with pytest.raises(BoardError, match=message):
        next(read_blocks(source))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("2\nR0\nRR", "line 2, cell 2: .*the letter O, not zero"),
        ("OR\nRO", "line 2: a second player"),
        ("R,,O", "line 1, cell 2: the cell is empty"),
        ("ORR\nGGB\nXXX", "line 3, cell 1"),
        ("ORR\nGGB\nXXB", "line 3: .*mistyped row"),
        ("ORR\nGGB\nBBB -> answer 3", "line 3: .*mistyped row"),
        ('["XX", "OR"]\n["OR", "GG"]', "line 1, cell 1"),
        ("RG OB", "not one letter"),
        ("RGGYS\nBOGYY", "line 1, cell 5: 'S'"),
        ("8 O" + "R" * 99, "line 1"),
        ("RR\n" * 17 + "OR", "line 17: too many rows"),
        ("O" + "R" * 16, "line 1: .*at most 16x16"),
        ("OR\n\nRR\n\nOR", "ambiguous"),
    ],
)
def test_bad_combos(source, message):
    with pytest.raises(BoardError, match=message):
        next(read_combos(source))


def test_nothing_in_a_list_of_boards_is_dropped():
    for text in ("[[[2]], 4]", "[[[2]], 4, [[2]]]", "[[[2]], [4]]", "[[[2]],"):
        with pytest.raises(BoardError, match="line 1"):
            list(read_blocks(text))


def test_a_list_of_a_string_and_a_number_is_refused():
    with pytest.raises(BoardError, match="line 2: a row must be a list"):
        list(read_blocks('[[2]]\n["2 4", 8]'))


@pytest.mark.parametrize(
    ("read", "source"),
    [
        (read_blocks, "3 2 2 2 4 4 4 8 8 8\n" * 2 + "3 2 2 x 4 4 4 8 8"),
        (read_blocks, "[[2, 2], [2, 2]]\n" * 2 + "2 4 x"),
        (read_blocks, "[[2, 2], [2, 2]]\n" * 2 + "[2, 4], [8, 16]]\n[[2]]"),
        (read_blocks, "[[2]]\n\n2 | 4\n8 | 16"),
        (read_combos, "2 ORRR\n2 ORRR\n2 ORR"),
    ],
)
def test_a_mistyped_line_below_a_board_of_any_form_is_refused(read, source):
    with pytest.raises(BoardError, match="line 3"):
        list(read(source))


def test_a_line_of_mostly_cells_between_boards_is_noted():
    notes = []
    assert list(Reader("[[2]]\n\n2 4 x\n\n[[4]]", BlocksText(False), note=notes.append)) == [[[2]], [[4]]]
    assert notes == ["line 3: passed over '2 4 x', as a remark"]


def test_paths_and_open_files(tmp_path):
    path = tmp_path / "b.csv"
    path.write_text("2,2\n4,0\n\n" * 2500)
    assert len(list(read_blocks(path))) == 2500
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ResourceWarning)
        assert len(list(read_blocks(open(path, encoding="utf-8")))) == 2500  # noqa: SIM115
    with path.open("rb") as file:
        next(read_blocks(file))
        assert not file.closed
    with pytest.raises(BoardError, match="no board"):
        next(read_blocks("b.csv"))
    with pytest.raises(TypeError, match="a path or an open file"):
        read_blocks(5)


@given(st.integers(1, 3), st.integers(2, 3), st.integers(1, 4), st.integers(2, 20), st.sampled_from(" ,"))
def test_a_shape_cuts_the_cells_however_they_are_laid_out(rows, cols, count, per_line, mark):
    boards = [draw_tiles(seed, rows, cols, range(4)) for seed in range(count)]
    cells = [str(tile) for board in boards for row in board for tile in row]
    text = "cells\n" + "\n".join(mark.join(cells[at : at + per_line]) for at in range(0, len(cells), per_line))
    assert list(read_blocks(text, shape=(rows, cols))) == boards
    assert list(read_blocks(json.dumps(boards), shape=(rows, cols))) == boards
    with pytest.raises(BoardError, match="left over"):
        list(read_blocks(text, shape=(7, 7)))


def test_a_shape_passes_over_size_lines():
    assert list(read_blocks("2\n2 0\n0 4\n" * 4, shape=(2, 2))) == [[[2, 0], [0, 4]]] * 4
    assert list(read_blocks("2\n0\n0\n4\n", shape=(2, 2))) == [[[2, 0], [0, 4]]]
    assert list(read_combos("ORGB\nRRRO", shape=(2, 2))) == [["OR", "GB"], ["RR", "RO"]]
    assert list(read_blocks(("4 4\n" + "2 0 0 8\n" * 4) * 8, shape=(4, 4))) == [[[2, 0, 0, 8]] * 4] * 8


def test_a_shape_does_not_pass_over_a_mistyped_row():
    with pytest.raises(BoardError, match=r"line 2: .*mistyped row"):
        list(read_blocks("2,2,4,4\n2,nil,nil,nil\n8,8,8,8", shape=(2, 2)))
    assert list(read_blocks("2 2\n4 4\nCase 2\n2 2\n4 4", shape=(2, 2))) == [[[2, 2], [4, 4]]] * 2


def test_a_shape_does_not_take_margins_for_cells():
    for row in ("2,0,4,\n", "\t2\t0\t4\n", "2,,4,\n"):
        assert list(read_blocks(row * 9, shape=(3, 3))) == [[[2, 0, 4]] * 3] * 3
    assert list(read_blocks("2,4,\n" * 3, shape=(3, 3))) == [[[2, 4, 0]] * 3]
    with pytest.raises(BoardError, match=r"line 1: .*ambiguous"):
        next(read_blocks("2,4,,\n" * 9, shape=(3, 3)))


SIDES = st.sampled_from([1, 1, 2, 2, 3, 4, 5, 17])


@given(st.lists(st.tuples(st.integers(0, 99), SIDES, SIDES, st.booleans()), min_size=1, max_size=4))
def test_what_slide_prints_reads_back(specifications):
    writer, boards, text = Writer(BlocksText(False)), [], ""
    for seed, rows, cols, had_size in specifications:
        boards.append(draw_tiles(seed, rows, cols, range(3)))
        text += writer.format(boards[-1], (rows, cols) if had_size else ()) + "\n"
        assert list(read_blocks(text)) == boards


def test_a_data_frame_is_a_board(twin):
    frame = pytest.importorskip("pandas").DataFrame
    assert twin.max_block(frame([[2, 2, 4], [0, 0, 8]], columns=list("abc"))) == 16
    assert twin.max_combo(frame([["O", "R"], ["G", "R"]])) == 2
    with pytest.raises(BoardError, match="DataFrame in place"):
        twin.slide(frame([[2, 2]]), "left")


def test_an_endless_source_is_streamed():
    class Endless:
        def read(self, size):
            return b'{"board": [[2, 2]]}\n'

    assert next(read_blocks(Endless())) == [[2, 2]]


@st.composite
def saved(draw, boards):
    """The boards, written in one consistent style, and whether that style could have a second reading."""
    separator = draw(st.sampled_from([" ", "  ", "\t", ",", ", ", ";", "\u00a0"]))
    heading = draw(st.sampled_from(["", "{0}", "{0} {0}", "Example 1\n{0}"]))
    indent, gap = draw(st.sampled_from(["", "  ", "\t"])), draw(st.sampled_from(["\n", "\n\n", "\n \n"]))
    text = "\n\n".join(
        gap.join([heading.format(len(board)), *(indent + separator.join(map(str, row)) for row in board)])
        for board in boards
    )
    text = text.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"])))
    blank_lines_do_two_jobs = not heading and gap != "\n" and len(boards) > 1
    size_looks_like_a_row = len(boards[0]) == 2 and heading == "{0} {0}" and isinstance(boards[0][0], list)
    data = text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16"])))
    indent_looks_like_cells = len(boards[0]) == 2 and indent == separator == "\t"
    return data, blank_lines_do_two_jobs or size_looks_like_a_row or indent_looks_like_cells


@given(st.data(), st.integers(2, 6), st.integers(1, 3), st.integers(0, 2**32))
def test_no_style_is_misread(data, side, count, seed):
    tiles = [draw_tiles(seed + turn, side, side, range(4)) for turn in range(count)]
    letters = [draw_letters(seed + turn, side, side, "RGBY*#") for turn in range(count)]
    for read, boards in ((read_blocks, tiles), (read_combos, letters)):
        text, is_open_to_doubt = data.draw(saved(boards))
        response = text_reader.respond(read, text)
        assert response == boards or (is_open_to_doubt and "ambiguous" in response)


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
def test_a_nul_spoils_a_cell_but_not_a_title(separator):
    assert list(read_blocks("My,board\0\n2,2\n4,4".replace(",", separator))) == [[[2, 2], [4, 4]]]
    with pytest.raises(BoardError, match=r"line 2, cell 2: '4\\x00' is not a whole number"):
        list(read_blocks("2,2\n4,4\0".replace(",", separator)))


def test_noise_gives_boards_or_a_clear_error():
    for seed in range(2000):
        text_reader.check(random.Random(seed).randbytes(seed % 25))


def test_combos_in_other_colours_and_without_a_player():
    assert list(read_combos("a, z\nz, *", colors="AZ", free_start=True)) == [["AZ", "Z*"]]
    assert list(read_combos("2\nRG\nGR\n1\nB", free_start=True)) == [["RG", "GR"], ["B"]]
    with pytest.raises(BoardError, match=r"line 2.*no cell may be 'O'"):
        list(read_combos("RG\nGO", free_start=True))
    with pytest.raises(BoardError, match=r"line 2.*'R'"):
        list(read_combos("OA\nAR", colors="AZ"))
    with pytest.raises(ValueError, match="colors must be"):
        read_combos("OA", colors="AO")


@pytest.mark.parametrize(
    ("text", "shape", "message"),
    [
        ("2 4\n4 2\n\n2 _ _\n_ 4 _\n_ _ 2", None, "line 4, cell 2"),
        ("2 4 8\n-----\n8 4 2\n-----\n2 2 2", None, "line 2: .*two rows or two boards"),
        ("\t\n]]\t)2 2\t", None, "line 2"),
        ("3 2 2 2 4 4 4 8 8", None, "calls for 9 cells, not 8"),
        ("2,4\n4,2\n,\n8,8\n2,2\n,\n4,4\n2,2", (2, 2), "line 3: an empty row is ambiguous"),
    ],
)
def test_layout_that_could_mislead_is_refused(text, shape, message):
    with pytest.raises(BoardError, match=message):
        list(read_blocks(text, shape=shape))


@pytest.mark.parametrize(
    ("text", "shape", "boards"),
    [
        ("let b = vec![vec![2, 0], vec![4, 4]];", None, [[[2, 0], [4, 4]]]),
        ("2,0\n4,2\n,\n8,8\n2,2\n,\n", (2, 2), [[[2, 0], [4, 2]], [[8, 8], [2, 2]]]),
        ("2\t4\n\t\n", (2, 2), [[[2, 4], [0, 0]]]),
    ],
)
def test_layout_that_has_one_meaning_is_read(text, shape, boards):
    assert list(read_blocks(text, shape=shape)) == boards


@pytest.mark.parametrize(
    "table",
    [
        "┌──┬──┬──┐\n│ 4│  │ 4│\n├──┼──┼──┤\n│  │16│  │\n├──┼──┼──┤\n│1024│  │ 2│\n└──┴──┴──┘",
        "3\n+-+-+-+\n|4|0|4|\n+-+-+-+\n|0|16|0|\n+-+-+-+\n|1024|0|2|\n+-+-+-+\n=> 1024",
        "Board\n-------\n|4|.|4|\n|.|16|.|\n|1024|.|2|\n-------",
        "┏━┳━┳━┓\n┃ ┃ ┃ ┃\n┡━╇━╇━┩\n│4│ │4│\n│ │16│ │\n│1024│ │2│\n└─┴─┴─┘",
        "| 0 | 1 | 2 |\n|--:|--:|--:|\n| 4 | 0 | 4 |\n| 0 | 16 | 0 |\n| 1024 | 0 | 2 |",
        "| 4 . 4 |\n| . 16 . |\n| 1024 . 2 |",
        "| 4 | 0 | 4 |\n|---|:-:|--:|\n| 0 | 16 | 0 |\n| 1,024 | 0 | 2 |",
        "| | | |\n| --- | --- | --- |\n| 4 | | 4 |\n| | 16 | |\n| 1024 | | 2 |",
        "| a | b | c |\n|---|---|---|\n| 4 | | 4 |\n| | 16 | |\n| 1024 | | 2 |",
    ],
)
def test_drawn_tables(table):
    assert list(read_blocks(table)) == [TILES]
    assert list(read_blocks(f"{table}\n\n{table}")) == [TILES, TILES]


def test_a_tables_empty_cells_are_never_margins():
    table = "+--+--+\n|  |  |\n+--+--+\n|  | 2|\n+--+--+\n|  | 0|\n+--+--+\n"
    assert list(read_blocks(table * 2)) == [[[0, 0], [0, 2], [0, 0]]] * 2
    assert list(read_combos("|O|R|\n|-|-|\n|G|#|")) == [["OR", "G#"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("+--+--+\n|  |  |\n| 2| 2|\n+--+--+\n|  |  |\n| 4|  |\n+--+--+", "line 5: .*several lines tall"),
        ("| | |\n|---|---|\n|2|2|\n|4|4|\n|8|8|", "line 1: .*a heading"),
        ("+-+-+\n|2|2|  Score: 12\n+-+-+\n|4|4|\n+-+-+", "line 2, cell 3"),
        ("+-+-+\n|2|2|\n+-+-+\n|nil|nil|\n+-+-+", "line 4"),
        ("│ 2 ││ 2 │\n│ 4 ││ 4 │", "line 1, cell 2"),
        ("| 2   2     |\n|     4   4 |\n| 8       8 |", "line 1: the gaps"),
        ("│2│2│\n├─┼━┤\n│4│4│", "line 3: .*walls"),
        (",,\n|   |   |", "line 2"),
        ("2 2 2\n4 4 4\nNaN 8 None", "line 3, cell 1"),
        ('{"grid": {"size": 2, "cells": [[null, {"value": 2}], [null, null]]}, "score": 0}', "saved game"),
        ("4 2\n4 4\n? ?", "line 3, cell 1"),
        ("4 2\n4 4\nNA NA", "line 3, cell 1"),
        ("//││", "no board"),
        ("?!", "line 1, cell 1"),
    ],
)
def test_what_could_hide_a_row_is_refused(text, message):
    with pytest.raises(BoardError, match=message):
        list(read_blocks(text))


@pytest.mark.parametrize(
    "line",
    [
        "Case 2",
        "답",
        "n = 3",
        "=> 8",
        "#1 8",
        "-----",
        "```",
        "};",
        "a b c",
        "-  -  -",
        "3x3",
        "Q1",
        "(a)",
        "↓",
    ],
)
def test_what_is_plainly_no_row_is_passed_over_in_silence(line):
    notes = []
    text = f"{line}\n2 2 0\n4 4 0\n0 0 0\n{line}"
    assert list(Reader(text, BlocksText(False), note=notes.append)) == [[[2, 2, 0], [4, 4, 0], [0, 0, 0]]]
    assert notes == []
