import sys

read = sys.stdin.readline
m, n = map(int, read().split())
rack = [list(map(int, read().split())) for _ in range(n)]

queue = []
for r in range(n):
    for c in range(m):
        if rack[r][c] == 1:
            queue.append((r, c))

while queue:
    r, c = queue.pop(0)  # slow
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < m and rack[nr][nc] == 0:
            rack[nr][nc] = rack[r][c] + 1
            queue.append((nr, nc))

if any(0 in row for row in rack):
    print(-1)
else:
    print(max(max(row) for row in rack) - 1)
