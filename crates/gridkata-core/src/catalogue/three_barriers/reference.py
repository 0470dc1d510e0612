"""Try every set of three clean cells, and let the ink flow on a copy of the floor.

The order of the barriers does not matter, so these are combinations: at most 37,820,
from 62 clean cells.

Each takes one breadth-first search: O((N·M)^4) time in all, and O(N·M) memory.
"""

import sys
from collections import deque
from itertools import combinations

CLEAN = 0
WALL = 1
INK = 2

Cell = tuple[int, int]


def cells_left_clean(floor: list[list[int]], leaks: list[Cell]) -> int:
    """Spreads the ink over this floor, which it changes, and counts what is left."""
    rows, cols = len(floor), len(floor[0])
    queue = deque(leaks)
    while queue:
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and floor[r][c] == CLEAN:
                floor[r][c] = INK  # the ink is also the mark that we have been here
                queue.append((r, c))
    return sum(line.count(CLEAN) for line in floor)


def main() -> None:
    rows, cols = map(int, sys.stdin.readline().split())
    floor = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    clean = [(r, c) for r in range(rows) for c in range(cols) if floor[r][c] == CLEAN]
    leaks = [(r, c) for r in range(rows) for c in range(cols) if floor[r][c] == INK]

    best = 0
    for barriers in combinations(clean, 3):
        # Copy every row: floor[:] would share the rows, and the ink would stay in them.
        trial = [line[:] for line in floor]
        for r, c in barriers:
            trial[r][c] = WALL
        best = max(best, cells_left_clean(trial, leaks))
    print(best)


if __name__ == "__main__":
    main()
