"""One breadth-first search for each hour, through the warm air and not through the snow.

A search from a corner reaches all the warm air and no closed hollow. The snow that it
touches is the snow that melts. That snow is only listed during the search and removed
afterwards, so that the air cannot go on through it in the same hour.

An hour costs O(N·M), and each one clears at least the outermost ring of the field that
has snow. That makes O(N·M·min(N, M)) time, and the memory is O(N·M).
"""

from collections import deque

BARE = 0
SNOW = 1
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def snow_touching_air(field: list[list[int]]) -> list[tuple[int, int]]:
    """The cells of snow that share a side with warm air, each listed once."""
    rows, cols = len(field), len(field[0])
    touched = []

    # The whole border is bare, so one corner leads to all of it.
    seen = [[False] * cols for _ in range(rows)]
    seen[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in STEPS:
            r, c = row + dr, col + dc
            if not (0 <= r < rows and 0 <= c < cols) or seen[r][c]:
                continue
            # Snow gets a mark too, or it would be listed again from another side.
            seen[r][c] = True
            if field[r][c] == SNOW:
                touched.append((r, c))
            else:
                queue.append((r, c))
    return touched


def main() -> None:
    rows, _ = map(int, input().split())
    field = [list(map(int, input().split())) for _ in range(rows)]

    hours = 0
    last_melted = 0
    while True:
        melting = snow_touching_air(field)
        # If any snow were left, the air would touch some of it.
        if not melting:
            break
        for row, col in melting:
            field[row][col] = BARE
        hours += 1
        last_melted = len(melting)

    # What melted in the last hour is all that was left at its start.
    print(hours)
    print(last_melted)


if __name__ == "__main__":
    main()
