"""A simulation that finishes each phase everywhere before it starts the next.

The clouds are a list, and a grid of marks says where it has just rained. Asking the
list instead would hide a loop over all the clouds in the test of every cell.

A move looks at each cell a few times: O(M·N²) time and O(N²) memory.
"""

import sys

Cells = list[tuple[int, int]]

# The change of (row, column) for the directions 1 to 8: clockwise from the left.
WINDS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]


def move(water: list[list[int]], clouds: Cells, direction: int, distance: int) -> Cells:
    """Makes one move, which changes `water`, and returns the new clouds."""
    n = len(water)

    # 1. Wind. Python's % n gives 0 to n - 1 even for a negative number.
    down, right = WINDS[direction - 1]
    moved = [((r + down * distance) % n, (c + right * distance) % n) for r, c in clouds]

    # 2. Rain. The marks belong to this move alone.
    rained = [[False] * n for _ in range(n)]
    for row, col in moved:
        water[row][col] += 1
        rained[row][col] = True

    # 3. Copying. It adds only to cells that are already wet, so it changes no other
    # cell's count. Here the field does not wrap.
    for row, col in moved:
        for dr, dc in DIAGONALS:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < n and water[r][c] > 0:
                water[row][col] += 1

    # 4. New clouds.
    formed = []
    for row in range(n):
        for col in range(n):
            if water[row][col] >= 2 and not rained[row][col]:
                water[row][col] -= 2
                formed.append((row, col))
    return formed


def main() -> None:
    n, moves = map(int, sys.stdin.readline().split())
    water = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    # The bottom left corner, with rows and columns counted from 0.
    clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]
    for _ in range(moves):
        direction, distance = map(int, sys.stdin.readline().split())
        clouds = move(water, clouds, direction, distance)
    print(sum(sum(row) for row in water))


if __name__ == "__main__":
    main()
