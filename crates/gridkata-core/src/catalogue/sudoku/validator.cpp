// Checks what problem.toml cannot state: the given digits do not clash, and plain
// backtracking finds a completion before its 10,000,000th call.
//
// The layout and the limits are already checked. Exit code 0 accepts the input; code 1
// rejects it, with the reason on standard error.

#include <iostream>

const int SIZE = 9;
const int BLANK = 0;
const int CALL_LIMIT = 10'000'000;

enum class Outcome { completed, dead_end, gave_up };

int grid[SIZE][SIZE];
// The digits of each row, column and box: bit d stands for the digit d.
int in_row[SIZE], in_col[SIZE], in_box[SIZE];
int calls = 0;

int box_of(int row, int col) {
    return row / 3 * 3 + col / 3;
}

// Marks a digit that is absent, or takes off the marks of one that is present.
void toggle(int row, int col, int digit) {
    in_row[row] ^= 1 << digit;
    in_col[col] ^= 1 << digit;
    in_box[box_of(row, col)] ^= 1 << digit;
}

// The search of the statement: one call for each cell stepped on, and one past the last.
Outcome step_on(int cell) {
    if (++calls >= CALL_LIMIT) {
        return Outcome::gave_up;
    }
    if (cell == SIZE * SIZE) {
        return Outcome::completed;
    }
    const int row = cell / SIZE, col = cell % SIZE;
    if (grid[row][col] != BLANK) {
        return step_on(cell + 1);
    }
    const int taken = in_row[row] | in_col[col] | in_box[box_of(row, col)];
    for (int digit = 1; digit <= SIZE; digit++) {
        if ((taken & (1 << digit)) == 0) {
            toggle(row, col, digit);
            const Outcome outcome = step_on(cell + 1);
            if (outcome != Outcome::dead_end) {
                return outcome;
            }
            toggle(row, col, digit);
        }
    }
    return Outcome::dead_end;
}

// Where the digit already stands, as seen from this cell, or null if nowhere.
const char* clash(int row, int col, int digit) {
    const int bit = 1 << digit;
    if (in_row[row] & bit) {
        return "row";
    }
    if (in_col[col] & bit) {
        return "column";
    }
    return (in_box[box_of(row, col)] & bit) ? "box" : nullptr;
}

int main() {
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            std::cin >> grid[row][col];
            const int digit = grid[row][col];
            if (digit == BLANK) {
                continue;
            }
            if (const char* place = clash(row, col, digit)) {
                std::cerr << "the given digit " << digit << " in row " << row + 1 << ", column "
                          << col + 1 << " is already in its " << place << '\n';
                return 1;
            }
            toggle(row, col, digit);
        }
    }

    const Outcome outcome = step_on(0);
    if (outcome == Outcome::dead_end) {
        std::cerr << "the puzzle has no completion\n";
    } else if (outcome == Outcome::gave_up) {
        std::cerr << "plain backtracking finds no completion before its 10,000,000th call\n";
    }
    return outcome == Outcome::completed ? 0 : 1;
}
