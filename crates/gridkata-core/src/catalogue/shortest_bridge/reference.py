"""Number the islands, then grow them all at once with one breadth-first search.

The search gives each sea cell to its nearest island, and notes how far out it lies.
Where cells of two islands share a side, their two ways back to land make a bridge. The
shortest bridge of all is among these, though it need not be the first one found.

Each cell is queued at most twice, however many islands there are: O(N²) time and memory.
"""

import sys
from collections import deque

LAND = 1
NOBODY = 0  # the owner of a cell that no island has yet
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def neighbours(row: int, col: int, side: int) -> list[tuple[int, int]]:
    """The cells of the chart that share a side with this one."""
    cells = [(row + down, col + right) for down, right in STEPS]
    return [(r, c) for r, c in cells if 0 <= r < side and 0 <= c < side]


def number_islands(chart: list[list[int]]) -> list[list[int]]:
    """For each land cell the number of its island, from 1. The sea is NOBODY's."""
    side = len(chart)
    owner = [[NOBODY] * side for _ in range(side)]
    islands = 0
    for first_row in range(side):
        for first_col in range(side):
            is_land = chart[first_row][first_col] == LAND
            if not is_land or owner[first_row][first_col] != NOBODY:
                continue
            # A new island. Fill it with a queue: it may be too large for recursion.
            islands += 1
            owner[first_row][first_col] = islands
            queue = deque([(first_row, first_col)])
            while queue:
                row, col = queue.popleft()
                for r, c in neighbours(row, col, side):
                    if chart[r][c] == LAND and owner[r][c] == NOBODY:
                        owner[r][c] = islands
                        queue.append((r, c))
    return owner


def shortest_bridge(chart: list[list[int]]) -> int:
    """The fewest sea cells that join two islands."""
    side = len(chart)
    owner = number_islands(chart)
    # The sea cells on the way from the owner's coast to a cell, that cell included.
    distance = [[0] * side for _ in range(side)]
    queue = deque((r, c) for r in range(side) for c in range(side) if chart[r][c] == LAND)

    best = 2 * side  # longer than any bridge, even one from corner to corner
    while queue:
        row, col = queue.popleft()
        for r, c in neighbours(row, col, side):
            if owner[r][c] == NOBODY:
                owner[r][c] = owner[row][col]
                distance[r][c] = distance[row][col] + 1
                queue.append((r, c))
            elif owner[r][c] != owner[row][col]:
                # Two islands meet. Go on, since a later meeting may be one shorter.
                best = min(best, distance[row][col] + distance[r][c])
    return best


def main() -> None:
    side = int(sys.stdin.readline())
    chart = [list(map(int, sys.stdin.readline().split())) for _ in range(side)]
    print(shortest_bridge(chart))


if __name__ == "__main__":
    main()
