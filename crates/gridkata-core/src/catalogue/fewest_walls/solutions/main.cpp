// A 0-1 breadth-first search: an empty room costs 0 to enter, and a wall costs 1.
//
// A free step goes to the front of a deque and a paid one to the back. That keeps the deque
// in order of cost, so cells leave it cheapest first, as from the heap in Dijkstra's
// algorithm.
//
// Each cell is queued once: O(N·M) time and memory.

#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

const char WALL = '1';
const int UNREACHED = 1000000;  // more walls than any mine has
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The fewest walls on a route from the top left cell to the bottom right one.
int fewest_walls(const std::vector<std::string>& mine) {
    const int rows = mine.size(), cols = mine[0].size();
    // best[row][col] is the fewest walls found so far.
    std::vector<std::vector<int>> best(rows, std::vector<int>(cols, UNREACHED));
    std::deque<std::pair<int, int>> queue;
    best[0][0] = 0;
    queue.push_back({0, 0});
    while (!queue.empty()) {
        const auto [row, col] = queue.front();
        queue.pop_front();
        for (const auto& step : STEPS) {
            const int r = row + step[0], c = col + step[1];
            if (r < 0 || r >= rows || c < 0 || c >= cols) {
                continue;
            }
            const bool is_wall = mine[r][c] == WALL;
            const int walls = best[row][col] + (is_wall ? 1 : 0);
            // Strictly less: with <=, two empty rooms would queue each other for ever.
            if (walls < best[r][c]) {
                best[r][c] = walls;
                if (is_wall) {
                    queue.push_back({r, c});
                } else {
                    queue.push_front({r, c});
                }
            }
        }
    }
    return best[rows - 1][cols - 1];
}

int main() {
    int rows, cols;
    std::cin >> cols >> rows;  // the width comes first
    std::vector<std::string> mine(rows);
    for (std::string& row : mine) {
        std::cin >> row;
    }
    std::cout << fewest_walls(mine) << '\n';
}
