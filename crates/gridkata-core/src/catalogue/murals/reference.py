"""Flood fill: each painted tile with no mark starts a new mural, and one search measures it.

The search uses a queue, since recursion could go 250,000 calls deep. Every tile enters the
queue at most once: O(n·m) time and memory.
"""

import sys
from collections import deque

PAINTED = 1
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def measure_mural(
    wall: list[list[int]], visited: list[list[bool]], start_row: int, start_col: int
) -> int:
    """Mark the whole mural of one painted tile, and return its area."""
    rows, cols = len(wall), len(wall[0])
    visited[start_row][start_col] = True
    area = 1
    queue = deque([(start_row, start_col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if wall[next_row][next_col] == PAINTED and not visited[next_row][next_col]:
                # Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = True
                area += 1
                queue.append((next_row, next_col))
    return area


def main() -> None:
    rows, cols = map(int, sys.stdin.readline().split())
    wall = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]

    visited = [[False] * cols for _ in range(rows)]
    areas = []
    for row in range(rows):
        for col in range(cols):
            if wall[row][col] == PAINTED and not visited[row][col]:
                areas.append(measure_mural(wall, visited, row, col))

    print(len(areas))
    # A blank wall has no mural, and an empty list has no maximum.
    print(max(areas, default=0))


if __name__ == "__main__":
    main()
