"""Try every set of exactly M post offices.

One more open office never makes a house's way longer, so smaller sets need no try. The
order of the offices does not matter, so these are combinations: at most 1,716.

Each set takes M distances for each house, and there are at most 100 houses: about a
million distances in all.
"""

import sys
from itertools import combinations

HOUSE = 1
OFFICE = 2

Cell = tuple[int, int]


def total_distance(houses: list[Cell], chosen: tuple[Cell, ...]) -> int:
    """The sum of the distances from each house to the nearest chosen office."""
    total = 0
    for row, col in houses:
        # Nothing blocks the way, so a distance needs no search.
        total += min(abs(row - r) + abs(col - c) for r, c in chosen)
    return total


def main() -> None:
    side, keep = map(int, sys.stdin.readline().split())
    town = [list(map(int, sys.stdin.readline().split())) for _ in range(side)]
    houses = [(r, c) for r in range(side) for c in range(side) if town[r][c] == HOUSE]
    offices = [(r, c) for r in range(side) for c in range(side) if town[r][c] == OFFICE]

    choices = combinations(offices, keep)
    print(min(total_distance(houses, chosen) for chosen in choices))


if __name__ == "__main__":
    main()
