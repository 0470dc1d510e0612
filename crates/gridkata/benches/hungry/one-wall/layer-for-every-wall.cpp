#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

string grid[1000];
int dist[1000][1000][100]; // hungry

int main() {
    int n, m;
    cin >> n >> m;
    for (int r = 0; r < n; r++) {
        cin >> grid[r];
        for (int c = 0; c < m; c++) dist[r][c][0] = dist[r][c][1] = -1;
    }
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    queue<tuple<int, int, int>> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    int answer = -1;
    while (!q.empty()) {
        auto [r, c, broken] = q.front();
        q.pop();
        if (r == n - 1 && c == m - 1) {
            answer = dist[r][c][broken];
            break;
        }
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || y >= n || x < 0 || x >= m) continue;
            int used = broken + (grid[y][x] == '1');
            if (used > 1 || dist[y][x][used] != -1) continue;
            dist[y][x][used] = dist[r][c][broken] + 1;
            q.push({y, x, used});
        }
    }
    cout << answer << '\n';
}
