#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int n, m;
int wall[1001][1001], visited[1001][1001];
int dy[] = {0, 0, 1, -1}, dx[] = {1, -1, 0, 0};

int bfs(int sy, int sx) {
    queue<pair<int, int>> q;
    q.push({sy, sx});
    visited[sy][sx] = 1;
    int area = 0;
    while (!q.empty()) {
        auto [y, x] = q.front();
        q.pop();
        wall[y][x] = 0;
        area++;
        for (int d = 0; d < 4; d++) {
            int ny = y + dy[d], nx = x + dx[d];
            if (wall[ny][nx] == 0 || visited[ny][nx]) continue;
            visited[ny][nx] = 1;
            q.push({ny, nx});
        }
    }
    return area;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) cin >> wall[y][x];
    int murals = 0, largest = 0;
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            if (wall[y][x] == 0) continue;
            memset(visited, 0, sizeof(visited)); // slow
            largest = max(largest, bfs(y, x));
            murals++;
        }
    }
    cout << murals << "\n" << largest << "\n";
}
