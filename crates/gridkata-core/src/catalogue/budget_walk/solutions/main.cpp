// A breadth-first search by sideways steps, which takes a whole vertical run at a time.
//
// Steps up and down are free, so all the cells of a run cost the same. Queue them all at
// the moment that the run is entered. The queue then stays sorted by sideways steps, and
// the first arrival at a cell is one with the fewest. That is the best for both budgets,
// because the cell's column fixes rights minus lefts.
//
// Each cell is queued at most once: O(N·M) time and memory.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

const char WALL = '1';
const char START = '2';
const char TAKEN = 'x';  // written over the floor that has been queued

// A cell, with the steps left and right that a walk may still take from it.
struct Walker {
    int row, col, lefts, rights;
};

// Whether the cell is on the map, is floor, and has not been queued yet.
bool is_free(const Grid& grid, int row, int col) {
    const int rows = grid.size(), cols = grid[0].size();
    const bool inside = 0 <= row && row < rows && 0 <= col && col < cols;
    return inside && grid[row][col] != WALL && grid[row][col] != TAKEN;
}

// Queues the whole vertical run that the walker is in, from the top down.
void take_run(Grid& grid, std::queue<Walker>& queue, Walker walker) {
    while (is_free(grid, walker.row - 1, walker.col)) {
        walker.row--;
    }
    while (is_free(grid, walker.row, walker.col)) {
        grid[walker.row][walker.col] = TAKEN;
        queue.push(walker);
        walker.row++;
    }
}

// The number of cells that some walk reaches within both budgets.
int count_reachable(Grid& grid, const Walker& start) {
    std::queue<Walker> queue;
    take_run(grid, queue, start);
    int reached = 0;
    while (!queue.empty()) {
        const auto [row, col, lefts, rights] = queue.front();
        queue.pop();
        reached++;
        // The cells above and below came in with this one, so only the sides are left.
        if (lefts > 0 && is_free(grid, row, col - 1)) {
            take_run(grid, queue, {row, col - 1, lefts - 1, rights});
        }
        if (rights > 0 && is_free(grid, row, col + 1)) {
            take_run(grid, queue, {row, col + 1, lefts, rights - 1});
        }
    }
    return reached;
}

int main() {
    std::ios::sync_with_stdio(false);

    int rows, cols;
    Walker start{};
    std::cin >> rows >> cols >> start.lefts >> start.rights;
    Grid grid(rows);
    for (int row = 0; row < rows; row++) {
        std::cin >> grid[row];
        for (int col = 0; col < cols; col++) {
            if (grid[row][col] == START) {
                start.row = row;
                start.col = col;
            }
        }
    }
    std::cout << count_reachable(grid, start) << '\n';
}
