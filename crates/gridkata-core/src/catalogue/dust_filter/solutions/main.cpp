// A simulation of the two phases, one second at a time.
//
// The spreading reads the old board and writes a new one, so that all cells act at once. The
// cells of each loop of wind are listed once, and the wind is then a shift along that list.
//
// A second costs O(R·C): O(T·R·C) time and O(R·C) memory.

#include <iostream>
#include <utility>
#include <vector>

using Grid = std::vector<std::vector<int>>;
using Cells = std::vector<std::pair<int, int>>;

const int FILTER = -1;
const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The workshop after every cell has given its shares.
Grid spread(const Grid& room) {
    const int rows = room.size(), cols = room[0].size();
    Grid after = room;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (room[row][col] <= 0) {
                continue;  // the filter, or no sawdust
            }
            const int share = room[row][col] / 5;
            for (const auto& step : STEPS) {
                const int r = row + step[0], c = col + step[1];
                if (0 <= r && r < rows && 0 <= c && c < cols && room[r][c] != FILTER) {
                    after[r][c] += share;
                    after[row][col] -= share;
                }
            }
        }
    }
    return after;
}

// A loop's cells in the wind's order, without the filter. It comes back along far_row.
Cells wind_loop(int filter_row, int far_row, int cols) {
    const int away = far_row > filter_row ? 1 : -1;
    // Each side stops short of its last corner, which is the first cell of the next side.
    Cells cells;
    for (int c = 1; c < cols - 1; c++) {
        cells.push_back({filter_row, c});
    }
    for (int r = filter_row; r != far_row; r += away) {
        cells.push_back({r, cols - 1});
    }
    for (int c = cols - 1; c > 0; c--) {
        cells.push_back({far_row, c});
    }
    for (int r = far_row; r != filter_row; r -= away) {
        cells.push_back({r, 0});
    }
    return cells;
}

// Moves the sawdust one cell on. What the last cell held goes into the filter.
void blow(Grid& room, const Cells& loop) {
    int carried = 0;  // the air that leaves the filter is clean
    for (const auto& [row, col] : loop) {
        std::swap(room[row][col], carried);
    }
}

int main() {
    int rows, cols, seconds;
    std::cin >> rows >> cols >> seconds;
    Grid room(rows, std::vector<int>(cols));
    for (auto& line : room) {
        for (int& amount : line) {
            std::cin >> amount;
        }
    }

    int filter_row = 0;  // the upper of the two
    while (room[filter_row][0] != FILTER) {
        filter_row++;
    }
    const Cells upper = wind_loop(filter_row, 0, cols);
    const Cells lower = wind_loop(filter_row + 1, rows - 1, cols);
    for (int second = 0; second < seconds; second++) {
        room = spread(room);
        blow(room, upper);
        blow(room, lower);
    }

    int total = 0;
    for (const auto& line : room) {
        for (const int amount : line) {
            if (amount != FILTER) {
                total += amount;
            }
        }
    }
    std::cout << total << '\n';
}
