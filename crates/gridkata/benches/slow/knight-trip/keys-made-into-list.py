from collections import deque

JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def trip(size, start, target):
    moves = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        if here == target:
            break
        for dr, dc in JUMPS:
            r, c = here[0] + dr, here[1] + dc
            if r < 0 or c < 0 or r >= size or c >= size:
                continue
            if (r, c) not in list(moves.keys()):  # slow
                moves[r, c] = moves[here] + 1
                queue.append((r, c))
    return moves[target]


for _ in range(int(input())):
    side = int(input())
    knight = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(trip(side, knight, goal))
