import sys


def measure(wall, n, m, start):
    seen = [[False] * m for _ in range(n)]  # slow
    seen[start[0]][start[1]] = True
    stack = [start]
    area = 0
    while stack:
        r, c = stack.pop()
        wall[r][c] = 0
        area += 1
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < m and wall[nr][nc] and not seen[nr][nc]:
                seen[nr][nc] = True
                stack.append((nr, nc))
    return area


def main():
    n, m = map(int, sys.stdin.readline().split())
    wall = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    count = 0
    largest = 0
    for r in range(n):
        for c in range(m):
            if wall[r][c] == 1:
                count += 1
                largest = max(largest, measure(wall, n, m, (r, c)))
    print(count)
    print(largest)


main()
