// A breadth-first search from the entrance. A cell with 0 lanterns has not been reached.
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

const int MOVES = 4;
const int dr[MOVES] = {-1, 1, 0, 0};
const int dc[MOVES] = {0, 0, -1, 1};

int rows, cols;
char maze[100][100];
int lanterns[100][100];

bool is_path(int r, int c) {
    return r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] == '1';
}

void explore(int start_row, int start_col) {
    queue<pair<int, int>> waiting;
    waiting.push({start_row, start_col});
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        for (int d = 0; d < MOVES; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (!is_path(nr, nc) || lanterns[nr][nc] != 0) continue;
            lanterns[nr][nc] = lanterns[r][c] + 1;
            waiting.push({nr, nc});
        }
    }
}

int main() {
    cin >> rows >> cols;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) cin >> maze[r][c];
    }
    lanterns[0][0] = 1;
    explore(0, 0);
    cout << lanterns[rows - 1][cols - 1] << '\n';
}
