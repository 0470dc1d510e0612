"""A simulation, one second at a time, with the body in a queue.

In a second only the two ends of the caterpillar change: the head gains a cell, and the
tail may lose one. A grid of marks tells whether a cell holds the body, with no search.

A second takes constant time, and the walk ends at most N seconds after the last turn:
O(N² + X) time for the largest X, and O(N² + L) memory.
"""

from collections import deque

EMPTY = 0
LEAF = 1
BODY = 2

# Right, down, left, up: clockwise, so a turn to the right is the next one in the list.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def last_second(garden: list[list[int]], turns: dict[int, str]) -> int:
    """The second in which the caterpillar bumps into the fence or its own body."""
    size = len(garden)
    row, col, heading = 0, 0, 0
    body = deque([(row, col)])  # from the tail to the head
    garden[row][col] = BODY

    second = 0
    while True:
        second += 1
        dr, dc = STEPS[heading]
        row, col = row + dr, col + dc
        # The tail has not moved yet, so its cell is still in the way.
        if not (0 <= row < size and 0 <= col < size) or garden[row][col] == BODY:
            return second

        if garden[row][col] != LEAF:
            tail_row, tail_col = body.popleft()
            garden[tail_row][tail_col] = EMPTY
        garden[row][col] = BODY  # this also removes a leaf
        body.append((row, col))

        # A turn comes after the move of its second.
        if second in turns:
            if turns[second] == "D":
                heading = (heading + 1) % 4
            else:
                heading = (heading + 3) % 4  # three right turns make a left turn


def main() -> None:
    size = int(input())
    garden = [[EMPTY] * size for _ in range(size)]
    for _ in range(int(input())):
        row, col = map(int, input().split())
        garden[row - 1][col - 1] = LEAF  # the input counts from 1

    turns = {}
    for _ in range(int(input())):
        second, letter = input().split()
        turns[int(second)] = letter
    print(last_second(garden, turns))


if __name__ == "__main__":
    main()
