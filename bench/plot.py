"""Draws docs/speed.svg: how many times as fast as the strongest peer we are, with a dot for each case."""

import math
from pathlib import Path
from statistics import median

import fastpuzzles
from fastpuzzles._blocks.core import use_kernel
from fastpuzzles._scene import markup as svg

from . import blocks, combos, count_tours, new_tiles, package, tours
from .baselines import combo_boards, slide_boards
from .tools import print_table, ratio

PICTURE = Path(__file__).parent.parent / "docs" / "speed.svg"
LEFT, TOP, DECADE, ROW, RIGHT = 220, 50, 78, 46, 36
DECADES = range(-1, 6)
DOT, GRID, FAINT = "#1f5fae", "#d5d0c4", "#5c5850"


def blocks_ratios(moves, seed):
    kernel = fastpuzzles.backend()
    for side in blocks.BOARD_COUNTS[moves]:
        for family in slide_boards.FAMILIES:
            times = blocks.race(family, side, moves, seed)
            yield times["contest C"] / times[kernel]
    use_kernel(kernel)


def combos_ratios(seed):
    boards = [rows for family in combo_boards.FAMILIES for rows in combo_boards.boards(family, 10, 3, seed)]
    return [theirs / ours for theirs, ours in zip(*combos.race(boards), strict=True)]


def measure(seed):
    yield "Blocks, 5 moves", "a contest solution in C", list(blocks_ratios(5, seed))
    yield "Blocks, 10 moves", "a contest solution in C", list(blocks_ratios(10, seed))
    games = [theirs / ours for _, ours, theirs in new_tiles.comparisons()]
    yield "The real game", "an expectimax in C", games
    yield "Combos, 10×10", "CP-SAT", combos_ratios(seed)
    everyday = map(tours.race, tours.everyday_cases())
    yield "Tours, everyday puzzles", "CaDiCaL", [theirs / ours for ours, theirs in everyday]
    counted = map(count_tours.race, count_tours.SIDES)
    yield "Tours, counted", "Graphillion", [theirs / ours for _, ours, theirs in counted]
    starts = package.start_up()
    start_ratios = [starts[package.SCRIPT] / starts[name] for name in (package.CALL, package.COMMAND)]
    yield "Start-up and one 4×4", "a plain Python script", start_ratios


def x_of(value):
    return LEFT + DECADE * (math.log10(value) - DECADES[0])


def draw(rows):
    title, bottom = "How many times as fast fastpuzzles is", TOP + ROW * len(rows)
    parts = [svg.text(title, 16, 24, 16, font_weight="bold")]
    for decade in DECADES:
        x = x_of(10**decade)
        parts.append(svg.element("path", d=f"M{x:g} {TOP}V{bottom}", stroke=GRID if decade else svg.INK))
        parts.append(svg.text(f"{10**decade:,}×", x, bottom + 14, 12, text_anchor="middle"))
    for index, (name, peer, ratios) in enumerate(rows):
        y, middle = TOP + ROW * (index + 0.6), x_of(median(ratios))
        parts += [svg.text(name, 16, y - 10, 14), svg.text(f"against {peer}", 16, y + 7, 12, fill=FAINT)]
        parts += [
            svg.element("circle", cx=x_of(value), cy=y, r=4.5, fill=DOT, opacity=0.45) for value in ratios
        ]
        parts.append(svg.element("path", d=f"M{middle:g} {y - 9:g}v18", stroke=svg.INK, stroke_width=2.5))
        parts.append(
            svg.text(ratio(median(ratios)), middle, y - 17, 12, text_anchor="middle", font_weight="bold")
        )
    parts.append(
        svg.text(
            "A dot is a board or a family of boards, and a bar the median.", 16, bottom + 38, 12, fill=FAINT
        )
    )
    return svg.document(x_of(10 ** DECADES[-1]) + RIGHT, bottom + 54, title, parts)


def report(seed):
    rows = list(measure(seed))
    PICTURE.write_text(draw(rows) + "\n", "utf-8")
    summary = [(name, peer, ratio(median(ratios)), ratio(min(ratios))) for name, peer, ratios in rows]
    print_table("The plot", ["Case", "Peer", "Median", "Lowest"], summary)
