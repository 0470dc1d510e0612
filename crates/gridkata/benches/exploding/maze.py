# A breadth-first search for shortest-maze that marks a cell only when it leaves the queue.
from collections import deque

rows, cols = map(int, input().split())
maze = [list(input()) for _ in range(rows)]
queue = deque([(0, 0, 1)])
while queue[0][:2] != (rows - 1, cols - 1):
    row, col, length = queue.popleft()
    maze[row][col] = "0"
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] == "1":
            queue.append((r, c, length + 1))
print(queue[0][2])
