// Flood fill: each house with no mark starts a new hamlet, and one search measures it.
//
// Every house enters the queue once, so the searches take O(N^2) time and memory together.
// Sorting the sizes adds little.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

using Plots = std::vector<std::string>;
using Marks = std::vector<std::vector<bool>>;

constexpr char HOUSE = '1';
constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Marks the whole hamlet of one house, and returns its number of houses.
int measure_hamlet(const Plots& plots, Marks& visited, int start_row, int start_col) {
    const int n = static_cast<int>(plots.size());
    visited[start_row][start_col] = true;
    int size = 1;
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
            if (plots[next_row][next_col] == HOUSE && !visited[next_row][next_col]) {
                // Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = true;
                ++size;
                queue.push({next_row, next_col});
            }
        }
    }
    return size;
}

int main() {
    int n;
    std::cin >> n;
    // The digits have no spaces between them, so each row is read as a string.
    Plots plots(n);
    for (std::string& line : plots) {
        std::cin >> line;
    }

    Marks visited(n, std::vector<bool>(n, false));
    std::vector<int> sizes;
    for (int row = 0; row < n; ++row) {
        for (int col = 0; col < n; ++col) {
            if (plots[row][col] == HOUSE && !visited[row][col]) {
                sizes.push_back(measure_hamlet(plots, visited, row, col));
            }
        }
    }

    std::sort(sizes.begin(), sizes.end());
    std::cout << sizes.size() << '\n';
    for (const int size : sizes) {
        std::cout << size << '\n';
    }
}
