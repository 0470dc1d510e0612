import copy
import sys

read = sys.stdin.readline
MOVES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]

m, n, h = map(int, read().split())
tower = [[list(map(int, read().split())) for _ in range(n)] for _ in range(h)]
today = []
for z in range(h):
    for y in range(n):
        for x in range(m):
            if tower[z][y][x] == 1:
                today.append((z, y, x))

days = 0
while True:
    after = copy.deepcopy(tower)  # slow
    tomorrow = []
    for z, y, x in today:
        for dz, dy, dx in MOVES:
            a, b, c = z + dz, y + dy, x + dx
            if 0 <= a < h and 0 <= b < n and 0 <= c < m and after[a][b][c] == 0:
                after[a][b][c] = 1
                tomorrow.append((a, b, c))
    if not tomorrow:
        break
    tower = after
    today = tomorrow
    days += 1

young = any(0 in row for shelf in tower for row in shelf)
print(-1 if young else days)
