"""Checks the constraint that `problem.toml` cannot state: the salt starts as one piece.

The layout and the limits are already checked, so there is some salt. Exit code 0 accepts the
input; code 1 rejects it, with the reason on standard error. One flood fill decides, in O(N·M).
"""

import sys

WATER = 0


def main() -> None:
    rows, cols = map(int, input().split())
    pan = [list(map(int, input().split())) for _ in range(rows)]
    salt = {(r, c) for r in range(rows) for c in range(cols) if pan[r][c] != WATER}

    # Take one piece away. Any salt that is left belongs to another.
    pending = [salt.pop()]
    while pending:
        row, col = pending.pop()
        for cell in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if cell in salt:
                salt.remove(cell)
                pending.append(cell)
    if salt:
        sys.exit("the salt does not start as one piece")


if __name__ == "__main__":
    main()
