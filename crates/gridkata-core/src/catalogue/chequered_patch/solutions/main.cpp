// Try every place for the patch, with both of its chequered colourings.
//
// The colour of the top left tile decides all the others, so a patch can end up in only
// two ways. For each, the tiles to replace are those that differ from it.
//
// There are fewer than N·M places, with 64 tiles each: O(64·N·M) time.

#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

const int SIDE = 8;

// The cost of the patch whose top left tile is in row `top` and column `left`.
int tiles_to_replace(const std::vector<std::string>& floor, int top, int left) {
    int white_first = 0;  // tiles to replace if the top left one is to be white
    int black_first = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int col = 0; col < SIDE; col++) {
            // An even number of steps from the corner, a tile has the corner's colour.
            const char wanted = (row + col) % 2 == 0 ? 'W' : 'B';
            // The colourings are opposites: every tile is wrong in exactly one of them.
            if (floor[top + row][left + col] != wanted) {
                white_first++;
            } else {
                black_first++;
            }
        }
    }
    return std::min(white_first, black_first);
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> floor(rows);
    for (std::string& line : floor) {
        std::cin >> line;
    }

    int best = SIDE * SIDE;
    // The last patch ends exactly at the edge of the floor.
    for (int top = 0; top + SIDE <= rows; top++) {
        for (int left = 0; left + SIDE <= cols; left++) {
            best = std::min(best, tiles_to_replace(floor, top, left));
        }
    }
    std::cout << best << '\n';
}
