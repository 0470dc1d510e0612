"""Backtracking: fill the blanks in reading order, and take a digit back if it leads nowhere.

Three tables say which digits each row, column and box holds, so no check has to look
through the grid. Each entry is a bit mask, in which bit d stands for the digit d.

With B blanks the time is O(9^B) at worst, but the statement promises fewer than
10,000,000 calls. So many need PyPy. The recursion is at most 82 calls deep.
"""

import sys

SIZE = 9
BLANK = 0

grid: list[list[int]] = []
blanks: list[tuple[int, int, int]] = []  # the row, the column and the box of each
in_row = [0] * SIZE
in_col = [0] * SIZE
in_box = [0] * SIZE


def mark(row: int, col: int, box: int, digit: int) -> None:
    in_row[row] |= 1 << digit
    in_col[col] |= 1 << digit
    in_box[box] |= 1 << digit


def unmark(row: int, col: int, box: int, digit: int) -> None:
    in_row[row] &= ~(1 << digit)
    in_col[col] &= ~(1 << digit)
    in_box[box] &= ~(1 << digit)


def fill(index: int) -> bool:
    """Fills the blanks from `index` on. If that cannot be done, it leaves them blank."""
    if index == len(blanks):
        return True
    row, col, box = blanks[index]
    taken = in_row[row] | in_col[col] | in_box[box]
    for digit in range(1, SIZE + 1):
        if not taken & (1 << digit):
            grid[row][col] = digit
            mark(row, col, box, digit)
            if fill(index + 1):
                return True  # one completion is enough, so every call ends at once
            unmark(row, col, box, digit)
            grid[row][col] = BLANK
    return False


def main() -> None:
    for row in range(SIZE):
        grid.append(list(map(int, sys.stdin.readline().split())))
        for col, digit in enumerate(grid[row]):
            box = row // 3 * 3 + col // 3  # the boxes are 0 to 8, in reading order
            if digit == BLANK:
                blanks.append((row, col, box))
            else:
                mark(row, col, box, digit)

    if fill(0):  # the statement promises that it succeeds
        for line in grid:
            print(" ".join(map(str, line)))


if __name__ == "__main__":
    main()
