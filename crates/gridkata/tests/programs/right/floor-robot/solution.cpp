// Follows the robot. Each call of `run` is one stay on a cell.
#include <iostream>
using namespace std;

const int DIRTY = 0, WALL = 1, CLEAN = 2;

// North, east, south, west.
const int dr[4] = {-1, 0, 1, 0};
const int dc[4] = {0, 1, 0, -1};

int room[50][50];
int mopped = 0;

void run(int r, int c, int d) {
    if (room[r][c] == DIRTY) mopped++;
    room[r][c] = CLEAN;

    for (int turns = 0; turns < 4; turns++) {
        d = (d + 3) % 4;
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (room[nr][nc] == DIRTY) {
            run(nr, nc, d);
            return;
        }
    }

    // After four turns the robot faces the same way as before.
    int br = r - dr[d];
    int bc = c - dc[d];
    if (room[br][bc] == WALL) return;
    run(br, bc, d);
}

int main() {
    int rows, cols, start_row, start_col, heading;
    cin >> rows >> cols >> start_row >> start_col >> heading;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) cin >> room[r][c];
    }
    run(start_row, start_col, heading);
    cout << mopped << '\n';
}
