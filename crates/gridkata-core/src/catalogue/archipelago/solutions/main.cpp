// Flood fill in eight directions: each square of land with no mark starts a new island.
//
// Every square enters the queue at most once: O(w * h) time and memory for each chart.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Chart = std::vector<std::vector<int>>;
using Marks = std::vector<std::vector<bool>>;

constexpr int LAND = 1;
constexpr std::pair<int, int> STEPS[] = {
    {-1, 0}, {1, 0}, {0, -1}, {0, 1},    // the sides
    {-1, -1}, {-1, 1}, {1, -1}, {1, 1},  // the corners
};

// Marks all the land that can be reached on foot from one square.
void mark_island(const Chart& chart, Marks& visited, int start_row, int start_col) {
    const int rows = static_cast<int>(chart.size());
    const int cols = static_cast<int>(chart[0].size());
    visited[start_row][start_col] = true;
    std::queue<std::pair<int, int>> queue;
    queue.push({start_row, start_col});
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& [down, right] : STEPS) {
            const int next_row = row + down;
            const int next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) {
                continue;
            }
            if (chart[next_row][next_col] == LAND && !visited[next_row][next_col]) {
                // Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = true;
                queue.push({next_row, next_col});
            }
        }
    }
}

int count_islands(const Chart& chart) {
    const int rows = static_cast<int>(chart.size());
    const int cols = static_cast<int>(chart[0].size());
    // The marks are made here, so every chart gets fresh ones.
    Marks visited(rows, std::vector<bool>(cols, false));
    int islands = 0;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (chart[row][col] == LAND && !visited[row][col]) {
                ++islands;
                mark_island(chart, visited, row, col);
            }
        }
    }
    return islands;
}

int main() {
    std::ios::sync_with_stdio(false);
    // The width comes first, and the height is the number of rows.
    int width, height;
    while (std::cin >> width >> height) {
        if (width == 0 && height == 0) {
            break;
        }
        Chart chart(height, std::vector<int>(width));
        for (std::vector<int>& line : chart) {
            for (int& square : line) {
                std::cin >> square;
            }
        }
        std::cout << count_islands(chart) << '\n';
    }
}
