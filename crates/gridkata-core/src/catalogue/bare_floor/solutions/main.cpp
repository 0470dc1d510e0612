// Draw the rugs on a grid, and then measure each bare part with a flood fill.
//
// A cell is named after its lower left corner, with y as its row and x as its column. Drawing
// takes O(K * M * N) time, and the searches O(M * N) time and memory together.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Marks = std::vector<std::vector<bool>>;

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Marks the whole bare part of one cell, and returns its area.
int measure_part(const Marks& covered, Marks& visited, int start_row, int start_col) {
    const int rows = static_cast<int>(covered.size());
    const int cols = static_cast<int>(covered[0].size());
    visited[start_row][start_col] = true;
    int area = 1;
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
            if (!covered[next_row][next_col] && !visited[next_row][next_col]) {
                // Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = true;
                ++area;
                queue.push({next_row, next_col});
            }
        }
    }
    return area;
}

int main() {
    int rows, cols, rugs;
    std::cin >> rows >> cols >> rugs;
    // Row 0 is the bottom of the plan. Upside down, the parts have the same areas.
    Marks covered(rows, std::vector<bool>(cols, false));
    for (int rug = 0; rug < rugs; ++rug) {
        int x1, y1, x2, y2;
        std::cin >> x1 >> y1 >> x2 >> y2;
        // The rug ends at the lines x2 and y2, so the cells that start there are outside it.
        for (int row = y1; row < y2; ++row) {
            for (int col = x1; col < x2; ++col) {
                covered[row][col] = true;
            }
        }
    }

    Marks visited(rows, std::vector<bool>(cols, false));
    std::vector<int> areas;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (!covered[row][col] && !visited[row][col]) {
                areas.push_back(measure_part(covered, visited, row, col));
            }
        }
    }

    std::sort(areas.begin(), areas.end());
    std::cout << areas.size() << '\n';
    for (std::size_t i = 0; i < areas.size(); ++i) {
        std::cout << (i > 0 ? " " : "") << areas[i];
    }
    std::cout << '\n';
}
