// Flood fill: each painted tile with no mark starts a new mural, and one search measures it.
//
// The search uses a queue, since recursion could go 250,000 calls deep. Every tile enters the
// queue at most once: O(n * m) time and memory.

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Wall = std::vector<std::vector<int>>;
using Marks = std::vector<std::vector<bool>>;

constexpr int PAINTED = 1;
constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Marks the whole mural of one painted tile, and returns its area.
int measure_mural(const Wall& wall, Marks& visited, int start_row, int start_col) {
    const int rows = static_cast<int>(wall.size());
    const int cols = static_cast<int>(wall[0].size());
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
            if (wall[next_row][next_col] == PAINTED && !visited[next_row][next_col]) {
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
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    Wall wall(rows, std::vector<int>(cols));
    for (std::vector<int>& line : wall) {
        for (int& tile : line) {
            std::cin >> tile;
        }
    }

    Marks visited(rows, std::vector<bool>(cols, false));
    // Both stay 0 on a blank wall, which is the answer there.
    int murals = 0;
    int largest = 0;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (wall[row][col] == PAINTED && !visited[row][col]) {
                ++murals;
                largest = std::max(largest, measure_mural(wall, visited, row, col));
            }
        }
    }
    std::cout << murals << '\n' << largest << '\n';
}
