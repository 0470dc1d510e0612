import sys

read = sys.stdin.readline

n, m = map(int, read().split())
orchard = []
for _ in range(n):
    orchard.append(list(map(int, read().split())))

questions = []
for _ in range(m):
    x1, y1, x2, y2 = map(int, read().split())
    questions.append((x1 - 1, y1 - 1, x2, y2))

answers = []
for top, left, bottom, right in questions:
    total = 0
    for row in range(top, bottom):
        total += sum(orchard[row][left:right])  # slow
    answers.append(total)

print("\n".join(map(str, answers)))
