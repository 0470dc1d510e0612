STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def is_split(salt):
    reached = [False] * len(salt)
    reached[0] = True
    stack = [salt[0]]
    while stack:
        r, c = stack.pop()
        for dr, dc in STEPS:
            if pan[r + dr][c + dc] > 0:
                k = salt.index((r + dr, c + dc))  # slow
                if not reached[k]:
                    reached[k] = True
                    stack.append(salt[k])
    return not all(reached)


def dissolve(salt):
    losses = [sum(pan[r + dr][c + dc] == 0 for dr, dc in STEPS) for r, c in salt]
    for k, (r, c) in enumerate(salt):
        pan[r][c] = max(0, pan[r][c] - losses[k])
    return [(r, c) for r, c in salt if pan[r][c] > 0]


n, m = map(int, input().split())
pan = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(m) if pan[r][c] > 0]
day = 0
while True:
    cells = dissolve(cells)
    day += 1
    if not cells:
        print(0)
        break
    if is_split(cells):
        print(day)
        break
