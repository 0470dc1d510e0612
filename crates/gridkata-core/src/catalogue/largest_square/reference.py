"""A table of the largest stage that ends in each cell.

side[row][col] is the side of the largest stage with its bottom right corner in that cell.
A stage of side k ends on a firm cell exactly when stages of side k - 1 end above it, to
its left and to its upper left. So the smallest of those three entries decides.

Each entry takes three looks: O(n·m) time and memory.
"""

import sys

FIRM = "1"


def largest_side(field: list[str], rows: int, cols: int) -> int:
    """The side of the largest stage, or 0 if there is no firm ground."""
    # The table is numbered from 1. Row 0 and column 0 stay 0, like mud round the field.
    side = [[0] * (cols + 1) for _ in range(rows + 1)]
    best = 0
    for row in range(1, rows + 1):
        for col in range(1, cols + 1):
            if field[row - 1][col - 1] == FIRM:
                above = side[row - 1][col]
                left = side[row][col - 1]
                upper_left = side[row - 1][col - 1]
                side[row][col] = min(above, left, upper_left) + 1
                best = max(best, side[row][col])  # the best stage may end anywhere
    return best


def main() -> None:
    rows, cols = map(int, sys.stdin.readline().split())
    field = [sys.stdin.readline().strip() for _ in range(rows)]  # the digits have no spaces
    best = largest_side(field, rows, cols)
    print(best * best)  # the area, not the side


if __name__ == "__main__":
    main()
