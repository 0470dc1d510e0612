import sys


def young_left():
    total = 0
    for row in rack:
        total += row.count(0)  # slow
    return total


def spread(ripe):
    turned = []
    for r, c in ripe:
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < m and rack[nr][nc] == 0:
                rack[nr][nc] = 1
                turned.append((nr, nc))
    return turned


m, n = map(int, sys.stdin.readline().split())
rack = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
front = [(r, c) for r in range(n) for c in range(m) if rack[r][c] == 1]

days = 0
while young_left() > 0:
    front = spread(front)
    if not front:
        days = -1
        break
    days += 1
print(days)
