"""One breadth-first search, from home outwards.

A walk is as long in one direction as in the other, so there is no need to search from
every cell. A search from home reaches the cells in order of distance, and fills in all
the signposts in one go.

Each cell is queued at most once: O(n·m) time and memory.
"""

import sys
from collections import deque

HEDGE = 0
HOME = 2
UNREACHED = -1
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def distances(garden: list[list[int]]) -> list[list[int]]:
    """The number to print for each cell of the garden."""
    rows, cols = len(garden), len(garden[0])
    # Hedges get their 0 now, because the search may never come near some of them.
    distance = [[0 if cell == HEDGE else UNREACHED for cell in line] for line in garden]

    queue: deque[tuple[int, int]] = deque()
    for row, line in enumerate(garden):
        if HOME in line:
            col = line.index(HOME)
            distance[row][col] = 0
            queue.append((row, col))

    while queue:
        row, col = queue.popleft()
        further = distance[row][col] + 1
        for down, right in STEPS:
            r, c = row + down, col + right
            # Only paths are ever UNREACHED, so this also keeps us out of the hedges.
            if 0 <= r < rows and 0 <= c < cols and distance[r][c] == UNREACHED:
                distance[r][c] = further
                queue.append((r, c))
    # A path that is cut off still holds -1, which is just what it must print.
    return distance


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())
    garden = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    # Print a row at a time: a million calls of print would be slow.
    for line in distances(garden):
        print(" ".join(map(str, line)))


if __name__ == "__main__":
    main()
