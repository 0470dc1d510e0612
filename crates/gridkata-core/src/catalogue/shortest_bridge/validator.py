"""Checks the constraint that `problem.toml` cannot state: there are at least two islands.

The layout and the limits are already checked, so there is some land. Exit code 0 accepts the
input; code 1 rejects it, with the reason on standard error. One flood fill decides, in O(N²).
"""

import sys

LAND = "1"


def main() -> None:
    size = int(input())
    chart = [input().split() for _ in range(size)]
    land = {(r, c) for r in range(size) for c in range(size) if chart[r][c] == LAND}

    # Take one island away. Any land that is left belongs to another.
    pending = [land.pop()]
    while pending:
        row, col = pending.pop()
        for cell in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if cell in land:
                land.remove(cell)
                pending.append(cell)
    if not land:
        sys.exit("the map has only one island")


if __name__ == "__main__":
    main()
