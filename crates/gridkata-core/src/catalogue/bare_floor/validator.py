"""Checks the constraint that `problem.toml` cannot state: some cell stays bare.

The layout and the limits are already checked. Exit code 0 accepts the input; code 1 rejects
it, with the reason on standard error. Marking every rug takes O(K·M·N).
"""

import sys


def main() -> None:
    rows, cols, rugs = map(int, input().split())
    bare = [[True] * cols for _ in range(rows)]
    for _ in range(rugs):
        x1, y1, x2, y2 = map(int, input().split())
        for y in range(y1, y2):
            bare[y][x1:x2] = [False] * (x2 - x1)
    if not any(any(row) for row in bare):
        sys.exit("the rugs cover the whole floor")


if __name__ == "__main__":
    main()
