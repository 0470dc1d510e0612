"""Checks the constraint that problem.toml cannot state: the answer is at most 1,000,000.

The layout and the limits are already checked. Exit code 0 accepts the input; code 1 rejects
it, with the reason on standard error. Each cell and heading is counted once, in O(N²).
"""

import sys
from functools import cache

MOST_WAYS = 1_000_000
ACROSS, DOWN, SLANT = (0, 1), (1, 0), (1, 1)
MOVES = {ACROSS: (ACROSS, SLANT), DOWN: (DOWN, SLANT), SLANT: (ACROSS, DOWN, SLANT)}


def main() -> None:
    size, *cells = map(int, sys.stdin.read().split())
    snow = {divmod(index, size) for index, cell in enumerate(cells) if cell == 0}

    @cache
    def ways_from(row: int, col: int, heading: tuple[int, int]) -> int:
        if row == col == size - 1:
            return 1
        return sum(
            ways_from(row + down, col + right, (down, right))
            for down, right in MOVES[heading]
            if {(row + down, col), (row, col + right), (row + down, col + right)} <= snow
        )

    if ways_from(0, 1, ACROSS) > MOST_WAYS:
        sys.exit(f"the sledge has more than {MOST_WAYS:,} ways to the bottom right")


if __name__ == "__main__":
    main()
