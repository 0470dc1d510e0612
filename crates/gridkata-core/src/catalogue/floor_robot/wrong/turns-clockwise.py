"""Wrong: a simulation in which the robot turns clockwise.

The robot takes another route, so it can stop with a different number of cells mopped.
"""

DIRTY = 0
WALL = 1
CLEAN = 2
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west


def count_mopped(room: list[list[int]], row: int, col: int, heading: int) -> int:
    """Runs the robot until it stops, and returns the number of cells that it mopped."""
    mopped = 0
    while True:
        if room[row][col] == DIRTY:
            room[row][col] = CLEAN
            mopped += 1
        if any(room[row + dr][col + dc] == DIRTY for dr, dc in STEPS):
            # The mistake: adding 1 turns north into east, which is a turn to the right.
            heading = (heading + 1) % 4
            dr, dc = STEPS[heading]
            if room[row + dr][col + dc] == DIRTY:
                row, col = row + dr, col + dc
        else:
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
