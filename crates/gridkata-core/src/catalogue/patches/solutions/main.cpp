// Flood fill: peel off one whole patch at a time, and count the patches.
//
// Any moss that is left belongs to a patch that has not been counted yet. The fill keeps
// its own stack, so a large patch needs no deep recursion.
//
// Each tile is peeled once: O(M·N) time and memory for each courtyard.

#include <iostream>
#include <stack>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<bool>>;

const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Removes the whole patch that the given tile is in.
void peel(Grid& moss, int first_row, int first_col) {
    const int rows = moss.size(), cols = moss[0].size();
    std::stack<std::pair<int, int>> pending;
    moss[first_row][first_col] = false;
    pending.push({first_row, first_col});
    while (!pending.empty()) {
        const auto [row, col] = pending.top();
        pending.pop();
        for (const auto& step : STEPS) {
            const int r = row + step[0], c = col + step[1];
            if (0 <= r && r < rows && 0 <= c && c < cols && moss[r][c]) {
                // Peel a tile as it goes on the stack, so that it cannot go on twice.
                moss[r][c] = false;
                pending.push({r, c});
            }
        }
    }
}

int count_patches(Grid& moss) {
    const int rows = moss.size(), cols = moss[0].size();
    int patches = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (moss[row][col]) {
                patches++;
                peel(moss, row, col);
            }
        }
    }
    return patches;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);

    int courtyards;
    std::cin >> courtyards;
    for (int courtyard = 0; courtyard < courtyards; courtyard++) {
        // The width comes before the height, and a tile's column before its row.
        int cols, rows, mossy;
        std::cin >> cols >> rows >> mossy;
        // A new grid for each courtyard, so that nothing is left from the last one.
        Grid moss(rows, std::vector<bool>(cols, false));
        for (int tile = 0; tile < mossy; tile++) {
            int col, row;
            std::cin >> col >> row;
            moss[row][col] = true;
        }
        std::cout << count_patches(moss) << '\n';
    }
}
