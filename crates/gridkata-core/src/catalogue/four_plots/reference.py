"""Slide each of the 19 forms of the five shapes over the whole field.

The forms are a table of small drawings, so one loop serves them all, and a slip in one
of them is easy to see.

Each form has at most N·M places, with four plots each: O(19·4·N·M) time.
"""

import sys

# Each form is drawn row by row, and # is a plot.
FORMS = [
    # I
    ["####"],
    ["#", "#", "#", "#"],
    # O
    ["##", "##"],
    # L
    ["#.", "#.", "##"],
    ["###", "#.."],
    ["##", ".#", ".#"],
    ["..#", "###"],
    # L, mirrored
    [".#", ".#", "##"],
    ["#..", "###"],
    ["##", "#.", "#."],
    ["###", "..#"],
    # S
    [".##", "##."],
    ["#.", "##", ".#"],
    # S, mirrored
    ["##.", ".##"],
    [".#", "##", "#."],
    # T
    ["###", ".#."],
    [".#", "##", ".#"],
    [".#.", "###"],
    ["#.", "##", "#."],
]


def best_yield(field: list[list[int]], form: list[str]) -> int:
    """The largest total yield under this form, wherever it lies in the field."""
    rows, cols = len(field), len(field[0])
    height, width = len(form), len(form[0])
    # Where the four plots lie, seen from the top left corner of the drawing.
    plots = [(r, c) for r in range(height) for c in range(width) if form[r][c] == "#"]

    best = 0
    # These are just the places where the drawing fits, so no plot needs a bounds check.
    for top in range(rows - height + 1):
        for left in range(cols - width + 1):
            total = 0
            for r, c in plots:
                total += field[top + r][left + c]
            best = max(best, total)
    return best


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())
    field = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    print(max(best_yield(field, form) for form in FORMS))


if __name__ == "__main__":
    main()
