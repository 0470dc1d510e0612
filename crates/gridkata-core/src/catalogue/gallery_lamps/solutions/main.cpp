// Try every combination of turns, by recursion over the lamps.
//
// The best turn for one lamp depends on the others, so none can be settled alone. Each
// cell counts the beams that reach it, so taking one lamp's light back leaves the rest.
//
// With K lamps there are at most 4^K combinations: O(4^K · N·M) time, and K is at most 8.

#include <algorithm>
#include <cstddef>
#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Turn = std::vector<int>;  // its beams, as places in STEPS

struct Lamp {
    int row, col, kind;
};

const int EMPTY = 0;
const int WALL = 6;
const int STEPS[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};  // up, right, down, left
// The different turns of each kind of lamp. There is no kind 0.
const std::vector<std::vector<Turn>> TURNS = {
    {},
    {{0}, {1}, {2}, {3}},
    {{0, 2}, {1, 3}},
    {{0, 1}, {1, 2}, {2, 3}, {3, 0}},
    {{0, 1, 2}, {1, 2, 3}, {2, 3, 0}, {3, 0, 1}},
    {{0, 1, 2, 3}},
};

int rows, cols;
Grid gallery;
Grid light;  // how many beams reach each cell
std::vector<Lamp> lamps;

// Adds the light of a lamp with this turn if `change` is 1, and takes it back if it is -1.
void shine(const Lamp& lamp, const Turn& turn, int change) {
    for (const int beam : turn) {
        int r = lamp.row + STEPS[beam][0], c = lamp.col + STEPS[beam][1];
        // Another lamp does not stop the beam.
        while (0 <= r && r < rows && 0 <= c && c < cols && gallery[r][c] != WALL) {
            light[r][c] += change;
            r += STEPS[beam][0];
            c += STEPS[beam][1];
        }
    }
}

int count_dark() {
    int dark = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (gallery[row][col] == EMPTY && light[row][col] == 0) {
                dark++;
            }
        }
    }
    return dark;
}

// The fewest dark cells that can be left, now that the lamps before `index` are turned.
int fewest_dark(std::size_t index) {
    if (index == lamps.size()) {
        return count_dark();
    }
    const Lamp& lamp = lamps[index];
    int best = rows * cols;
    for (const Turn& turn : TURNS[lamp.kind]) {
        shine(lamp, turn, 1);
        best = std::min(best, fewest_dark(index + 1));
        shine(lamp, turn, -1);
    }
    return best;
}

int main() {
    std::cin >> rows >> cols;
    gallery.assign(rows, std::vector<int>(cols));
    light.assign(rows, std::vector<int>(cols, 0));
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            std::cin >> gallery[row][col];
            if (gallery[row][col] != EMPTY && gallery[row][col] != WALL) {
                lamps.push_back({row, col, gallery[row][col]});
            }
        }
    }
    std::cout << fewest_dark(0) << '\n';
}
