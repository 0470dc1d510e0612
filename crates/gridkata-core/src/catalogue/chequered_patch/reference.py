"""Try every place for the patch, with both of its chequered colourings.

The colour of the top left tile decides all the others, so a patch can end up in only
two ways. For each, the tiles to replace are those that differ from it.

There are fewer than N·M places, with 64 tiles each: O(64·N·M) time.
"""

import sys

SIDE = 8


def tiles_to_replace(floor: list[str], top: int, left: int) -> int:
    """The cost of the patch whose top left tile is in row `top` and column `left`."""
    white_first = 0  # tiles to replace if the top left one is to be white
    black_first = 0
    for row in range(SIDE):
        for col in range(SIDE):
            # An even number of steps from the corner, a tile has the corner's colour.
            wanted = "W" if (row + col) % 2 == 0 else "B"
            # The colourings are opposites: every tile is wrong in exactly one of them.
            if floor[top + row][left + col] != wanted:
                white_first += 1
            else:
                black_first += 1
    return min(white_first, black_first)


def main() -> None:
    rows, cols = map(int, sys.stdin.readline().split())
    floor = [sys.stdin.readline().strip() for _ in range(rows)]

    best = SIDE * SIDE
    # The last patch starts in row rows - SIDE, so the range must go one further.
    for top in range(rows - SIDE + 1):
        for left in range(cols - SIDE + 1):
            best = min(best, tiles_to_replace(floor, top, left))
    print(best)


if __name__ == "__main__":
    main()
