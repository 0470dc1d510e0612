// A simulation that finishes each phase everywhere before it starts the next.
//
// The clouds are a list, and a grid of marks says where it has just rained. Asking the
// list instead would hide a loop over all the clouds in the test of every cell.
//
// A move looks at each cell a few times: O(M·N²) time and O(N²) memory.

#include <iostream>
#include <numeric>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Cells = std::vector<std::pair<int, int>>;

// The change of (row, column) for the directions 1 to 8: clockwise from the left.
const int WINDS[8][2] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}};
const int DIAGONALS[4][2] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

// Brings any index into 0 to n - 1. One % is not enough: it keeps a minus sign.
int wrap(int index, int n) {
    return (index % n + n) % n;
}

// Makes one move, which changes `water`, and returns the new clouds.
Cells make_move(Grid& water, Cells clouds, int direction, int distance) {
    const int n = water.size();

    // 1. Wind.
    for (auto& [row, col] : clouds) {
        row = wrap(row + WINDS[direction - 1][0] * distance, n);
        col = wrap(col + WINDS[direction - 1][1] * distance, n);
    }

    // 2. Rain. The marks belong to this move alone.
    std::vector<std::vector<bool>> rained(n, std::vector<bool>(n, false));
    for (const auto& [row, col] : clouds) {
        water[row][col]++;
        rained[row][col] = true;
    }

    // 3. Copying. It adds only to cells that are already wet, so it changes no other
    // cell's count. Here the field does not wrap.
    for (const auto& [row, col] : clouds) {
        for (const auto& step : DIAGONALS) {
            const int r = row + step[0], c = col + step[1];
            if (0 <= r && r < n && 0 <= c && c < n && water[r][c] > 0) {
                water[row][col]++;
            }
        }
    }

    // 4. New clouds.
    Cells formed;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (water[row][col] >= 2 && !rained[row][col]) {
                water[row][col] -= 2;
                formed.push_back({row, col});
            }
        }
    }
    return formed;
}

int main() {
    int n, moves;
    std::cin >> n >> moves;
    Grid water(n, std::vector<int>(n));
    for (auto& row : water) {
        for (int& amount : row) {
            std::cin >> amount;
        }
    }

    // The bottom left corner, with rows and columns counted from 0.
    Cells clouds = {{n - 2, 0}, {n - 2, 1}, {n - 1, 0}, {n - 1, 1}};
    for (int move = 0; move < moves; move++) {
        int direction, distance;
        std::cin >> direction >> distance;
        clouds = make_move(water, clouds, direction, distance);
    }

    int total = 0;
    for (const auto& row : water) {
        total += std::accumulate(row.begin(), row.end(), 0);
    }
    std::cout << total << '\n';
}
