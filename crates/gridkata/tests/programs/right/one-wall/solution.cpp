// A breadth-first search over (row, column, walls broken so far).
#include <iostream>
#include <queue>
using namespace std;

struct State {
    int r, c, broken, length;
};

const int MOVES = 4;
const int dr[MOVES] = {-1, 1, 0, 0};
const int dc[MOVES] = {0, 0, -1, 1};

int rows, cols;
char grid[1000][1000];
bool visited[1000][1000][2];

int shortest_route() {
    queue<State> waiting;
    waiting.push({0, 0, 0, 1});
    visited[0][0][0] = true;
    while (!waiting.empty()) {
        State now = waiting.front();
        waiting.pop();
        if (now.r == rows - 1 && now.c == cols - 1) return now.length;
        for (int d = 0; d < MOVES; d++) {
            int nr = now.r + dr[d];
            int nc = now.c + dc[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            int broken = now.broken;
            if (grid[nr][nc] == '1') {
                if (broken == 1) continue;
                broken = 1;
            }
            if (visited[nr][nc][broken]) continue;
            visited[nr][nc][broken] = true;
            waiting.push({nr, nc, broken, now.length + 1});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> rows >> cols;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) cin >> grid[r][c];
    }
    cout << shortest_route() << '\n';
}
