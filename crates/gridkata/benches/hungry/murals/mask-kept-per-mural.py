import sys


def trace(start_row, start_col):
    mask = [[0] * m for _ in range(n)]  # hungry
    stack = [(start_row, start_col)]
    wall[start_row][start_col] = 0
    while stack:
        r, c = stack.pop()
        mask[r][c] = 1
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and wall[y][x] == 1:
                wall[y][x] = 0
                stack.append((y, x))
    return mask


n, m = map(int, sys.stdin.readline().split())
wall = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
murals = []
for i in range(n):
    for j in range(m):
        if wall[i][j] == 1:
            murals.append(trace(i, j))

print(len(murals))
print(max((sum(map(sum, mural)) for mural in murals), default=0))
