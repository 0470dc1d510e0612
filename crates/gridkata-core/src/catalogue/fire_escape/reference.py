"""Two breadth-first searches: one for the fire, and then one for the guard.

The fire spreads in the same way whatever the guard does. So a first search, from all
the fires at once, finds the minute in which each cell catches fire. The second search
lets the guard enter a cell only before that minute. Arriving early never hurts, so the
first visit to a cell is the only one that matters.

Each search queues a cell at most once: O(R·C) time and memory.
"""

import sys
from collections import deque

FLOOR = "."
WALL = "#"
GUARD = "J"
FIRE = "F"
NEVER = 10**9  # later than any minute, so a cell that never burns is always safe
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def fire_minutes(warehouse: list[str]) -> list[list[int]]:
    """The minute in which each cell catches fire, or NEVER."""
    rows, cols = len(warehouse), len(warehouse[0])
    burns_at = [[NEVER] * cols for _ in range(rows)]
    queue: deque[tuple[int, int]] = deque()
    for row, line in enumerate(warehouse):
        for col, cell in enumerate(line):
            if cell == FIRE:
                burns_at[row][col] = 0
                queue.append((row, col))

    while queue:
        row, col = queue.popleft()
        minute = burns_at[row][col] + 1
        for down, right in STEPS:
            r, c = row + down, col + right
            inside = 0 <= r < rows and 0 <= c < cols
            if inside and burns_at[r][c] == NEVER and warehouse[r][c] != WALL:
                burns_at[r][c] = minute
                queue.append((r, c))
    return burns_at


def minutes_to_escape(warehouse: list[str]) -> int:
    """The fewest minutes in which the guard gets out, or NEVER."""
    rows, cols = len(warehouse), len(warehouse[0])
    burns_at = fire_minutes(warehouse)
    seen = [[False] * cols for _ in range(rows)]
    queue: deque[tuple[int, int, int]] = deque()
    for row, line in enumerate(warehouse):
        if GUARD in line:
            col = line.index(GUARD)
            seen[row][col] = True
            queue.append((row, col, 0))

    while queue:
        row, col, minute = queue.popleft()
        arrival = minute + 1
        # Checking as a cell leaves the queue also covers a start on the edge.
        if row == 0 or row == rows - 1 or col == 0 or col == cols - 1:
            return arrival  # the step out takes a minute too
        # This cell is not on the edge, so its four neighbours are all in the grid.
        for down, right in STEPS:
            r, c = row + down, col + right
            # The fire moves first, so arriving in the same minute is too late.
            if not seen[r][c] and warehouse[r][c] == FLOOR and arrival < burns_at[r][c]:
                seen[r][c] = True
                queue.append((r, c, arrival))
    return NEVER


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())
    warehouse = [sys.stdin.readline().strip() for _ in range(rows)]
    minutes = minutes_to_escape(warehouse)
    print("IMPOSSIBLE" if minutes == NEVER else minutes)


if __name__ == "__main__":
    main()
