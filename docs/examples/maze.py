"""A wrong program for shortest-maze (2178). Let the judge tell you why."""

from collections import deque

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]

lanterns = [[0] * cols for _ in range(rows)]
lanterns[0][0] = 1
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for r, c in (row, col + 1), (row + 1, col):
        if r < rows and c < cols and maze[r][c] == "1" and lanterns[r][c] == 0:
            lanterns[r][c] = lanterns[row][col] + 1
            queue.append((r, c))

print(lanterns[rows - 1][cols - 1])
