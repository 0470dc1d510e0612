"""A depth-first search that remembers how many routes lead from each cell to the finish.

That number is the sum of the numbers of the cell's lower neighbours. A route only goes
downhill, so no number depends on itself. A route may have 10,000 cells, which is past
Python's limit on recursion, so the search keeps its own stack.

Each cell is worked out once: O(M·N) time and memory.
"""

import sys

UNKNOWN = -1  # not 0: a dead end has 0 routes, and that must be remembered too
STEPS = (-1, 0), (1, 0), (0, -1), (0, 1)


def lower_neighbours(height: list[list[int]], row: int, col: int) -> list[tuple[int, int]]:
    """The cells that the skier can step to from (row, col)."""
    rows, cols = len(height), len(height[0])
    lower = []
    for down, right in STEPS:
        r, c = row + down, col + right
        if 0 <= r < rows and 0 <= c < cols and height[r][c] < height[row][col]:
            lower.append((r, c))
    return lower


def count_routes(height: list[list[int]]) -> int:
    """The routes from the top left cell to the bottom right one."""
    rows, cols = len(height), len(height[0])
    routes = [[UNKNOWN] * cols for _ in range(rows)]
    routes[rows - 1][cols - 1] = 1  # at the finish, the one route is to stop

    stack = [(0, 0)]
    while stack:
        row, col = stack[-1]
        if routes[row][col] != UNKNOWN:
            stack.pop()
            continue
        lower = lower_neighbours(height, row, col)
        waiting = [(r, c) for r, c in lower if routes[r][c] == UNKNOWN]
        if waiting:
            stack.extend(waiting)  # do these first; this cell stays on the stack below them
        else:
            routes[row][col] = sum(routes[r][c] for r, c in lower)
    return routes[0][0]


def main() -> None:
    rows, _ = map(int, sys.stdin.readline().split())  # M is the number of rows
    height = [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
    print(count_routes(height))


if __name__ == "__main__":
    main()
