"""Flood fill in eight directions: each square of land with no mark starts a new island.

Every square enters the queue at most once: O(w·h) time and memory for each chart.
"""

import sys
from collections import deque

LAND = 1
# The four sides, and then the four corners.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


def mark_island(
    chart: list[list[int]], visited: list[list[bool]], start_row: int, start_col: int
) -> None:
    """Mark all the land that can be reached on foot from one square."""
    rows, cols = len(chart), len(chart[0])
    visited[start_row][start_col] = True
    queue = deque([(start_row, start_col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            # Check the lower bounds too: index -1 would reach the opposite edge.
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if chart[next_row][next_col] == LAND and not visited[next_row][next_col]:
                # Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = True
                queue.append((next_row, next_col))


def count_islands(chart: list[list[int]]) -> int:
    rows, cols = len(chart), len(chart[0])
    # The marks are made here, so every chart gets fresh ones.
    visited = [[False] * cols for _ in range(rows)]
    islands = 0
    for row in range(rows):
        for col in range(cols):
            if chart[row][col] == LAND and not visited[row][col]:
                islands += 1
                mark_island(chart, visited, row, col)
    return islands


def main() -> None:
    while True:
        # The width comes first, and the height is the number of rows.
        width, height = map(int, sys.stdin.readline().split())
        if width == 0 and height == 0:
            break
        chart = [list(map(int, sys.stdin.readline().split())) for _ in range(height)]
        print(count_islands(chart))


if __name__ == "__main__":
    main()
