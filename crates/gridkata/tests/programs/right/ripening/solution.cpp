// A breadth-first search that starts from all the ripe cheeses at once.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

const int MOVES = 4;
const int dr[MOVES] = {-1, 1, 0, 0};
const int dc[MOVES] = {0, 0, -1, 1};

int rows, cols;
int rack[1000][1000];
int day[1000][1000];
queue<pair<int, int>> waiting;

void spread() {
    while (!waiting.empty()) {
        auto [r, c] = waiting.front();
        waiting.pop();
        for (int d = 0; d < MOVES; d++) {
            int nr = r + dr[d];
            int nc = c + dc[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (rack[nr][nc] != 0) continue;
            rack[nr][nc] = 1;
            day[nr][nc] = day[r][c] + 1;
            waiting.push({nr, nc});
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> cols >> rows;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            cin >> rack[r][c];
            if (rack[r][c] == 1) waiting.push({r, c});
        }
    }
    spread();

    int answer = 0;
    bool young_left = false;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (rack[r][c] == 0) young_left = true;
            answer = max(answer, day[r][c]);
        }
    }
    cout << (young_left ? -1 : answer) << '\n';
}
