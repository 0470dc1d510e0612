"""Try all sequences of five moves by recursion, and make a new frame for every move.

No move makes the largest tile smaller, so shorter sequences need no look of their own.
Every move comes down to one task: slide a line of tiles towards its start.

There are 4^5 = 1,024 sequences: O(4^5 · N²) time.
"""

import sys

Frame = list[list[int]]

EMPTY = 0
MOVES = 5
SIDES = ["up", "down", "left", "right"]


def slide_line(line: list[int]) -> list[int]:
    """The line after its tiles have slid towards its start."""
    tiles: list[int] = []
    can_merge = False  # is there a last tile, and one that no merge has made?
    for tile in line:
        if tile == EMPTY:
            continue
        if can_merge and tiles[-1] == tile:
            tiles[-1] *= 2
            can_merge = False
        else:
            tiles.append(tile)
            can_merge = True
    return tiles + [EMPTY] * (len(line) - len(tiles))


def transpose(frame: Frame) -> Frame:
    """The frame with its columns as rows."""
    return [list(column) for column in zip(*frame)]


def slide(frame: Frame, side: str) -> Frame:
    """A new frame, with all the tiles slid towards one side."""
    if side == "left":
        return [slide_line(row) for row in frame]
    if side == "right":
        # Pairs form from the right, so reverse each row, slide it and reverse it again.
        return [slide_line(row[::-1])[::-1] for row in frame]
    # Up and down do to the columns what left and right do to the rows.
    return transpose(slide(transpose(frame), "left" if side == "up" else "right"))


def largest_tile(frame: Frame, moves_left: int) -> int:
    """The largest tile that this frame can have after so many more moves."""
    if moves_left == 0:
        return max(max(row) for row in frame)
    return max(largest_tile(slide(frame, side), moves_left - 1) for side in SIDES)


def main() -> None:
    n = int(sys.stdin.readline())
    frame = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    print(largest_tile(frame, MOVES))


if __name__ == "__main__":
    main()
