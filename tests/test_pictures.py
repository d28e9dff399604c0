from xml.etree import ElementTree

import pytest

import fastpuzzles
from fastpuzzles import Combo
from fastpuzzles._cli import main

SVG = "{http://www.w3.org/2000/svg}"


def parse(result, **options):
    root = ElementTree.fromstring(result.to_svg(**options) if options else result._repr_svg_())
    return root, [text.text for text in root.iter(f"{SVG}text")]


def links_in(root):
    return sum(path.get("d").count("M") for path in root.iter(f"{SVG}path") if path.get("class") == "chain")


def tiles(root):
    return [box for box in root.find(f"{SVG}g").iter(f"{SVG}rect") if box.get("rx")]


def fills(root):
    return [box.get("fill") for box in tiles(root) if not box.get("stroke")]


def test_a_play_is_a_strip_of_boards():
    root, texts = parse(fastpuzzles.best_moves([[2, 2], [0, 4]]))
    assert texts[:-1] == ["Largest tile 8 in 2 moves", "start", *"224", "1. right", *"44", "2. down", "8"]
    assert len([box for box in root.iter(f"{SVG}rect") if box.get("stroke") and box.get("rx")]) == 2


def test_a_combo_is_a_numbered_path_over_lettered_cells():
    combo = Combo(2, "R", (0, 2), ((0, 3), (0, 4)), ((0, 4),), False, 5, ("O#BRG",))
    root, texts = parse(combo)
    assert texts[:9] == ["A red chain of 2 (out of time; at most 5)", *"O#B@R1G2"]
    assert links_in(root) == 2
    assert len([box for box in tiles(root) if box.get("stroke-dasharray")]) == 1


def test_a_recoloured_cell_has_its_new_colour():
    combo = fastpuzzles.best_combo(["ORGRG"], color="R", recolor=1)
    _, red, recoloured, _, green = fills(parse(combo)[0])
    assert recoloured == red != green
    assert fills(parse(combo, solution=False)[0])[2] == green


def test_each_colour_has_its_own_fill():
    for colors in ("DEFHIJQS", "RGPCADEZ"):
        combo = fastpuzzles.best_combo([f"O{colors}*#"], colors=colors)
        assert len(set(fills(parse(combo)[0]))) == 11


def test_a_puzzle_without_its_answer():
    combo = fastpuzzles.best_combo(["O#BRR"], teleport=True, end=(0, 4))
    root, texts = parse(combo, solution=False)
    assert texts[:6] == ["Find the longest chain", *"O#BRR"]
    assert len([box for box in tiles(root) if box.get("stroke")]) == 1  # the frame of the end cell
    assert links_in(root) == 0
    play = fastpuzzles.best_moves([[2, 2], [0, 4]])
    assert [text for text in parse(play, solution=False)[1] if text.isdigit()] == ["2", "2", "4"]
    for result in (combo, play):
        assert result.to_svg() == result._repr_svg_()
        with pytest.raises(TypeError, match="solution must be"):
            result.to_svg(solution="no")


def test_a_free_start_has_no_player():
    root, texts = parse(fastpuzzles.best_combo(["AA"], colors="A", free_start=True))
    assert (texts[0], sorted(texts[1:-1])) == ("A chain of 2 in A", ["1", "2", "A", "A"])
    assert links_in(root) == 1


def test_the_smallest_and_the_largest():
    assert "No chain" in parse(fastpuzzles.best_combo(["O"]))[1]
    assert "Largest tile 0 with no move" in parse(fastpuzzles.best_moves([[0]]))[1]
    assert "2^41" in parse(fastpuzzles.best_moves([[2**40] * 32] * 32, 1))[1]


def test_text_stays_text():
    assert "<script>" in parse(Combo(0, None, (0, 0), (), (), False, "<script>", ("O",)))[1][0]


@pytest.mark.parametrize(
    ("arguments", "board", "picture"),
    [
        (
            ["block"],
            "2\n2 2\n0 4",
            [
                "Largest tile 8 in 2 moves",
                "start      1. right   2. down",
                "| 2  2 |   | . [4]|   | .  . |",
                "| .  4 |   | .  4 |   | . [8]|",
                "[ ] marks a tile made by that move.",
            ],
        ),
        (
            ["combo", "--teleport", "--recolor", "1", "--color", "R"],
            "O#BGR\n#####",
            [
                "A red chain of 2",
                "|   O    #   B@  G1!   R2 |",
                "|   #    #    #    #    # |",
                "O is the player.",
                "@ is a landing.",
                "Numbers give the chain's order.",
                "! marks a recoloured cell.",
            ],
        ),
    ],
)
def test_the_terminal_reads_well_without_colour(tmp_path, capsys, monkeypatch, arguments, board, picture):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    (tmp_path / "board").write_text(board)
    assert main([*arguments, "--show", str(tmp_path / "board")]) == 0
    assert [line.rstrip() for line in capsys.readouterr().out.splitlines() if line.strip()] == picture


def test_the_puzzle_alone_states_its_rules(twin):
    asked = twin.best_combo(["OBR"], color="B", teleport=True, recolor=2, neighbors=4).to_svg(solution=False)
    plain = twin.best_combo(["OBR"]).to_svg(solution=False)
    for words in ("must be blue", "diagonal", "teleport", "up to 2"):
        assert words in asked
        assert words not in plain
