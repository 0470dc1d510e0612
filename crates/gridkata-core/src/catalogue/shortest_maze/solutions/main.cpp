// A breadth-first search from the entrance.
//
// Cells leave the queue in the order of their distance, so the first route to reach a cell
// is a shortest one.
//
// Each cell is queued at most once: O(N·M) time and memory.

#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

const char PATH = '1';
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The number of cells on a shortest route from the entrance to the exit.
int fewest_lanterns(const std::vector<std::string>& maze) {
    const int rows = maze.size(), cols = maze[0].size();
    // The lanterns on a shortest route to each cell, or 0 if it is not reached yet.
    std::vector<std::vector<int>> lanterns(rows, std::vector<int>(cols, 0));
    std::queue<std::pair<int, int>> queue;
    lanterns[0][0] = 1;  // the entrance has a lantern too
    queue.push({0, 0});
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& step : STEPS) {
            const int r = row + step[0], c = col + step[1];
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                continue;
            }
            if (maze[r][c] == PATH && lanterns[r][c] == 0) {
                // Mark a cell as it enters the queue, so that it cannot enter twice.
                lanterns[r][c] = lanterns[row][col] + 1;
                queue.push({r, c});
            }
        }
    }
    return lanterns[rows - 1][cols - 1];
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    // A row has no spaces in it, so it is read as one string.
    std::vector<std::string> maze(rows);
    for (std::string& row : maze) {
        std::cin >> row;
    }
    std::cout << fewest_lanterns(maze) << '\n';
}
