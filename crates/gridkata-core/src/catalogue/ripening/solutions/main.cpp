// One breadth-first search that starts from all the ripe cheeses at once.
//
// Only a cheese that has just ripened can ripen another, so the search goes a day at a
// time: the cheeses of today give the list of those of tomorrow.
//
// Each cheese is listed at most once: O(N·M) time and memory.

#include <iostream>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Places = std::vector<std::pair<int, int>>;

const int RIPE = 1;
const int YOUNG = 0;
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The day on which the last cheese ripens, or -1 if some cheese never does.
int days_to_ripen(Grid& rack) {
    const int rows = rack.size(), cols = rack[0].size();
    Places today;
    int young = 0;  // empty places are not counted: nothing there has to ripen
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (rack[row][col] == RIPE) {
                today.push_back({row, col});
            } else if (rack[row][col] == YOUNG) {
                young++;
            }
        }
    }

    int days = 0;
    while (young > 0) {
        if (today.empty()) {
            return -1;  // the mould has stopped, and some cheese is still young
        }
        Places tomorrow;
        for (const auto& [row, col] : today) {
            for (const auto& step : STEPS) {
                const int r = row + step[0], c = col + step[1];
                if (0 <= r && r < rows && 0 <= c && c < cols && rack[r][c] == YOUNG) {
                    // Mark a cheese as it is listed, so that it cannot be listed twice.
                    rack[r][c] = RIPE;
                    young--;
                    tomorrow.push_back({r, c});
                }
            }
        }
        today = std::move(tomorrow);
        days++;
    }
    return days;
}

int main() {
    std::ios::sync_with_stdio(false);  // there may be a million numbers to read

    int cols, rows;
    std::cin >> cols >> rows;  // the width comes first
    Grid rack(rows, std::vector<int>(cols));
    for (auto& row : rack) {
        for (int& place : row) {
            std::cin >> place;
        }
    }
    std::cout << days_to_ripen(rack) << '\n';
}
