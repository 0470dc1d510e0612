"""A table of running totals answers each question with four of its entries.

total[row][col] is the fruit in rows 1..row and columns 1..col. A rectangle is the total
at its bottom right, without the part above it and the part to its left. Those two parts
share a corner, which is taken away twice and so has to be added back.

O(N²) time and memory for the table, and then O(1) time for each question.
"""

import sys


def running_totals(orchard: list[list[int]]) -> list[list[int]]:
    """The table, numbered from 1. Row 0 and column 0 stay 0, so no edge is special."""
    size = len(orchard)
    total = [[0] * (size + 1) for _ in range(size + 1)]
    for row in range(1, size + 1):
        for col in range(1, size + 1):
            fruit = orchard[row - 1][col - 1]
            above = total[row - 1][col]
            left = total[row][col - 1]
            overlap = total[row - 1][col - 1]  # this is in both of them
            total[row][col] = fruit + above + left - overlap
    return total


def fruit_in(total: list[list[int]], x1: int, y1: int, x2: int, y2: int) -> int:
    """The fruit in rows x1..x2 and columns y1..y2, both ends included."""
    above = total[x1 - 1][y2]
    left = total[x2][y1 - 1]
    corner = total[x1 - 1][y1 - 1]
    return total[x2][y2] - above - left + corner


def main() -> None:
    # There may be 100,000 questions, so avoid input(), and print all the answers at once.
    size, questions = map(int, sys.stdin.readline().split())
    orchard = [list(map(int, sys.stdin.readline().split())) for _ in range(size)]
    total = running_totals(orchard)

    answers = []
    for _ in range(questions):
        x1, y1, x2, y2 = map(int, sys.stdin.readline().split())  # x is the row
        answers.append(fruit_in(total, x1, y1, x2, y2))
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
