#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Cheese {
    int r, c, day;
};

int rack[1000][1000];
const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};

int main() {
    int m, n, young = 0, days = 0;
    if (scanf("%d %d", &m, &n) != 2) return 1;
    vector<Cheese> q;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (scanf("%d", &rack[r][c]) != 1) return 1;
            if (rack[r][c] == 1) q.push_back({r, c, 0});
            if (rack[r][c] == 0) young++;
        }
    }
    while (!q.empty()) {
        Cheese now = q.front();
        q.erase(q.begin()); // slow
        days = max(days, now.day);
        for (int d = 0; d < 4; d++) {
            int r = now.r + dr[d], c = now.c + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= m || rack[r][c] != 0) continue;
            rack[r][c] = 1;
            young--;
            q.push_back({r, c, now.day + 1});
        }
    }
    printf("%d\n", young > 0 ? -1 : days);
}
