"""Flood fill: each house with no mark starts a new hamlet, and one search measures it.

Every house enters the queue once, so the searches take O(N²) time and memory together.
Sorting the sizes adds little.
"""

import sys
from collections import deque

HOUSE = "1"
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def measure_hamlet(
    plots: list[str], visited: list[list[bool]], start_row: int, start_col: int
) -> int:
    """Mark the whole hamlet of one house, and return its number of houses."""
    n = len(plots)
    visited[start_row][start_col] = True
    size = 1
    queue = deque([(start_row, start_col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            # Check the lower bounds too: index -1 would reach the opposite edge.
            if not (0 <= next_row < n and 0 <= next_col < n):
                continue
            if plots[next_row][next_col] == HOUSE and not visited[next_row][next_col]:
                # Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = True
                size += 1
                queue.append((next_row, next_col))
    return size


def main() -> None:
    n = int(sys.stdin.readline())
    # The digits have no spaces between them, so each row stays a string.
    plots = [sys.stdin.readline().strip() for _ in range(n)]

    visited = [[False] * n for _ in range(n)]
    sizes = []
    for row in range(n):
        for col in range(n):
            if plots[row][col] == HOUSE and not visited[row][col]:
                sizes.append(measure_hamlet(plots, visited, row, col))

    print(len(sizes))
    for size in sorted(sizes):
        print(size)


if __name__ == "__main__":
    main()
