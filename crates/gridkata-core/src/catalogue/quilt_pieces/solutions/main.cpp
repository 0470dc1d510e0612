// Divide and conquer: count a piece of one colour, and cut any other into four.
//
// A piece is named by its top row, its left column and its size, so no part of the cloth is
// ever copied. Each call halves the size, so the calls go at most eight deep.
//
// The pieces of one size do not overlap, so a cell is tested at most once for each size:
// O(N^2 log N) time and O(N^2) memory.

#include <iostream>
#include <vector>

using Cloth = std::vector<std::vector<int>>;

const int WHITE = 0;
const int BLUE = 1;

// Whether every cell of the piece is like its top left cell.
bool has_one_colour(const Cloth& cloth, int row, int col, int size) {
    // The piece begins at (row, col), so it ends `size` cells further on.
    for (int r = row; r < row + size; r++) {
        for (int c = col; c < col + size; c++) {
            if (cloth[r][c] != cloth[row][col]) {
                return false;
            }
        }
    }
    return true;
}

// Adds to `pieces` all that come from the piece whose top left cell is (row, col).
void count_pieces(const Cloth& cloth, int row, int col, int size, std::vector<int>& pieces) {
    // A single cell has one colour, so it is never cut, and the recursion ends.
    if (!has_one_colour(cloth, row, col, size)) {
        const int half = size / 2;
        count_pieces(cloth, row, col, half, pieces);
        count_pieces(cloth, row, col + half, half, pieces);
        count_pieces(cloth, row + half, col, half, pieces);
        count_pieces(cloth, row + half, col + half, half, pieces);
        return;  // only the quarters are left, so this piece is not counted
    }
    pieces[cloth[row][col]] += 1;
}

int main() {
    int size = 0;
    std::cin >> size;
    Cloth cloth(size, std::vector<int>(size));
    for (auto& line : cloth) {
        for (int& cell : line) {
            std::cin >> cell;
        }
    }
    std::vector<int> pieces = {0, 0};  // a colour's number is also its place in this list
    count_pieces(cloth, 0, 0, size, pieces);
    std::cout << pieces[WHITE] << '\n' << pieces[BLUE] << '\n';
}
