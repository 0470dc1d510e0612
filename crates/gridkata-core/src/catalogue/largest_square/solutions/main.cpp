// A table of the largest stage that ends in each cell.
//
// side[row][col] is the side of the largest stage with its bottom right corner in that cell.
// A stage of side k ends on a firm cell exactly when stages of side k - 1 end above it, to
// its left and to its upper left. So the smallest of those three entries decides.
//
// Each entry takes three looks: O(n·m) time and memory.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

const char FIRM = '1';

// The side of the largest stage, or 0 if there is no firm ground.
int largest_side(const std::vector<std::string>& field, int rows, int cols) {
    // The table is numbered from 1. Row 0 and column 0 stay 0, like mud round the field.
    std::vector<std::vector<int>> side(rows + 1, std::vector<int>(cols + 1, 0));
    int best = 0;
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (field[row - 1][col - 1] == FIRM) {
                const int above = side[row - 1][col];
                const int left = side[row][col - 1];
                const int upper_left = side[row - 1][col - 1];
                side[row][col] = std::min({above, left, upper_left}) + 1;
                best = std::max(best, side[row][col]);  // the best stage may end anywhere
            }
        }
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);  // there may be a million digits to read

    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> field(rows);
    for (std::string& line : field) {
        std::cin >> line;  // the digits have no spaces
    }
    const int best = largest_side(field, rows, cols);
    std::cout << best * best << '\n';  // the area, not the side
}
