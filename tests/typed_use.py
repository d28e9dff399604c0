"""What a type checker must know of the package. mypy checks this file; it fails on an unused `ignore`."""

import array
import ctypes
from collections import deque
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

import fastpuzzles


class Frame:
    """Stands for a DataFrame, since pandas has no types of its own."""

    def to_numpy(self, dtype: object = None, copy: bool = False) -> NDArray[Any]:
        raise NotImplementedError


class Tensor:
    """Stands for an array of another library."""

    def __array__(self, dtype: object = None) -> NDArray[Any]:
        raise NotImplementedError


def use() -> None:
    play = fastpuzzles.best_moves([[2, 2]])
    play.block = 8  # type: ignore[misc]
    fastpuzzles.max_block([[2, 2]], moves="five")  # type: ignore[arg-type]
    assert_type(fastpuzzles.slide_all(np.zeros((1, 4, 4), int), "left").moved, NDArray[np.bool_])
    assert_type(fastpuzzles.max_blocks([]), NDArray[np.int64])


def every_solver_has_its_type() -> None:
    assert_type(fastpuzzles.max_block([[2]]), int)
    assert_type(fastpuzzles.best_moves([[2]]), fastpuzzles.Play)
    assert_type(fastpuzzles.slide([[2]], "left"), fastpuzzles.Slide)
    assert_type(fastpuzzles.max_combo(["OR"]), int)
    assert_type(fastpuzzles.max_combos([["OR"]]), NDArray[np.int64])
    assert_type(fastpuzzles.best_combo(["OR"]), fastpuzzles.Combo)
    assert_type(fastpuzzles.best_landings(["OR"]), tuple[tuple[int, int], ...])
    assert_type(fastpuzzles.combo_odds(["OR"], "R", 1), fastpuzzles.Odds)
    assert_type(fastpuzzles.solve_tour([[1, 2]], "zip"), fastpuzzles.Tour)
    assert_type(fastpuzzles.count_tours([[1, 2]], "zip"), int)
    assert_type(fastpuzzles.make_tour("zip", 3, 3), fastpuzzles.Tour)


def words_are_literals(word: str) -> None:
    tour = fastpuzzles.make_tour(word, 3, 3, difficulty=word)
    fastpuzzles.solve_tour(tour.board, word)
    fastpuzzles.count_tours(tour.board, word)
    fastpuzzles.verify_tour(tour.board, word, tour.path, walls=tour.walls)
    assert_type(tour.kind, Literal["zip", "numbrix", "hidato"])
    assert_type(tour.status, Literal["none", "unique", "several", "unknown"])
    assert tour.status == word
    assert tour.status != "solved"  # type: ignore[comparison-overlap]


def boards_of_integers(rows: Sequence[Sequence[int]], grid: NDArray[np.uint8], view: memoryview) -> None:
    fastpuzzles.max_block(rows)
    fastpuzzles.max_block(((2, 2), (0, 4)))
    fastpuzzles.max_block([(2, 2), [0, np.int64(4)], range(0, 4, 2), b"\2\2", array.array("i", [2, 2])])
    fastpuzzles.max_block(deque([[2, 2]]))
    fastpuzzles.max_block(grid)
    fastpuzzles.max_block([grid, grid])
    fastpuzzles.max_block(np.zeros((4, 4), int))
    fastpuzzles.max_block(view)
    fastpuzzles.max_block((ctypes.c_int * 2 * 2)())
    fastpuzzles.max_block(Frame())
    fastpuzzles.max_block(Tensor())
    fastpuzzles.max_blocks(Tensor())
    fastpuzzles.slide(Tensor(), "L")
    fastpuzzles.slide_all(Tensor(), Tensor(), order=["L", "R", "U", "D"])
    fastpuzzles.max_blocks(grid)
    fastpuzzles.max_blocks(view)
    fastpuzzles.max_blocks([rows, grid])
    fastpuzzles.max_blocks(fastpuzzles.read_blocks("2 2"))
    fastpuzzles.slide_all(view, "left")
    fastpuzzles.solve_tour(grid, "zip")

    fastpuzzles.max_block(None)  # type: ignore[arg-type]
    fastpuzzles.max_block("2 2")  # type: ignore[arg-type]
    fastpuzzles.max_block([2, 2])  # type: ignore[list-item]
    fastpuzzles.solve_tour([[1.0]], "zip")  # type: ignore[list-item]


def boards_of_letters(codes: NDArray[np.uint8], letters: NDArray[np.str_], view: memoryview) -> None:
    fastpuzzles.max_combo("OR\nGG")
    fastpuzzles.max_combo(b"OR\nGG")
    fastpuzzles.max_combo(("OR", "GG"))
    fastpuzzles.max_combo(["OR", ["G", "G"], b"BB", bytearray(b"YY")])
    fastpuzzles.max_combo(codes)
    fastpuzzles.max_combo(letters)
    fastpuzzles.max_combo([letters, letters])
    fastpuzzles.max_combo(view)
    fastpuzzles.max_combo(Frame())
    fastpuzzles.max_combo(Tensor())
    fastpuzzles.max_combos(codes)
    fastpuzzles.max_combos(view)
    fastpuzzles.max_combos(fastpuzzles.read_combos("OR"))

    fastpuzzles.max_combo(4)  # type: ignore[arg-type]
    fastpuzzles.max_combo([[2, 2]])  # type: ignore[list-item]
