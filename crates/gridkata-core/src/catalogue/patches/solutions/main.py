"""Flood fill: peel off one whole patch at a time, and count the patches.

Any moss that is left belongs to a patch that has not been counted yet. The fill keeps
its own stack, because a patch of 2500 tiles is too deep for Python's recursion.

Each tile is peeled once: O(M·N) time and memory for each courtyard.
"""

import sys

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def peel(moss: list[list[bool]], first_row: int, first_col: int) -> None:
    """Removes the whole patch that the given tile is in."""
    rows, cols = len(moss), len(moss[0])
    moss[first_row][first_col] = False
    pending = [(first_row, first_col)]
    while pending:
        row, col = pending.pop()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            # Check the lower bounds too: index -1 would quietly read the far side.
            if 0 <= r < rows and 0 <= c < cols and moss[r][c]:
                # Peel a tile as it goes on the stack, so that it cannot go on twice.
                moss[r][c] = False
                pending.append((r, c))


def count_patches(moss: list[list[bool]]) -> int:
    patches = 0
    for row in range(len(moss)):
        for col in range(len(moss[0])):
            if moss[row][col]:
                patches += 1
                peel(moss, row, col)
    return patches


def main() -> None:
    read_line = sys.stdin.readline
    for _ in range(int(read_line())):
        # The width comes before the height, and a tile's column before its row.
        cols, rows, mossy = map(int, read_line().split())
        # A new grid for each courtyard, so that nothing is left from the last one.
        moss = [[False] * cols for _ in range(rows)]
        for _ in range(mossy):
            col, row = map(int, read_line().split())
            moss[row][col] = True
        print(count_patches(moss))


if __name__ == "__main__":
    main()
