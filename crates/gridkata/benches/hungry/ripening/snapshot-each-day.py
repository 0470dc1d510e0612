import sys

read = sys.stdin.readline
m, n = map(int, read().split())
rack = [list(map(int, read().split())) for _ in range(n)]
front = [(r, c) for r in range(n) for c in range(m) if rack[r][c] == 1]

history = []
while front:
    history.append([row[:] for row in rack])  # hungry
    turned = []
    for r, c in front:
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and rack[y][x] == 0:
                rack[y][x] = 1
                turned.append((y, x))
    front = turned

if any(0 in row for row in rack):
    print(-1)
else:
    print(len(history) - 1)
