"""Wrong: a breadth-first search in O(N·M) with one mark for each cell.

A route that has used the hammer can reach a cell first. It then shuts out a later route
that still has the hammer and needs it further on.
"""

from collections import deque


def shortest_route(grid: list[str]) -> int:
    """The number of cells on the route that the search finds, or -1 if it finds none."""
    rows, cols = len(grid), len(grid[0])
    # The mistake: a mark does not say whether the hammer was used on the way to the cell.
    seen = [bytearray(cols) for _ in range(rows)]
    seen[0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, used, length = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            return length
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < rows and 0 <= c < cols and not seen[r][c]:
                used_after = used + (grid[r][c] == "1")
                if used_after <= 1:
                    seen[r][c] = True
                    queue.append((r, c, used_after, length + 1))
    return -1


def main() -> None:
    rows, _ = map(int, input().split())
    grid = [input().strip() for _ in range(rows)]
    print(shortest_route(grid))


if __name__ == "__main__":
    main()
