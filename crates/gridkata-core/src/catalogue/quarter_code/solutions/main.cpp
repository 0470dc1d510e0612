// Divide and conquer: the code of a mixed square is made of the codes of its quarters.
//
// A square is named by its top row, its left column and its size, so no part of the picture
// is ever copied. Each call halves the size, so the calls go at most seven deep.
//
// The squares of one size do not overlap, so a cell is tested at most once for each size:
// O(N^2 log N) time and O(N^2) memory.

#include <iostream>
#include <string>
#include <vector>

using Picture = std::vector<std::string>;

// Whether every cell of the square is like its top left cell.
bool has_one_colour(const Picture& picture, int row, int col, int size) {
    // The square begins at (row, col), so it ends `size` cells further on.
    for (int r = row; r < row + size; r++) {
        for (int c = col; c < col + size; c++) {
            if (picture[r][c] != picture[row][col]) {
                return false;
            }
        }
    }
    return true;
}

// The code of the square whose top left cell is (row, col).
std::string encode(const Picture& picture, int row, int col, int size) {
    // A single cell has one colour, so this test also ends the recursion.
    if (has_one_colour(picture, row, col, size)) {
        return std::string(1, picture[row][col]);
    }
    const int half = size / 2;
    const std::string top_left = encode(picture, row, col, half);
    const std::string top_right = encode(picture, row, col + half, half);
    const std::string bottom_left = encode(picture, row + half, col, half);
    const std::string bottom_right = encode(picture, row + half, col + half, half);
    return "(" + top_left + top_right + bottom_left + bottom_right + ")";
}

int main() {
    int size = 0;
    std::cin >> size;
    Picture picture(size);
    for (std::string& line : picture) {
        std::cin >> line;  // a row has no spaces, so it is read as one word
    }
    std::cout << encode(picture, 0, 0, size) << '\n';
}
