"""A breadth-first search over states (cell of the red marble, cell of the blue one).

Nothing else on the tray changes, so the tray is never copied. To tilt it, roll each
marble as if it were alone, and part them afterwards if they end on one cell.

There are fewer than (N·M)² states, and a tilt takes O(N + M) time.
"""

from collections import deque

Cell = tuple[int, int]

WALL = "#"
HOLE = "O"
MAX_TILTS = 10
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def find(tray: list[str], symbol: str) -> Cell:
    """The one cell that holds the symbol."""
    row = next(r for r, line in enumerate(tray) if symbol in line)
    return row, tray[row].index(symbol)


def roll(tray: list[str], start: Cell, down: int, right: int) -> tuple[Cell, int]:
    """Where a lone marble stops or drops, and how many cells it rolls."""
    row, col = start
    distance = 0
    # The edge is all wall, so a marble cannot leave the grid.
    while tray[row][col] != HOLE and tray[row + down][col + right] != WALL:
        row += down
        col += right
        distance += 1
    return (row, col), distance


def fewest_tilts(tray: list[str]) -> int:
    """The fewest tilts that win, or -1 if MAX_TILTS are not enough."""
    hole = find(tray, HOLE)
    red, blue = find(tray, "R"), find(tray, "B")
    seen = {(red, blue)}
    queue = deque([(red, blue, 0)])
    while queue:
        red_from, blue_from, tilts = queue.popleft()
        if tilts == MAX_TILTS:
            continue  # no tilt is left
        for down, right in DIRECTIONS:
            red, red_distance = roll(tray, red_from, down, right)
            blue, blue_distance = roll(tray, blue_from, down, right)
            # Blue first: if it drops, this tilt loses whatever red does.
            if blue == hole:
                continue
            if red == hole:
                return tilts + 1
            if red == blue:
                # The one that rolled further started behind, so it stops a cell short.
                if red_distance > blue_distance:
                    red = (red[0] - down, red[1] - right)
                else:
                    blue = (blue[0] - down, blue[1] - right)
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append((red, blue, tilts + 1))
    return -1


def main() -> None:
    rows, _ = map(int, input().split())
    tray = [input().strip() for _ in range(rows)]
    print(fewest_tilts(tray))


if __name__ == "__main__":
    main()
