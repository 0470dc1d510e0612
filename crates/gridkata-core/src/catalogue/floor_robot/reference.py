"""A simulation that follows the robot's rules one step at a time.

The robot never has a choice, so there is nothing to search: one loop is enough.

It moves forwards only onto dirty floor, so at most N·M times. Between two such moves it
turns at most four times and backs along one straight line. That bounds the time by
O(N·M·(N + M)), and the memory is O(N·M).
"""

# Clean floor needs a value of its own: the robot can back onto it, but not into a wall.
DIRTY = 0
WALL = 1
CLEAN = 2

# The change of (row, column) for north, east, south and west: the order of the input's
# codes. It runs clockwise, so a counter-clockwise turn goes one place back in the list.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def count_mopped(room: list[list[int]], row: int, col: int, heading: int) -> int:
    """Runs the robot until it stops, and returns the number of cells that it mopped."""
    mopped = 0
    while True:
        if room[row][col] == DIRTY:
            room[row][col] = CLEAN
            mopped += 1

        # The border is all wall, so the robot's neighbours are always inside the grid.
        if any(room[row + dr][col + dc] == DIRTY for dr, dc in STEPS):
            # Turn first, and only then look ahead.
            heading = (heading - 1) % 4
            dr, dc = STEPS[heading]
            if room[row + dr][col + dc] == DIRTY:
                row, col = row + dr, col + dc
        else:
            # Backing up is the forward step taken away. The heading does not change.
            dr, dc = STEPS[heading]
            if room[row - dr][col - dc] == WALL:
                return mopped
            row, col = row - dr, col - dc


def main() -> None:
    rows, _ = map(int, input().split())
    row, col, heading = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]
    print(count_mopped(room, row, col, heading))


if __name__ == "__main__":
    main()
