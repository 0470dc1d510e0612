// Flood fill, twice: on the quilt as it is, and then with every green square turned red.
//
// Recolouring lets one function serve both views. In each count, every square enters the queue
// once: O(N^2) time and memory.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

using Quilt = std::vector<std::string>;
using Marks = std::vector<std::vector<bool>>;

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Marks the whole area of one square.
void mark_area(const Quilt& quilt, Marks& visited, int start_row, int start_col) {
    const int n = static_cast<int>(quilt.size());
    const char colour = quilt[start_row][start_col];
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
            if (quilt[next_row][next_col] == colour && !visited[next_row][next_col]) {
                // Mark it at once, so that no other neighbour queues it again.
                visited[next_row][next_col] = true;
                queue.push({next_row, next_col});
            }
        }
    }
}

int count_areas(const Quilt& quilt) {
    const int n = static_cast<int>(quilt.size());
    // The marks are made here, so each count gets fresh ones.
    Marks visited(n, std::vector<bool>(n, false));
    int areas = 0;
    for (int row = 0; row < n; ++row) {
        for (int col = 0; col < n; ++col) {
            // There is no background: any square with no mark starts a new area.
            if (!visited[row][col]) {
                ++areas;
                mark_area(quilt, visited, row, col);
            }
        }
    }
    return areas;
}

int main() {
    int n;
    std::cin >> n;
    Quilt quilt(n);
    for (std::string& line : quilt) {
        std::cin >> line;
    }

    const int in_daylight = count_areas(quilt);
    // Only now, with the first count done, may green become red.
    for (std::string& line : quilt) {
        std::replace(line.begin(), line.end(), 'G', 'R');
    }
    const int under_lamp = count_areas(quilt);
    std::cout << in_daylight << ' ' << under_lamp << '\n';
}
