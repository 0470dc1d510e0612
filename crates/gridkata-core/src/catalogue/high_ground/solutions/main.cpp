// Try every level of the tide, and count the islands at each with a flood fill.
//
// The count can fall and rise again, so no level may be left out. With H the greatest height,
// that takes O(H * N^2) time, or about a million cells at most, and O(N^2) memory.

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Heights = std::vector<std::vector<int>>;
using Marks = std::vector<std::vector<bool>>;

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Marks the whole island of one dry cell.
void mark_island(const Heights& heights, int level, Marks& visited, int start_row, int start_col) {
    const int n = static_cast<int>(heights.size());
    visited[start_row][start_col] = true;
    std::queue<std::pair<int, int>> queue;
    queue.push({start_row, start_col});
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& [down, right] : STEPS) {
            const int next_row = row + down;
            const int next_col = col + right;
            if (next_row < 0 || next_row >= n || next_col < 0 || next_col >= n) {
                continue;
            }
            if (heights[next_row][next_col] > level && !visited[next_row][next_col]) {
                // Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = true;
                queue.push({next_row, next_col});
            }
        }
    }
}

int count_islands(const Heights& heights, int level) {
    const int n = static_cast<int>(heights.size());
    // The marks are made here, so every level gets fresh ones.
    Marks visited(n, std::vector<bool>(n, false));
    int islands = 0;
    for (int row = 0; row < n; ++row) {
        for (int col = 0; col < n; ++col) {
            if (heights[row][col] > level && !visited[row][col]) {
                ++islands;
                mark_island(heights, level, visited, row, col);
            }
        }
    }
    return islands;
}

int main() {
    int n;
    std::cin >> n;
    Heights heights(n, std::vector<int>(n));
    int highest = 0;
    for (std::vector<int>& line : heights) {
        for (int& height : line) {
            std::cin >> height;
            highest = std::max(highest, height);
        }
    }

    int best = 0;
    // Level 0 floods nothing. From the greatest height on, nothing is dry.
    for (int level = 0; level < highest; ++level) {
        best = std::max(best, count_islands(heights, level));
    }
    std::cout << best << '\n';
}
