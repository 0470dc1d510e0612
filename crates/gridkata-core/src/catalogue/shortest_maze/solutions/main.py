"""A breadth-first search from the entrance.

Cells leave the queue in the order of their distance, so the first route to reach a cell
is a shortest one.

Each cell is queued at most once: O(N·M) time and memory.
"""

from collections import deque

PATH = "1"
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def fewest_lanterns(maze: list[str]) -> int:
    """The number of cells on a shortest route from the entrance to the exit."""
    rows, cols = len(maze), len(maze[0])
    # The lanterns on a shortest route to each cell, or 0 if it is not reached yet.
    lanterns = [[0] * cols for _ in range(rows)]
    lanterns[0][0] = 1  # the entrance has a lantern too
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            # Check the lower bounds too: index -1 would quietly read the far side.
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            if maze[r][c] == PATH and lanterns[r][c] == 0:
                # Mark a cell as it enters the queue, so that it cannot enter twice.
                lanterns[r][c] = lanterns[row][col] + 1
                queue.append((r, c))
    return lanterns[rows - 1][cols - 1]


def main() -> None:
    rows, _ = map(int, input().split())
    # A row has no spaces in it, so it is read as one string.
    maze = [input().strip() for _ in range(rows)]
    print(fewest_lanterns(maze))


if __name__ == "__main__":
    main()
