#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> hall(rows);
    vector<pair<int, int>> fire, guard;
    for (int r = 0; r < rows; r++) {
        cin >> hall[r];
        for (int c = 0; c < cols; c++) {
            if (hall[r][c] == 'F') fire.push_back({r, c});
            if (hall[r][c] == 'J') guard.push_back({r, c});
        }
    }
    const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    vector<int> been = {guard[0].first * cols + guard[0].second};
    for (int minute = 1; !guard.empty(); minute++) {
        vector<pair<int, int>> nextFire, nextGuard;
        for (auto [r, c] : fire) {
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 0 || y >= rows || x < 0 || x >= cols) continue;
                if (hall[y][x] == '#' || hall[y][x] == 'F') continue;
                hall[y][x] = 'F';
                nextFire.push_back({y, x});
            }
        }
        for (auto [r, c] : guard) {
            for (int d = 0; d < 4; d++) {
                int y = r + dr[d], x = c + dc[d];
                if (y < 0 || y >= rows || x < 0 || x >= cols) {
                    cout << minute << endl;
                    return 0;
                }
                if (hall[y][x] != '.') continue;
                if (find(been.begin(), been.end(), y * cols + x) != been.end()) continue; // slow
                been.push_back(y * cols + x);
                nextGuard.push_back({y, x});
            }
        }
        fire.swap(nextFire);
        guard.swap(nextGuard);
    }
    cout << "IMPOSSIBLE" << endl;
}
