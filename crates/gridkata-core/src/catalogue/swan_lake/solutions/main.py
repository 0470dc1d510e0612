"""Melt the lake with one queue, and join its ponds with union-find.

The queue holds cells in the order in which they turn to water. When its turn comes, a
cell joins the open water beside it and queues the ice beside it for tomorrow. The swans
meet on the first day that ends with both in one pond.

Each cell is queued at most once: little more than O(R·C) time, and O(R·C) memory. That
is still over two million cells, which is slow in CPython, so run this with PyPy.
"""

import sys
from collections import deque

ICE = ord("X")
SWAN = ord("L")
OUTSIDE = ord("#")
# Two marks, because a queued cell may be ice until tomorrow and must not be joined yet.
QUEUED = ord("q")
OPEN = ord("o")


class Ponds:
    """Union-find: two cells are in one pond when their parents lead to one root."""

    def __init__(self, cells: int) -> None:
        self.parent = list(range(cells))  # a root is its own parent
        self.size = [1] * cells  # for a root, the number of cells in its pond

    def root(self, cell: int) -> int:
        while self.parent[cell] != cell:
            cell = self.parent[cell]
        return cell

    def join(self, first: int, second: int) -> None:
        large, small = self.root(first), self.root(second)
        if large == small:
            return
        # Hang the smaller pond under the larger, so that the way to a root stays short.
        if self.size[large] < self.size[small]:
            large, small = small, large
        self.parent[small] = large
        self.size[large] += self.size[small]


def days_to_meet(grid: list[str]) -> int:
    # A frame round the lake saves all bounds checks. The rows are joined into one array
    # of bytes, so a cell is one number and a step up or down changes it by `width`.
    width = len(grid[0]) + 2
    edge = "#" * width
    lake = bytearray(edge + "".join("#" + row + "#" for row in grid) + edge, "ascii")
    first_swan, second_swan = lake.index(SWAN), lake.rindex(SWAN)

    # Day 0 is all the water, with the swans' own cells and the ponds that have no swan.
    queue: deque[int] = deque()
    for cell in range(len(lake)):
        if lake[cell] != ICE and lake[cell] != OUTSIDE:
            lake[cell] = QUEUED
            queue.append(cell)

    ponds = Ponds(len(lake))
    day = 0
    while True:
        # What is in the queue now is today's. What the loop adds is tomorrow's.
        for _ in range(len(queue)):
            cell = queue.popleft()
            lake[cell] = OPEN
            # Of two neighbours, the one that comes later finds the other open. So two
            # cells that melt on the same day are joined as well.
            for beside in (cell - width, cell + width, cell - 1, cell + 1):
                if lake[beside] == OPEN:
                    ponds.join(cell, beside)
                elif lake[beside] == ICE:
                    lake[beside] = QUEUED
                    queue.append(beside)
        # All the ice melts in the end, so some day passes this test.
        if ponds.root(first_swan) == ponds.root(second_swan):
            return day
        day += 1


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(rows)]
    print(days_to_meet(grid))


if __name__ == "__main__":
    main()
