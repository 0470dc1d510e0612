"""A 0-1 breadth-first search: an empty room costs 0 to enter, and a wall costs 1.

A free step goes to the front of a deque and a paid one to the back. That keeps the deque
in order of cost, so cells leave it cheapest first, as from the heap in Dijkstra's
algorithm.

Each cell is queued once: O(N·M) time and memory.
"""

from collections import deque

WALL = "1"
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def fewest_walls(mine: list[str], rows: int, cols: int) -> int:
    """The fewest walls on a route from the top left cell to the bottom right one."""
    # best[row][col] is the fewest walls found so far. No route has rows * cols walls,
    # so that number stands for "not reached yet".
    best = [[rows * cols] * cols for _ in range(rows)]
    best[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, col + right
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            is_wall = mine[r][c] == WALL
            walls = best[row][col] + (1 if is_wall else 0)
            # Strictly less: with <=, two empty rooms would queue each other for ever.
            if walls < best[r][c]:
                best[r][c] = walls
                if is_wall:
                    queue.append((r, c))
                else:
                    queue.appendleft((r, c))
    return best[rows - 1][cols - 1]


def main() -> None:
    cols, rows = map(int, input().split())  # the width comes first
    mine = [input().strip() for _ in range(rows)]
    print(fewest_walls(mine, rows, cols))


if __name__ == "__main__":
    main()
