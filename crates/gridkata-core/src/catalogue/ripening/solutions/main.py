"""One breadth-first search that starts from all the ripe cheeses at once.

Only a cheese that has just ripened can ripen another, so the search goes a day at a
time: the cheeses of today give the list of those of tomorrow.

Each cheese is listed at most once: O(N·M) time and memory.
"""

import sys

RIPE = 1
YOUNG = 0


def days_to_ripen(rack: list[list[int]]) -> int:
    """The day on which the last cheese ripens, or -1 if some cheese never does."""
    rows, cols = len(rack), len(rack[0])
    today = [(r, c) for r in range(rows) for c in range(cols) if rack[r][c] == RIPE]
    # Empty places are not counted: nothing there has to ripen.
    young = sum(row.count(YOUNG) for row in rack)

    days = 0
    while young > 0:
        if not today:
            return -1  # the mould has stopped, and some cheese is still young
        tomorrow = []
        for row, col in today:
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and rack[r][c] == YOUNG:
                    # Mark a cheese as it is listed, so that it cannot be listed twice.
                    rack[r][c] = RIPE
                    tomorrow.append((r, c))
        young -= len(tomorrow)
        today = tomorrow
        days += 1
    return days


def main() -> None:
    _, rows = map(int, sys.stdin.readline().split())  # the width comes first
    rack = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    print(days_to_ripen(rack))


if __name__ == "__main__":
    main()
