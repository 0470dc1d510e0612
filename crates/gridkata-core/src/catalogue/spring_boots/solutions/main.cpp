// A breadth-first search over states (cell, jumps used).
//
// A late arrival that has saved its jumps can do better than an early one that has spent
// them, so each cell has a mark for every number of jumps used, from 0 to K.
//
// There are (K + 1)·W·H states, each with at most 12 moves: O(K·W·H) time and memory.

#include <iostream>
#include <queue>
#include <vector>

const int ROCK = 1;
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const int JUMPS[8][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};

struct Hiker {
    int row, col;
    int used;   // the number of jumps so far
    int moves;  // the number of steps and jumps so far
};

// The fewest moves to the bottom right cell, or -1 if there is no route.
int fewest_moves(const std::vector<std::vector<int>>& grid, int max_jumps) {
    const int rows = grid.size(), cols = grid[0].size();
    // seen[used][row][col]. From 0 to K jumps may be used, which makes K + 1 layers.
    using Marks = std::vector<std::vector<bool>>;
    std::vector<Marks> seen(max_jumps + 1, Marks(rows, std::vector<bool>(cols, false)));
    std::queue<Hiker> queue;

    // Queues a state, if it is on grass and new.
    const auto visit = [&](int r, int c, int used, int moves) {
        if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == ROCK) {
            return;
        }
        if (!seen[used][r][c]) {
            seen[used][r][c] = true;
            queue.push({r, c, used, moves});
        }
    };

    visit(0, 0, 0, 0);
    while (!queue.empty()) {
        const Hiker here = queue.front();
        queue.pop();
        // States leave the queue in order of moves, so the first arrival is the best,
        // in whichever layer. Checking here also covers the 1 by 1 map.
        if (here.row == rows - 1 && here.col == cols - 1) {
            return here.moves;
        }
        for (const auto& step : STEPS) {
            visit(here.row + step[0], here.col + step[1], here.used, here.moves + 1);
        }
        if (here.used < max_jumps) {
            for (const auto& jump : JUMPS) {
                visit(here.row + jump[0], here.col + jump[1], here.used + 1, here.moves + 1);
            }
        }
    }
    return -1;
}

int main() {
    std::ios::sync_with_stdio(false);

    int max_jumps, rows, cols;
    std::cin >> max_jumps >> cols >> rows;  // the width comes first
    std::vector<std::vector<int>> grid(rows, std::vector<int>(cols));
    for (std::vector<int>& row : grid) {
        for (int& cell : row) {
            std::cin >> cell;
        }
    }
    std::cout << fewest_moves(grid, max_jumps) << '\n';
}
