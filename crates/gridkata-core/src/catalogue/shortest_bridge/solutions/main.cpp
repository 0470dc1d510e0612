// Number the islands, then grow them all at once with one breadth-first search.
//
// The search gives each sea cell to its nearest island, and notes how far out it lies.
// Where cells of two islands share a side, their two ways back to land make a bridge. The
// shortest bridge of all is among these, though it need not be the first one found.
//
// Each cell is queued at most twice, however many islands there are: O(N * N) time and memory.

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;

constexpr int LAND = 1;
constexpr int NOBODY = 0;  // the owner of a cell that no island has yet
constexpr int STEPS[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool inside(int row, int col, int side) {
    return 0 <= row && row < side && 0 <= col && col < side;
}

// Gives the number to all land that is joined to the start.
void fill_island(const Grid& chart, int side, Cell start, int number, Grid& owner) {
    std::queue<Cell> queue;
    owner[start.first][start.second] = number;
    queue.push(start);
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& [down, right] : STEPS) {
            const int r = row + down;
            const int c = col + right;
            if (inside(r, c, side) && chart[r][c] == LAND && owner[r][c] == NOBODY) {
                owner[r][c] = number;
                queue.push({r, c});
            }
        }
    }
}

// The fewest sea cells that join two islands.
int shortest_bridge(const Grid& chart, int side) {
    // Number the islands from 1, and queue all their land.
    Grid owner(side, std::vector<int>(side, NOBODY));
    std::queue<Cell> queue;
    int islands = 0;
    for (int row = 0; row < side; ++row) {
        for (int col = 0; col < side; ++col) {
            if (chart[row][col] != LAND) {
                continue;
            }
            if (owner[row][col] == NOBODY) {
                ++islands;
                fill_island(chart, side, {row, col}, islands, owner);
            }
            queue.push({row, col});
        }
    }

    // The sea cells on the way from the owner's coast to a cell, that cell included.
    Grid distance(side, std::vector<int>(side, 0));
    int best = 2 * side;  // longer than any bridge, even one from corner to corner
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop();
        for (const auto& [down, right] : STEPS) {
            const int r = row + down;
            const int c = col + right;
            if (!inside(r, c, side)) {
                continue;
            }
            if (owner[r][c] == NOBODY) {
                owner[r][c] = owner[row][col];
                distance[r][c] = distance[row][col] + 1;
                queue.push({r, c});
            } else if (owner[r][c] != owner[row][col]) {
                // Two islands meet. Go on, since a later meeting may be one shorter.
                best = std::min(best, distance[row][col] + distance[r][c]);
            }
        }
    }
    return best;
}

int main() {
    int side = 0;
    std::cin >> side;
    Grid chart(side, std::vector<int>(side));
    for (auto& line : chart) {
        for (int& cell : line) {
            std::cin >> cell;
        }
    }
    std::cout << shortest_bridge(chart, side) << '\n';
}
