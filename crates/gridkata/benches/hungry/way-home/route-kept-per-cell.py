import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
garden = [sys.stdin.readline().split() for _ in range(n)]
route = [[None] * m for _ in range(n)]
queue = deque()
for r in range(n):
    if "2" in garden[r]:
        c = garden[r].index("2")
        route[r][c] = []
        queue.append((r, c))

while queue:
    r, c = queue.popleft()
    for name, y, x in (("U", r - 1, c), ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1)):
        if 0 <= y < n and 0 <= x < m and garden[y][x] == "1" and route[y][x] is None:
            route[y][x] = route[r][c] + [name]  # hungry
            queue.append((y, x))

for r in range(n):
    signs = []
    for c in range(m):
        if route[r][c] is not None:
            signs.append(len(route[r][c]))
        else:
            signs.append(0 if garden[r][c] == "0" else -1)
    print(*signs)
