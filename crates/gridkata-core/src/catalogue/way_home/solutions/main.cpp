// One breadth-first search, from home outwards.
//
// A walk is as long in one direction as in the other, so there is no need to search from
// every cell. A search from home reaches the cells in order of distance, and fills in all
// the signposts in one go.
//
// Each cell is queued at most once: O(n * m) time and memory.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;

constexpr int HEDGE = 0;
constexpr int HOME = 2;
constexpr int UNREACHED = -1;
constexpr int STEPS[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The number to print for each cell of the garden.
Grid distances(const Grid& garden, int rows, int cols) {
    Grid distance(rows, std::vector<int>(cols, UNREACHED));
    std::queue<Cell> queue;
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            // Hedges get their 0 now, because the search may never come near some of them.
            if (garden[row][col] == HEDGE) {
                distance[row][col] = 0;
            }
            if (garden[row][col] == HOME) {
                distance[row][col] = 0;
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
            // Only paths are ever UNREACHED, so this also keeps us out of the hedges.
            if (distance[r][c] == UNREACHED) {
                distance[r][c] = distance[row][col] + 1;
                queue.push({r, c});
            }
        }
    }
    // A path that is cut off still holds -1, which is just what it must print.
    return distance;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int rows = 0;
    int cols = 0;
    std::cin >> rows >> cols;
    Grid garden(rows, std::vector<int>(cols));
    for (auto& line : garden) {
        for (int& cell : line) {
            std::cin >> cell;
        }
    }

    for (const auto& line : distances(garden, rows, cols)) {
        for (int col = 0; col < cols; ++col) {
            std::cout << line[col] << (col + 1 < cols ? ' ' : '\n');
        }
    }
}
