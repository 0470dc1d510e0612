// A depth-first search that remembers how many routes lead from each cell to the finish.
//
// That number is the sum of the numbers of the cell's lower neighbours. A route only goes
// downhill, so no number depends on itself, and the calls go at most 10,000 deep.
//
// The search asks only about cells that the skier can reach. None of those has more routes
// than the start, so an int is enough. Counting from the start to every cell could overflow.
//
// Each cell is worked out once: O(M·N) time and memory.

#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

const int UNKNOWN = -1;  // not 0: a dead end has 0 routes, and that must be remembered too
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The routes from (row, col) to the finish. `routes` holds those that are known already.
int routes_from(const Grid& height, Grid& routes, int row, int col) {
    if (routes[row][col] != UNKNOWN) {
        return routes[row][col];
    }
    const int rows = height.size(), cols = height[0].size();
    int total = 0;
    for (const auto& step : STEPS) {
        const int r = row + step[0], c = col + step[1];
        if (0 <= r && r < rows && 0 <= c && c < cols && height[r][c] < height[row][col]) {
            total += routes_from(height, routes, r, c);
        }
    }
    routes[row][col] = total;
    return total;
}

int main() {
    std::ios::sync_with_stdio(false);  // there may be 250,000 numbers to read

    int rows, cols;
    std::cin >> rows >> cols;  // M is the number of rows
    Grid height(rows, std::vector<int>(cols));
    for (auto& line : height) {
        for (int& cell : line) {
            std::cin >> cell;
        }
    }

    Grid routes(rows, std::vector<int>(cols, UNKNOWN));
    routes[rows - 1][cols - 1] = 1;  // at the finish, the one route is to stop
    std::cout << routes_from(height, routes, 0, 0) << '\n';
}
