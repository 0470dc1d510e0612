from collections import deque

n, m = map(int, input().split())
wall = [input().split() for _ in range(n)]
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]
areas = []

for i in range(n):
    for j in range(m):
        if wall[i][j] != "1":
            continue
        visited = [(i, j)]
        queue = deque(visited)
        while queue:
            r, c = queue.popleft()
            for d in range(4):
                nr, nc = r + dr[d], c + dc[d]
                if not (0 <= nr < n and 0 <= nc < m) or wall[nr][nc] != "1":
                    continue
                if (nr, nc) not in visited:  # slow
                    visited.append((nr, nc))
                    queue.append((nr, nc))
        for r, c in visited:
            wall[r][c] = "0"
        areas.append(len(visited))

print(len(areas))
print(max(areas, default=0))
