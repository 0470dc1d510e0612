"""Divide and conquer: the code of a mixed square is made of the codes of its quarters.

A square is named by its top row, its left column and its size, so no part of the picture
is ever copied. Each call halves the size, so the calls go at most seven deep.

The squares of one size do not overlap, so a cell is tested at most once for each size:
O(N²·log N) time and O(N²) memory.
"""


def has_one_colour(picture: list[str], row: int, col: int, size: int) -> bool:
    """Whether every cell of the square is like its top left cell."""
    # The square begins at (row, col), so it ends `size` cells further on.
    for r in range(row, row + size):
        for c in range(col, col + size):
            if picture[r][c] != picture[row][col]:
                return False
    return True


def encode(picture: list[str], row: int, col: int, size: int) -> str:
    """The code of the square whose top left cell is (row, col)."""
    # A single cell has one colour, so this test also ends the recursion.
    if has_one_colour(picture, row, col, size):
        return picture[row][col]
    half = size // 2
    quarters = [
        encode(picture, row, col, half),  # top left
        encode(picture, row, col + half, half),  # top right
        encode(picture, row + half, col, half),  # bottom left
        encode(picture, row + half, col + half, half),  # bottom right
    ]
    return "(" + "".join(quarters) + ")"


def main() -> None:
    size = int(input())
    picture = [input().strip() for _ in range(size)]
    print(encode(picture, 0, 0, size))


if __name__ == "__main__":
    main()
