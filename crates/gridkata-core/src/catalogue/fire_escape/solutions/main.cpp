// Two breadth-first searches: one for the fire, and then one for the guard.
//
// The fire spreads in the same way whatever the guard does. So a first search, from all
// the fires at once, finds the minute in which each cell catches fire. The second search
// lets the guard enter a cell only before that minute. Arriving early never hurts, so the
// first visit to a cell is the only one that matters.
//
// Each search queues a cell at most once: O(R * C) time and memory.

#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

using Minutes = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;

constexpr char FLOOR = '.';
constexpr char WALL = '#';
constexpr char GUARD = 'J';
constexpr char FIRE = 'F';
// Later than any minute, so a cell that never burns is always safe.
constexpr int NEVER = 1'000'000'000;
constexpr int STEPS[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The minute in which each cell catches fire, or NEVER.
Minutes fire_minutes(const std::vector<std::string>& warehouse, int rows, int cols) {
    Minutes burns_at(rows, std::vector<int>(cols, NEVER));
    std::queue<Cell> queue;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (warehouse[row][col] == FIRE) {
                burns_at[row][col] = 0;
                queue.push({row, col});
            }
        }
    }

    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& [down, right] : STEPS) {
            const int r = row + down;
            const int c = col + right;
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                continue;
            }
            if (burns_at[r][c] == NEVER && warehouse[r][c] != WALL) {
                burns_at[r][c] = burns_at[row][col] + 1;
                queue.push({r, c});
            }
        }
    }
    return burns_at;
}

// The fewest minutes in which the guard gets out, or NEVER.
int minutes_to_escape(const std::vector<std::string>& warehouse, int rows, int cols) {
    const Minutes burns_at = fire_minutes(warehouse, rows, cols);
    Minutes reached_at(rows, std::vector<int>(cols, NEVER));
    std::queue<Cell> queue;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (warehouse[row][col] == GUARD) {
                reached_at[row][col] = 0;
                queue.push({row, col});
            }
        }
    }

    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        const int arrival = reached_at[row][col] + 1;
        // Checking as a cell leaves the queue also covers a start on the edge.
        if (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) {
            return arrival;  // the step out takes a minute too
        }
        // This cell is not on the edge, so its four neighbours are all in the grid.
        for (const auto& [down, right] : STEPS) {
            const int r = row + down;
            const int c = col + right;
            // The fire moves first, so arriving in the same minute is too late.
            if (reached_at[r][c] == NEVER && warehouse[r][c] == FLOOR && arrival < burns_at[r][c]) {
                reached_at[r][c] = arrival;
                queue.push({r, c});
            }
        }
    }
    return NEVER;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int rows = 0;
    int cols = 0;
    std::cin >> rows >> cols;
    std::vector<std::string> warehouse(rows);
    for (std::string& line : warehouse) {
        std::cin >> line;
    }

    const int minutes = minutes_to_escape(warehouse, rows, cols);
    if (minutes == NEVER) {
        std::cout << "IMPOSSIBLE\n";
    } else {
        std::cout << minutes << '\n';
    }
}
