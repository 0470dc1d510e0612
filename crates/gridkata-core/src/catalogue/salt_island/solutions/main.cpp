// A simulation, one day at a time, with a flood fill to count the pieces after each.
//
// A day has two passes: the first only reads the heights, and the second writes them. So a
// cell that turns to water cannot affect its neighbours on the same day.
//
// Hundreds of days can pass, and most of a large pan is water. So both jobs go through a
// list of the S cells that still hold salt. Over D days that makes O(N*M + D*S) time, and
// the memory is O(N*M).

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;

const int WATER = 0;
// The border is all water, so a step from salt always ends inside the grid.
const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Lets one day pass, and returns the cells that still hold salt.
std::vector<Cell> dissolve(Grid& height, const std::vector<Cell>& salt) {
    std::vector<int> losses;
    for (const auto& [row, col] : salt) {
        int loss = 0;
        for (const auto& [dr, dc] : STEPS) {
            if (height[row + dr][col + dc] == WATER) {
                ++loss;
            }
        }
        losses.push_back(loss);
    }

    std::vector<Cell> left;
    for (std::size_t i = 0; i < salt.size(); ++i) {
        const auto [row, col] = salt[i];
        height[row][col] = std::max(WATER, height[row][col] - losses[i]);
        if (height[row][col] > WATER) {
            left.push_back({row, col});
        }
    }
    return left;
}

// The number of pieces on this day. A cell's mark is the last day on which a search reached
// it, so the marks never have to be cleared.
int count_pieces(const Grid& height, const std::vector<Cell>& salt, Grid& seen_on, int day) {
    int pieces = 0;
    for (const Cell& start : salt) {
        if (seen_on[start.first][start.second] == day) {
            continue;
        }
        // Any cell that no search has reached today starts a new piece.
        ++pieces;
        std::queue<Cell> queue;
        seen_on[start.first][start.second] = day;
        queue.push(start);
        while (!queue.empty()) {
            const auto [row, col] = queue.front();
            queue.pop();
            for (const auto& [dr, dc] : STEPS) {
                const int r = row + dr;
                const int c = col + dc;
                if (height[r][c] > WATER && seen_on[r][c] != day) {
                    seen_on[r][c] = day;
                    queue.push({r, c});
                }
            }
        }
    }
    return pieces;
}

// The first day after which there are several pieces, or 0 if there is none.
int days_until_split(Grid& height) {
    const int rows = static_cast<int>(height.size());
    const int cols = static_cast<int>(height[0].size());
    std::vector<Cell> salt;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (height[row][col] > WATER) {
                salt.push_back({row, col});
            }
        }
    }

    Grid seen_on(rows, std::vector<int>(cols, 0));
    int days = 0;
    while (!salt.empty()) {
        salt = dissolve(height, salt);
        ++days;
        if (count_pieces(height, salt, seen_on, days) >= 2) {
            return days;
        }
    }
    return 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows = 0;
    int cols = 0;
    std::cin >> rows >> cols;
    Grid height(rows, std::vector<int>(cols));
    for (auto& line : height) {
        for (int& cell : line) {
            std::cin >> cell;
        }
    }
    std::cout << days_until_split(height) << '\n';
    return 0;
}
