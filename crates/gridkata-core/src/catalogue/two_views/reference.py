"""Flood fill, twice: on the quilt as it is, and then with every green square turned red.

Recolouring lets one function serve both views. In each count, every square enters the queue
once: O(N²) time and memory.
"""

import sys
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def mark_area(quilt: list[str], visited: list[list[bool]], start_row: int, start_col: int) -> None:
    """Mark the whole area of one square."""
    n = len(quilt)
    colour = quilt[start_row][start_col]
    visited[start_row][start_col] = True
    queue = deque([(start_row, start_col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            # Check the lower bounds too: index -1 would reach the opposite edge.
            if not (0 <= next_row < n and 0 <= next_col < n):
                continue
            if quilt[next_row][next_col] == colour and not visited[next_row][next_col]:
                # Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = True
                queue.append((next_row, next_col))


def count_areas(quilt: list[str]) -> int:
    n = len(quilt)
    # The marks are made here, so each count gets fresh ones.
    visited = [[False] * n for _ in range(n)]
    areas = 0
    for row in range(n):
        for col in range(n):
            # There is no background: any square with no mark starts a new area.
            if not visited[row][col]:
                areas += 1
                mark_area(quilt, visited, row, col)
    return areas


def main() -> None:
    n = int(sys.stdin.readline())
    quilt = [sys.stdin.readline().strip() for _ in range(n)]

    in_daylight = count_areas(quilt)
    # Only now, with the first count done, may green become red.
    quilt = [line.replace("G", "R") for line in quilt]
    under_lamp = count_areas(quilt)
    print(in_daylight, under_lamp)


if __name__ == "__main__":
    main()
