// A simulation that follows the robot's rules one step at a time.
//
// The robot never has a choice, so there is nothing to search: one loop is enough.
//
// It moves forwards only onto dirty floor, so at most N·M times. Between two such moves it
// turns at most four times and backs along one straight line. That bounds the time by
// O(N·M·(N + M)), and the memory is O(N·M).

#include <iostream>
#include <vector>

using Grid = std::vector<std::vector<int>>;

// Clean floor needs a value of its own: the robot can back onto it, but not into a wall.
const int DIRTY = 0;
const int WALL = 1;
const int CLEAN = 2;

// The change of row and of column for north, east, south and west: the order of the
// input's codes. It runs clockwise.
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

// The border is all wall, so the robot's neighbours are always inside the grid.
bool has_dirty_neighbour(const Grid& room, int row, int col) {
    for (int side = 0; side < 4; side++) {
        if (room[row + DR[side]][col + DC[side]] == DIRTY) {
            return true;
        }
    }
    return false;
}

// Runs the robot until it stops, and returns the number of cells that it mopped.
int count_mopped(Grid& room, int row, int col, int heading) {
    int mopped = 0;
    while (true) {
        if (room[row][col] == DIRTY) {
            room[row][col] = CLEAN;
            mopped++;
        }

        if (has_dirty_neighbour(room, row, col)) {
            // Turn first, and only then look ahead. Three right turns make a left turn,
            // and adding 3 cannot go below zero as taking 1 away would.
            heading = (heading + 3) % 4;
            if (room[row + DR[heading]][col + DC[heading]] == DIRTY) {
                row += DR[heading];
                col += DC[heading];
            }
        } else {
            // Backing up is the forward step taken away. The heading does not change.
            if (room[row - DR[heading]][col - DC[heading]] == WALL) {
                return mopped;
            }
            row -= DR[heading];
            col -= DC[heading];
        }
    }
}

int main() {
    int rows, cols, row, col, heading;
    std::cin >> rows >> cols >> row >> col >> heading;
    Grid room(rows, std::vector<int>(cols));
    for (auto& line : room) {
        for (int& cell : line) {
            std::cin >> cell;
        }
    }
    std::cout << count_mopped(room, row, col, heading) << '\n';
}
