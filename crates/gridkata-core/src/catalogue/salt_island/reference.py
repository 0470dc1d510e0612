"""A simulation, one day at a time, with a flood fill to count the pieces after each.

A day has two passes: the first only reads the heights, and the second writes them. So a
cell that turns to water cannot affect its neighbours on the same day.

Hundreds of days can pass, and most of a large pan is water. So both jobs go through a
list of the S cells that still hold salt. Over D days that makes O(N·M + D·S) time, and
the memory is O(N·M).

The rows are joined into one list, so a cell is one number, row * cols + col. That is
quicker than a pair. The border is all water, so a step from salt never leaves the pan.
"""

from collections import deque

WATER = 0


def dissolve(height: list[int], cols: int, salt: list[int]) -> list[int]:
    """Lets one day pass, and returns the cells that still hold salt."""
    losses = []
    for cell in salt:
        loss = 0
        for beside in cell - cols, cell + cols, cell - 1, cell + 1:
            if height[beside] == WATER:
                loss += 1
        if loss > 0:
            losses.append((cell, loss))

    for cell, loss in losses:
        height[cell] = max(WATER, height[cell] - loss)
    return [cell for cell in salt if height[cell] > WATER]


def count_pieces(cols: int, salt: list[int]) -> int:
    """The number of pieces that these cells form."""
    # A set, since a new grid of marks for each day would be as large as the whole pan.
    unseen = set(salt)
    pieces = 0
    while unseen:
        # Any cell that no search has reached starts a new piece.
        pieces += 1
        queue = deque([unseen.pop()])
        while queue:
            cell = queue.popleft()
            for joined in cell - cols, cell + cols, cell - 1, cell + 1:
                if joined in unseen:
                    unseen.remove(joined)
                    queue.append(joined)
    return pieces


def days_until_split(height: list[int], cols: int) -> int:
    """The first day after which there are several pieces, or 0 if there is none."""
    salt = [cell for cell in range(len(height)) if height[cell] > WATER]
    days = 0
    while salt:
        salt = dissolve(height, cols, salt)
        days += 1
        if count_pieces(cols, salt) >= 2:
            return days
    return 0


def main() -> None:
    rows, cols = map(int, input().split())
    height: list[int] = []
    for _ in range(rows):
        height.extend(map(int, input().split()))
    print(days_until_split(height, cols))


if __name__ == "__main__":
    main()
