import sys


def solve():
    n, m = map(int, sys.stdin.readline().split())
    grid = [sys.stdin.readline().strip() for _ in range(n)]
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    todo = [(1, 0, 0, 0)]
    while todo:
        todo.sort(key=lambda state: -state[0])  # slow
        length, r, c, broken = todo.pop()
        if r == n - 1 and c == m - 1:
            return length
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if nr < 0 or nr >= n or nc < 0 or nc >= m:
                continue
            used = broken + (grid[nr][nc] == "1")
            if used <= 1 and not seen[used][nr][nc]:
                seen[used][nr][nc] = True
                todo.append((length + 1, nr, nc, used))
    return -1


print(solve())
