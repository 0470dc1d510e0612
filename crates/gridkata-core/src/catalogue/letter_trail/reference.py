"""Grow all the trails together, one step at a time, and drop the repeats.

Where a trail can go next depends only on its last stone and the letters that it has
used. Those letters are a bit mask: bit 0 stands for A, bit 1 for B, and so on. A
depth-first search may follow millions of trails that agree in both, which is too slow
in Python. A set of masks for each stone keeps just one of them.

The time is proportional to the number of different pairs of a stone and a mask. Only
those of two lengths are in memory at once.
"""

import sys
from collections import defaultdict

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def longest_trail(bits: list[list[int]], rows: int, cols: int) -> int:
    """The number of stones in the longest trail. `bits` has the bit of each stone's letter."""
    # For each stone, the masks of the trails of this length that end on it.
    trails = {(0, 0): {bits[0][0]}}
    length = 1
    while True:
        longer: dict[tuple[int, int], set[int]] = defaultdict(set)
        for (row, col), masks in trails.items():
            for down, right in STEPS:
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols:
                    bit = bits[r][c]
                    # A stone needs no mark of its own: its letter bars the way back to it.
                    grown = [mask | bit for mask in masks if not mask & bit]
                    if grown:
                        longer[r, c].update(grown)
        if not longer:
            return length
        trails = longer
        length += 1


def main() -> None:
    rows, cols = map(int, sys.stdin.readline().split())
    stones = [sys.stdin.readline().strip() for _ in range(rows)]
    bits = [[1 << (ord(letter) - ord("A")) for letter in line] for line in stones]
    print(longest_trail(bits, rows, cols))


if __name__ == "__main__":
    main()
