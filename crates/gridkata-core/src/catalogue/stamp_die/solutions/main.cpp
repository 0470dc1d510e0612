// A simulation that keeps the die's six numbers by where they point now.
//
// Every roll is the same circle of four faces: the top, the side ahead, the bottom and the
// side behind. So one function serves all four directions.
//
// A command takes constant time: O(N·M + K) time and O(N·M) memory.

#include <iostream>
#include <vector>

// Places on the die. The four sides have the numbers of the commands that roll towards them.
enum Place { TOP, EAST, WEST, NORTH, SOUTH, BOTTOM };

// For each command, the change of row and of column. No command is 0.
const int DR[5] = {0, 0, 0, -1, 1};
const int DC[5] = {0, 1, -1, 0, 0};
const int OPPOSITE[6] = {BOTTOM, WEST, EAST, SOUTH, NORTH, TOP};

// Turns the faces as the die tips over towards the side `ahead`.
void roll(std::vector<int>& die, int ahead) {
    const int behind = OPPOSITE[ahead];
    const int old_top = die[TOP];
    die[TOP] = die[behind];
    die[behind] = die[BOTTOM];
    die[BOTTOM] = die[ahead];
    die[ahead] = old_top;
}

int main() {
    int rows, cols, row, col, commands;
    std::cin >> rows >> cols >> row >> col >> commands;  // x is the row, y the column
    std::vector<std::vector<int>> mat(rows, std::vector<int>(cols));
    for (auto& line : mat) {
        for (int& cell : line) {
            std::cin >> cell;
        }
    }

    std::vector<int> die(6, 0);
    for (int i = 0; i < commands; i++) {
        int command;
        std::cin >> command;

        // Test the new cell before anything changes: an ignored command leaves no trace.
        const int r = row + DR[command], c = col + DC[command];
        if (r < 0 || r >= rows || c < 0 || c >= cols) {
            continue;
        }
        row = r;
        col = c;
        roll(die, command);

        if (mat[row][col] == 0) {
            mat[row][col] = die[BOTTOM];  // a stamp: the face keeps its number
        } else {
            die[BOTTOM] = mat[row][col];
            mat[row][col] = 0;
        }
        std::cout << die[TOP] << '\n';
    }
}
