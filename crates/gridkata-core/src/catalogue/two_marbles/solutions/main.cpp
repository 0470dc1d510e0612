// A breadth-first search over states (cell of the red marble, cell of the blue one).
//
// Nothing else on the tray changes, so the tray is never copied. To tilt it, roll each
// marble as if it were alone, and part them afterwards if they end on one cell.
//
// There are fewer than (N·M)² states, and a tilt takes O(N + M) time.

#include <iostream>
#include <queue>
#include <string>
#include <vector>

const char WALL = '#';
const char HOLE = 'O';
const int MAX_SIDE = 10;
const int MAX_TILTS = 10;
const int DIRECTIONS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Marble {
    int row, col;
};

struct State {
    Marble red, blue;
    int tilts;
};

// Rolls a lone marble until it stops or drops, and returns how many cells it rolled.
int roll(const std::vector<std::string>& tray, Marble& marble, int down, int right) {
    int distance = 0;
    // The edge is all wall, so a marble cannot leave the grid.
    while (tray[marble.row][marble.col] != HOLE &&
           tray[marble.row + down][marble.col + right] != WALL) {
        marble.row += down;
        marble.col += right;
        distance++;
    }
    return distance;
}

// The fewest tilts that win, or -1 if MAX_TILTS are not enough.
int fewest_tilts(const std::vector<std::string>& tray, const State& start) {
    bool seen[MAX_SIDE][MAX_SIDE][MAX_SIDE][MAX_SIDE] = {};
    std::queue<State> queue;
    seen[start.red.row][start.red.col][start.blue.row][start.blue.col] = true;
    queue.push(start);
    while (!queue.empty()) {
        const State here = queue.front();
        queue.pop();
        if (here.tilts == MAX_TILTS) {
            continue;  // no tilt is left
        }
        for (const auto& direction : DIRECTIONS) {
            const int down = direction[0], right = direction[1];
            Marble red = here.red, blue = here.blue;
            const int red_distance = roll(tray, red, down, right);
            const int blue_distance = roll(tray, blue, down, right);
            // Blue first: if it drops, this tilt loses whatever red does.
            if (tray[blue.row][blue.col] == HOLE) {
                continue;
            }
            if (tray[red.row][red.col] == HOLE) {
                return here.tilts + 1;
            }
            if (red.row == blue.row && red.col == blue.col) {
                // The one that rolled further started behind, so it stops a cell short.
                Marble& behind = red_distance > blue_distance ? red : blue;
                behind.row -= down;
                behind.col -= right;
            }
            if (!seen[red.row][red.col][blue.row][blue.col]) {
                seen[red.row][red.col][blue.row][blue.col] = true;
                queue.push({red, blue, here.tilts + 1});
            }
        }
    }
    return -1;
}

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> tray(rows);
    State start = {};
    for (int row = 0; row < rows; row++) {
        std::cin >> tray[row];
        for (int col = 0; col < cols; col++) {
            if (tray[row][col] == 'R') {
                start.red = {row, col};
            } else if (tray[row][col] == 'B') {
                start.blue = {row, col};
            }
        }
    }
    std::cout << fewest_tilts(tray, start) << '\n';
}
