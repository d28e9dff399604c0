import pytest

from fastpuzzles import verify_combo

BOARD = ["OR*G", "#RBG"]


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ([], {}),
        ([(1, 1), (0, 1), (0, 2)], {"color": "R"}),
        ([[0, 1], [0, 2], [0, 3], [1, 3]], {"recolor": 1}),
        ([(0, 2), (0, 3), (1, 3)], {"start": (0, 1)}),
        ([(0, 1), (1, 1)], {"neighbors": 4, "end": (1, 1)}),
        ([], {"end": (1, 3)}),
    ],
)
def test_legal_paths(path, options):
    assert verify_combo(BOARD, path, **options) is None


@pytest.mark.parametrize(
    ("path", "options", "message"),
    [
        ([(0, 2)], {}, r"path\[0\]: \(0, 2\) is not next to \(0, 0\)"),
        ([(0, -1)], {}, "outside the 2x4 board"),
        ([(1, 0)], {}, "is blocked"),
        ([(0, 1), (1, 1), (0, 1)], {}, r"path\[2\].* already in the path"),
        ([(0, 1), (0, 0)], {}, "the player's cell"),
        ([(0, 0)], {"start": (0, 1)}, "the player's cell"),
        ([(1, 1), (0, 1)], {"start": (0, 1)}, "is the landing"),
        ([], {"start": (1, 0)}, "start.* is blocked"),
        (
            [(0, 1), (0, 2), (0, 3), (9, 9)],
            {},
            r"path\[2\]: \(0, 3\) is G, but the chain's colour is R \(rows and",
        ),
        ([(0, 1)], {"color": "G"}, "is R, but the chain's colour is G"),
        ([(0, 1), (1, 2), (1, 3)], {"recolor": 1}, "recolor=1 is used up"),
        ([(1, 1)], {"neighbors": 4}, "is not next to"),
        ([(0, 1), (1, 1)], {"end": (0, 1)}, r"ends on \(1, 1\), but must end on \(0, 1\)"),
        ([], {"free_start": True}, "no player"),
        ([], {"colors": "RG"}, "'B'"),
    ],
)
def test_the_first_broken_rule_is_named(path, options, message):
    with pytest.raises(ValueError, match=message):
        verify_combo(BOARD, path, **options)


@pytest.mark.parametrize("path", [None, "ab", [1], [(0, 1.0)], [(0, 1, 2)]])
def test_wrong_types(path):
    with pytest.raises(TypeError, match="path"):
        verify_combo(BOARD, path)


def test_a_free_start_in_other_colours():
    rules = {"free_start": True, "colors": "AZ"}
    assert verify_combo(["AZZ"], [(0, 2), (0, 1)], **rules) is None
    with pytest.raises(ValueError, match="is Z, but the chain's colour is A"):
        verify_combo(["AZZ"], [(0, 0), (0, 1)], **rules)
    with pytest.raises(ValueError, match="with a free start there is none"):
        verify_combo(["AZZ"], [(0, 1)], start=(0, 0), **rules)


@pytest.mark.parametrize(
    ("cell", "fault"),
    [
        ((0, 1, 2), "but it has 3 items"),
        ([0], "but it has 1 item"),
        (range(5), "but it has 5 items"),
        ((0.0, 1), "but its row is 0.0"),
        ((0, "1"), "but its col is '1'"),
        ((0, (1, 2)), "but its col is a tuple of 2 items"),
        ("01", "not '01'"),
        ({0, 1}, "not a value of type set"),
    ],
)
def test_a_bad_cell_is_told_its_true_fault(cell, fault):
    for place, path, options in (
        ("path[0]", [cell], {}),
        ("start", [], {"start": cell}),
        ("end", [], {"end": cell}),
    ):
        with pytest.raises(TypeError) as caught:
            verify_combo(BOARD, path, **options)
        assert str(caught.value) == f"{place} must be a (row, col) pair of integers, {fault}"
