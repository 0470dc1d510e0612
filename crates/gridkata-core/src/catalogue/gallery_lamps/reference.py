"""Try every combination of turns, by recursion over the lamps.

The best turn for one lamp depends on the others, so none can be settled alone. What a
turn lights does not depend on them, though: those cells are found once, as a set.

With K lamps there are at most 4^K combinations: O(4^K · N·M) time, and K is at most 8.
"""

import sys

Cells = set[tuple[int, int]]

EMPTY = 0
WALL = 6
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # clockwise: up, right, down, left
# The different turns of each kind of lamp. A turn lists its beams, as places in STEPS.
TURNS = {
    1: [[0], [1], [2], [3]],
    2: [[0, 2], [1, 3]],
    3: [[0, 1], [1, 2], [2, 3], [3, 0]],
    4: [[0, 1, 2], [1, 2, 3], [2, 3, 0], [3, 0, 1]],
    5: [[0, 1, 2, 3]],
}


def cells_lit(gallery: list[list[int]], row: int, col: int, turn: list[int]) -> Cells:
    """The empty cells that the lamp at (row, col) lights when it has this turn."""
    rows, cols = len(gallery), len(gallery[0])
    cells: Cells = set()
    for beam in turn:
        down, right = STEPS[beam]
        r, c = row + down, col + right
        while 0 <= r < rows and 0 <= c < cols and gallery[r][c] != WALL:
            if gallery[r][c] == EMPTY:  # the beam passes a lamp, but that is not counted
                cells.add((r, c))
            r, c = r + down, c + right
    return cells


def most_lit(lamps: list[list[Cells]], index: int, lit: Cells) -> int:
    """The most cells that can be lit, if the lamps before `index` light those in `lit`."""
    if index == len(lamps):
        return len(lit)
    best = 0
    for cells in lamps[index]:
        # The union is a new set, so there is nothing to undo afterwards.
        best = max(best, most_lit(lamps, index + 1, lit | cells))
    return best


def main() -> None:
    rows, cols = map(int, sys.stdin.readline().split())
    gallery = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]

    lamps = []  # for each lamp, the cells that each of its turns lights
    for row in range(rows):
        for col in range(cols):
            kind = gallery[row][col]
            if kind in TURNS:
                lamps.append([cells_lit(gallery, row, col, turn) for turn in TURNS[kind]])

    empty = sum(line.count(EMPTY) for line in gallery)
    print(empty - most_lit(lamps, 0, set()))


if __name__ == "__main__":
    main()
