"""A breadth-first search over states (cell, jumps used).

A late arrival that has saved its jumps can do better than an early one that has spent
them, so each cell has a mark for every number of jumps used, from 0 to K.

There are (K + 1)·W·H states, each with at most 12 moves: O(K·W·H) time and memory.
"""

from collections import deque

GRASS = 0
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def landings(grid: list[list[int]], offsets: list[tuple[int, int]]) -> list[list[int]]:
    """For each cell, the grass that these moves reach. A cell is row * cols + col."""
    rows, cols = len(grid), len(grid[0])
    table = []
    for row in range(rows):
        for col in range(cols):
            targets = []
            for down, right in offsets:
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols and grid[r][c] == GRASS:
                    targets.append(r * cols + c)
            table.append(targets)
    return table


def fewest_moves(grid: list[list[int]], max_jumps: int) -> int:
    """The fewest moves to the bottom right cell, or -1 if there is no route."""
    # The search may come to a cell 31 times, so check its bounds and rocks only once.
    steps_from = landings(grid, STEPS)
    jumps_from = landings(grid, JUMPS)
    cells = len(grid) * len(grid[0])
    start, goal = 0, cells - 1

    # seen[used][cell]. From 0 to K jumps may be used, which makes K + 1 layers.
    seen = [[False] * cells for _ in range(max_jumps + 1)]
    seen[0][start] = True
    queue = deque([(start, 0, 0)])
    while queue:
        cell, used, moves = queue.popleft()
        # States leave the queue in order of moves, so the first arrival is the best,
        # in whichever layer. Checking here also covers the 1 by 1 map.
        if cell == goal:
            return moves
        for target in steps_from[cell]:
            if not seen[used][target]:
                seen[used][target] = True
                queue.append((target, used, moves + 1))
        if used < max_jumps:
            # A jump lands in the next layer: test and set the mark there.
            for target in jumps_from[cell]:
                if not seen[used + 1][target]:
                    seen[used + 1][target] = True
                    queue.append((target, used + 1, moves + 1))
    return -1


def main() -> None:
    max_jumps = int(input())
    _, rows = map(int, input().split())  # the width comes first
    grid = [list(map(int, input().split())) for _ in range(rows)]
    print(fewest_moves(grid, max_jumps))


if __name__ == "__main__":
    main()
