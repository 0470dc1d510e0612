"""Divide and conquer: count a piece of one colour, and cut any other into four.

A piece is named by its top row, its left column and its size, so no part of the cloth is
ever copied. Each call halves the size, so the calls go at most eight deep.

The pieces of one size do not overlap, so a cell is tested at most once for each size:
O(N²·log N) time and O(N²) memory.
"""

WHITE = 0
BLUE = 1

Cloth = list[list[int]]


def has_one_colour(cloth: Cloth, row: int, col: int, size: int) -> bool:
    """Whether every cell of the piece is like its top left cell."""
    # The piece begins at (row, col), so it ends `size` cells further on.
    for r in range(row, row + size):
        for c in range(col, col + size):
            if cloth[r][c] != cloth[row][col]:
                return False
    return True


def count_pieces(cloth: Cloth, row: int, col: int, size: int, pieces: list[int]) -> None:
    """Adds to `pieces` all that come from the piece whose top left cell is (row, col)."""
    # A single cell has one colour, so it is never cut, and the recursion ends.
    if not has_one_colour(cloth, row, col, size):
        half = size // 2
        count_pieces(cloth, row, col, half, pieces)
        count_pieces(cloth, row, col + half, half, pieces)
        count_pieces(cloth, row + half, col, half, pieces)
        count_pieces(cloth, row + half, col + half, half, pieces)
        return  # only the quarters are left, so this piece is not counted
    pieces[cloth[row][col]] += 1


def main() -> None:
    size = int(input())
    cloth = [list(map(int, input().split())) for _ in range(size)]
    pieces = [0, 0]  # a colour's number is also its place in this list
    count_pieces(cloth, 0, 0, size, pieces)
    print(pieces[WHITE])
    print(pieces[BLUE])


if __name__ == "__main__":
    main()
