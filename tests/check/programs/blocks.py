"""A contest solution to the blocks task, and wrong versions of it: python blocks.py MISTAKE [MOVES]

It shares no code with the package.
"""

import sys

# Each mistake, and the smallest side on which it is known to show.
MISTAKES = {
    "merges_twice": 3,
    "merges_into_new_tile": 3,
    "pairs_from_wrong_end": 3,
    "down_pairs_from_wrong_end": 3,
    "no_up": 3,
    "left_is_right": 3,
    "not_restored": 3,
    "one_move_short": 3,
    "one_move_over": 3,
    "flags_not_cleared": 2,
    "flags_shared_by_lines": 2,
    "blocked_by_gap": 3,
    "old_cell_not_cleared": 2,
    "skips_idle_moves": 2,
    "at_most_2_idle_moves": 3,
    "at_most_3_idle_moves": 3,
    "gap_clears_flag_going_right": 4,
    "down_skips_column_19": 20,
    "never_repeats": 3,
    "never_reverses": 4,
    "first_move_only_two_ways": 3,
    "prunes_by_depth": 4,
    "prunes_too_eagerly": 3,
    "remembers_without_depth": 3,
    "ignores_starting_tiles": 1,
    "max_skips_last_row": 1,
    "byte_tiles": 1,
    "short_answer": 6,
    "array_of_10": 11,
    "array_of_19": 20,
}
# What a right hint must say. None: no known mistake is this one, so there must be no hint.
HINTS = {
    "merges_twice": "^a tile made in a move merges again in the same move$",
    "down_pairs_from_wrong_end": "pair from the wrong end.*when moving down$",
    "gap_clears_flag_going_right": "merges again in the same move, when moving right$",
    "no_up": "the move up is missing",
    "one_move_over": "^it makes one move too many: [^;]*$",
    "blocked_by_gap": "empty cells between them",
    "prunes_by_depth": None,
    "never_repeats": "same move twice",
    "flags_not_cleared": "^the marks on merged cells are not cleared",
    "ignores_starting_tiles": "only after a merge",
}
IDLE_LIMITS = {"skips_idle_moves": 0, "at_most_2_idle_moves": 2, "at_most_3_idle_moves": 3}
UP, DOWN, LEFT, RIGHT = range(4)


def move(board, direction, mistake, flags):
    n = len(board)
    if mistake == "left_is_right" and direction == LEFT:
        direction = RIGHT
    if mistake != "flags_not_cleared":
        flags.clear()
    wrong_end = (mistake == "pairs_from_wrong_end" and direction in (DOWN, RIGHT)) or (
        mistake == "down_pairs_from_wrong_end" and direction == DOWN
    )
    for line in range(min(n, 19) if mistake == "down_skips_column_19" and direction == DOWN else n):
        steps = range(n) if direction in (UP, LEFT) else range(n - 1, -1, -1)
        cells = [(step, line) if direction in (UP, DOWN) else (line, step) for step in steps]
        old, new, gap = [board[r][c] for r, c in cells], [], False
        for tile in old[::-1] if wrong_end else old:
            if not tile:
                gap = mistake == "blocked_by_gap"
                if mistake == "gap_clears_flag_going_right" and direction == RIGHT:
                    flags.clear()
                continue
            flag = len(new) if mistake == "flags_shared_by_lines" else cells[len(new) - 1]
            if new and new[-1] == tile and not gap and (flag not in flags or mistake == "merges_twice"):
                new[-1] *= 2
                flags.add(flag)
                if mistake == "merges_into_new_tile" and len(new) > 1 and new[-2] == new[-1]:
                    new[-2:] = [2 * new[-1]]
            else:
                new.append(tile)
            gap = False
        new = new[::-1] if wrong_end else new
        new += old[len(new) :] if mistake == "old_cell_not_cleared" else [0] * (n - len(new))
        for (r, c), tile in zip(cells, new, strict=True):
            board[r][c] = tile % 256 if mistake == "byte_tiles" else tile
    return board


def solve(board, mistake="", moves=5):
    moves += (mistake == "one_move_over") - (mistake == "one_move_short")
    if mistake.startswith("array_of_"):
        size = int(mistake[9:])
        board = [row[:size] for row in board[:size]]
    best, best_at, seen, flags = 0, [0] * (moves + 1), set(), set()

    def count(board):
        return sum(tile > 0 for row in board for tile in row)

    def search(board, depth, previous, idle=0):
        nonlocal best
        top = max(map(max, board[:-1] if mistake == "max_skips_last_row" else board), default=0)
        if mistake == "byte_tiles":
            top %= 256
        if mistake != "ignores_starting_tiles" or count(board) < tiles_at_start:
            best = max(best, top)
        if depth == moves or (depth and top << (moves - depth - (mistake == "prunes_too_eagerly")) <= best):
            return
        if mistake == "prunes_by_depth" and top < best_at[depth]:
            return
        best_at[depth] = top
        if mistake == "remembers_without_depth":
            if str(board) in seen:
                return
            seen.add(str(board))
        for direction in range(4):
            if (
                (mistake == "no_up" and direction == UP)
                or (mistake == "never_repeats" and direction == previous)
                or (mistake == "never_reverses" and direction ^ 1 == previous)
                or (mistake == "first_move_only_two_ways" and depth == 0 and direction in (DOWN, RIGHT))
            ):
                continue
            after = move(
                board if mistake == "not_restored" else [row[:] for row in board], direction, mistake, flags
            )
            now_idle = 0 if count(after) < count(board) else idle + 1
            if now_idle <= IDLE_LIMITS.get(mistake, moves):
                search(after, depth + 1, direction, now_idle)

    tiles_at_start = count(board)
    search(board, 0, None)
    return (best + 2**15) % 2**16 - 2**15 if mistake == "short_answer" else best


if __name__ == "__main__":
    side, *cells = map(int, sys.stdin.read().split())
    rows = [cells[at : at + side] for at in range(0, len(cells), side)]
    print(solve(rows, sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 5))
