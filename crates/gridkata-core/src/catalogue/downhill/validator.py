"""Checks the constraint that problem.toml cannot state: the answer is at most 1,000,000,000.

The layout and the limits are already checked. Exit code 0 accepts the input; code 1 rejects
it, with the reason on standard error. The routes from the start are counted from the highest
cell to the lowest, in O(M·N·log(M·N)).
"""

import sys

MOST_ROUTES = 1_000_000_000


def main() -> None:
    rows, cols, *height = map(int, sys.stdin.read().split())
    routes = [0] * (rows * cols)
    routes[0] = 1
    for cell in sorted(range(rows * cols), key=height.__getitem__, reverse=True):
        # Any count past the bound is as good as another, so the numbers can stay small.
        count = min(routes[cell], MOST_ROUTES + 1)
        if count == 0:
            continue
        row, col = divmod(cell, cols)
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and height[r * cols + c] < height[cell]:
                routes[r * cols + c] += count

    if routes[-1] > MOST_ROUTES:
        sys.exit(f"more than {MOST_ROUTES:,} routes lead from the top left to the bottom right")


if __name__ == "__main__":
    main()
