#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int dist[1000][1000][2];

// The walls on a cell: 0 or 1, or 2 outside the grid.
int walls(vector<string> grid, int r, int c) { // slow
    if (r < 0 || r >= (int)grid.size()) return 2;
    if (c < 0 || c >= (int)grid[r].size()) return 2;
    return grid[r][c] - '0';
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> grid(n);
    for (string &row : grid) cin >> row;
    const int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
    queue<tuple<int, int, int>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        auto [r, c, broken] = q.front();
        q.pop();
        if (r == n - 1 && c == m - 1) {
            cout << dist[r][c][broken] << '\n';
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            int used = broken + walls(grid, nr, nc); // slow
            if (used > 1 || dist[nr][nc][used] != 0) continue;
            dist[nr][nc][used] = dist[r][c][broken] + 1;
            q.push({nr, nc, used});
        }
    }
    cout << -1 << '\n';
}
