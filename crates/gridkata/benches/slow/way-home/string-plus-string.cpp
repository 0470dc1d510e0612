#include <iostream>
#include <queue>
#include <string>
using namespace std;

int garden[1002][1002], dist[1002][1002];

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    queue<pair<int, int>> q;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            cin >> garden[i][j];
            dist[i][j] = garden[i][j] == 1 ? -1 : 0;
            if (garden[i][j] == 2) q.push({i, j});
        }
    }

    const int di[] = {0, 1, 0, -1}, dj[] = {1, 0, -1, 0};
    while (!q.empty()) {
        auto [i, j] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int a = i + di[d], b = j + dj[d];
            if (dist[a][b] != -1) continue;
            dist[a][b] = dist[i][j] + 1;
            q.push({a, b});
        }
    }

    string out;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            string sign = to_string(dist[i][j]);
            sign += j < m ? ' ' : '\n';
            out = out + sign; // slow
        }
    }
    cout << out;
}
