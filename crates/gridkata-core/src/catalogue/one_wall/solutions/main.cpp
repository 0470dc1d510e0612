// A breadth-first search over states (cell, hammer used or not).
//
// Where the courier can go next depends on the cell and also on the hammer. A late arrival
// that still has the hammer can do better than an early one without it, so each cell has
// two marks, one for each case.
//
// There are 2·N·M states and each is queued at most once: O(N·M) time and memory.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

const char WALL = '1';
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Courier {
    int row, col;
    int used;    // the number of walls broken so far: 0 or 1
    int length;  // the number of cells on the route so far
};

// The number of cells on the shortest route, or -1 if there is no route.
int shortest_route(const std::vector<std::string>& grid) {
    const int rows = grid.size(), cols = grid[0].size();
    // seen[used][row][col]: one layer of marks with the hammer, and one without it.
    using Marks = std::vector<std::vector<bool>>;
    std::vector<Marks> seen(2, Marks(rows, std::vector<bool>(cols, false)));
    std::queue<Courier> queue;
    seen[0][0][0] = true;
    queue.push({0, 0, 0, 1});  // the start counts, so the length begins at 1
    while (!queue.empty()) {
        const Courier here = queue.front();
        queue.pop();
        // States leave the queue in order of length, so the first arrival is the best,
        // with or without the hammer. Checking here also covers the 1 by 1 grid.
        if (here.row == rows - 1 && here.col == cols - 1) {
            return here.length;
        }
        for (const auto& step : STEPS) {
            const int r = here.row + step[0], c = here.col + step[1];
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                continue;
            }
            const int used = here.used + (grid[r][c] == WALL ? 1 : 0);
            if (used <= 1 && !seen[used][r][c]) {
                // Mark a state as it enters the queue, so that it cannot enter twice.
                seen[used][r][c] = true;
                queue.push({r, c, used, here.length + 1});
            }
        }
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);

    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> grid(rows);
    for (std::string& row : grid) {
        std::cin >> row;
    }
    std::cout << shortest_route(grid) << '\n';
}
