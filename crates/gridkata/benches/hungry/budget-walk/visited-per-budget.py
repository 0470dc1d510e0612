import sys
from collections import deque


def main():
    n, m = map(int, sys.stdin.readline().split())
    left, right = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(n)]
    seen = [[[False] * (left + 1) for _ in range(m)] for _ in range(n)]  # hungry
    reached = [[False] * m for _ in range(n)]
    todo = deque()
    for r in range(n):
        if "2" in grid[r]:
            todo.append((r, grid[r].index("2"), left, right))

    while todo:
        r, c, a, b = todo.popleft()
        if not (0 <= r < n and 0 <= c < m) or a < 0 or b < 0:
            continue
        if grid[r][c] == "1" or seen[r][c][a] or reached[r][c]:
            continue
        seen[r][c][a] = True
        reached[r][c] = True
        todo.appendleft((r - 1, c, a, b))
        todo.appendleft((r + 1, c, a, b))
        todo.append((r, c - 1, a - 1, b))
        todo.append((r, c + 1, a, b - 1))
    print(sum(map(sum, reached)))


main()
