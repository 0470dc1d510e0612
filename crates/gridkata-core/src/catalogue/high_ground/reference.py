"""Try every level of the tide, and count the islands at each with a flood fill.

The count can fall and rise again, so no level may be left out. With H the greatest height,
that takes O(H·N²) time, or about a million cells at most, and O(N²) memory.
"""

import sys
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def mark_island(
    heights: list[list[int]], level: int, visited: list[list[bool]], start_row: int, start_col: int
) -> None:
    """Mark the whole island of one dry cell."""
    n = len(heights)
    visited[start_row][start_col] = True
    queue = deque([(start_row, start_col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < n and 0 <= next_col < n):
                continue
            if heights[next_row][next_col] > level and not visited[next_row][next_col]:
                # Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = True
                queue.append((next_row, next_col))


def count_islands(heights: list[list[int]], level: int) -> int:
    n = len(heights)
    # The marks are made here, so every level gets fresh ones.
    visited = [[False] * n for _ in range(n)]
    islands = 0
    for row in range(n):
        for col in range(n):
            if heights[row][col] > level and not visited[row][col]:
                islands += 1
                mark_island(heights, level, visited, row, col)
    return islands


def main() -> None:
    n = int(sys.stdin.readline())
    heights = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    highest = max(max(line) for line in heights)

    best = 0
    # Level 0 floods nothing. From the greatest height on, nothing is dry.
    for level in range(highest):
        best = max(best, count_islands(heights, level))
    print(best)


if __name__ == "__main__":
    main()
