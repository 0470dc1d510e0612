"""A simulation, one day at a time, with a flood fill to find each day's groups.

All the groups of a day are found before any water moves, so every valve goes by the
amounts at the start of the day. One grid of marks serves the whole day: a tank is in
only one group, and is visited only once.

A day costs O(N²), so D days take O(D·N²) time: up to 5 million visits to a tank. The
memory is O(N²).
"""

Tank = tuple[int, int]

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find_groups(water: list[list[int]], low: int, high: int) -> list[list[Tank]]:
    """Today's groups of two or more tanks."""
    size = len(water)
    seen = [[False] * size for _ in range(size)]
    groups = []
    for start_row in range(size):
        for start_col in range(size):
            if seen[start_row][start_col]:
                continue
            seen[start_row][start_col] = True
            # The list is also the queue: the loop goes on to the tanks that it appends.
            group = [(start_row, start_col)]
            for row, col in group:
                for dr, dc in STEPS:
                    r, c = row + dr, col + dc
                    if not (0 <= r < size and 0 <= c < size) or seen[r][c]:
                        continue
                    # A shut valve leaves no mark: another valve may lead to that tank.
                    if low <= abs(water[row][col] - water[r][c]) <= high:
                        seen[r][c] = True
                        group.append((r, c))
            if len(group) > 1:
                groups.append(group)
    return groups


def level_out(water: list[list[int]], group: list[Tank]) -> None:
    """Gives each tank of the group the group's average, rounded down."""
    total = sum(water[row][col] for row, col in group)
    for row, col in group:
        water[row][col] = total // len(group)


def main() -> None:
    size, low, high = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(size)]

    days = 0
    while True:
        groups = find_groups(water, low, high)
        # The day on which no valve opens is not counted.
        if not groups:
            break
        for group in groups:
            level_out(water, group)
        days += 1
    print(days)


if __name__ == "__main__":
    main()
