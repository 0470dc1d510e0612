"""A simulation of the two phases, one second at a time.

The spreading reads the old board and writes a new one, so that all cells act at once. The
cells of each loop of wind are listed once, and the wind is then a shift along that list.

A second costs O(R·C): O(T·R·C) time and O(R·C) memory.
"""

FILTER = -1


def spread(room: list[list[int]]) -> list[list[int]]:
    """The workshop after every cell has given its shares."""
    rows, cols = len(room), len(room[0])
    after = [line[:] for line in room]
    for row in range(rows):
        for col in range(cols):
            share = room[row][col] // 5
            if share <= 0:
                continue  # the filter, or too little sawdust to spread
            # This runs up to 2.5 million times, and four tests take less time than a loop.
            given = 0
            if row > 0 and room[row - 1][col] != FILTER:
                after[row - 1][col] += share
                given += share
            if row + 1 < rows and room[row + 1][col] != FILTER:
                after[row + 1][col] += share
                given += share
            if col > 0 and room[row][col - 1] != FILTER:
                after[row][col - 1] += share
                given += share
            if col + 1 < cols:  # the filter is never to the right of a cell
                after[row][col + 1] += share
                given += share
            after[row][col] -= given
    return after


def wind_loop(filter_row: int, far_row: int, cols: int) -> list[tuple[int, int]]:
    """A loop's cells in the wind's order, without the filter. It comes back along far_row."""
    away = 1 if far_row > filter_row else -1
    # Each side stops short of its last corner, which is the first cell of the next side.
    cells = [(filter_row, c) for c in range(1, cols - 1)]
    cells += [(r, cols - 1) for r in range(filter_row, far_row, away)]
    cells += [(far_row, c) for c in range(cols - 1, 0, -1)]
    cells += [(r, 0) for r in range(far_row, filter_row, -away)]
    return cells


def blow(room: list[list[int]], loop: list[tuple[int, int]]) -> None:
    """Moves the sawdust one cell on. What the last cell held goes into the filter."""
    carried = 0  # the air that leaves the filter is clean
    for row, col in loop:
        room[row][col], carried = carried, room[row][col]


def main() -> None:
    rows, cols, seconds = map(int, input().split())
    room = [list(map(int, input().split())) for _ in range(rows)]

    filter_row = [line[0] for line in room].index(FILTER)  # the upper of the two
    upper = wind_loop(filter_row, 0, cols)
    lower = wind_loop(filter_row + 1, rows - 1, cols)
    for _ in range(seconds):
        room = spread(room)
        blow(room, upper)
        blow(room, lower)
    print(sum(amount for line in room for amount in line if amount != FILTER))


if __name__ == "__main__":
    main()
