"""A breadth-first search in three dimensions, from all the ripe cheeses at once.

The queue starts with every ripe cheese. One round of the search empties what the queue
holds, and queues the young cheeses that touch those: that is one day. A count of the
young cheeses tells when to stop, and whether any are left over.

Each place is queued at most once: O(M·N·H) time and memory.
"""

import sys
from collections import deque

YOUNG = 0
RIPE = 1
# Changes of (shelf, row, column): four on the same shelf, then down and up.
STEPS = ((0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (-1, 0, 0), (1, 0, 0))


def days_to_ripen(tower: list[list[list[int]]]) -> int:
    """The days until no cheese is young, or -1. Ripens the tower as it goes."""
    shelves, rows, cols = len(tower), len(tower[0]), len(tower[0][0])
    queue: deque[tuple[int, int, int]] = deque()
    young = 0
    for shelf in range(shelves):
        for row in range(rows):
            for col, place in enumerate(tower[shelf][row]):
                if place == RIPE:
                    queue.append((shelf, row, col))
                elif place == YOUNG:
                    young += 1

    days = 0
    # Stop with the last young cheese, so that no idle day is counted after it.
    while queue and young > 0:
        days += 1
        # The cheeses that are queued in this round wait for the next one.
        for _ in range(len(queue)):
            shelf, row, col = queue.popleft()
            for up, down, right in STEPS:
                s, r, c = shelf + up, row + down, col + right
                inside = 0 <= s < shelves and 0 <= r < rows and 0 <= c < cols
                if inside and tower[s][r][c] == YOUNG:
                    tower[s][r][c] = RIPE  # this is also its visited mark
                    young -= 1
                    queue.append((s, r, c))
    return days if young == 0 else -1


def main() -> None:
    _, rows, shelves = map(int, sys.stdin.readline().split())  # the width comes first
    tower = [
        [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
        for _ in range(shelves)
    ]
    print(days_to_ripen(tower))


if __name__ == "__main__":
    main()
