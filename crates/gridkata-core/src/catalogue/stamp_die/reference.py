"""A simulation that keeps the die's six numbers by where they point now.

Every roll is the same circle of four faces: the top, the side ahead, the bottom and the
side behind. So one function serves all four directions.

A command takes constant time: O(N·M + K) time and memory, with the input.
"""

# Places on the die. The four sides have the numbers of the commands that roll towards them.
TOP, EAST, WEST, NORTH, SOUTH, BOTTOM = range(6)

STEPS = {EAST: (0, 1), WEST: (0, -1), NORTH: (-1, 0), SOUTH: (1, 0)}
OPPOSITE = {EAST: WEST, WEST: EAST, NORTH: SOUTH, SOUTH: NORTH}


def roll(die: list[int], ahead: int) -> None:
    """Turns the faces as the die tips over towards the side `ahead`."""
    behind = OPPOSITE[ahead]
    old_top = die[TOP]
    die[TOP] = die[behind]
    die[behind] = die[BOTTOM]
    die[BOTTOM] = die[ahead]
    die[ahead] = old_top


def main() -> None:
    rows, cols, row, col, _ = map(int, input().split())  # x is the row, y the column
    mat = [list(map(int, input().split())) for _ in range(rows)]
    commands = list(map(int, input().split()))

    die = [0] * 6
    for command in commands:
        # Test the new cell before anything changes: an ignored command leaves no trace.
        dr, dc = STEPS[command]
        r, c = row + dr, col + dc
        if not (0 <= r < rows and 0 <= c < cols):
            continue
        row, col = r, c
        roll(die, command)

        if mat[row][col] == 0:
            mat[row][col] = die[BOTTOM]  # a stamp: the face keeps its number
        else:
            die[BOTTOM] = mat[row][col]
            mat[row][col] = 0
        print(die[TOP])


if __name__ == "__main__":
    main()
