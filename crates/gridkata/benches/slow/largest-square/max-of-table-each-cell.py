import sys

read = sys.stdin.readline

n, m = map(int, read().split())
field = [read().strip() for _ in range(n)]

# side[i][j] is the side of the largest square that ends in row i and column j.
side = [[0] * (m + 1) for _ in range(n + 1)]
best = 0

for i in range(1, n + 1):
    for j in range(1, m + 1):
        if field[i - 1][j - 1] == "0":
            continue
        up = side[i - 1][j]
        left = side[i][j - 1]
        corner = side[i - 1][j - 1]
        side[i][j] = min(up, left, corner) + 1
        best = max(map(max, side))  # slow

print(best * best)
