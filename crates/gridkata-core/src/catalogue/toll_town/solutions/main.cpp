// Dijkstra's algorithm, once for each town.
//
// A heap always gives the cheapest route that has not been taken further yet. No toll is
// negative, so no later route can get to that block for less.
//
// A town takes O(N² log N) time and O(N²) memory.

#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>

const int UNREACHED = 1000000000;  // more than any route costs
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Cost, row and column. The cost comes first, so the heap is ordered by it.
using Entry = std::tuple<int, int, int>;

// The least sum of tolls from the top left block to the bottom right one.
int least_toll(const std::vector<std::vector<int>>& tolls) {
    const int side = tolls.size();
    // best[row][col] is the lowest cost found so far. Each town gets a fresh table.
    std::vector<std::vector<int>> best(side, std::vector<int>(side, UNREACHED));
    // Without std::greater, the heap would give the dearest entry first.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> heap;
    best[0][0] = tolls[0][0];  // the first block charges too
    heap.push({best[0][0], 0, 0});
    while (!heap.empty()) {
        const auto [cost, row, col] = heap.top();
        heap.pop();
        // A block charges the same from every side, so the first route to it is the
        // cheapest. It is pushed only once, and there are no old entries to skip.
        for (const auto& step : STEPS) {
            const int r = row + step[0], c = col + step[1];
            if (r < 0 || r >= side || c < 0 || c >= side) {
                continue;
            }
            const int total = cost + tolls[r][c];
            // Strictly less: with <=, two free blocks would push each other for ever.
            if (total < best[r][c]) {
                best[r][c] = total;
                heap.push({total, r, c});
            }
        }
    }
    return best[side - 1][side - 1];
}

int main() {
    std::ios::sync_with_stdio(false);

    int town = 1;
    int side;
    while (std::cin >> side && side != 0) {
        std::vector<std::vector<int>> tolls(side, std::vector<int>(side));
        for (std::vector<int>& row : tolls) {
            for (int& toll : row) {
                std::cin >> toll;
            }
        }
        std::cout << "Problem " << town << ": " << least_toll(tolls) << '\n';
        town++;
    }
}
