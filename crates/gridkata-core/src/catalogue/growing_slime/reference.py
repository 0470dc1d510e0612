"""A simulation with one breadth-first search before each meal.

The search gives the steps to every cell that the slime can reach at its present size. The
jelly is chosen afterwards, since the order in which a search meets cells does not break
ties as the slime does.

There are fewer than N² meals, and each costs O(N²): O(N⁴) time and O(N²) memory.
"""

from collections import deque

EMPTY = 0
SLIME = 9
UNREACHED = -1
STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


def distances(cellar: list[list[int]], start: tuple[int, int], size: int) -> list[list[int]]:
    """The fewest steps from the start to each cell, for a slime of this size."""
    side = len(cellar)
    steps = [[UNREACHED] * side for _ in range(side)]
    steps[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if not (0 <= r < side and 0 <= c < side) or steps[r][c] != UNREACHED:
                continue
            if cellar[r][c] <= size:  # a jelly of the same size lets the slime through
                steps[r][c] = steps[row][col] + 1
                queue.append((r, c))
    return steps


def seconds_awake(cellar: list[list[int]], row: int, col: int) -> int:
    """The time up to the last meal of a slime that starts on this cell."""
    side = len(cellar)
    size = 2
    meals = 0  # since it last grew
    seconds = 0
    while True:
        steps = distances(cellar, (row, col), size)
        choices = [
            (steps[r][c], r, c)
            for r in range(side)
            for c in range(side)
            if steps[r][c] != UNREACHED and EMPTY < cellar[r][c] < size
        ]
        if not choices:
            return seconds

        # Tuples compare item by item: the nearest, then the topmost, then the leftmost.
        distance, row, col = min(choices)
        seconds += distance
        cellar[row][col] = EMPTY
        meals += 1
        if meals == size:
            size += 1
            meals = 0


def main() -> None:
    side = int(input())
    cellar = [list(map(int, input().split())) for _ in range(side)]
    row = next(r for r in range(side) if SLIME in cellar[r])
    col = cellar[row].index(SLIME)
    cellar[row][col] = EMPTY  # or the 9 would act as a huge jelly
    print(seconds_awake(cellar, row, col))


if __name__ == "__main__":
    main()
