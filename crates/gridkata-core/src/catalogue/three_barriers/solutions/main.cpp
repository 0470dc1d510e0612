// Try every set of three clean cells, and let the ink flow on a copy of the floor.
//
// The order of the barriers does not matter, so these are combinations: at most 37,820,
// from 62 clean cells.
//
// Each takes one breadth-first search: O((N·M)^4) time in all, and O(N·M) memory.

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;

const int CLEAN = 0;
const int WALL = 1;
const int INK = 2;
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The cells that hold this value, in reading order.
std::vector<Cell> cells_with(const Grid& floor, int value) {
    const int rows = floor.size(), cols = floor[0].size();
    std::vector<Cell> cells;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (floor[row][col] == value) {
                cells.push_back({row, col});
            }
        }
    }
    return cells;
}

// Spreads the ink over this floor, which it changes, and counts what is left.
int cells_left_clean(Grid& floor) {
    const int rows = floor.size(), cols = floor[0].size();
    std::queue<Cell> queue;
    for (const Cell& leak : cells_with(floor, INK)) {
        queue.push(leak);
    }
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& step : STEPS) {
            const int r = row + step[0], c = col + step[1];
            if (0 <= r && r < rows && 0 <= c && c < cols && floor[r][c] == CLEAN) {
                floor[r][c] = INK;  // the ink is also the mark that we have been here
                queue.push({r, c});
            }
        }
    }
    return cells_with(floor, CLEAN).size();
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    Grid floor(rows, std::vector<int>(cols));
    for (auto& row : floor) {
        for (int& cell : row) {
            std::cin >> cell;
        }
    }
    const std::vector<Cell> clean = cells_with(floor, CLEAN);
    const int count = clean.size();

    int best = 0;
    // With i < j < k, each set of three comes up exactly once.
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            for (int k = j + 1; k < count; k++) {
                Grid trial = floor;  // a copy, so no ink is left for the next try
                for (const auto& [r, c] : {clean[i], clean[j], clean[k]}) {
                    trial[r][c] = WALL;
                }
                best = std::max(best, cells_left_clean(trial));
            }
        }
    }
    std::cout << best << '\n';
}
