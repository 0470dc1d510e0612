import sys
from collections import deque


def main():
    n, m = map(int, sys.stdin.readline().split())
    garden = [sys.stdin.readline().split() for _ in range(n)]
    dist = [[-1] * m for _ in range(n)]
    hedges = []
    queue = deque()
    for r in range(n):
        for c in range(m):
            if garden[r][c] == "0":
                hedges.append(r * m + c)
            elif garden[r][c] == "2":
                dist[r][c] = 0
                queue.append((r, c))

    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and dist[y][x] < 0 and garden[y][x] == "1":
                dist[y][x] = dist[r][c] + 1
                queue.append((y, x))

    for r in range(n):
        signs = []
        for c in range(m):
            if r * m + c in hedges:  # slow
                signs.append("0")
            else:
                signs.append(str(dist[r][c]))
        print(" ".join(signs))


main()
