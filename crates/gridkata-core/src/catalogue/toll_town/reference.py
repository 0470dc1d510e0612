"""Dijkstra's algorithm, once for each town.

A heap always gives the cheapest route that has not been taken further yet. No toll is
negative, so no later route can get to that block for less.

A town takes O(N² log N) time and O(N²) memory.
"""

import heapq
import sys

UNREACHED = 10**9  # more than any route costs
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def least_toll(tolls: list[list[int]]) -> int:
    """The least sum of tolls from the top left block to the bottom right one."""
    side = len(tolls)
    # best[row][col] is the lowest cost found so far. Each town gets a fresh table.
    best = [[UNREACHED] * side for _ in range(side)]
    best[0][0] = tolls[0][0]  # the first block charges too
    heap = [(best[0][0], 0, 0)]  # the cost comes first, so the heap is ordered by it
    while heap:
        cost, row, col = heapq.heappop(heap)
        # A block charges the same from every side, so the first route to it is the
        # cheapest. It is pushed only once, and there are no old entries to skip.
        for down, right in STEPS:
            r, c = row + down, col + right
            if not (0 <= r < side and 0 <= c < side):
                continue
            total = cost + tolls[r][c]
            # Strictly less: with <=, two free blocks would push each other for ever.
            if total < best[r][c]:
                best[r][c] = total
                heapq.heappush(heap, (total, r, c))
    return best[side - 1][side - 1]


def main() -> None:
    read_line = sys.stdin.readline
    town = 1
    while True:
        side = int(read_line())
        if side == 0:
            break
        tolls = [list(map(int, read_line().split())) for _ in range(side)]
        print(f"Problem {town}: {least_toll(tolls)}")
        town += 1


if __name__ == "__main__":
    main()
