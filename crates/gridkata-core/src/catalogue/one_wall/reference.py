"""A breadth-first search over states (cell, hammer used or not).

Where the courier can go next depends on the cell and also on the hammer. A late arrival
that still has the hammer can do better than an early one without it, so each cell has
two marks, one for each case.

There are 2·N·M states and each is queued at most once: O(N·M) time and memory.
"""

from collections import deque

FLOOR = "0"
WALL = "1"
OUTSIDE = "#"


def shortest_route(grid: list[str]) -> int:
    """The number of cells on the shortest route, or -1 if there is no route."""
    # A frame round the grid saves all bounds checks. The rows are joined into one
    # string, so a cell is one number and a step up or down changes it by `width`.
    width = len(grid[0]) + 2
    edge = OUTSIDE * width
    cells = edge + "".join(OUTSIDE + row + OUTSIDE for row in grid) + edge
    start = width + 1
    goal = len(cells) - width - 2

    # seen[used][cell], where `used` is the number of walls broken so far: 0 or 1.
    seen = [bytearray(len(cells)), bytearray(len(cells))]
    seen[0][start] = True
    queue = deque([(start, 0, 1)])  # the start counts, so the length begins at 1
    while queue:
        cell, used, length = queue.popleft()
        # States leave the queue in order of length, so the first arrival is the best,
        # with or without the hammer. Checking here also covers the 1 by 1 grid.
        if cell == goal:
            return length
        for target in (cell - width, cell + width, cell - 1, cell + 1):
            if cells[target] == FLOOR:
                used_after = used
            elif cells[target] == WALL and not used:
                used_after = 1
            else:
                continue
            # Mark a state as it enters the queue, so that it cannot enter twice.
            if not seen[used_after][target]:
                seen[used_after][target] = True
                queue.append((target, used_after, length + 1))
    return -1


def main() -> None:
    rows, _ = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    print(shortest_route(grid))


if __name__ == "__main__":
    main()
