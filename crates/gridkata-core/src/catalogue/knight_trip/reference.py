"""A fresh breadth-first search on each board, with the knight's moves as its steps.

The search reaches the cells that are one move away, then those that are two moves away,
and so on. So the first time that it gets to the target, it has used the fewest moves.

Each cell is queued at most once: O(l²) time and memory for a board of side l.
"""

import sys
from collections import deque

UNREACHED = -1
MOVES = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))

Cell = tuple[int, int]


def fewest_moves(side: int, start: Cell, target: Cell) -> int:
    """The least number of moves that take the knight from start to target."""
    # The table and the queue are made here, so nothing is left from the board before.
    moves = [[UNREACHED] * side for _ in range(side)]
    moves[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        # Checking as a cell leaves the queue also covers a start on the target.
        if (row, col) == target:
            return moves[row][col]
        for down, right in MOVES:
            r, c = row + down, col + right
            # Mark a cell as it enters the queue, so that it cannot enter twice.
            if 0 <= r < side and 0 <= c < side and moves[r][c] == UNREACHED:
                moves[r][c] = moves[row][col] + 1
                queue.append((r, c))
    return UNREACHED  # cannot happen on a board of side 4 or more


def read_cell() -> Cell:
    row, col = map(int, sys.stdin.readline().split())
    return row, col


def main() -> None:
    boards = int(sys.stdin.readline())
    for _ in range(boards):
        side = int(sys.stdin.readline())
        start = read_cell()
        target = read_cell()
        print(fewest_moves(side, start, target))


if __name__ == "__main__":
    main()
