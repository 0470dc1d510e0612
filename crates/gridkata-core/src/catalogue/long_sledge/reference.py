"""Three tables count the ways to each cell, one table for each heading.

The next move depends only on where the front is and how the sledge lies. So the ways to
arrive with a heading are the sum of the ways, one move earlier, that allow that move.
The front only goes right and down, so row by row those counts are always ready.

Each cell is filled once: O(N²) time and memory, however many ways there are.
"""

import sys

ROCK = 1


def count_ways(field: list[list[int]], size: int) -> int:
    """The ways for the front to reach (size, size). The field is numbered from 1."""
    # Row 0 and column 0 stay 0: no way comes from outside the field.
    across = [[0] * (size + 1) for _ in range(size + 1)]
    down = [[0] * (size + 1) for _ in range(size + 1)]
    slant = [[0] * (size + 1) for _ in range(size + 1)]
    across[1][2] = 1  # the front starts in the second column

    for r in range(1, size + 1):
        for c in range(1, size + 1):
            if field[r][c] == ROCK:
                continue  # its counts stay 0, even if it is the goal
            # The sledge cannot turn from down to across, or from across to down.
            across[r][c] += across[r][c - 1] + slant[r][c - 1]
            down[r][c] += down[r - 1][c] + slant[r - 1][c]
            # A slanting move also sweeps the cells above this one and to its left.
            if field[r - 1][c] != ROCK and field[r][c - 1] != ROCK:
                slant[r][c] += across[r - 1][c - 1] + down[r - 1][c - 1] + slant[r - 1][c - 1]
    return across[size][size] + down[size][size] + slant[size][size]


def main() -> None:
    size = int(sys.stdin.readline())
    # A spare row and column in front give the cells the numbers of the statement.
    field = [[0] * (size + 1)]
    for _ in range(size):
        field.append([0, *map(int, sys.stdin.readline().split())])
    print(count_ways(field, size))


if __name__ == "__main__":
    main()
