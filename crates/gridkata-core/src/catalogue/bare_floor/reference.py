"""Draw the rugs on a grid, and then measure each bare part with a flood fill.

A cell is named after its lower left corner, with y as its row and x as its column. Drawing
takes O(K·M·N) time, and the searches O(M·N) time and memory together.
"""

import sys
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def measure_part(
    covered: list[list[bool]], visited: list[list[bool]], start_row: int, start_col: int
) -> int:
    """Mark the whole bare part of one cell, and return its area."""
    rows, cols = len(covered), len(covered[0])
    visited[start_row][start_col] = True
    area = 1
    queue = deque([(start_row, start_col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if not covered[next_row][next_col] and not visited[next_row][next_col]:
                # Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = True
                area += 1
                queue.append((next_row, next_col))
    return area


def main() -> None:
    rows, cols, rugs = map(int, sys.stdin.readline().split())
    # Row 0 is the bottom of the plan. Upside down, the parts have the same areas.
    covered = [[False] * cols for _ in range(rows)]
    for _ in range(rugs):
        x1, y1, x2, y2 = map(int, sys.stdin.readline().split())
        # The rug ends at the lines x2 and y2, so the cells that start there are outside it.
        for row in range(y1, y2):
            for col in range(x1, x2):
                covered[row][col] = True

    visited = [[False] * cols for _ in range(rows)]
    areas = []
    for row in range(rows):
        for col in range(cols):
            if not covered[row][col] and not visited[row][col]:
                areas.append(measure_part(covered, visited, row, col))

    print(len(areas))
    print(*sorted(areas))


if __name__ == "__main__":
    main()
