"""Blocks as a learner solves it in Python: read the judge's input, and try all 4**5 plays."""

import sys


def left(row):
    out, waiting = [], 0
    for tile in row:
        if tile and tile == waiting:
            out[-1], waiting = 2 * tile, 0
        elif tile:
            out.append(tile)
            waiting = tile
    return out + [0] * (len(row) - len(out))


def best(board, moves):
    if not moves:
        return max(map(max, board))
    found = 0
    for _ in range(4):
        found = max(found, best([left(row) for row in board], moves - 1))
        board = list(zip(*board[::-1], strict=True))
    return found


side, *cells = map(int, sys.stdin.read().split())
print(best([cells[at : at + side] for at in range(0, side * side, side)], 5))
