"""A breadth-first search by sideways steps, which takes a whole vertical run at a time.

Steps up and down are free, so all the cells of a run cost the same. Queue them all at
the moment that the run is entered. The queue then stays sorted by sideways steps, and
the first arrival at a cell is one with the fewest. That is the best for both budgets,
because the cell's column fixes rights minus lefts.

Each cell is queued at most once: O(N·M) time and memory.
"""

import sys
from collections import deque

WALL = "1"
START = "2"


def count_reachable(grid: list[str], max_lefts: int, max_rights: int) -> int:
    """The number of cells that some walk reaches within both budgets."""
    # A frame of wall saves all bounds checks. The rows are joined into one string, so
    # a cell is one number and a step up or down changes it by `width`.
    width = len(grid[0]) + 2
    edge = WALL * width
    cells = edge + "".join(WALL + row + WALL for row in grid) + edge
    free = [symbol != WALL for symbol in cells]  # floor that has not been queued yet
    # A cell, with the steps left and right that a walk may still take from it.
    queue: deque[tuple[int, int, int]] = deque()

    def take_run(cell: int, lefts: int, rights: int) -> None:
        """Queues the whole vertical run that the cell is in, from the top down."""
        while free[cell - width]:
            cell -= width
        while free[cell]:
            free[cell] = False
            queue.append((cell, lefts, rights))
            cell += width

    take_run(cells.index(START), max_lefts, max_rights)
    reached = 0
    while queue:
        cell, lefts, rights = queue.popleft()
        reached += 1
        # The cells above and below came in with this one, so only the sides are left.
        if lefts > 0 and free[cell - 1]:
            take_run(cell - 1, lefts - 1, rights)
        if rights > 0 and free[cell + 1]:
            take_run(cell + 1, lefts, rights - 1)
    return reached


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())
    max_lefts, max_rights = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(rows)]
    print(count_reachable(grid, max_lefts, max_rights))


if __name__ == "__main__":
    main()
