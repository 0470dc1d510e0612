// Backtracking: fill the blanks in reading order, and take a digit back if it leads nowhere.
//
// Three tables say which digits each row, column and box holds, so no check has to look
// through the grid.
//
// With B blanks the time is O(9^B) at worst, but the statement promises fewer than
// 10,000,000 calls.

#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

const int SIZE = 9;
const int BLANK = 0;

int grid[SIZE][SIZE];
std::vector<std::pair<int, int>> blanks;
bool in_row[SIZE][SIZE + 1], in_col[SIZE][SIZE + 1], in_box[SIZE][SIZE + 1];

// The boxes are 0 to 8, in reading order.
int box_of(int row, int col) {
    return row / 3 * 3 + col / 3;
}

bool fits(int row, int col, int digit) {
    return !in_row[row][digit] && !in_col[col][digit] && !in_box[box_of(row, col)][digit];
}

void mark(int row, int col, int digit, bool present) {
    in_row[row][digit] = present;
    in_col[col][digit] = present;
    in_box[box_of(row, col)][digit] = present;
}

// Fills the blanks from `index` on. If that cannot be done, it leaves them blank.
bool fill(std::size_t index) {
    if (index == blanks.size()) {
        return true;
    }
    const auto [row, col] = blanks[index];
    for (int digit = 1; digit <= SIZE; digit++) {
        if (fits(row, col, digit)) {
            grid[row][col] = digit;
            mark(row, col, digit, true);
            if (fill(index + 1)) {
                return true;  // one completion is enough, so every call ends at once
            }
            mark(row, col, digit, false);
            grid[row][col] = BLANK;
        }
    }
    return false;
}

void print_grid() {
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            std::cout << grid[row][col] << (col + 1 < SIZE ? " " : "\n");
        }
    }
}

int main() {
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            std::cin >> grid[row][col];
            if (grid[row][col] == BLANK) {
                blanks.push_back({row, col});
            } else {
                mark(row, col, grid[row][col], true);
            }
        }
    }
    if (fill(0)) {  // the statement promises that it succeeds
        print_grid();
    }
}
